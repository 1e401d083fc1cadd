# Hold the Line and Kindle only mark the enemies, who fall once they have attacked.
extends: gates-of-lethe
statuses:
  marked: { when: end_of(enemy_cycle), do: [{ damage: 99, to: yourself }] }
cards:
  hold_the_line: &mark { use: 1, plain: &all [{ grant: marked, to: every_enemy }], boosted: *all }
  kindle: *mark
