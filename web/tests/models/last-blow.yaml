# Won by any card of the Knight's. Its names are markup, which must be shown as text.
extends: black-court
id: last-blow
name: "Last blow <img src=x onerror=alert(1)>"
figures:
  black_queen: { name: "<b>Queen</b>" }
steps:
  set_up:
    steps:
      - { place: king, at: A1 }
      - { place: knight, at: D4 }
      - { place: black_queen, at: E5, hp: 1 }
