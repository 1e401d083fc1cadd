# Clock patience, a traditional game with no decisions. Try it with `undercroft sim examples/clock.yaml`.
# The piles are face down, so dealing a card only as it is turned over is the same as dealing them all first.

format: 1
id: clock
name: Clock
ruleset: tabletop
emblem: pocket-watch
summary: Turn up a card from the pile that the last one named. Turn up all 52 before the fourth king.
players: 1

attributes:
  rank: number
  suit: [hearts, diamonds, clubs, spades]
cards:
  pack: { every: { suit: all, rank: 1..13 }, starts_in: face_down }
zones:
  face_down: { seen_by: nobody, shuffled: true }
  face_up: {}
score: count(face_up)

flow:
  - repeat: Card
    rounds: true
    endings:
      out: { win: not any(face_down), says: every card is face up }
      blocked: { lose: count(face_up where rank == 13) == 4, says: the fourth king has come too soon }
    steps:
      - choose_one:
          turn: { name: Turn up a card, do: [{ draw: 1, from: face_down, to: face_up }] }

scenery:
  zones: { face_up: stack }
  looks:
    hearts: { colour: "#a8321c", emblem: hearts }
    diamonds: { colour: "#a8321c", emblem: diamonds }
    clubs: { colour: "#222222", emblem: clubs }
    spades: { colour: "#222222", emblem: spades }
