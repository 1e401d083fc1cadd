# Pushing your luck with dice.
format: 1
id: shut-the-box
ruleset: cellar
players: 1
params: { one_die_at: 0 }
attributes:
  pips: number
  roll: { holds: number, of: game }
cards:
  tile: { every: { pips: 1..9 }, starts_in: open }
zones: { open: {}, shut: {} }
score: sum(pips of shut)
flow:
  - repeat: Turn
    endings:
      shut: { win: not any(open) }
      stuck: { lose: true, waits: true }
    steps:
      - if: sum(pips of open) <= one_die_at
        then: [{ set: roll, to: d6 }]
        else: [{ set: roll, to: 2d6 }]
      - { choose: tiles, from: open, up_to: 4, so_that: sum(pips of tiles) == roll, optional: true }
      - if: any(tiles)
        then: [{ move_card: tiles, to: shut }]
        else: [{ check: stuck }]
