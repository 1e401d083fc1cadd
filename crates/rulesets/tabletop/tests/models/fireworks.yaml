# The rules of OpenSpiel's `hanabi`, for tests and benchmarks: everyone sees every hand but their own.

format: 1
id: fireworks
name: Fireworks
ruleset: tabletop
emblem: firework-rocket
summary: Build five fireworks from 1 to 5, with your cards facing away from you.
players: { min: 2, max: 5 }

attributes:
  colour: [red, yellow, green, white, blue]
  rank: number
counters:
  tokens: { start: 8, emblem: info }
  lives: { start: 3, emblem: hearts }
  last_turns: { about: The turns that have begun since the deck ran out }
cards:
  rocket:
    every: { colour: all, rank: 1..5 }
    count: if rank == 1 then 3 else if rank == 5 then 1 else 2
    starts_in: deck
zones:
  deck: { seen_by: nobody, shuffled: true }
  hand: { per_player: true, seen_by: others }
  sky: {}
  discard: {}

facts:
  is_next:
    takes: { card: card }
    is: card.rank == count(sky where colour == card.colour) + 1
    says: "{card} is the next of its colour"

score: if lives > 0 then count(sky) else 0
progress: if lives > 0 then 4 * count(sky) else 0

flow:
  - each: player
    steps:
      - { draw: if players < 4 then 5 else 4, from: deck, to: hand }
  - repeat: Round
    rounds: true
    endings:
      burnt: { lose: lives == 0, says: the last life is lost }
      perfect: { win: count(sky) == 25, says: every firework is whole }
      over: { lose: last_turns == players, waits: true, says: the last turn is over }
    steps:
      - each: player
        name: turn
        steps:
          - if: not any(deck)
            then: [{ add: 1, to: last_turns }]
          - choose_one:
              discard:
                only_if: tokens < 8
                do:
                  - { choose: card, from: hand }
                  - { move_card: card, to: discard }
                  - { add: 1, to: tokens }
                  - { draw: 1, from: deck, to: hand }
              play:
                - { choose: card, from: hand }
                - { reveal: card }
                - if: is_next(card)
                  then:
                    - { move_card: card, to: sky }
                    - { if: card.rank == 5 and tokens < 8, then: [{ add: 1, to: tokens }] }
                  else:
                    - { move_card: card, to: discard }
                    - { add: -1, to: lives }
                - { draw: 1, from: deck, to: hand }
              tell_colour:
                cost: { tokens: 1 }
                do:
                  - { choose: friend, from: other_players }
                  - { choose: told, from: colours, where: any(friend.hand where colour == told) }
                  - { tell: colour, is: told, of: friend.hand }
              tell_rank:
                cost: { tokens: 1 }
                do:
                  - { choose: friend, from: other_players }
                  - { choose: told, from: 1..5, where: any(friend.hand where rank == told) }
                  - { tell: rank, is: told, of: friend.hand }
          - { check: over }

scenery:
  zones: { sky: piles, discard: stack }
  tracks: { tokens: 8, lives: 3 }
  looks:
    red: { colour: "#a8321c" }
    yellow: { colour: "#7a5a00", emblem: sun }
    white: { colour: "#555555", emblem: moon }
    blue: { colour: "#1f5c99", emblem: drop }
