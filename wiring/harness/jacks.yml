# Made by `make kit` from wiring/source/.
metadata: {title: Hub jacks}
options: {fontname: DejaVu Sans, color_mode: full}
connectors:
  Jack 8:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 8:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC7, 'ground, header 39', TCA9548A SD7, 'filter, header 38
        (GPIO20)', PCA9685 PWM 14, 'its own polyfuse, AMS1117 OUT', 'filter, header
        40 (GPIO21)', PCA9685 PWM 15]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 7:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 7:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC6, 'ground, header 39', TCA9548A SD6, 'filter, header 36
        (GPIO16)', PCA9685 PWM 12, 'its own polyfuse, AMS1117 OUT', 'filter, header
        37 (GPIO26)', PCA9685 PWM 13]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 6:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 6:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC5, 'ground, header 39', TCA9548A SD5, 'filter, header 33
        (GPIO13)', PCA9685 PWM 10, 'its own polyfuse, AMS1117 OUT', 'filter, header
        35 (GPIO19)', PCA9685 PWM 11]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 5:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 5:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC4, 'ground, header 39', TCA9548A SD4, 'filter, header 31
        (GPIO6)', PCA9685 PWM 8, 'its own polyfuse, AMS1117 OUT', 'filter, header
        32 (GPIO12)', PCA9685 PWM 9]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 4:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 4:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC3, 'ground, header 39', TCA9548A SD3, 'filter, header 22
        (GPIO25)', PCA9685 PWM 6, 'its own polyfuse, AMS1117 OUT', 'filter, header
        29 (GPIO5)', PCA9685 PWM 7]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 3:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 3:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC2, 'ground, header 39', TCA9548A SD2, 'filter, header 16
        (GPIO23)', PCA9685 PWM 4, 'its own polyfuse, AMS1117 OUT', 'filter, header
        18 (GPIO24)', PCA9685 PWM 5]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 2:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 2:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC1, 'ground, header 39', TCA9548A SD1, 'filter, header 13
        (GPIO27)', PCA9685 PWM 2, 'its own polyfuse, AMS1117 OUT', 'filter, header
        15 (GPIO22)', PCA9685 PWM 3]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
  Jack 1:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
  Hub side 1:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [TCA9548A SC0, 'ground, header 39', TCA9548A SD0, 'filter, header 11
        (GPIO17)', PCA9685 PWM 0, 'its own polyfuse, AMS1117 OUT', 'filter, header
        12 (GPIO18)', PCA9685 PWM 1]
    notes: Filter is 1 kΩ in series, then 10 nF to ground
cables:
  Tail 8:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 7:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 6:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 5:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 4:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 3:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 2:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
  Tail 1:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
connections:
- - {Jack 8: 1}
  - {Tail 8: 1}
  - {Hub side 8: 1}
- - {Jack 8: 2}
  - {Tail 8: 2}
  - {Hub side 8: 2}
- - {Jack 8: 3}
  - {Tail 8: 3}
  - {Hub side 8: 3}
- - {Jack 8: 4}
  - {Tail 8: 4}
  - {Hub side 8: 4}
- - {Jack 8: 5}
  - {Tail 8: 5}
  - {Hub side 8: 5}
- - {Jack 8: 6}
  - {Tail 8: 6}
  - {Hub side 8: 6}
- - {Jack 8: 7}
  - {Tail 8: 7}
  - {Hub side 8: 7}
- - {Jack 8: 8}
  - {Tail 8: 8}
  - {Hub side 8: 8}
- - {Jack 7: 1}
  - {Tail 7: 1}
  - {Hub side 7: 1}
- - {Jack 7: 2}
  - {Tail 7: 2}
  - {Hub side 7: 2}
- - {Jack 7: 3}
  - {Tail 7: 3}
  - {Hub side 7: 3}
- - {Jack 7: 4}
  - {Tail 7: 4}
  - {Hub side 7: 4}
- - {Jack 7: 5}
  - {Tail 7: 5}
  - {Hub side 7: 5}
- - {Jack 7: 6}
  - {Tail 7: 6}
  - {Hub side 7: 6}
- - {Jack 7: 7}
  - {Tail 7: 7}
  - {Hub side 7: 7}
- - {Jack 7: 8}
  - {Tail 7: 8}
  - {Hub side 7: 8}
- - {Jack 6: 1}
  - {Tail 6: 1}
  - {Hub side 6: 1}
- - {Jack 6: 2}
  - {Tail 6: 2}
  - {Hub side 6: 2}
- - {Jack 6: 3}
  - {Tail 6: 3}
  - {Hub side 6: 3}
- - {Jack 6: 4}
  - {Tail 6: 4}
  - {Hub side 6: 4}
- - {Jack 6: 5}
  - {Tail 6: 5}
  - {Hub side 6: 5}
- - {Jack 6: 6}
  - {Tail 6: 6}
  - {Hub side 6: 6}
- - {Jack 6: 7}
  - {Tail 6: 7}
  - {Hub side 6: 7}
- - {Jack 6: 8}
  - {Tail 6: 8}
  - {Hub side 6: 8}
- - {Jack 5: 1}
  - {Tail 5: 1}
  - {Hub side 5: 1}
- - {Jack 5: 2}
  - {Tail 5: 2}
  - {Hub side 5: 2}
- - {Jack 5: 3}
  - {Tail 5: 3}
  - {Hub side 5: 3}
- - {Jack 5: 4}
  - {Tail 5: 4}
  - {Hub side 5: 4}
- - {Jack 5: 5}
  - {Tail 5: 5}
  - {Hub side 5: 5}
- - {Jack 5: 6}
  - {Tail 5: 6}
  - {Hub side 5: 6}
- - {Jack 5: 7}
  - {Tail 5: 7}
  - {Hub side 5: 7}
- - {Jack 5: 8}
  - {Tail 5: 8}
  - {Hub side 5: 8}
- - {Jack 4: 1}
  - {Tail 4: 1}
  - {Hub side 4: 1}
- - {Jack 4: 2}
  - {Tail 4: 2}
  - {Hub side 4: 2}
- - {Jack 4: 3}
  - {Tail 4: 3}
  - {Hub side 4: 3}
- - {Jack 4: 4}
  - {Tail 4: 4}
  - {Hub side 4: 4}
- - {Jack 4: 5}
  - {Tail 4: 5}
  - {Hub side 4: 5}
- - {Jack 4: 6}
  - {Tail 4: 6}
  - {Hub side 4: 6}
- - {Jack 4: 7}
  - {Tail 4: 7}
  - {Hub side 4: 7}
- - {Jack 4: 8}
  - {Tail 4: 8}
  - {Hub side 4: 8}
- - {Jack 3: 1}
  - {Tail 3: 1}
  - {Hub side 3: 1}
- - {Jack 3: 2}
  - {Tail 3: 2}
  - {Hub side 3: 2}
- - {Jack 3: 3}
  - {Tail 3: 3}
  - {Hub side 3: 3}
- - {Jack 3: 4}
  - {Tail 3: 4}
  - {Hub side 3: 4}
- - {Jack 3: 5}
  - {Tail 3: 5}
  - {Hub side 3: 5}
- - {Jack 3: 6}
  - {Tail 3: 6}
  - {Hub side 3: 6}
- - {Jack 3: 7}
  - {Tail 3: 7}
  - {Hub side 3: 7}
- - {Jack 3: 8}
  - {Tail 3: 8}
  - {Hub side 3: 8}
- - {Jack 2: 1}
  - {Tail 2: 1}
  - {Hub side 2: 1}
- - {Jack 2: 2}
  - {Tail 2: 2}
  - {Hub side 2: 2}
- - {Jack 2: 3}
  - {Tail 2: 3}
  - {Hub side 2: 3}
- - {Jack 2: 4}
  - {Tail 2: 4}
  - {Hub side 2: 4}
- - {Jack 2: 5}
  - {Tail 2: 5}
  - {Hub side 2: 5}
- - {Jack 2: 6}
  - {Tail 2: 6}
  - {Hub side 2: 6}
- - {Jack 2: 7}
  - {Tail 2: 7}
  - {Hub side 2: 7}
- - {Jack 2: 8}
  - {Tail 2: 8}
  - {Hub side 2: 8}
- - {Jack 1: 1}
  - {Tail 1: 1}
  - {Hub side 1: 1}
- - {Jack 1: 2}
  - {Tail 1: 2}
  - {Hub side 1: 2}
- - {Jack 1: 3}
  - {Tail 1: 3}
  - {Hub side 1: 3}
- - {Jack 1: 4}
  - {Tail 1: 4}
  - {Hub side 1: 4}
- - {Jack 1: 5}
  - {Tail 1: 5}
  - {Hub side 1: 5}
- - {Jack 1: 6}
  - {Tail 1: 6}
  - {Hub side 1: 6}
- - {Jack 1: 7}
  - {Tail 1: 7}
  - {Hub side 1: 7}
- - {Jack 1: 8}
  - {Tail 1: 8}
  - {Hub side 1: 8}
