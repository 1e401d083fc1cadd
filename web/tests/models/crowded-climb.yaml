# The fullest table: four heroes with four allies each, against eight enemies.
extends: gates-of-lethe
id: crowded-climb
name: Crowded climb
players: 4
params:
  hero_1: sworn
  hero_2: thief
  hero_3: ashcaller
  hero_4: mourner
  treasure_1a: asphodel
  treasure_1b: pyre_offering
  equipment_1: burial_shroud
figures:
  chainbearer: &many { count: 9 }
  lost_soul: *many
encounters:
  drowned_halls: { minions: 7 }
zones:
  bag: { holds: { energy: 0, obol: 2, cleave: 1, ashfire: 1, sunder: 1 } }
  spent: { holds: { grieving_shade: 1, wailing_choir: 1, grave_ward: 1, ash_effigy: 1 } }
cards:
  cleave: &sure { faces: [plain, plain, plain, plain, plain, plain] }
  ashfire: *sure
  sunder: *sure
  obol: { faces: [4, 4, 4, 4, 4, 4] }
steps:
  packets:
    add_after:
      - each: hero
        steps:
          - { bring_back: grieving_shade }
          - { bring_back: wailing_choir }
          - { bring_back: grave_ward }
          - { bring_back: ash_effigy }
