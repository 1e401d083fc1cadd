# Four trees and a crow.
format: 1
id: harvest
ruleset: cellar
players: 1
attributes: { tree: number }
counters: { crow: {} }
cards:
  fruit: { every: { tree: 1..4 }, count: 4, starts_in: trees }
zones: { trees: {}, basket: {} }
flow:
  - repeat: Turn
    endings:
      picked: { win: not any(trees) }
      eaten: { lose: crow == 5 }
    steps:
      - { let: face, be: d6 }
      - { if: face <= 4, then: [{ move_card: first(trees where tree == face), to: basket }] }
      - { if: face == 5, then: [{ choose: fruit, from: trees }, { move_card: fruit, to: basket }] }
      - { if: face == 6, then: [{ add: 1, to: crow }] }
