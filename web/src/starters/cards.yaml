# A card game to make your own. docs/tabletop.md has the keys.
format: 1
id: my-card-game
name: My Card Game
ruleset: tabletop
emblem: poker-hand
summary: Build one tower together, each card higher than the last or of its suit.
players: { min: 1, max: 4 }

params:
  hand_size: { value: 3, min: 1, max: 8 }
  height: { value: 20, min: 1, max: 27, about: The cards in a finished tower }

attributes:
  rank: number
  suit: [ember, tide, leaf]
counters:
  lives: { start: 2, emblem: hearts }
cards:
  pack: { every: { suit: all, rank: 1..9 }, starts_in: deck }
zones:
  deck: { seen_by: nobody, shuffled: true }
  hand: { per_player: true, seen_by: owner }
  tower: {}
  discard: {}

facts:
  fits:
    takes: { card: card }
    is: card.rank > top(tower).rank or card.suit == top(tower).suit
    says: it is higher than the tower's top card, or of its suit

score: count(tower)
progress: 100 * count(tower) / height

flow:
  - repeat: Round
    rounds: true
    endings:
      built: { win: count(tower) >= height, says: the tower is finished }
      toppled: { lose: lives == 0, says: no life is left }
    steps:
      - each: player
        steps:
          - { draw: hand_size - count(hand), from: deck, to: hand, says: "Draw up to {hand_size} cards." }
          - id: act
            choose_one:
              build:
                says: Put a card that fits on the tower, and do what it says.
                do:
                  - { choose: card, from: hand, where: fits(card) }
                  - { move_card: card, to: tower }
                  - { resolve: card, says: "" }
              stumble:
                cost: { lives: 1 }
                says: Discard your hand.
                do: [{ move_all: hand, to: discard }]
