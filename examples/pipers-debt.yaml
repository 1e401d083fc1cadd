# An expansion for Gates of Lethe: a fifth hero whose kit counts dice and offers a choice, and a piece of equipment.
# Try it with `undercroft serve examples/pipers-debt.yaml`.

extends: gates-of-lethe
id: pipers-debt
name: The Piper's Debt
summary: A fifth hero joins the climb, with a swarm of rats at its heels.

figures:
  piper:
    name: Piper
    side: hero
    emblem: pan-flute
    about: The more rats follow the tune, the harder it hits.
    limit: 20
    attack: 1
    power: 2
    kit: [reel, lullaby, rat, encore]
  rat: { name: Rat, side: ally, emblem: rat, limit: 1, attack: 1, dodge: 5, level_2: { attack: 3 } }

statuses:
  entranced:
    { emblem: spiral-bloom, until_end_of: round, before: hit, if: subject == self, do: [{ add: 1, to: amount }], says: "It takes {add} more from every hit." }

facts:
  swarm: { is: own_allies + count(spent where it == rat), says: your allies and spent Rats }

cards:
  reel:
    name: Reel
    type: ability
    emblem: musical-notes
    buy: 3
    use: 1
    faces: &faces [1, 1, 2, plain, plain, boosted]
    target: frontline
    plain: [{ damage: swarm + power }]
    boosted: [{ damage: 2 * swarm + power }]
  lullaby:
    name: Lullaby
    type: ability
    emblem: sleepy
    buy: 2
    use: 1
    faces: *faces
    target: enemy
    plain: [{ choose_one: { soothe: [{ turn_intention: 1 }], entrance: [{ give: entranced }] } }]
    boosted: [{ give: hushed }]
  rat: { name: Rat, type: summon, emblem: rat, summons: rat, buy: 2, use: 1, faces: *faces }
  encore:
    name: Encore
    type: trick
    emblem: drama-masks
    buy: 4
    faces: *faces
    plain: [{ gain_energy: own_allies }]
    boosted: [{ roll_dice: 2 }]
    when: bought_this
    do: [{ gain_energy: 1 }]
  black_band:
    name: Black Band
    type: equipment
    emblem: arm-bandage
    when: ally_destroyed
    if: subject == self
    do: [{ gain: prevention }]
