# Made by `make kit` from wiring/source/.
metadata: {title: Seat lead}
options: {fontname: DejaVu Sans, color_mode: full}
connectors:
  Hub plug:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
    notes: 'RJ45, T568B

      Not Ethernet'
  Seat plug:
    pins: [1, 2, 3, 4, 5, 6, 7, 8]
    show_pincount: false
    pinlabels: [SCL, GND, SDA, line A, Survivor light, 3V3, line B, Vampire light]
    notes: 'RJ45, T568B

      Not Ethernet'
cables:
  Patch lead:
    colors: [WHOG, OG, WHGN, BU, WHBU, GN, WHBN, BN]
    show_wirecount: false
    show_wirenumbers: false
    notes: Cat5e, straight, 1.5 m
connections:
- - {Hub plug: 1}
  - {Patch lead: 1}
  - {Seat plug: 1}
- - {Hub plug: 2}
  - {Patch lead: 2}
  - {Seat plug: 2}
- - {Hub plug: 3}
  - {Patch lead: 3}
  - {Seat plug: 3}
- - {Hub plug: 4}
  - {Patch lead: 4}
  - {Seat plug: 4}
- - {Hub plug: 5}
  - {Patch lead: 5}
  - {Seat plug: 5}
- - {Hub plug: 6}
  - {Patch lead: 6}
  - {Seat plug: 6}
- - {Hub plug: 7}
  - {Patch lead: 7}
  - {Seat plug: 7}
- - {Hub plug: 8}
  - {Patch lead: 8}
  - {Seat plug: 8}
