# Three tiny scenarios. The first is lost by dawdling, and any blow that lands wins.
extends: ashmoor-delve
id: short-delve
name: Short Delve
params: { start_gold: 6, start_key: true }
figures:
  warden: { hp: 99 }
  lanternwright: { hp: 99 }
  imp: { hp: 1, move: 0 }
  ash_king: { hp: 1 }
zones:
  hero_mod_deck:
    holds:
      { plus_zero: 20, plus_one: 0, minus_one: 0, plus_two: 0, minus_two: 0, double: 0, miss: 0 }
steps:
  monster_acts: { steps: [] }
scenarios:
  hall: { last_round: 1, map: "2 1 . i" }
  archive: { last_round: 1, map: "> 2 1 >" }
  throne: { last_round: 1, map: "2 1 . K" }
