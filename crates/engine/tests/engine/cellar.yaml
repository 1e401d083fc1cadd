format: 1
id: cellar
ruleset: cellar
players: 2
params:
  rat_hp: { value: 3, min: 1, max: 20 }
  cruel: false
presets:
  grim: { set: { rat_hp: 6 } }
counters:
  tries: {}
cards:
  jab: {}
  kick: {}
  lunge: { do_when_picked: [{ ask: foe }, { hurt: 2 }] }
zones:
  hand: { per_player: true, seen_by: owner, holds: [jab, kick, lunge] }
  played: { per_player: true, seen_by: owner, limit: 2 }
  discard: { per_player: true }
  deck: { seen_by: nobody, shuffled: true, refill_from: waste, holds: { jab: 2, kick: 1 } }
  waste: {}
figures:
  hero: { hp: 10, count: 2 }
  rat: { hp: rat_hp, count: 2 }
flow:
  - seat_heroes: hero
  - id: game
    repeat: Round
    rounds: true
    endings:
      dawn: { win: round >= 9, waits: true }
      wiped: { lose: count(hero) == 0 }
    steps:
      - { id: play, ask: go }
      - check: dawn
