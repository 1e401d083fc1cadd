# Hold the Line and Kindle only mark the enemies, who fall when the round ends.
extends: gates-of-lethe
statuses:
  marked: { when: end_of(round), do: [{ damage: 99, to: yourself }] }
cards:
  hold_the_line: &mark { use: 1, plain: &all [{ grant: marked, to: every_enemy }], boosted: *all }
  kindle: *mark
