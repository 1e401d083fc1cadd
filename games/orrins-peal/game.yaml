# Orrin's Peal. Everything about the game is in this file: change it, and play changes.

format: 1
id: orrins-peal
name: Orrin's Peal
ruleset: tabletop
emblem: ringing-bell
summary: >-
  Ring the night's hours on three great bells, each to its exact number of strokes. Nobody may
  speak in the tower, so leave each bell where the next ringer can finish it.
about: Players may not talk about their cards. A whisper is the only way to show one.
players: { min: 2, max: 4 }

params:
  hand_size: { value: 3, min: 2, max: 6 }
  candles_lit: { value: 2, min: 1, max: 9, about: The faltering that the ringers can bear }
  hours_due: { value: 10, min: 1, max: 10, about: The hours that must be rung }
  first_whispers: { value: 1, min: 0, max: 9, about: There are never more whispers than these }

presets:
  gentle:
    about: Three candles burn, there are two whispers, and one hour may go unrung.
    set: { candles_lit: 3, first_whispers: 2, hours_due: 9 }
    measured: { bot: greedy, wins: [88, 90, 92] }
  standard:
    about: The game as printed.
    measured: { bot: greedy, wins: [75, 78, 81] }
  grim:
    about: Each ringer holds only two cards.
    set: { hand_size: 2 }
    measured: { bot: greedy, wins: [36, 42, 49] }

attributes:
  strokes: number
  metal: [bronze, iron, silver]
  due: number

counters:
  candles: { emblem: candle-light, start: candles_lit, about: You lose when the last goes out. }
  whispers: { emblem: lips, start: first_whispers, about: Each hour that is rung gives one back. }

cards:
  pull: { every: { metal: all, strokes: 1..7 }, count: 2, starts_in: deck }
  hour: { every: { due: 6..15 }, name: "Hour of {due}", emblem: sundial, starts_in: hours }

zones:
  north: { name: North Bell }
  east: { name: East Bell }
  west: { name: West Bell }
  deck: { emblem: rope-coil, seen_by: nobody, shuffled: true }
  hours: { emblem: sundial, seen_by: nobody, shuffled: true }
  rung: { name: Hours rung }
  spent: {}
  hand: { per_player: true, seen_by: owner }

facts:
  owed:
    takes: { bell: zone }
    is: sum(due - strokes of bell)
    says: "what {bell} still needs"
  fits:
    takes: { card: card, bell: zone }
    is: card.strokes <= owed(bell) and card.metal != top(bell).metal
    says: it needs that many strokes, and its last pull was of another metal
  strokes_made: sum(strokes of north) + sum(strokes of east) + sum(strokes of west)
  finishes:
    takes: { bell: zone }
    is: any(hand where strokes == owed(bell) and metal != top(bell).metal)
  playable:
    takes: { card: card }
    is: fits(card, north) or fits(card, east) or fits(card, west)
    says: it fits a bell

procedures:
  ring_out:
    takes: { bell: zone }
    says: If the bell needs no more, its hour is rung. Clear it, turn up a new hour, and regain a whisper.
    do:
      - if: owed(bell) == 0
        then:
          - { move_card: bottom(bell), to: rung }
          - { move_all: bell, to: spent }
          - { draw: 1, from: hours, to: bell, says: "" }
          - { set: whispers, to: "min(whispers + 1, first_whispers)" }

score: count(rung)
progress: (100 * count(rung) + 2 * strokes_made) / hours_due

# Numbers for the bots to look at. They learn for themselves what each is worth.
hints:
  playable_cards: count(hand where playable(it))
  to_finish: finishes(north) or finishes(east) or finishes(west)
  north_owed: owed(north)
  east_owed: owed(east)
  west_owed: owed(west)
  room: max(owed(north), owed(east), owed(west))
  least_room: min(owed(north), owed(east), owed(west))
  all_owed: owed(north) + owed(east) + owed(west)
  heaviest: max(strokes of hand)
  lightest: min(strokes of hand)
  cards_left: count(deck)

flow:
  - id: set_up
    scope: Set up
    about: An hour shows the strokes that its bell needs.
    steps:
      - each: bell
        from: [north, east, west]
        says: Turn up an hour for each.
        steps: [{ draw: 1, from: hours, to: bell }]
      - { each: player, title: Deal, steps: [{ draw: hand_size, from: deck, to: hand }] }
  - id: round
    repeat: Round
    rounds: true
    endings:
      dawn: { win: count(rung) >= hours_due, says: "{hours_due} hours are rung" }
      darkness: { lose: candles == 0, says: the last candle is out }
    steps:
      - id: turn
        each: player
        name: turn
        title: Each ringer's turn
        steps:
          - id: act
            prompt: "{self}: pull, whisper or falter"
            tip: >-
              A pull adds its strokes to a bell, which must reach its hour exactly. No bell takes one
              metal twice running. Heavy cards need room, so do not leave all three nearly full.
            choose_one:
              pull:
                emblem: ringing-bell
                says: >-
                  Play a card to a bell that needs at least its strokes, and whose last card is of
                  another metal. If the bell then needs no more, its hour is rung: clear the bell,
                  turn up a new hour for it, and regain a spent whisper.
                do:
                  - { choose: card, from: hand, where: playable(card), prompt: Which card? }
                  - choose: bell
                    from: [north, east, west]
                    where: fits(card, bell)
                    prompt: "{card}, to which bell?"
                  - { move_card: card, to: bell }
                  - { ring_out: bell }
              whisper:
                emblem: lips
                cost: { whispers: 1 }
                says: Pass a card face up to another ringer.
                do:
                  - { choose: card, from: hand, prompt: Pass which card? }
                  - { choose: friend, from: other_players, prompt: "{card}, to whom?" }
                  - { reveal: card }
                  - { move_card: card, to: friend.hand }
              falter:
                emblem: candle-light
                cost: { candles: 1 }
                says: Throw in your whole hand.
                do: [{ move_all: hand, to: spent, says: "" }]
          - if: count(hand) < hand_size
            says: Draw up to {hand_size} cards.
            then: [{ draw: hand_size - count(hand), from: deck, to: hand, says: "" }]

scenery:
  felt: "#1b1d33"
  zones: { rung: stack, spent: stack }
  tracks: { candles: candles_lit, whispers: first_whispers }
  readouts:
    north: { name: Needs, is: owed(north) }
    east: { name: Needs, is: owed(east) }
    west: { name: Needs, is: owed(west) }
  looks:
    bronze: { colour: "#8f4a12", emblem: ringing-bell }
    iron: { colour: "#3d4652", emblem: anvil }
    silver: { colour: "#1f6487", emblem: moon }
    candles: { colour: "#9a5a00" }
    whispers: { colour: "#6b3a96" }
