# Ashmoor Delve. Everything about the game is in this file: change it, and play changes.
# `ours: true` marks a ruling or content that the original description left open.

format: 1
id: ashmoor-delve
name: Ashmoor Delve
ruleset: delve
emblem: lantern-flame
summary: >-
  The Warden and the Lanternwright fight through three buried halls to the Ash King's throne. Each
  round they pick two cards in secret, and every rest burns one for good.
about: All initiatives, hit points, prices and maps are ours too.
players: 2

params:
  first_scenario:
    { name: Start at, value: 1, min: 1, max: 3, at_start: true, options: [The Cinder Hall, The Archive, The Ashen Throne] }
  start_xp: { name: Experience, value: 0, min: 0, max: 99, at_start: true }
  start_gold: { name: Gold, value: 0, min: 0, max: 99, at_start: true }
  start_key: { name: The key, value: false, at_start: true }
  "{item}_holder":
    every: { item: [boots, whetstone, lens, oil, jack, plate, salve, collar, locket, scales] }
    value: 0
    min: 0
    max: 2
    at_start: true
    options: [In the shop, Warden, Lanternwright]
    name: "{item}"
  tries: { value: 2, min: 1, max: 9, about: How often one scenario may be tried }
  vigour: { name: Extra hit points, value: 0, min: -6, max: 99, about: Added to each hero's hit points, ours: true }
  ward_strength: { value: 2, min: 0, max: 9, about: The Ash King's shield while the party lacks the key, ours: true }

presets:
  gentle:
    about: Each hero has 9 more hit points.
    set: { vigour: 9 }
    measured: { bot: greedy, wins: 97 }
  standard:
    about: The game as printed.
    measured: { bot: greedy, wins: 78 }
  grim:
    about: Each hero has 3 fewer hit points.
    set: { vigour: -3 }
    measured: { bot: greedy, wins: 43 }

counters:
  scenario: { start: first_scenario, about: The number of the scenario in hand }
  losses: { name: Lost tries, about: Tries lost at this scenario }
  key: { name: Keys, about: "The archive's key, once the party has brought it out" }

flow:
  - if: start_key
    says: The party begins with the key.
    then: [{ set: key, to: 1 }]
  - id: campaign
    repeat: Campaign
    about: Play the scenarios in order. A lost one is played again while tries are left, and gold, experience and items are kept.
    endings:
      campaign_won: { win: scenario > scenarios, says: every scenario is won }
      campaign_lost: { lose: losses >= tries, says: the last try at a scenario is lost }
    steps:
      - id: try
        scope: Scenario
        endings:
          slain: { win: goal(slay) and monsters == 0, says: no monster is left, about: &goal Each scenario has one of these three goals. }
          escaped: { win: goal(escape) and heroes > 0 and heroes_at_exit == heroes, says: every standing hero is on an exit, about: *goal }
          boss_defeated: { win: goal(boss) and bosses == 0, says: the Ash King is defeated, about: *goal }
          no_hero: { lose: heroes == 0, says: no hero is left standing }
          too_late: { lose: round >= last_round, waits: true, says: the last round is over }
        steps:
          - id: set_up
            scope: set-up
            title: Set up the scenario
            steps: [{ set_up: scenario, title: Lay out the map }]
          - id: round
            repeat: Round
            title: Rounds
            rounds: true
            steps:
              - id: choose_cards
                scope: Heroes choose cards
                about: >-
                  Each round, each hero secretly picks two cards. The first one's number is the hero's
                  place in the order, and low goes first. Played cards come back only by resting, and each
                  rest loses one for good.
                phase: true
                steps:
                  - exhaust_spent_heroes
                  - together: Choose two cards or rest
                    steps:
                      - if: on_map
                        title: If your hero is not exhausted
                        then:
                          - { ask: leading_card, title: "Choose a leading card, whose initiative counts, or rest" }
                          - if: cards_in(played) == 0
                            title: If you rest
                            then: [{ ask: card_to_lose, title: Choose the card to lose }]
                            else: [{ ask: second_card, title: Choose the second card }]
              - { id: behaviours, do: turn_over_behaviours, title: Monsters turn over a behaviour card }
              - { id: order, do: order_by_initiative, resting: 99, title: Order by initiative }
              - id: turn
                each: figure
                name: turn
                title: Turns
                steps:
                  - if: is_hero
                    then:
                      - id: hero_acts
                        scope: Hero acts
                        about: >-
                          Use the top half of one card and the bottom half of the other, or a basic attack
                          or move in place of either. Every hit draws a modifier card.
                        steps:
                          - if: resting
                            title: If the hero is resting
                            then: [{ rest: 2, title: Rest }]
                            else:
                              - reveal_cards
                              - if: not has(stun)
                                title: Unless the hero is stunned
                                then:
                                  - { ask: top_card, title: Choose the card whose top half you use }
                                  - { ask: top_half, title: "Choose the top half, or a basic attack" }
                                  - { ask: bottom_half, title: "Choose the bottom half, or a basic move" }
                                  - { do: play_halves, title: Carry out both halves }
                              - discard_played
                  - if: not is_hero
                    title: If it is a monster
                    then:
                      - id: monster_acts
                        scope: Monster acts
                        about: >-
                          A monster walks toward the nearest hero that it could hit and attacks, as the
                          card that its type has turned over says.
                        steps:
                          - if: not has(stun)
                            title: Unless it is stunned
                            then: [approach, strike, { do: finish_behaviour, says: Do whatever else its card says. }]
              - id: end_of_round
                scope: End of round
                steps:
                  - if: reshuffle_due(hero_mod_deck)
                    says: Reshuffle the heroes' modifiers, if a card that says so has come up.
                    then: [{ reshuffle: hero_mod_deck }]
                  - if: reshuffle_due(monster_mod_deck)
                    says: Do the same for the monsters' modifiers.
                    then: [{ reshuffle: monster_mod_deck }]
                  - { check: too_late, says: "If that was the last round, the scenario is lost." }
      - id: after
        scope: After the scenario
        steps:
          - if: won(try)
            title: Go on, or try again
            says: >-
              If the scenario was won, go on to the next, and keep the key if you found it. If it was
              lost, that uses up a try, of which each scenario allows {tries}.
            then:
              - if: key_found
                then: [{ set: key, to: 1 }]
              - { set: losses, to: 0 }
              - { add: 1, to: scenario }
            else: [{ add: 1, to: losses }]
      - id: town
        scope: Town
        about: Between scenarios, heroes spend their gold on items. Experience gives them more hit points.
        steps:
          - if: won(try) and scenario <= scenarios
            title: If a scenario was won and another follows
            then:
              - scope: Town
                title: Shopping
                phase: true
                steps:
                  - go_to_town
                  - each: hero
                    name: Shopping
                    title: Each hero in turn
                    steps:
                      - repeat: Buy an item
                        while: shopping
                        steps: [{ ask: purchase, title: "Choose an item that you can afford, or nothing" }]

tips:
  leading_card: >-
    Pick two cards. The first one's number is your place in the round, and low goes first. On your
    turn you use the top of one and the bottom of the other. Played cards come back only by resting,
    and each rest loses one.
  top_card: >-
    Use the top half of one card and the bottom half of the other. Either can be swapped for a basic
    action, which never loses the card. A half that moves is carried out first.
  move: >-
    You pick up what lies where your move ends, and a trap goes off only there. The monsters' cards
    are already turned over, so you can see what each would do about your move.
  attack: Every hit draws from the modifier deck, which is not reshuffled until its ×2 or its miss comes up.
  purchase: Items work by themselves, for the rest of the campaign. There is one of each.

rules:
  coin: 3
  # Each threshold that a hero's experience has reached adds that hero's `hp_per_level`.
  levels: [4, 9, 15, 22]
  basic_top: [{ attack: 2 }]
  basic_bottom: [{ move: 2 }]
  # The table tries these steps for each monster, to show what it would do.
  forecast: monster_acts

figures:
  warden:
    { name: Warden, emblem: visored-helm, side: hero, hp: 10 + vigour, hp_per_level: 2, xp: start_xp, gold: start_gold }
  lanternwright:
    { name: Lanternwright, emblem: lantern-flame, side: hero, hp: 8 + vigour, hp_per_level: 1, xp: start_xp, gold: start_gold }
  # `count` is how many figures of the type there are, and `symbol` marks one on a map.
  brute: { name: Slag Brute, emblem: rock-golem, side: monster, symbol: b, count: 4, hp: 9, move: 1, attack: 4 }
  slinger: { name: Soot Slinger, emblem: slingshot, side: monster, symbol: s, count: 4, hp: 6, move: 2, attack: 3, range: 3 }
  imp: { name: Imp, emblem: imp, side: monster, symbol: i, count: 4, hp: 4, move: 3, attack: 3 }
  ash_king:
    name: Ash King
    emblem: crowned-skull
    side: monster
    symbol: K
    boss: true
    hp: 60
    move: 2
    attack: 6
    when: end_of(set_up)
    if: key == 0
    do: [{ gain: ward, amount: ward_strength }]
    says: Unless the party has brought the key, he begins with Ward {amount}.

statuses:
  stun: { emblem: knocked-out-stars, about: It does nothing on its turn., until_end_of_own: turn }
  immobilize: { emblem: manacles, stops_moving: true, until_end_of_own: turn }
  poison: { emblem: poison-bottle, adds: { damage_taken: 1 }, cured_by_healing: true }
  shield:
    { emblem: checked-shield, stacks: true, adds: { shield: 1 }, until_end_of: round, says: "Each one takes {shield} off every hit." }
  ward:
    emblem: magic-shield
    about: Only the key from the archive breaks it.
    adds: { shield: 1 }
    stacks: true
    says: Each one takes {shield} off every hit.

  # A status with a price is an item.
  boots: { name: Striding Boots, emblem: leather-boot, price: 9, held_by: boots_holder, adds: { move: 1 }, ours: true }
  whetstone: { emblem: sword-smithing, price: 9, held_by: whetstone_holder, adds: { melee: 1 }, ours: true }
  lens: { name: Polished Lens, emblem: spectacle-lenses, price: 6, held_by: lens_holder, adds: { range: 1 }, ours: true }
  oil: { name: Phosphor Oil, emblem: fire-bottle, price: 15, held_by: oil_holder, adds: { ranged: 1 }, ours: true }
  jack: { name: Quilted Jack, emblem: leather-vest, price: 6, held_by: jack_holder, adds: { hp: 3 }, ours: true }
  plate:
    { name: Furnace Plate, emblem: breastplate, price: 12, held_by: plate_holder, adds: { shield: 1, move: -1 }, ours: true }
  salve: { name: Field Salve, emblem: healing, price: 6, held_by: salve_holder, adds: { healing: 2 }, ours: true }
  collar:
    name: Bramble Collar
    emblem: spiked-collar
    price: 9
    held_by: collar_holder
    ours: true
    when: attacked
    if: subject == self and distance(source) == 1
    do: [{ hurt: 1, target: source }]
    says: A monster that attacks you from the next hex takes {hurt} damage.
  locket:
    name: Ember Locket
    emblem: gem-pendant
    price: 6
    held_by: locket_holder
    ours: true
    when: defeated
    if: source == self
    do: [{ heal_self: 1 }]
    says: Whenever you defeat a monster, heal {heal_self}.
  scales: { name: Assayer's Scales, emblem: scales, price: 3, held_by: scales_holder, adds: { coin: 2 }, ours: true }

# In a map: # wall, . floor, o obstacle, ^ trap, $ coin, * key, > exit, _ nothing, 1 and 2 the heroes,
# and the monsters' symbols. On the table, every second column lies half a hex lower.
scenarios:
  hall:
    name: The Cinder Hall
    emblem: dungeon-gate
    scenery: hall
    about: >-
      The stair under Ashmoor ends in a hall where the hearths went out a hundred years ago. The ash
      is still warm. Something heavy is getting to its feet in it, and there is no way on until the
      hall is quiet.
    ours: true
    goal: slay
    last_round: 14
    trap_damage: 2
    map: |
      _ # # # # # _ # # # # #
      # . . . $ . # . . . s #
      # 1 . o . . # . o . $ #
      # . . . . b ^ . . . . #
      # 2 . o . . . . . b . #
      # . . . . $ # . i . $ #
      _ # # # # # _ # # # # #
  archive:
    name: The Archive
    emblem: bookshelf
    scenery: library
    about: >-
      The King's clerks wrote everything down, even the making of the one key that opens his ward.
      It lies at the back of the stacks, and the roof is coming in. You can reach the far stair in
      time. Whether you can reach both is another matter.
    ours: true
    goal: escape
    last_round: 10
    trap_damage: 3
    map: |
      # # # # # # # # # # # # # #
      # 1 . . . o . . s . ^ . > #
      # 2 . . . . . o . . . . > #
      # . . o . b . o $ . b . . #
      # $ . o . . ^ . . o . . $ #
      # # . . i . # # . . # # # #
      _ # $ . . . . ^ . i # _ _ _
      _ # # # . s . . * $ # _ _ _
      _ _ _ # # # # # # # # _ _ _
  throne:
    name: The Ashen Throne
    emblem: stone-throne
    scenery: throne_room
    about: >-
      He has sat so long that the throne has grown round him. He does not ask who you are. He lifts
      one grey hand, and all over the floor the embers open their eyes. A ward turns blows from him,
      unless you have brought the key.
    ours: true
    goal: boss
    last_round: 16
    trap_damage: 3
    map: |
      _ _ # # # # # # # # # _ _
      _ # # . . . $ . . s # # _
      # # . . # . . . # . . # #
      # 1 . . . . ^ b . . . . #
      # . . o . . . . . . K o #
      # 2 . . . . ^ i . . . . #
      # # . . # . . . # . . # #
      _ # # . . . $ . . . # # _
      _ _ # # # # # # # # # _ _

cards:
  shield_bash:
    <<: &warden { starts_in: hand, seat: 1 }
    name: Shield Bash
    emblem: shield-bash
    initiative: 15
    top: { do: [{ attack: 3, apply: stun }], lost: true, xp: 1 }
    bottom: [{ move: 3 }]
  hold_the_line:
    <<: *warden
    name: Hold the Line
    emblem: roman-shield
    initiative: 10
    top: [{ gain: shield, amount: 2 }]
    bottom: [{ move: 2 }, { heal_self: 2 }]
  cleave:
    <<: *warden
    emblem: axe-swing
    initiative: 42
    top: [{ attack_all: 2 }]
    bottom: [{ move: 2 }]
  steady_advance:
    <<: *warden
    name: Steady Advance
    emblem: boot-stomp
    initiative: 54
    top: [{ move: 3 }, { attack: 2 }]
    bottom: [{ loot: 1 }]
  iron_will:
    <<: *warden
    name: Iron Will
    emblem: heart-shield
    initiative: 22
    top: [{ heal_self: 3 }]
    bottom: [{ move: 1 }, { gain: shield, amount: 1 }]
  crushing_strike:
    <<: *warden
    name: Crushing Strike
    emblem: hammer-drop
    initiative: 72
    top: { do: [{ attack: 4 }], xp: 1 }
    bottom: [{ attack: 2, apply: immobilize }]
  rally:
    <<: *warden
    emblem: rally-the-troops
    initiative: 33
    top: [{ heal: 2, range: 2 }]
    bottom: { do: [{ move: 4 }], lost: true, xp: 1 }
  last_stand:
    <<: *warden
    name: Last Stand
    emblem: sword-in-stone
    initiative: 85
    top: { do: [{ attack: 5 }], lost: true, xp: 2 }
    bottom: [{ gain: shield, amount: 2 }]

  flare:
    <<: &lanternwright { starts_in: hand, seat: 2 }
    emblem: firework-rocket
    initiative: 18
    top: [{ attack: 2, range: 3 }]
    bottom: [{ move: 3 }]
  kindle:
    <<: *lanternwright
    emblem: small-fire
    initiative: 36
    top: [{ attack: 2, range: 3, apply: poison }]
    bottom: [{ move: 2 }]
  lantern_burst:
    <<: *lanternwright
    name: Lantern Burst
    emblem: bright-explosion
    initiative: 61
    top: { do: [{ attack_triangle: 2, range: 2 }], xp: 1 }
    bottom: [{ move: 2 }, { loot: 2 }]
  mend:
    <<: *lanternwright
    emblem: bandage-roll
    initiative: 47
    top: [{ heal: 3, range: 3 }]
    bottom: [{ move: 3 }]
  blinding_glare:
    <<: *lanternwright
    name: Blinding Glare
    emblem: sun-radiations
    initiative: 7
    top: { do: [{ attack: 1, range: 3, apply: stun }], lost: true, xp: 1 }
    bottom: [{ move: 4 }]
  smoke_step:
    <<: *lanternwright
    name: Smoke Step
    emblem: smoke-bomb
    initiative: 27
    top: [{ move: 4 }]
    bottom: [{ attack: 2, range: 2 }]
  ember_lance:
    <<: *lanternwright
    name: Ember Lance
    emblem: flaming-arrow
    initiative: 78
    top: { do: [{ attack: 4, range: 4 }], xp: 1 }
    bottom: [{ heal_self: 2 }]
  inferno:
    <<: *lanternwright
    emblem: fire-ring
    initiative: 91
    top: { do: [{ attack_all: 3, range: 2 }], lost: true, xp: 2 }
    bottom: [{ move: 2 }]

  # Behaviour cards. `move` and `attack` are added to the type's own.
  lumbering_swing: { name: Lumbering Swing, monster: brute, initiative: 58 }
  charge: { monster: brute, initiative: 38, move: +1, attack: -1 }
  crush: { monster: brute, initiative: 75, move: -1, attack: +1, apply: immobilize }
  brace: { monster: brute, initiative: 20, then: [{ gain: shield, amount: 1 }] }
  frenzy: { monster: brute, initiative: 50, move: +1 }
  roar: { monster: brute, initiative: 88, move: -1, attack: +2 }

  volley: { monster: slinger, initiative: 44 }
  shoot_and_slip: { name: Shoot and Slip, monster: slinger, initiative: 16, move: +1, attack: -1 }
  poisoned_stone: { name: Poisoned Stone, monster: slinger, initiative: 56, apply: poison }
  careful_aim: { name: Careful Aim, monster: slinger, initiative: 80, move: -2, attack: +1 }
  pin_down: { name: Pin Down, monster: slinger, initiative: 29, attack: -1, apply: immobilize }
  scatter: { monster: slinger, initiative: 65, move: +1 }

  dart: { monster: imp, initiative: 12, move: +1 }
  burning_bite: { name: Burning Bite, monster: imp, initiative: 40, apply: poison }
  flit: { monster: imp, initiative: 5, move: +2, attack: -1 }
  cackle: { monster: imp, initiative: 63, attack: +1 }
  swarm: { monster: imp, initiative: 31 }
  hide_in_the_ash:
    { name: Hide in the Ash, monster: imp, initiative: 24, move: -1, then: [{ gain: shield, amount: 1 }] }

  ember_lash: { name: Ember Lash, monster: ash_king, initiative: 35 }
  ash_wave: { name: Ash Wave, monster: ash_king, initiative: 52, attack: -1, all_within: 2 }
  call_the_brood: { name: Call the Brood, monster: ash_king, initiative: 68, attack: -1, then: [{ summon: imp }] }
  smoulder:
    { monster: ash_king, initiative: 14, attack: -1, then: [{ gain: shield, amount: 1 }, { heal_self: 2 }] }
  stride: { monster: ash_king, initiative: 46, move: +1, attack: +1 }
  crown_of_cinders: { name: Crown of Cinders, monster: ash_king, initiative: 94, move: -1, attack: +2, apply: stun }

  # Attack modifiers.
  plus_zero: { modifier: 0 }
  plus_one: { modifier: +1 }
  minus_one: { modifier: -1 }
  plus_two: { modifier: +2 }
  minus_two: { modifier: -2 }
  double: { modifier: double, reshuffles: true }
  miss: { modifier: miss, reshuffles: true }

zones:
  figures: { about: The heroes and monsters on the map. }
  defeated: { about: The monsters beaten in this try. }
  hand: { per_player: true, seen_by: owner }
  played:
    { per_player: true, seen_by: owner, about: "This round's two cards, the leading one first, until the hero acts." }
  discard: { per_player: true }
  lost: { per_player: true }
  hero_mod_deck:
    <<: &modifiers
      seen_by: nobody
      shuffled: true
      ours: true
      holds: { plus_zero: 6, plus_one: 5, minus_one: 5, plus_two: 1, minus_two: 1, double: 1, miss: 1 }
    name: Hero modifiers
    refill_from: hero_mod_discard
  hero_mod_discard: { name: Drawn hero modifiers }
  monster_mod_deck: { <<: *modifiers, name: Monster modifiers, refill_from: monster_mod_discard }
  monster_mod_discard: { name: Drawn monster modifiers }
  behaviour: { about: The card that each type of monster has turned over for this round. }

# `undercroft test` plays these. Each lays its `position` over the model, and scripts every roll and draw.
examples:
  through_a_shield:
    name: A hit through a shield
    about: A Slag Brute on 7 HP turns over Brace, and hits the Warden, who is on 12. The Warden answers with Crushing Strike.
    position:
      params: { first_scenario: 1 }
      figures: { brute: { hp: 7, attack: 3 }, warden: { hp: 12 } }
      scenarios: { hall: { map: "1 b . . . 2" } }
    play:
      - 1:lead:crushing_strike
      - 1:second:last_stand
      - 2:lead:inferno
      - { choose: 2:second:mend, rolls: 4 minus_one }
      - top_card:crushing_strike
      - top:card
      - bottom:basic
      - move:A1
      - { choose: attack:brute-1, rolls: plus_one }
    expect: { warden: { hp: 10 }, brute-1: { hp: 3 } }
  poisoned_miss:
    name: A miss still poisons
    about: The Lanternwright plays Kindle at a Slag Brute on 7 HP, three hexes away, and draws the miss.
    position:
      params: { first_scenario: 1 }
      figures: { brute: { hp: 7 } }
      scenarios: { hall: { map: "1 2 . . b" } }
    play:
      - 1:lead:last_stand
      - 1:second:cleave
      - 2:lead:kindle
      - { choose: 2:second:flare, rolls: 6 }
      - top_card:kindle
      - top:card
      - bottom:basic
      - move:B1
      - { choose: attack:brute-1, rolls: miss }
    expect: { brute-1: { hp: 7, poison: 1 } }
  focus:
    name: A monster picks its focus
    about: An Imp with an attack of 1 is three hexes from the Warden, who is on 12 HP, and four from the Lanternwright, and turns over Swarm.
    position:
      params: { first_scenario: 1 }
      figures: { imp: { attack: 1 }, warden: { hp: 12 } }
      scenarios: { hall: { map: "1 . . i . . . 2" } }
    play:
      - 1:lead:last_stand
      - 1:second:cleave
      - 2:lead:inferno
      - { choose: 2:second:mend, rolls: 5 plus_zero }
    expect: { imp-1: { hex: B1 }, warden: { hp: 11 } }
