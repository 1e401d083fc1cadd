# You see every hand but your own.
format: 1
id: lanterns
ruleset: cellar
players: { min: 2, max: 4 }
attributes:
  colour: [red, blue, gold]
  rank: number
counters:
  clues: { start: 3 }
  slips: {}
cards:
  low: { every: { colour: all, rank: [1] }, count: 2, starts_in: deck }
  high: { every: { colour: all, rank: 2..4 }, starts_in: deck }
zones:
  deck: { seen_by: nobody, shuffled: true }
  hand: { per_player: true, seen_by: others }
  shown: {}
  sky: {}
  discard: {}
facts:
  height: { takes: { of: colour }, is: count(sky where colour == of) }
score: count(sky)
flow:
  - { each: player, steps: [{ draw: 3, from: deck, to: hand }] }
  - repeat: Round
    endings:
      lit: { win: count(sky) == 12 }
      slipped: { lose: slips == 3 }
      spent: { lose: not any(deck) }
    steps:
      - each: player
        steps:
          - choose_one:
              play:
                - { choose: card, from: hand }
                - { move_card: card, to: shown }
                - if: card.rank == height(card.colour) + 1
                  then: [{ move_card: card, to: sky }]
                  else: [{ move_card: card, to: discard }, { add: 1, to: slips }]
                - { draw: 1, from: deck, to: hand }
              discard:
                only_if: clues < 3
                do:
                  - { choose: card, from: hand }
                  - { move_card: card, to: discard }
                  - { add: 1, to: clues }
                  - { draw: 1, from: deck, to: hand }
              hint:
                cost: { clues: 1 }
                do:
                  - { choose: friend, from: other_players }
                  - { choose: hue, from: colours, where: any(friend.hand where colour == hue) }
                  - { tell: colour, is: hue, of: friend.hand }
