# Gates of Lethe. Everything about the game is in this file: change it, and play changes.
# `ours: true` marks a ruling or content that the original description left open.

format: 1
id: gates-of-lethe
name: Gates of Lethe
ruleset: lethe
emblem: temple-gate
summary: >-
  Up to four heroes climb out of the underworld, each with a bag of dice that they build as they
  fight. Clear the Drowned Halls and the Stair of Ash, then break the warden at the Gate.
about: The original had lost nearly all card text, so every stat, cost and die face is ours too.
players: { min: 1, max: 4 }

params:
  first_encounter:
    { name: Start at, value: 1, min: 1, max: 3, at_start: true, options: [Drowned Halls, Stair of Ash, The Gate] }
  boss: { picks: figures, with: { side: boss }, unset: Drawn, value: none, at_start: true }
  "hero_{n}": { picks: figures, with: { side: hero }, unset: Drafted, <<: &each_seat { every: { n: 1..4 }, value: none, at_start: true, seat: "{n}" } }
  "treasure_{n}a": { picks: cards, with: { treasure: [common, rare] }, <<: *each_seat, name: "Treasure {n}" }
  "treasure_{n}b": { picks: cards, with: { treasure: [common, rare] }, <<: *each_seat, name: "Second treasure {n}" }
  "equipment_{n}": { picks: cards, with: { type: equipment }, <<: *each_seat }
  dice_drawn: { value: 5, min: 1, max: 8, about: The dice drawn for a roll }
  edit_allowance: { value: 10, min: 0, max: 99, about: How often a turn's plan may be taken back, ours: true }
  recovery: { value: 4, min: 0, max: 99, about: The wounds that a hero loses at a break, ours: true }
  vigour: { name: Extra limit, value: 0, min: -10, max: 99, about: Added to every hero's limit, ours: true }

presets:
  gentle:
    about: Every hero's limit is 16 higher.
    set: { vigour: 16 }
    measured: { bot: greedy, wins: [96, 98, 98, 98] }
  standard:
    about: The game as printed.
    measured: { bot: greedy, wins: [72, 69, 73, 76] }
  grim:
    about: Every hero's limit is 7 lower.
    set: { vigour: -7 }
    measured: { bot: greedy, wins: [44, 32, 35, 38] }

start:
  boss: boss
  seats:
    - { hero: hero_1, cards: [treasure_1a, treasure_1b, equipment_1] }
    - { hero: hero_2, cards: [treasure_2a, treasure_2b, equipment_2] }
    - { hero: hero_3, cards: [treasure_3a, treasure_3b, equipment_3] }
    - { hero: hero_4, cards: [treasure_4a, treasure_4b, equipment_4] }

rules:
  supply: { 2: 4, 3: 3, 4: 2 }
  empower: 2
  ally_slots: 4
  frontline_slots: 7
  most_dodge_bonus: 2
  previews: { fight: fight, attack: attacks, enemies: enemy_abilities }

counters:
  encounter: { start: first_encounter, about: The number of the encounter in hand }

flow:
  - id: set_up
    scope: Set up
    about: Each player takes a different hero, its kit cards and their dice. Seat 1 has the lead.
    steps:
      - { do: seat_chosen_heroes, says: "" }
      - { repeat: Draft heroes, title: Draft a hero for each player, while: heroes < players, steps: [{ ask: hero, rotates: true }] }
      - { do: take_chosen_cards, says: "" }
      - { id: packets, do: set_casters_aside, about: One caster waits beside each later encounter. }
  - id: climb
    repeat: Climb
    about: Defeat every enemy of each encounter in turn. If any hero reaches its wound limit, all of you lose.
    endings:
      hero_fell: { lose: fallen_heroes > 0, says: a hero has fallen }
      gate_opened: { win: encounter > encounters, says: the Gate stands open, about: That is when the last encounter has been won. }
    steps:
      - id: encounter
        scope: Encounter
        endings:
          cleared: { win: enemies == 0, waits: true, says: every enemy is defeated }
        closing: [end_turn, pass_lead]
        steps:
          - id: reveal
            scope: Reveal the enemies
            about: A boss stands behind a frontline with a fighter on its left and a caster on its right.
            steps:
              - { reveal_boss: encounter }
              - { deploy: fighter, says: Draw a fighter into the leftmost slot. }
              - { deploy: any, count: minions_due - 2, says: "Draw any minions into the next slots, until only one is still to come." }
              - { deploy: caster, says: "Last, draw a caster, or take the one that was set aside for this encounter." }
          - id: round
            repeat: Round
            rounds: true
            steps:
              - id: escalate
                title: The Gate's boss grows stronger
                says: In the last encounter, the boss has +{amount#2} Attack from round {if:1}, and +{amount} from round {if#2:1}.
                if: encounter == encounters and round >= 4
                then:
                  - if: round >= 7
                    then: [{ grant: escalation, amount: 2, to: the_boss }]
                    else: [{ grant: escalation, amount: 1, to: the_boss }]
              - { id: intentions, do: roll_intentions, about: Each enemy's die keeps its face all round. }
              - id: exchange
                each: hero_from_lead
                name: turn and the enemies' answer
                title: Each hero's turn, and the enemies' answer
                steps:
                  - id: turn
                    scope: turn
                    closing: [end_turn]
                    steps:
                      - id: roll
                        scope: Roll
                        phase: true
                        about: Roll {dice_drawn} dice from your bag, use any tricks, and bank the energy showing.
                        steps:
                          - { roll_dice: dice_drawn }
                          - { repeat: Tricks, while: trick_usable, steps: [{ ask: trick }] }
                          - keep_roll
                      - id: abilities
                        scope: Abilities
                        phase: true
                        about: Buy at most one die, then plan your abilities and summons in order.
                        steps:
                          - { open_plan: edit_allowance, says: "You may take back part of your plan {open_plan} times in a turn." }
                          - { repeat: Plan, while: planning, steps: [{ ask: plan }] }
                          - id: fight
                            scope: Fight
                            about: The plan is paid for and carried out in order. All of it resolves, even after the last enemy has fallen.
                            steps:
                              - begin_exchange
                              - repeat: Entries
                                title: Carry out the plan
                                says: >-
                                  For each die in turn, pay its cost, carry out its line and spend it. A summon's die
                                  takes your first free ally slot instead. A die that would do nothing costs nothing.
                                  If one rolls more dice, bank their energy, and you may add to your plan.
                                while: entries > 0
                                steps:
                                  - resolve_entry
                                  - if: planning
                                    title: If that rolled a die that shows a line
                                    then: [{ repeat: Plan, while: planning, steps: [{ ask: plan }] }]
                          - { check: cleared, says: "If no enemy is left, the encounter ends here." }
                      - id: attack
                        scope: Attack
                        phase: true
                        about: You attack the front enemy, and then each of your allies does.
                        steps:
                          - { ask: attack, final: true }
                          - id: attacks
                            scope: Attacks
                            steps:
                              - begin_exchange
                              - each: attacker
                                title: You, and then each ally
                                steps: [strike, { check: cleared, says: Stop as soon as no enemy is left. }]
                  - id: enemy_cycle
                    scope: Enemy cycle
                    phase: true
                    about: After every hero's turn, the enemies use their intentions and then attack.
                    steps:
                      - begin_exchange
                      - id: enemy_abilities
                        scope: the enemies' abilities
                        steps:
                          - each: ready_enemy
                            title: Each enemy
                            steps: [{ if: not has(hushed), title: Unless it is Hushed, then: [follow_intention] }]
                      - id: enemy_attack
                        each: ready_enemy
                        name: attack
                        title: The enemies' attacks
                        steps: [{ ask: blocker, title: Choose who blocks, prompt: &block "{self} attacks: choose who blocks" }]
                  - { check: cleared, says: "" }
              - pass_lead
      - { add: 1, to: encounter, says: Go on to the next encounter. }
      - id: break
        scope: Break
        about: Between encounters, each hero in seat order recovers, drafts a card and may let dice go.
        phase: true
        steps:
          - id: hero_break
            each: hero
            name: break
            title: Each hero
            ours: true
            steps:
              - { heal: recovery, says: "Heal {heal} wounds." }
              - { lose: weakened }
              - { draw: 3, from: treasures, to: offer, says: "Turn over {draw} cards from the treasures and equipment." }
              - ask: draft
              - { move_all: offer, to: treasures, says: Shuffle the others back. }
              - { draw_dice: dice_drawn }
              - { let_go: 2 }
              - end_turn

tips:
  hero: Each hero brings four cards, and each card holds dice that you can buy for your bag.
  trick: A trick is used before you keep the roll. Press its die, or press Keep.
  plan: >-
    Press a lifted card to buy one of its dice for later turns. Then press a ringed die to plan it,
    and Fight. Unspent energy is lost, so buy first.
  attack: You and your allies each hit the leftmost minion, or the boss once the line is clear.
  blocker: Any hero or ally may block, as often as you like. If one hero falls, you all lose.
  draft: A treasure adds dice to buy; equipment works at once, but you can wear only one piece.
  let_go: With fewer Energy dice in your bag, your other dice come up more often.

encounters:
  drowned_halls:
    name: Drowned Halls
    emblem: drowning
    about: Black water stands in the lowest halls, and the dead wade through it.
    deck: halls_deck
    boss_limit: 8 + 2 * (players - 1)
    minions: max(2, players)
  stair_of_ash:
    name: Stair of Ash
    emblem: 3d-stairs
    about: The way up is built of all that was ever burnt for the dead.
    deck: stair_deck
    packet: stair_packet
    boss_limit: 12 + 2 * (players - 1)
    minions: max(2, players)
  gate:
    name: The Gate
    emblem: temple-gate
    about: Daylight shows beneath it. Its warden grows stronger the longer you take.
    deck: gate_deck
    packet: gate_packet
    boss_limit: 16 + 2 * (players - 1)
    minions: max(2, players)

zones:
  bag: { per_player: true, shuffled: true, refill_from: spent, holds: { energy: 8 } }
  tray: { per_player: true, about: The dice of this turn }
  spent: { name: Spent heap, per_player: true }
  allies: { per_player: true, about: The dice that stand in ally slots }
  supply: { per_player: true, about: The dice that lie on the cards of the row }
  row: { per_player: true, in_play: true, limit: 6 }
  equipment: { per_player: true, in_play: true }
  potion: { per_player: true, holds: [potion] }
  enemies: { about: The cards and dice of the enemies in play }
  minions: { name: Minion reserve, shuffled: true }
  defeated: {}
  halls_deck: { name: Halls bosses, shuffled: true }
  stair_deck: { name: Stair bosses, shuffled: true }
  gate_deck: { name: Gatewardens, shuffled: true }
  stair_packet: { about: The caster set aside for the Stair of Ash }
  gate_packet: { about: The caster set aside for the Gate }
  treasures: { name: Treasures and equipment, shuffled: true }
  offer: { about: The cards that a hero is drafting from }
  gone: { name: Out of the game }
  box: { about: Kits and dice that no hero has taken }

statuses:
  prevention: { emblem: magic-shield, stacks: true, absorbs_damage: true, until_end_of: round }
  bonus_attack: { name: Bonus Attack, emblem: sword-brandish, stacks: true, adds: { attack: 1 }, until_end_of_own: attack }
  trample: { emblem: trample, adds: { trample: 1 }, until_end_of_own: attack }
  weakened: { emblem: broken-axe, adds: { attack: -1 }, until_end_of_own: attack }
  dodge_bonus: { name: Dodge Bonus, emblem: dodge, stacks: true, adds: { dodge: 1 }, until_end_of: round }
  fury: { name: Bonus Attack, about: This is an enemy's., emblem: enrage, stacks: true, adds: { attack: 1 }, until_end_of: enemy_cycle }
  rampage: { name: Trample, about: This is an enemy's., emblem: trample, adds: { trample: 1 }, until_end_of: enemy_cycle }
  escalation: { emblem: sands-of-time, adds: { attack: 1 } }
  rally: { emblem: knight-banner, stacks: true, adds: { attack: 1 }, until_end_of: turn, ours: true }
  focus: { emblem: candle-flame, stacks: true, adds: { power: 1 }, until_end_of: encounter, ours: true }
  opening:
    emblem: cloak-dagger
    ours: true
    until_end_of: round
    when: dodged
    if: subject == self
    do: [{ gain: bonus_attack }]
    says: Each time that it dodges, it gains +1 Attack for its next attack.
  poison:
    emblem: poison-bottle
    ours: true
    stacks: true
    until_end_of: encounter
    when: start_of(enemy_abilities)
    do: [{ damage: status(poison) }, { lose: poison, amount: 1 }]
    says: Before the enemies use their intentions, it takes as much damage as it has Poison, and then loses {amount} Poison.
  sundered: { emblem: broken-shield, stacks: true, adds: { armor: -1, attack: -1 }, until_end_of: round, ours: true }
  hushed: { emblem: silenced, about: It does not follow its intention., until_end_of: round, ours: true }
  shackled:
    emblem: manacles
    ours: true
    when: kept
    if: subject == self
    do: [{ lose_energy: 2 }, { lose: shackled }]
    says: The next roll that this hero keeps gives {lose_energy} less energy.
  retinue: { emblem: shield-echoes, stacks: true, adds: { armor: 1 }, ours: true }
  toll: { emblem: two-coins, stacks: true, adds: { attack: 1 }, until_end_of: enemy_cycle, ours: true }
  tide: { emblem: big-wave, about: It counts how high the water has risen., stacks: true, ours: true }
  wrath: { emblem: burning-skull, stacks: true, adds: { attack: 1 }, ours: true }

intention_dice:
  fighter: [mend, mend, rage, rage, charge, signature]
  caster: [tend, tend, curse, curse, call, signature]

intentions:
  mend: { emblem: health-increase, do: [{ heal: 1 }], says: "Heals {heal}." }
  rage: { emblem: enrage, do: [{ gain: fury }], says: +1 Attack. }
  charge: { emblem: trample, do: [{ gain: rampage }], says: Trample. }
  tend: { emblem: healing, do: [{ heal: 1 + power, to: the_most_wounded_enemy }] }
  curse:
    emblem: broken-axe
    do: [{ pick: hero, prompt: "{self} weakens a hero: choose which" }, { give: weakened }]
    says: Weakens a hero of the lead's choice.
  call: { emblem: ghost-ally, do: [{ summon_minion: lost_soul }] }

figures:
  # Heroes
  sworn:
    side: hero
    emblem: black-knight-helm
    about: A warrior. Cleave through the line, or raise a wall of prevention and turn it into a last word.
    limit: 27 + vigour
    attack: 2
    power: 0
    armor: 1
    kit: [cleave, hold_the_line, shieldbearer, last_word]
  thief:
    side: hero
    emblem: hooded-assassin
    about: A rogue. Let poison set up a backstab, or slip every blow and strike through the openings.
    limit: 18 + vigour
    attack: 3
    power: 1
    dodge: 4
    kit: [second_chance, poisoned_knife, smoke_veil, backstab]
  ashcaller:
    side: hero
    emblem: wizard-face
    about: A mage. Kindle one great fire for the boss, or burn the whole line with storms and effigies.
    ours: true
    limit: 25 + vigour
    attack: 2
    power: 3
    kit: [kindle, ash_effigy, ashfire, cinder_storm]
  mourner:
    side: hero
    emblem: nun-face
    about: A summoner. Spend shades freely and call them back, or keep a few strong voices singing.
    ours: true
    limit: 20 + vigour
    attack: 2
    power: 1
    kit: [grieving_shade, dirge, legion_shade, wailing_choir]

  # Allies
  shieldbearer:
    { side: ally, emblem: shield-bash, ours: true, limit: 3, attack: 1, armor: 1, level_2: { limit: 4, attack: 2 } }
  ash_effigy:
    name: Ash Effigy
    side: ally
    emblem: fire-silhouette
    ours: true
    limit: 2
    attack: 1
    level_2: { limit: 3, attack: 2 }
    when: defeated
    if: subject == self
    do: [{ damage: 1, to: every_enemy }]
    says: When it falls, every enemy takes {damage} damage.
  grieving_shade:
    { name: Grieving Shade, side: ally, emblem: floating-ghost, limit: 2, attack: 1, level_2: { limit: 3, attack: 2 } }
  legion_shade:
    { name: Legion Shade, side: ally, emblem: spectre, limit: 2, attack: 2, level_2: { limit: 4, attack: 3 } }
  wailing_choir:
    { name: Wailing Choir, side: ally, emblem: screaming, limit: 4, attack: 2, splash: 1, level_2: { attack: 3, splash: 2 } }
  grave_ward:
    { name: Grave Ward, side: ally, emblem: tombstone, limit: 5, attack: 0, armor: 1, level_2: { limit: 8 } }
  stray_hound:
    { name: Stray Hound, side: ally, emblem: hound, ours: true, limit: 3, attack: 3, trample: true, level_2: { limit: 4, attack: 4 } }

  # Minions
  chainbearer:
    side: minion
    count: 3
    role: fighter
    emblem: crossed-chains
    limit: [6, 7, 8, 8]
    attack: 2
    signature:
      name: Shackle
      emblem: manacles
      do: [{ pick: hero, prompt: "{self} shackles a hero: choose which" }, { give: shackled }]
      says: Shackles a hero of the lead's choice.
  marrow_guard:
    name: Marrow Guard
    side: minion
    count: 3
    role: fighter
    emblem: skeleton
    limit: [3, 4, 5, 5]
    attack: 2
    armor: 1
    signature: { name: Bone Wall, emblem: ribcage, do: [{ grant: prevention, amount: 2, to: the_boss }] }
  veil_skulker:
    name: Veil Skulker
    side: minion
    count: 3
    role: fighter
    emblem: shadow-follower
    limit: [4, 5, 5, 5]
    attack: 2
    dodge: 5
    signature: { name: Cut the Weak, emblem: bone-knife, do: [{ damage: 2, to: the_most_wounded_hero }] }
  lost_soul:
    name: Lost Soul
    side: minion
    count: 3
    role: caster
    emblem: ghost
    limit: [3, 4, 4, 4]
    attack: 1
    signature: { name: Wail, emblem: sound-waves, do: [{ damage: 1, to: every_hero }] }
  drowned_cantor:
    name: Drowned Cantor
    side: minion
    count: 3
    role: caster
    emblem: cowled
    ours: true
    limit: [5, 6, 6, 6]
    attack: 1
    power: 1
    signature: { name: War Hymn, emblem: harp, do: [{ grant: fury, to: every_enemy }], says: Every enemy has +1 Attack. }
  ash_wisp:
    name: Ash Wisp
    side: minion
    count: 3
    role: caster
    emblem: fluffy-flame
    ours: true
    limit: [4, 5, 5, 5]
    attack: 1
    power: 1
    signature: { name: Flare, emblem: fire-wave, do: [{ damage: 1 + power, to: every_ally }] }

  # Bosses of the Drowned Halls. A list gives a number for each size of party.
  drowned_king:
    name: Drowned King
    side: boss
    deck: halls_deck
    role: fighter
    emblem: crowned-skull
    about: His court is his armour. Clear the line before you spend anything on him.
    ours: true
    attack: [3, 5, 4, 4]
    signature:
      { name: Royal Command, emblem: imperial-crown, do: [{ grant: fury, to: every_minion }], says: Every minion has +1 Attack. }
    triggers:
      court:
        name: His Court
        when: entered
        if: subject == self
        do: [{ gain: retinue, amount: 2 }]
        says: He begins with {amount} Retinue, which is Armor.
      deserted: { when: minion_defeated, do: [{ lose: retinue, amount: 1 }], says: "He loses {amount} whenever a minion falls." }
  ferryman:
    side: boss
    deck: halls_deck
    role: caster
    emblem: grim-reaper
    about: He takes his cut of every purchase. Buy only what you need, and empower what you have.
    ours: true
    attack: [2, 3, 3, 3]
    signature: { name: Collect, emblem: receive-money, do: [{ grant: shackled, to: every_hero }] }
    when: bought
    do: [{ gain: toll, amount: 2 }]
    says: When a hero buys a die, he gains {amount} Toll, which adds to his next Attack.
  lamprey_mother:
    name: Lamprey Mother
    side: boss
    deck: halls_deck
    role: fighter
    emblem: lamprey-mouth
    about: She feeds on fallen allies. Take her bites on a hero, or on something that will last.
    ours: true
    attack: [3, 5, 4, 4]
    signature: { name: Swarm, emblem: eel, do: [{ damage: 1, to: every_ally }, { gain: fury }], says: "Deals {damage} damage to every ally, and has +1 Attack." }
    when: ally_destroyed
    do: [{ heal: 3 }]
    says: Whenever an ally is destroyed, she heals {heal}.
  tide_singer:
    name: Tide Singer
    side: boss
    deck: halls_deck
    role: caster
    emblem: mermaid
    about: The water rises every round. Race her, or have prevention ready when it breaks.
    ours: true
    attack: [2, 4, 3, 2]
    signature: { name: Swell, emblem: wave-crest, do: [{ gain: tide }] }
    triggers:
      rising: { name: Rising Water, when: start_of(round), do: [{ gain: tide }], says: The Tide rises by 1 each round. }
      flood:
        when: end_of(enemy_abilities)
        if: status(tide) >= 3
        do: [{ lose: tide }, { damage: 3, to: every_hero }]
        says: At {if:1} it breaks before the enemies attack, for {damage} damage to every hero.

  # Bosses of the Stair of Ash
  cinder_colossus:
    name: Cinder Colossus
    side: boss
    deck: stair_deck
    role: fighter
    emblem: rock-golem
    about: Small blows ring off it. Gather your strength into a few great ones.
    ours: true
    attack: [5, 8, 8, 8]
    armor: 1
    signature: { name: Stamp, emblem: quake-stomp, do: [{ gain: fury, amount: 2 }, { gain: rampage }], says: "+{amount} Attack, and Trample." }
  ash_widow:
    name: Ash Widow
    side: boss
    deck: stair_deck
    role: caster
    emblem: hanging-spider
    about: She slips half of all attacks, but no ability.
    ours: true
    attack: [4, 7, 7, 5]
    dodge: 4
    signature:
      name: Venom
      emblem: spider-face
      do: [{ pick: hero, prompt: "{self} poisons a hero: choose which" }, { give: poison, amount: 2 }]
      says: Gives {amount} Poison to a hero of the lead's choice.
  pyre_shepherd:
    name: Pyre Shepherd
    side: boss
    deck: stair_deck
    role: caster
    emblem: horned-reptile
    about: Every one of his flock that falls makes him fiercer. Reach past the line and strike him first.
    ours: true
    attack: [6, 8, 8, 8]
    signature: { name: Fold the Flock, emblem: shepherds-crook, do: [{ grant: prevention, amount: 2, to: every_minion }] }
    when: minion_defeated
    if: status(wrath) < 3
    do: [{ gain: wrath }]
    says: Each minion that falls gives him one Wrath, which adds to his Attack, up to {if:1}.
  brazier_knight:
    name: Brazier Knight
    side: boss
    deck: stair_deck
    role: fighter
    emblem: brutal-helm
    about: He throws every spell back. Meet him with steel and allies.
    ours: true
    attack: [6, 8, 8, 7]
    signature: { name: Spill Coals, emblem: fire-bowl, do: [{ damage: 1, to: every_hero }, { damage: 1, to: every_ally }] }
    when: hit_by_ability
    if: subject == self
    do: [{ damage: 2, target: source }]
    says: A hero whose ability hits him takes {damage} damage.

  # Gatewardens
  three_throats:
    name: Three Throats
    side: boss
    deck: gate_deck
    role: fighter
    emblem: hydra
    about: It bites twice. Armor, Dodge and anything that blunts its Attack count double.
    ours: true
    attack: [4, 5, 6, 6]
    signature: { name: Third Throat, emblem: fangs, do: [{ ask: blocker, prompt: *block }], says: One more attack. }
    when: end_of(enemy_attack)
    if: subject == self
    do: [{ ask: blocker, prompt: *block }]
    says: It attacks twice in each enemy cycle.
  pale_judge:
    name: Pale Judge
    side: boss
    deck: gate_deck
    role: caster
    emblem: scales
    about: No blocker stands between him and the weakest of you. Share out the wounds, and heal early.
    ours: true
    attack: [8, 11, 12, 11]
    power: 1
    signature: { name: Sentence, emblem: gavel, do: [{ grant: weakened, to: every_hero }, { grant: shackled, to: the_most_wounded_hero }] }
    when: end_of(enemy_abilities)
    do: [{ damage: 1, to: the_most_wounded_hero }]
    says: Before the enemies attack, the most wounded hero takes {damage} damage.
  forgetting:
    name: The Forgetting
    side: boss
    deck: gate_deck
    role: caster
    emblem: tentacles-skull
    about: She forgets her wounds at the end of every round. Build up first, then bring her down in a rush.
    ours: true
    attack: [7, 11, 12, 12]
    signature: { name: Unname, emblem: vortex, do: [{ damage: 2, to: every_ally }] }
    when: end_of(round)
    do: [{ heal: 1 + players }]
    says: As each round ends she heals {heal:1}, and one more for each hero.

cards:
  energy: { type: energy, emblem: power-lightning, faces: [0, 1, 1, 1, 1, 2] }
  potion: { type: potion, emblem: health-potion, target: wounded_hero, plain: [{ heal: 3 }] }

  # The Sworn's kit
  cleave:
    type: ability
    emblem: sword-slice
    buy: 2
    use: 0
    faces: [1, 2, plain, plain, plain, boosted]
    plain: [{ gain: bonus_attack, amount: 2 }, { gain: trample }]
    boosted: [{ gain: bonus_attack, amount: 4 }, { gain: trample }]
    says: Your next attack has +{amount} Attack and Trample.
  hold_the_line:
    name: Hold the Line
    type: ability
    emblem: crenulated-shield
    ours: true
    buy: 3
    use: 2
    faces: [1, 2, plain, plain, plain, boosted]
    target: hero
    plain: [{ give: prevention, amount: 4 }]
    boosted: [{ give: prevention, amount: 6 }]
  shieldbearer:
    { type: summon, summons: shieldbearer, emblem: shield-bash, ours: true, buy: 4, use: 3, faces: [1, 1, 2, plain, plain, boosted] }
  last_word:
    name: Last Word
    type: ability
    emblem: shattered-sword
    buy: 4
    use: 2
    faces: [2, 2, plain, plain, plain, boosted]
    target: frontline
    plain: [{ damage: 3 + status(prevention) + power }]
    boosted: [{ damage: 5 + status(prevention) + power }]
    says: Deal {damage:1} + Power damage to a frontline enemy, and one more for each Prevention that you have.

  # The Thief's kit
  second_chance:
    name: Second Chance
    type: trick
    emblem: rolling-dices
    buy: 2
    faces: [3, 3, 3, plain, plain, boosted]
    plain: [{ ask: reroll }]
    boosted: [{ ask: reroll }, { ask: reroll_again }]
  poisoned_knife:
    name: Poisoned Knife
    type: ability
    emblem: dripping-knife
    buy: 2
    use: 1
    faces: [1, 2, plain, plain, plain, boosted]
    target: frontline
    plain: [{ damage: 2 }, { give: poison, amount: 2 }]
    boosted: [{ damage: 3 }, { give: poison, amount: 3 }]
  smoke_veil:
    name: Smoke Veil
    type: ability
    emblem: smoke-bomb
    ours: true
    buy: 3
    use: 1
    faces: [1, 2, plain, plain, plain, boosted]
    plain: [{ gain: dodge_bonus, amount: 2 }, { gain: opening }]
    boosted: [{ gain: dodge_bonus, amount: 2 }, { gain: opening }, { gain: prevention, amount: 4 }]
    says:
      plain: Add {amount} to your Dodge rolls this round, and gain Opening.
      boosted: Add {amount} to your Dodge rolls this round, and gain Opening and {amount#2} Prevention.
  backstab:
    type: ability
    emblem: backstab
    buy: 3
    use: 1
    faces: [1, 2, plain, plain, plain, boosted]
    target: enemy
    plain: [{ damage: "2 + status(poison, target) + power" }]
    boosted: [{ damage: "4 + status(poison, target) + power" }]
    says: Deal {damage:1} + Power damage to any enemy, and one more for each Poison on it.

  # The Ashcaller's kit
  kindle:
    type: ability
    emblem: candle-flame
    ours: true
    buy: 2
    use: 0
    faces: [1, 2, 2, plain, plain, boosted]
    plain: [{ gain: focus, amount: 2 }, { damage: 2, to: the_front_enemy }]
    boosted: [{ gain: focus, amount: 3 }, { damage: 3, to: the_front_enemy }]
  ash_effigy:
    { name: Ash Effigy, type: summon, summons: ash_effigy, emblem: fire-silhouette, ours: true, buy: 2, use: 2, faces: [1, 1, plain, plain, plain, boosted] }
  ashfire:
    type: ability
    emblem: fireball
    buy: 3
    use: 1
    faces: [1, 2, plain, plain, plain, boosted]
    target: enemy
    plain: [{ damage: 2 + power }]
    boosted: [{ damage: 4 + power }]
  cinder_storm:
    name: Cinder Storm
    type: ability
    emblem: burning-meteor
    ours: true
    buy: 4
    use: 2
    faces: [2, 2, plain, plain, plain, boosted]
    plain: [{ damage: power, to: every_enemy }]
    boosted: [{ damage: 1 + power, to: every_enemy }]

  # The Mourner's kit
  grieving_shade:
    { name: Grieving Shade, type: summon, summons: grieving_shade, emblem: floating-ghost, buy: 2, use: 1, faces: [1, 1, plain, plain, plain, boosted] }
  dirge:
    type: ability
    emblem: musical-notes
    buy: 2
    use: 0
    faces: [1, 2, plain, plain, plain, boosted]
    plain: [{ heal: 2, to: your_allies }, { grant: rally, amount: 2, to: your_allies }, { heal: 3, to: yourself }]
    boosted: [{ heal: 3, to: your_allies }, { grant: rally, amount: 3, to: your_allies }, { heal: 4, to: yourself }]
    says: Your allies heal {heal} and gain {amount} Rally. You heal {heal#2}.
  legion_shade:
    name: Legion Shade
    type: summon
    summons: legion_shade
    emblem: spectre
    buy: 3
    use: 2
    faces: [1, 2, plain, plain, plain, boosted]
    plain: [{ bring_back: grieving_shade }]
    boosted: [{ bring_back: grieving_shade }]
  wailing_choir:
    { name: Wailing Choir, type: summon, summons: wailing_choir, emblem: screaming, buy: 3, use: 2, faces: [2, 2, plain, plain, plain, boosted] }

  # Common treasures, each in two copies
  mirror_of_lethe:
    name: Mirror of Lethe
    type: trick
    treasure: common
    emblem: mirror-mirror
    buy: 2
    use: 2
    faces: [2, 3, 3, 4, plain, boosted]
    plain: [{ ask: enemy_intention }]
    boosted: [roll_intentions_again]
  grave_ward:
    { name: Grave Ward, type: summon, summons: grave_ward, treasure: common, emblem: tombstone, buy: 3, use: 2, faces: [1, 1, plain, plain, plain, boosted] }
  remembrance:
    type: ability
    treasure: common
    emblem: grave-flowers
    buy: 3
    use: 2
    faces: [1, 2, plain, plain, plain, boosted]
    target: wounded
    plain: [{ heal: 2 + power }]
    boosted: [{ heal: 4 + power }]
  obol:
    type: energy
    treasure: common
    emblem: crown-coin
    ours: true
    buy: 2
    faces: [1, 2, 2, 2, 3, 3]
    triggers:
      fare: { when: bought, if: subject == self, do: [{ gain: prevention, amount: 2 }] }
  corpse_lantern:
    name: Corpse Lantern
    type: trick
    treasure: common
    emblem: old-lantern
    ours: true
    buy: 3
    faces: [2, plain, plain, plain, plain, boosted]
    plain: [{ roll_dice: 3 }, { gain: prevention, amount: 2 }]
    boosted: [{ roll_dice: 3 }, { gain: prevention, amount: 4 }]
  sunder:
    type: ability
    treasure: common
    emblem: hammer-break
    ours: true
    buy: 2
    use: 1
    faces: [2, 2, plain, plain, plain, boosted]
    target: enemy
    plain: [{ give: sundered }, { damage: 3 }]
    boosted: [{ give: sundered, amount: 2 }, { damage: 4 }]
  asphodel:
    type: ability
    treasure: common
    emblem: lily-pads
    ours: true
    buy: 3
    use: 1
    faces: [2, 2, plain, plain, plain, boosted]
    plain: [{ heal: 2, to: every_hero }, { grant: prevention, to: every_hero }]
    boosted: [{ heal: 3, to: every_hero }, { grant: prevention, amount: 2, to: every_hero }]
    says:
      plain: Every hero heals {heal}, and gains one Prevention.
      boosted: Every hero heals {heal}, and gains {amount} Prevention.

  # Rare treasures
  stray_hound:
    { name: Stray Hound, type: summon, summons: stray_hound, treasure: rare, emblem: hound, ours: true, buy: 3, use: 2, faces: [1, 2, plain, plain, plain, boosted] }
  hush:
    type: ability
    treasure: rare
    emblem: silenced
    ours: true
    buy: 2
    use: 1
    faces: [2, 2, plain, plain, plain, boosted]
    target: enemy
    plain: [{ give: hushed }, { damage: power }]
    boosted: [{ grant: hushed, to: every_enemy }, { damage: 1 + power }]
  blood_price:
    name: Blood Price
    type: trick
    treasure: rare
    emblem: bleeding-heart
    ours: true
    buy: 2
    faces: [2, 2, plain, plain, plain, boosted]
    plain: [{ gain_energy: 3 }, { gain: bonus_attack, amount: 4 }, { damage: 1, to: yourself }]
    boosted: [{ gain_energy: 3 }, { gain: bonus_attack, amount: 4 }]
    says:
      plain: Gain {gain_energy} energy and +{amount} Attack, and take {damage} damage.
      boosted: Gain {gain_energy} energy and +{amount} Attack.
  reapers_due:
    name: Reaper's Due
    type: ability
    treasure: rare
    emblem: reaper-scythe
    ours: true
    buy: 2
    use: 1
    faces: [2, 2, plain, plain, plain, boosted]
    target: enemy
    plain: [{ damage: "min(2 + wounds(target), 7)" }]
    boosted: [{ damage: "min(4 + wounds(target), 10)" }]
    says: Deal {damage:1} damage to any enemy, and one more for each wound that it has, up to {damage:2} in all.
  pyre_offering:
    name: Pyre Offering
    type: ability
    treasure: rare
    emblem: pyre
    ours: true
    buy: 2
    use: 1
    faces: [2, 3, plain, plain, plain, boosted]
    plain: [{ damage: 2 + 2 * own_allies, to: every_enemy }, { damage: 2, to: your_allies }]
    boosted: [{ damage: 3 + 3 * own_allies, to: every_enemy }, { damage: 2, to: your_allies }]
    says: Every enemy takes {damage:1} damage, and {damage:2} more for each of your allies. Those then take {damage#2}.
  knucklebone:
    type: ability
    treasure: rare
    emblem: perspective-dice-six-faces-random
    ours: true
    buy: 2
    use: 1
    faces: [0, 3, plain, plain, plain, boosted]
    target: frontline
    plain: [{ damage: d6 + power }]
    boosted: [{ damage: 2d6 + power }]

  # Equipment
  stygian_blade: { name: Stygian Blade, type: equipment, copies: 2, emblem: rune-sword, ours: true, adds: { attack: 1 } }
  seers_circlet: { name: Seer's Circlet, type: equipment, copies: 2, emblem: tiara, ours: true, adds: { power: 1 } }
  ferry_purse:
    { name: Ferry Purse, type: equipment, copies: 2, emblem: shiny-purse, ours: true, when: kept, if: subject == self, do: [{ gain_energy: 2 }] }
  burial_shroud:
    name: Burial Shroud
    type: equipment
    copies: 2
    emblem: cape
    ours: true
    when: start_of(round)
    do: [{ gain: prevention, amount: 1 }]
    says: Begin each round with {amount} Prevention.
  bone_whistle:
    name: Bone Whistle
    type: equipment
    copies: 2
    emblem: pan-flute
    ours: true
    when: summoned
    if: subject == self
    do: [{ grant: rally, to: your_allies }]

# `undercroft test` plays these. Each lays its `position` over the model, and scripts every roll and draw.
# The rolls at the start are: the casters set aside, the frontline, the intentions, the dice drawn, and their faces.
examples:
  cleave:
    name: Cleave through armour
    about: The Sworn uses Cleave, and hits a Marrow Guard that has Armor 1 and room for one more wound.
    position:
      params: { first_encounter: 1, hero_1: sworn, boss: ferryman }
      figures: { marrow_guard: { limit: 1 } }
      zones: { bag: { holds: { cleave: 1 } } }
    rolls: [ash_wisp ash_wisp, marrow_guard drowned_cantor, 1 3 3, cleave energy energy energy energy, 3 2 2 2 2]
    play: ["use:1", fight, attack]
    expect: { marrow_guard-1: gone, drowned_cantor-1: { wounds: 2 } }
  dodged:
    <<: &thief_blocks
      position:
        params: { first_encounter: 1, hero_1: thief, boss: ferryman }
        figures:
          chainbearer: { attack: 3 }
          thief: { attack: 0, triggers: { warded: { when: start_of(turn), do: [{ gain: prevention, amount: 2 }] } } }
      rolls: [ash_wisp ash_wisp, chainbearer drowned_cantor, 1 1 1, energy energy energy energy energy, 1 1 1 1 1]
    name: The Thief dodges
    about: Say that the Thief has no Attack and 2 Prevention, and that a Chainbearer has an Attack of 3. The Thief blocks, and rolls a 4.
    play: [fight, attack, { choose: "block:thief", rolls: 4 }]
    expect: { thief: { wounds: 0, prevention: 2 } }
  not_dodged:
    <<: *thief_blocks
    name: The Thief fails to dodge
    about: It is the same block, but the roll is a 3.
    play: [fight, attack, { choose: "block:thief", rolls: 3 }]
    expect: { thief: { wounds: 1, prevention: 0 } }
