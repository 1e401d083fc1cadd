# Black Court. Everything about the game is in this file: change it, and play changes.
# `ours: true` marks a ruling or a number that the original description left open.

format: 1
id: black-court
name: Black Court
ruleset: court
emblem: chess-king
summary: >-
  Four white pieces stand against the Black King and his whole court, on a chessboard strewn with
  walls. Playing cards give the party its strength; the dice give the enemy theirs.
players: { min: 1, max: 4 }

params:
  king_hp: { name: "The King's hit points", value: 20, min: 1, max: 999, ours: true }
  rook_hp: { name: "The Rook's hit points", value: 30, min: 1, max: 999, ours: true }
  knight_hp: { name: "The Knight's hit points", value: 20, min: 1, max: 999, ours: true }
  bishop_hp: { name: "The Bishop's hit points", value: 20, min: 1, max: 999, ours: true }
  most_walls: { value: 16, min: 0, max: 32, about: "The number of pawns to build walls from", ours: true }
  last_round: { value: 100, min: 1, max: 1000, about: "The party loses when this round ends", ours: true }

presets:
  gentle:
    about: Every piece has twice its hit points.
    set: { king_hp: 40, rook_hp: 60, knight_hp: 40, bishop_hp: 40 }
    measured: { bot: greedy, wins: 98 }
  standard:
    about: The game as printed.
    measured: { bot: greedy, wins: 89 }
  grim:
    about: Every piece has about a third of its hit points.
    set: { king_hp: 7, rook_hp: 10, knight_hp: 7, bishop_hp: 7 }
    measured: { bot: greedy, wins: 45 }

flow:
  - id: set_up
    scope: Set-up
    about: >-
      Dice scatter the walls and the court over the board, and the party starts together in one corner.
    steps:
      - id: walls
        lay_walls: d6
        most: most_walls
      - id: court
        place_enemies: d6
        first: H8
      - id: party
        about: All but one must leave it in the first round.
        place_party: A1

  - id: round
    repeat: Round
    rounds: true
    endings:
      court_fallen:
        win: enemies == 0
        says: the whole court has fallen
        ours: true
      party_fallen:
        lose: standing(king) == 0 and standing(knight) == 0 and standing(bishop) == 0
        says: the King, the Knight and the Bishop are all down
        about: The Rook alone can do no harm.
        ours: true
      out_of_time:
        lose: round >= last_round
        waits: true
        says: round {last_round} is over and the court still stands
        ours: true
    steps:
      - id: player_phase
        scope: Party phase
        about: >-
          Each piece takes one action, in any order. It moves, holds, or flips a card for the strength of
          its ability. The King heals, the Rook guards, the Knight strikes and the Bishop shoots.
        phase: true
        steps:
          - ready_party
          - repeat: Action
            while: members_to_act > 0
            steps:
              - id: act
                ask: member_action
                prompt: The party acts, in any order.
                tip: >-
                  Each piece takes one action a round: it moves, uses its ability or holds. An
                  ability flips a card for its strength. Enemies see only along ranks, files and
                  diagonals, so keep behind walls and draw them out one at a time.

      - id: enemy_phase
        scope: Enemy phase
        about: >-
          Each enemy goes for the nearest member that it can see along a rank, file or diagonal. It
          attacks if it can, and otherwise steps closer. One that sees nobody wanders.
        phase: true
        steps:
          - id: enemy_turn
            each: enemy
            name: Enemy turn
            about: From the bottom left of the board to the top right, as they stand when the phase begins.
            steps:
              - id: aim
                do: pick_target
                die: 6
              - id: hunt_or_wander
                if: has_target
                then:
                  - id: attack_or_advance
                    if: ranged or distance == 1
                    title: If it shoots, or is next to its target
                    then:
                      - id: enemy_attack
                        attack: max(0, 2d6 - falloff * gap)
                        title: Attack
                        says: Roll 2d6, and deal that much damage, less any falloff.
                    else:
                      - { id: enemy_advance, advance: speed, title: Advance on the target }
                else:
                  - { id: enemy_wander, wander: 2d6, steps: 1, title: Wander }

      - { id: clock, check: out_of_time, says: "If that was round {last_round}, the party loses." }

board:
  # Nothing is set up on these tiles but the party.
  start_area: [A1, A2, B1, B2]
  # Where an enemy with nobody in sight heads for each hour that it rolls.
  clock:
    north: [12]
    north_east: [1, 2]
    east: [3]
    south_east: [4, 5]
    south: [6]
    south_west: [7, 8]
    west: [9]
    north_west: [10, 11]
  # The table tries these steps for each enemy, to show what it would do.
  forecast: enemy_turn

figures:
  king:
    name: King
    emblem: chess-king
    about: The healer.
    side: party
    hp: king_hp
    speed: 1
    deck: hearts
    abilities:
      heal:
        emblem: health-normal
        target: wounded_ally
        range: 1
        do: [flip, { heal: card }]
        says: Flip a card, and heal that member by its value.
      revive:
        emblem: angel-wings
        target: fallen_ally
        range: 1
        do: [flip, { revive: 1 }, act_next]
        says: Flip a card, whose value does not matter. That member gets up with {revive} HP, and acts at once.
  rook:
    name: Rook
    emblem: chess-rook
    about: The tank.
    side: party
    hp: rook_hp
    speed: 1
    deck: spades
    taunts: true
    abilities:
      guard:
        emblem: checked-shield
        target: self
        ours: true
        do: [flip, { gain: guard, amount: card }]
        says: Flip a card, and gain its value as Guard.
  knight:
    name: Knight
    emblem: chess-knight
    about: The fighter at close quarters.
    side: party
    hp: knight_hp
    speed: 2
    deck: clubs
    abilities:
      strike:
        emblem: broadsword
        target: enemy
        range: 1
        after_a_step: true
        do: [flip, { attack: card }]
        says: Flip a card, and deal its value as damage.
  bishop:
    name: Bishop
    emblem: chess-bishop
    about: The fighter at a distance.
    side: party
    hp: bishop_hp
    speed: 1
    falloff: 1
    deck: diamonds
    abilities:
      shoot:
        emblem: broadhead-arrow
        target: enemy
        range: 7
        do: [flip, { attack: "max(0, card - falloff * gap)" }]
        says: Flip a card, and deal its value as damage, less the falloff.

  # Enemies are set up in this order. `falloff` is the damage lost for each tile that a shot crosses.
  black_king:
    name: Black King
    emblem: chess-king
    about: &shooter Shoots the nearest member in its sight. With nobody in sight, it wanders.
    side: enemy
    hp: 50
    speed: 1
    ranged: true
    falloff: 0
  black_queen:
    name: Black Queen
    emblem: chess-queen
    about: &brawler Goes for the nearest member in its sight, and attacks once it starts its turn adjacent.
    side: enemy
    hp: 40
    speed: 1
  black_rook:
    name: Black Rook
    emblem: chess-rook
    about: *brawler
    side: enemy
    count: 2
    hp: 30
    speed: 1
  black_knight:
    name: Black Knight
    emblem: chess-knight
    about: *brawler
    side: enemy
    count: 2
    hp: 20
    speed: 2
  black_bishop:
    name: Black Bishop
    emblem: chess-bishop
    about: *shooter
    side: enemy
    count: 2
    hp: 20
    speed: 1
    ranged: true
    falloff: 1

statuses:
  guard:
    emblem: checked-shield
    about: Damage uses it up before it reaches hit points.
    absorbs_damage: true
    until_end_of: enemy_phase
    ours: true

cards:
  ace: { value: 1, rank: A, ours: true }
  two: { value: 2 }
  three: { value: 3 }
  four: { value: 4 }
  five: { value: 5 }
  six: { value: 6 }
  seven: { value: 7 }
  eight: { value: 8 }
  nine: { value: 9 }
  ten: { value: 10 }
  jack: { value: 11, rank: J, emblem: swordman, ours: true }
  queen: { value: 12, rank: Q, emblem: queen-crown, ours: true }
  king: { value: 13, rank: K, emblem: crown, ours: true }

zones:
  hearts:
    <<: &suit
      seen_by: nobody
      shuffled: true
      holds: [ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king]
    emblem: hearts
    refill_from: hearts_flipped
  spades: { <<: *suit, emblem: spades, refill_from: spades_flipped }
  clubs: { <<: *suit, emblem: clubs, refill_from: clubs_flipped }
  diamonds: { <<: *suit, emblem: diamonds, refill_from: diamonds_flipped }
  hearts_flipped: { name: Flipped Hearts, seen_by: everyone }
  spades_flipped: { name: Flipped Spades, seen_by: everyone }
  clubs_flipped: { name: Flipped Clubs, seen_by: everyone }
  diamonds_flipped: { name: Flipped Diamonds, seen_by: everyone }

# `undercroft test` plays these. Each lays its `position` over the model, and scripts every roll and draw.
examples:
  long_shot:
    name: A long shot
    about: The Bishop on A1 shoots at a Black Rook on D4, across two tiles, and flips a nine.
    position:
      steps:
        set_up: { steps: [{ place: bishop, at: A1 }, { place: king, at: A2 }, { place: black_rook, at: D4, hp: 30 }] }
    play: [{ choose: "bishop:shoot:black_rook-1", rolls: nine }]
    expect: { black_rook-1: { hp: 23 } }
  guarded:
    name: The Rook draws the blow
    about: The Black Queen is next to both the Knight and the Rook. The Rook guards with a five, and she rolls 8.
    position:
      steps:
        set_up: { steps: [{ place: knight, at: C3, hp: 20 }, { place: rook, at: E3, hp: 30 }, { place: black_queen, at: D4 }] }
    play:
      - { choose: "rook:guard", rolls: five }
      - { choose: "knight:hold", rolls: 3 5 }
    expect: { rook: { hp: 27 }, knight: { hp: 20 } }
  wandering:
    name: Wandering into a wall
    about: A Black Rook on D5 sees nobody and rolls 6, which is south. A wall is there, so it turns counter-clockwise.
    position:
      steps:
        set_up: { steps: [{ wall: D4 }, { place: king, at: A1 }, { place: black_rook, at: D5 }] }
    play: [{ choose: "king:hold", rolls: 2 4 }]
    expect: { black_rook-1: { tile: E4 } }
