# Two rounds, which every member lives through.
extends: black-court
id: two-round-court
name: Two-round court
params: { king_hp: 999, rook_hp: 999, knight_hp: 999, bishop_hp: 999, last_round: 2 }
