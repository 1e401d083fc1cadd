# Harvest: pick the fruit before the crows come. Try it with `undercroft serve examples/harvest.yaml`.

format: 1
id: harvest
name: Harvest
ruleset: tabletop
emblem: fruit-tree
summary: The die shows a tree, the basket or the crow. Pick all the fruit before too many crows have come.
players: 1

params:
  fruit: { value: 4, min: 1, max: 12, at_start: true, about: The fruit on each tree }
  crows: { value: 5, min: 1, max: 20, at_start: true, about: The crows that lose }
  picks: { value: 1, min: 1, max: 4, at_start: true, about: The fruit that a basket takes }

attributes:
  sign: [apple, pear, plum, cherry, basket, crow]
counters:
  flock: { name: Crows, emblem: raven }
cards:
  crop: { every: { sign: [apple, pear, plum, cherry] }, count: fruit, starts_in: trees }
  die: { sides: { sign: all }, starts_in: tray }
zones: { trees: {}, picked: {}, tray: {} }

flow:
  - repeat: Turn
    rounds: true
    endings:
      harvested: { win: not any(trees), says: all the fruit is picked }
      eaten: { lose: flock == crows, says: "{crows} crows have come" }
    steps:
      - { roll: tray }
      - { let: shown, be: top(tray).sign }
      - if: shown == crow
        then: [{ add: 1, to: flock }]
      - if: shown == basket
        then:
          - { each: pick, from: 1..picks, steps: [{ choose: one, from: trees }, { move_card: one, to: picked }] }
      - if: any(trees where sign == shown)
        then: [{ move_card: first(trees where sign == shown), to: picked }]

scenery:
  zones: { trees: piles, picked: stack }
  tracks: { flock: crows }
  looks:
    apple: { colour: "#a8321c", emblem: shiny-apple }
    pear: { colour: "#2c6b32", emblem: pear }
    plum: { colour: "#6b3a96", emblem: plum }
    cherry: { colour: "#9c2f68", emblem: cherry }
    basket: { colour: "#7a5a00", emblem: basket }
    crow: { colour: "#333333", emblem: raven }
