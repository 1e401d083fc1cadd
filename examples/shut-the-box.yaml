# Shut the Box, a traditional game. Try it with `undercroft serve examples/shut-the-box.yaml`.

format: 1
id: shut-the-box
name: Shut the Box
ruleset: tabletop
emblem: rolling-dices
summary: Roll, and shut any open tiles that add up to the dice. Shut them all to win.
players: 1

params:
  tiles: { value: 9, min: 1, max: 12, at_start: true }
  one_die: { value: false, at_start: true, about: One die is rolled once the open tiles add up to 6 or less }

attributes: { pips: number }
counters: { total: { name: To shut } }
cards:
  tile: { every: { pips: 1..tiles }, starts_in: open }
zones: { open: {}, shut: {} }
score: sum(pips of shut)

flow:
  - repeat: Turn
    rounds: true
    endings:
      all_shut: { win: not any(open), says: every tile is shut }
      stuck: { lose: true, waits: true, says: no open tiles add up to the roll }
    steps:
      - if: one_die and sum(pips of open) <= 6
        then: [{ set: total, to: d6 }]
        else: [{ set: total, to: 2d6 }]
      - choose: picked
        from: open
        up_to: 4
        so_that: sum(pips of picked) == total
        prompt: Shut tiles that add up to {total}
        else: [{ check: stuck }]
      - { move_card: picked, to: shut }
      - { set: total, to: 0, says: "" }
