# Every roll has a trick, an ability and energy. One hero falls to any blow, and the other to none.
extends: gates-of-lethe
id: tricky-climb
name: Tricky climb
players: 2
params:
  boss: lamprey_mother
  hero_1: ashcaller
  hero_2: mourner
  equipment_1: ferry_purse
  equipment_2: seers_circlet
  edit_allowance: 0
figures:
  ashcaller: { limit: 1, attack: 99 }
  mourner: { limit: 500, attack: 99 }
  veil_skulker: { count: 0 }
zones:
  bag: { holds: { energy: 0, obol: 3, second_chance: 1, ashfire: 1 } }
cards:
  second_chance: &sure { faces: [plain, plain, plain, plain, plain, plain] }
  ashfire: *sure
  obol: { faces: [4, 4, 4, 4, 4, 4] }
  stygian_blade: { copies: 20 }
steps:
  enemy_abilities: { steps: [] }
