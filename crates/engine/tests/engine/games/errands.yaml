# Trick-taking, in which each player must win the card that their secret errand names.
format: 1
id: errands
ruleset: cellar
players: 3
attributes:
  suit: [moon, sun]
  rank: number
  wanted: number
  leader: { holds: player, of: game, start: 1 }
  done: { holds: truth, of: players }
cards:
  pack: { every: { suit: all, rank: 1..6 }, starts_in: deck }
  errand: { every: { wanted: 1..6 }, starts_in: errands }
zones:
  deck: { seen_by: nobody, shuffled: true }
  errands: { seen_by: nobody, shuffled: true }
  hand: { per_player: true, seen_by: owner }
  errand: { per_player: true, seen_by: owner }
  won: { per_player: true }
  played: { per_player: true }
facts:
  led: top(leader.played).suit
  follows:
    takes: { card: card }
    is: card.suit == led or not any(hand where suit == led)
    says: it follows suit, or you cannot
flow:
  - each: player
    steps: [{ draw: 4, from: deck, to: hand }, { draw: 1, from: errands, to: errand }]
  - repeat: Trick
    endings:
      all_done: { win: all(players where done) }
      out_of_cards: { lose: "not any(players where any(it.hand) or any(it.played))", waits: true }
    steps:
      - each: player
        starting_with: leader
        steps: [{ choose: card, from: hand, where: follows(card) }, { move_card: card, to: played }]
      - { let: winner, be: highest(top(it.played).rank of players where top(it.played).suit == led) }
      - { each: player, steps: [{ move_all: played, to: winner.won }] }
      - { set: leader, to: winner }
      - { set: winner.done, to: announced(any(winner.won where rank == top(winner.errand).wanted)) }
      - check: out_of_cards
