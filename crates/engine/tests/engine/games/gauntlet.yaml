# Combinations of cards against a row of bosses.
format: 1
id: gauntlet
ruleset: cellar
players: { min: 1, max: 3 }
attributes:
  suit: [ash, salt, iron]
  rank: number
  might: number
  damage: { holds: number, of: game }
counters:
  lanterns: { start: 2 }
cards:
  pack: { every: { suit: all, rank: 1..6 }, starts_in: deck }
  boss: { every: { might: [6, 9, 12] }, starts_in: bosses }
zones:
  deck: { seen_by: nobody, shuffled: true }
  hand: { per_player: true, seen_by: owner }
  pile: {}
  bosses: {}
  slain: {}
facts:
  boss: { is: bottom(bosses).might, says: the next boss's might }
procedures:
  refill: { says: Draw up to four cards., do: [{ draw: 4 - count(hand), from: deck, to: hand }] }
  hit:
    takes: { by: number }
    says: Hit the boss for {by}.
    do:
      - { add: by, to: damage }
      - if: damage >= boss
        then: [{ move_card: bottom(bosses), to: slain }, { set: damage, to: 0 }]
score: count(slain)
progress: 100 * count(slain) / 3
flow:
  - repeat: Round
    rounds: true
    endings:
      cleared: { win: not any(bosses) }
      dawn: { lose: round > 4 }
    steps:
      - each: player
        steps:
          - refill
          - choose_one:
              strike:
                - { choose: cards, from: hand, up_to: 3, count: 1, so_that: different(rank of cards) == 1 }
                - { move_card: cards, to: pile }
                - { hit: sum(rank of cards) }
              lend:
                cost: { lanterns: 1 }
                do:
                  - { choose: friend, from: other_players }
                  - { choose: card, from: hand }
                  - { move_card: card, to: friend.hand }
              wait: []
