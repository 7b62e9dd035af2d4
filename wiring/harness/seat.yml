# Made by `make kit` from wiring/source/.
metadata: {title: Seat}
options: {fontname: DejaVu Sans, color_mode: full}
connectors:
  Seat jack:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Seat board:
    pins: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light,
      both diodes]
    notes: '100 nF, 10 µF and the 1N5817

      across the supply, band to 3V3

      A BAT85 from each line to 9, band to 9'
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
  Survivor LED:
    pins: [anode, cathode]
    show_pincount: false
    notes: On the owner's left
  Right button:
    pins: [leg 1, leg 2]
    show_pincount: false
    notes: ▶
  Vampire LED:
    pins: [anode, cathode]
    show_pincount: false
    notes: On the owner's right
  Middle button:
    pins: [leg 1, leg 2]
    show_pincount: false
    notes: ●
cables:
  Tail:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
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
  To Survivor LED:
    colors: [WHBU, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Right button:
    colors: [WHBN, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Vampire LED:
    colors: [BN, BK]
    show_wirecount: false
    show_wirenumbers: false
  To Middle button:
    colors: [YE, BK]
    show_wirecount: false
    show_wirenumbers: false
connections:
- - {Seat jack: 1}
  - {Tail: 1}
  - {Seat board: 1}
- - {Seat jack: 2}
  - {Tail: 2}
  - {Seat board: 2}
- - {Seat jack: 3}
  - {Tail: 3}
  - {Seat board: 3}
- - {Seat jack: 4}
  - {Tail: 4}
  - {Seat board: 4}
- - {Seat jack: 5}
  - {Tail: 5}
  - {Seat board: 5}
- - {Seat jack: 6}
  - {Tail: 6}
  - {Seat board: 6}
- - {Seat jack: 7}
  - {Tail: 7}
  - {Seat board: 7}
- - {Seat jack: 8}
  - {Tail: 8}
  - {Seat board: 8}
- - {Seat board: 6}
  - {Screen leads: 1}
  - {Screen: VCC}
- - {Seat board: 2}
  - {Screen leads: 2}
  - {Screen: GND}
- - {Seat board: 1}
  - {Screen leads: 3}
  - {Screen: SCL}
- - {Seat board: 3}
  - {Screen leads: 4}
  - {Screen: SDA}
- - {Seat board: 6}
  - {Sensor leads: 1}
  - {Sensor: VCC}
- - {Seat board: 2}
  - {Sensor leads: 2}
  - {Sensor: GND}
- - {Seat board: 1}
  - {Sensor leads: 3}
  - {Sensor: SCL}
- - {Seat board: 3}
  - {Sensor leads: 4}
  - {Sensor: SDA}
- - {Seat board: 4}
  - {To Left button: 1}
  - {Left button: leg 1}
- - {Seat board: 2}
  - {To Left button: 2}
  - {Left button: leg 2}
- - {Seat board: 5}
  - {To Survivor LED: 1}
  - {Survivor LED: anode}
- - {Seat board: 2}
  - {To Survivor LED: 2}
  - {Survivor LED: cathode}
- - {Seat board: 7}
  - {To Right button: 1}
  - {Right button: leg 1}
- - {Seat board: 2}
  - {To Right button: 2}
  - {Right button: leg 2}
- - {Seat board: 8}
  - {To Vampire LED: 1}
  - {Vampire LED: anode}
- - {Seat board: 2}
  - {To Vampire LED: 2}
  - {Vampire LED: cathode}
- - {Seat board: 9}
  - {To Middle button: 1}
  - {Middle button: leg 1}
- - {Seat board: 2}
  - {To Middle button: 2}
  - {Middle button: leg 2}
