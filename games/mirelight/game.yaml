# Mirelight. Everything about the game is in this file: change it, and play changes.

format: 1
id: mirelight
name: Mirelight
ruleset: tabletop
emblem: lighthouse
summary: >-
  Gloom is rising over the fen. Carry oil from the wells to the four old beacons, and light them
  all before the dread grows too great or the last night falls.
players: { min: 1, max: 4 }

params:
  action_points: { value: 3, min: 1, max: 6, about: The actions in a turn }
  most_dread: { value: 2, min: 1, max: 20, about: The dread at which all is lost }
  last_night: { value: 14, min: 1, max: 30, about: The turns that the party has in all }
  first_gloom: { value: 10, min: 0, max: 13, about: The places that start in gloom }
  deepening: { value: 3, min: 1, max: 30, about: The nights between one deepening and the next }
  beacon_oil: { value: 2, min: 1, max: 3, about: The oil that a beacon takes }

presets:
  gentle:
    about: The gloom deepens every fourth night, and there is more time and more dread to spare.
    set: { deepening: 4, last_night: 18, most_dread: 5 }
    measured: { bot: greedy, wins: [97, 99, 96, 97] }
  standard:
    about: The game as printed.
    measured: { bot: greedy, wins: [61, 83, 59, 60] }
  grim:
    about: Twelve places start in gloom, and the first overflow is the end.
    set: { first_gloom: 12, most_dread: 1 }
    measured: { bot: greedy, wins: [27, 58, 43, 31] }

attributes:
  gloom: { holds: number, of: places, emblem: fog, about: A place holds at most 2. }
  beacon: { holds: truth, of: places, emblem: lighthouse }
  lit: { holds: truth, of: places, emblem: flame, about: An omen does nothing to a place that is lit. }
  well: { holds: truth, of: places, emblem: well }
  oil: { holds: number, of: players, emblem: oil-drum }
  actions: { holds: number, of: players, emblem: footprint }
  role: { holds: [ferrier, warden, chandler, reader], of: [cards, players] }

counters:
  night: { emblem: moon }
  dread: { emblem: spectre, about: It grows by 1 whenever gloom overflows. }
  omens_due: { name: Omens a night, emblem: raven, start: 1 }

places:
  stilts: { name: The Stilts, at: [3, 2], links: [eel_weir, reed_beds, causeway, peat_cut] }
  eel_weir: { name: Eel Weir, at: [2, 1], well: true, links: [heron_point, old_sluice, sunk_chapel] }
  reed_beds: { name: Reed Beds, at: [4, 1], links: [old_sluice, gibbet_knoll, adder_mere] }
  causeway: { at: [2, 3], links: [sunk_chapel, salt_pans, long_drove] }
  peat_cut: { name: Peat Cut, at: [4, 3], well: true, links: [adder_mere, long_drove, wrack_head] }
  old_sluice: { name: Old Sluice, at: [3, 0] }
  sunk_chapel: { name: Sunk Chapel, at: [1, 2], links: [heron_point, salt_pans] }
  adder_mere: { name: Adder Mere, at: [5, 2], links: [gibbet_knoll, wrack_head] }
  long_drove: { name: Long Drove, at: [3, 4] }
  heron_point: { name: Heron Point, at: [0, 0], beacon: true }
  gibbet_knoll: { name: Gibbet Knoll, at: [6, 0], beacon: true }
  salt_pans: { name: Salt Pans, at: [0, 4], beacon: true }
  wrack_head: { name: Wrack Head, at: [6, 4], beacon: true }

cards:
  omen: { every: { place: all }, emblem: raven, starts_in: omens }
  ferrier:
    role: ferrier
    emblem: canoe
    starts_in: roles
    about: From a well, walks up to two links at once.
  warden:
    role: warden
    emblem: lantern
    starts_in: roles
    about: Dispels all of a place's gloom at once.
  chandler:
    role: chandler
    emblem: candles
    starts_in: roles
    about: Has a flask for 4 oil, not 3.
  reader:
    role: reader
    emblem: crystal-ball
    starts_in: roles
    about: May dispel from one link away.

zones:
  omens: { emblem: raven, seen_by: nobody, shuffled: true, refill_from: past }
  past: { name: Past omens }
  roles: {}
  own_role: { name: Role, per_player: true }

facts:
  beacons_lit: { is: count(places where lit), says: the beacons lit }
  dark: { takes: { spot: place }, is: spot.beacon and not spot.lit }
  # About how many actions a player is from lighting a beacon. Only the hints use it.
  errand:
    takes: { one: player, spot: place }
    is: distance(spot, one.place) + (if one.oil < beacon_oil then 3 else 0)
  flask: { is: if role == chandler then 4 else 3, says: what you can carry }
  may_fill: { is: well and oil < flask, says: you are at a well with room in your flask }
  may_flare:
    is: any(places where gloom > 0 and distance(it) <= 1)
    says: there is gloom here or next to you
  may_light:
    is: dark(you.place) and gloom == 0
    says: you are at a dark beacon with no gloom
  in_reach:
    takes: { to: place }
    is: linked(to) or (role == ferrier and you.place.well and distance(to) == 2)
    says: it is within a walk

procedures:
  ill_omen:
    says: >-
      Draw an omen. Unless its place is lit, add 1 gloom there. If it has 2 already it overflows: add
      1 dread, and 1 gloom to each neighbour. Those may overflow in turn, but no place does so twice.
    do:
      - { draw: 1, from: omens, to: past }
      - { let: struck, be: top(past).place }
      - if: not struck.lit
        then: [{ spread: struck.gloom, most: 2, counting: dread }]

score: beacons_lit
progress: 22 * beacons_lit + min(10, 3 * sum(oil of players))

# Numbers for the bots to look at. They learn for themselves what each is worth.
hints:
  errands: sum(min(errand(one, spot) of one in players) of spot in places where dark(spot))
  own_errand: min(errand(you, spot) of spot in places where dark(spot))
  gloom_on_beacons: sum(gloom of places where dark(it))
  brimming: count(places where gloom == 2 and not lit)
  nights_left: last_night - night
  dread_left: most_dread - dread

flow:
  - id: set_up
    scope: Set up
    about: Each player takes a role and starts at the Stilts. The first omens show where the gloom lies.
    steps:
      - each: player
        title: Each player takes a role
        steps:
          - choose: card
            from: roles
            rotates: true
            prompt: "{self}: take a role"
            says: Choose a role.
          - { move_card: card, to: own_role, says: "" }
          - { set: role, to: card.role, says: "" }
          - { set: place, to: stilts, says: Put your pawn on the Stilts. }
          - { set: oil, to: "min(2, players - 1)", says: "Take 1 oil for each other player, 2 at most." }
      - { draw: first_gloom, from: omens, to: past }
      - each: card
        from: past
        title: The first gloom
        says: Put 1 gloom on each of those places.
        steps: [{ add: 1, to: card.place.gloom }]
  - id: round
    repeat: Round
    rounds: true
    endings:
      all_lit: { win: beacons_lit == 4, says: all four beacons are lit }
      despair: { lose: dread >= most_dread, says: "dread has reached {most_dread}" }
      too_late: { lose: night >= last_night, waits: true, says: "night {last_night} is over" }
    steps:
      - id: turn
        each: player
        name: turn
        title: Each player's turn
        steps:
          - { set: actions, to: action_points, says: "You have {action_points} actions." }
          - repeat: Action
            while: actions > 0
            steps:
              - id: act
                prompt: "{self}: take an action"
                tip: >-
                  Fill your flask at a well, carry the oil to a corner, and light its beacon. Gloom
                  that would pass 2 overflows, so dispel it on your way, or burn oil in a flare.
                choose_one:
                  walk:
                    emblem: walking-boot
                    cost: { actions: 1 }
                    says: Go to a neighbouring place.
                    do:
                      - { choose: to, from: places, where: in_reach(to), prompt: Walk where? }
                      - { set: place, to: to }
                  dispel:
                    emblem: lantern
                    cost: { actions: 1 }
                    says: Take 1 gloom from your place.
                    do:
                      - choose: spot
                        from: places
                        where: gloom > 0 and (spot == you.place or (role == reader and linked(spot)))
                        prompt: Dispel where?
                      - if: role == warden
                        then: [{ set: spot.gloom, to: 0 }]
                        else: [{ add: -1, to: spot.gloom }]
                  fill:
                    emblem: well
                    only_if: may_fill
                    cost: { actions: 1 }
                    says: Fill your flask.
                    do: [{ set: oil, to: flask }]
                  flare:
                    emblem: fire-ring
                    only_if: may_flare
                    cost: { actions: 1, oil: 1 }
                    says: Take 1 gloom from your place and from each neighbour.
                    do:
                      - each: spot
                        from: places
                        where: gloom > 0 and distance(spot) <= 1
                        steps: [{ add: -1, to: spot.gloom }]
                  light:
                    emblem: flame
                    only_if: may_light
                    cost: { actions: 1, oil: beacon_oil }
                    says: Light this beacon.
                    do: [{ set: lit, to: true }]
                  rest:
                    emblem: campfire
                    says: End your turn.
                    do: [{ set: actions, to: 0 }]
          - id: nightfall
            scope: Nightfall
            about: >-
              Omens darken the fen. Every {deepening} nights the gloom deepens: the past omens go back
              on top of the deck, and one more is drawn each night.
            steps:
              - { add: 1, to: night }
              - { check: too_late, says: "If that was night {last_night}, you lose." }
              - if: night % deepening == 0
                title: If the gloom deepens
                then:
                  - { move_all: past, to: omens, at: top, says: Shuffle the past omens and put them on top. }
                  - { add: 1, to: omens_due }
              - { each: omen, from: 1..omens_due, title: For each omen that is due, steps: [ill_omen] }

scenery:
  felt: "#12261f"
  zones: { roles: hidden }
  tracks: { night: last_night, dread: most_dread, actions: action_points, oil: 4, role: 0 }
  looks:
    gloom: { colour: "#5d4a8c" }
    dread: { colour: "#b3301e" }
    lit: { colour: "#b86e00" }
    well: { colour: "#1f5c99" }
