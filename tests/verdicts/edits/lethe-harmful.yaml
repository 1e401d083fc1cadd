# The Sworn can buy hemlock, which is poison.
extends: gates-of-lethe
statuses:
  sick: { when: end_of(round), do: [{ damage: 2, to: yourself }] }
cards:
  hemlock: { type: ability, buy: 2, use: 0, faces: [0, 0, plain, plain, plain, boosted], plain: &sip [{ gain: sick }], boosted: *sip }
figures:
  sworn: { kit: [cleave, hold_the_line, shieldbearer, last_word, hemlock] }
