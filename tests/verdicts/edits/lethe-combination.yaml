# Hold the Line soaks every enemy in oil, and Kindle sets them alight. Neither does anything alone.
extends: gates-of-lethe
statuses:
  soaked: {}
  lit: { when: start_of(enemy_abilities), if: has(soaked), do: [{ damage: 99, to: yourself }] }
cards:
  hold_the_line:
    <<: &sure { buy: 2, use: 0, faces: [plain, plain, plain, plain, plain, boosted] }
    plain: &soak [{ grant: soaked, to: every_enemy }]
    boosted: *soak
  kindle: { <<: *sure, plain: &light [{ grant: lit, to: every_enemy }], boosted: *light }
