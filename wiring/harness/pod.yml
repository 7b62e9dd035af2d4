# Made by `make kit` from wiring/source/.
metadata: {title: Pod}
options: {fontname: DejaVu Sans, color_mode: full}
connectors:
  Pico:
    pins: [39, 38, 36, 1, 2, 4, 6, 7, 14, 15, 16, 19, 20]
    show_pincount: false
    pinlabels: [VSYS, GND, 3V3 OUT, GP0, GP1, GP2, GP4, GP5, GP10, GP11, GP12, GP14,
      GP15]
  Both sockets:
    pins: [1, 2, 3, 4]
    show_pincount: false
    pinlabels: [5 V, A, B, GND]
    notes: 'In and out,

      joined pin for pin'
  MAX3485:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [RO, /RE, DE, DI, GND, A, B, VCC]
    notes: '10 kΩ from RO to VCC

      10 kΩ from DE to GND

      100 nF across the supply'
  Screen:
    pins: [VCC, GND, SCL, SDA]
    show_pincount: false
    notes: 'Address 0x3c

      Its pads come in either order,

      so go by the print'
  Sensor:
    pins: [VCC, GND, SCL, SDA]
    show_pincount: false
    notes: 'BH1750, address 0x23

      ADDR to GND'
  Left button:
    pins: [leg 1, leg 2]
    show_pincount: false
    notes: ◀
  Right button:
    pins: [leg 1, leg 2]
    show_pincount: false
    notes: ▶
  Middle button:
    pins: [leg 1, leg 2]
    show_pincount: false
    notes: ●
  Survivor LED:
    pins: [anode, cathode]
    show_pincount: false
    notes: On the left; 330 Ω in series
  Vampire LED:
    pins: [anode, cathode]
    show_pincount: false
    notes: On the right; 330 Ω in series
cables:
  Supply:
    colors: [RD, BK]
    show_wirecount: false
    show_wirenumbers: false
    notes: '1N5817 in the red wire, band to VSYS

      10 µF from VSYS to GND'
  Pair:
    colors: [BU, WHBU]
    show_wirecount: false
    show_wirenumbers: false
  Logic:
    colors: [BK, GN, GY, WH, VT, VT]
    show_wirecount: false
    show_wirenumbers: false
  Screen leads:
    colors: [GN, OG, WHOG, WHGN]
    show_wirecount: false
    show_wirenumbers: false
  Sensor leads:
    colors: [GN, OG, WHOG, WHGN]
    show_wirecount: false
    show_wirenumbers: false
  To Left button:
    colors: [BU, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Right button:
    colors: [WHBN, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Middle button:
    colors: [YE, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Survivor LED:
    colors: [WHBU, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Vampire LED:
    colors: [BN, BK]
    show_wirecount: false
    show_wirenumbers: false
connections:
- - {Both sockets: 1}
  - {Supply: 1}
  - {Pico: 39}
- - {Both sockets: 4}
  - {Supply: 2}
  - {Pico: 38}
- - {Both sockets: 2}
  - {Pair: 1}
  - {MAX3485: 6}
- - {Both sockets: 3}
  - {Pair: 2}
  - {MAX3485: 7}
- - {MAX3485: 5}
  - {Logic: 1}
  - {Pico: 38}
- - {MAX3485: 8}
  - {Logic: 2}
  - {Pico: 36}
- - {MAX3485: 4}
  - {Logic: 3}
  - {Pico: 1}
- - {MAX3485: 1}
  - {Logic: 4}
  - {Pico: 2}
- - {MAX3485: 3}
  - {Logic: 5}
  - {Pico: 4}
- - {MAX3485: 2}
  - {Logic: 6}
  - {Pico: 4}
- - {Pico: 36}
  - {Screen leads: 1}
  - {Screen: VCC}
- - {Pico: 38}
  - {Screen leads: 2}
  - {Screen: GND}
- - {Pico: 7}
  - {Screen leads: 3}
  - {Screen: SCL}
- - {Pico: 6}
  - {Screen leads: 4}
  - {Screen: SDA}
- - {Pico: 36}
  - {Sensor leads: 1}
  - {Sensor: VCC}
- - {Pico: 38}
  - {Sensor leads: 2}
  - {Sensor: GND}
- - {Pico: 7}
  - {Sensor leads: 3}
  - {Sensor: SCL}
- - {Pico: 6}
  - {Sensor leads: 4}
  - {Sensor: SDA}
- - {Pico: 14}
  - {To Left button: 1}
  - {Left button: leg 1}
- - {Pico: 38}
  - {To Left button: 2}
  - {Left button: leg 2}
- - {Pico: 15}
  - {To Right button: 1}
  - {Right button: leg 1}
- - {Pico: 38}
  - {To Right button: 2}
  - {Right button: leg 2}
- - {Pico: 16}
  - {To Middle button: 1}
  - {Middle button: leg 1}
- - {Pico: 38}
  - {To Middle button: 2}
  - {Middle button: leg 2}
- - {Pico: 19}
  - {To Survivor LED: 1}
  - {Survivor LED: anode}
- - {Pico: 38}
  - {To Survivor LED: 2}
  - {Survivor LED: cathode}
- - {Pico: 20}
  - {To Vampire LED: 1}
  - {Vampire LED: anode}
- - {Pico: 38}
  - {To Vampire LED: 2}
  - {Vampire LED: cathode}
