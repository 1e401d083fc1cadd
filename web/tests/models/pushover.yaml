# The real set-up and rules, with a party that cannot lose in practice.
extends: black-court
id: pushover
name: Pushover
params: { king_hp: 999, rook_hp: 999, knight_hp: 999, bishop_hp: 999, last_round: 1000 }
figures:
  black_king: { hp: 1 }
  black_queen: { hp: 1 }
  black_rook: { hp: 1 }
  black_knight: { hp: 1 }
  black_bishop: { hp: 1 }
