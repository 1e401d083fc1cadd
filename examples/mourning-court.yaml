# An expansion for Black Court: pawns join the court, its Queen feeds on their deaths, and the party learns a leap and a blast.
# Try it with `undercroft serve examples/mourning-court.yaml`.

extends: black-court
id: mourning-court
name: The Mourning Court
summary: >-
  Two pawns have joined the court, and every death heals the Black Queen. But now it is enough to
  bring down the Black King.

params:
  grief: { value: 5, min: 0, max: 40, about: What the Black Queen regains when another enemy falls }

statuses:
  winded: { emblem: sands-of-time, until_end_of: round, times: 3 }

facts:
  is_knights_move: { takes: { tile: free_tile }, is: steps_to(tile) == 2 and not in_line(tile), says: it is a knight's move away }

figures:
  knight:
    abilities:
      vault:
        emblem: jump-across
        target: self
        do: [{ choose: tile, from: free_tiles, where: is_knights_move(tile) }, { leap: tile }]
  bishop:
    abilities:
      blast:
        emblem: bright-explosion
        target: enemy
        range: 4
        only_if: not has(winded)
        do: [flip, { each: foe, from: enemies where distance(target) <= 1, steps: [{ attack: card, target: foe }] }, { gain: winded }]
        says: Flip a card, and deal its value to the target and every enemy next to it. Then gain Winded.
  black_pawn: { name: Black Pawn, emblem: chess-pawn, side: enemy, count: 2, hp: 8 }
  black_queen:
    triggers:
      mourning:
        when: defeated
        if: is_enemy(subject) and subject != self
        do: [{ heal: grief }]

steps:
  round:
    endings:
      regicide: { win: count(black_king) == 0, says: the Black King is dead }

# The base game's examples have no Black King on the board, so they would now be won at once.
examples:
  long_shot: { remove: true }
  guarded: { remove: true }
  wandering: { remove: true }
  mourning:
    name: The Queen mourns
    about: The Knight cuts down a pawn with an eight, while the Black Queen has 10 hit points.
    position:
      steps:
        set_up:
          steps:
            - { place: king, at: A1 }
            - { place: knight, at: C3 }
            - { place: black_pawn, at: D4 }
            - { place: black_queen, at: H7, hp: 10 }
            - { place: black_king, at: G8 }
    play: [{ choose: "knight:strike:black_pawn-1", rolls: eight }]
    expect: { black_pawn-1: gone, black_queen: { hp: 15 } }
