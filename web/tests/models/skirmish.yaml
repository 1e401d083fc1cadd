# A fixed position with something for every member to do.
extends: black-court
id: skirmish
name: Skirmish
steps:
  set_up:
    steps:
      - { wall: B4 }
      - { wall: F2 }
      - { place: king, at: B1 }
      - { place: rook, at: C2, hp: 29 }
      - { place: knight, at: E3 }
      - { place: bishop, at: A1 }
      - { place: black_queen, at: E5 }
      - { place: black_bishop, at: C6 }
      - { place: black_rook, at: H8 }
