extends: black-court
id: own-choices
name: Own Choices
attributes:
  nerve: { holds: number, of: game, start: 1 }
zones: { hand: { holds: [two, nine] } }
score: nerve
steps:
  set_up:
    {
      steps:
        [
          { place: knight, at: C3 },
          { place: black_rook, at: D4, hp: 9 },
          { place: black_queen, at: H1, hp: 2 },
        ],
    }
figures:
  knight:
    abilities:
      scheme:
        target: self
        do:
          - choose_one:
              vault:
                [
                  {
                    choose: tile,
                    from: free_tiles,
                    where: steps_to(tile) == 2 and not in_line(tile),
                  },
                  { leap: tile },
                ]
              snipe: { cost: { nerve: 1 }, do: [{ choose: foe, from: enemies }, { attack: d6 }] }
              boast: { cost: { nerve: 2 } }
              discard:
                [{ choose: cards, from: hand, up_to: 2 }, { move_card: cards, to: clubs_flipped }]
examples: { remove: true }
