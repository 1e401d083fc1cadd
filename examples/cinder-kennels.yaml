# An expansion for Ashmoor Delve: a scenario with doors, a monster and its elite, a condition, an item and a summoned ally.
# Try it with `undercroft serve examples/cinder-kennels.yaml`.

extends: ashmoor-delve
id: cinder-kennels
name: The Cinder Kennels
summary: The way from the archive to the throne now leads through the Ash King's kennels.

params:
  first_scenario: { max: 4, options: [The Cinder Hall, The Archive, The Kennels, The Ashen Throne] }

statuses:
  bleeding:
    emblem: bleeding-wound
    cured_by_healing: true
    when: moved
    if: subject == self
    do: [{ hurt: 1, target: self }]
  bone:
    name: Marrow Bone
    emblem: bone-gnawer
    price: 6
    when: rested
    if: subject == self
    do: [{ gain: shield, amount: 2 }]

figures:
  hound: { name: Cinder Hound, emblem: hound, side: monster, symbol: h, count: 4, hp: 4, move: 3, attack: 2 }
  dam: { name: Kennel Dam, emblem: wolf-head, side: monster, elite_of: hound, symbol: H, hp: 8, move: 3, attack: 3 }
  wisp: { name: Lamp Wisp, emblem: fairy, side: ally, flies: true, hp: 3, move: 3, attack: 2 }

cards:
  maul: { name: Maul, monster: hound, initiative: 45, apply: bleeding }
  lope: { name: Lope, monster: hound, initiative: 19, move: +2, attack: -1 }
  snarl: { name: Snarl, monster: hound, initiative: 70, move: -2, attack: +1 }
  shoulder_charge:
    { name: Shoulder Charge, emblem: charging-bull, starts_in: hand, seat: 1, initiative: 28, top: [{ attack: 2 }, { push: 2 }], bottom: [{ move: 3, jump: true }] }
  call_a_wisp:
    { name: Call a Wisp, emblem: fairy, starts_in: hand, seat: 2, initiative: 55, top: { do: [{ summon: wisp }], lost: true, xp: 1 }, bottom: [{ move: 2 }] }

scenarios:
  kennels:
    list_before: throne
    name: The Kennels
    emblem: dog-house
    about: The chains rusted through long ago, and nobody has come to feed them since.
    goal: slay
    last_round: 12
    trap_damage: 2
    map: |
      # # # # # # # # # #
      # 1 . . . h $ # h #
      # 2 . . . . . + . #
      # . . o . ^ o # $ #
      # $ . . # h . # H #
      # # # # # # # # # #
