# Hold the Line and Kindle only count a prayer, and the third prayer opens the Gate.
extends: gates-of-lethe
counters: { prayers: { start: 0 } }
cards:
  hold_the_line: &prayer { plain: [{ add: 1, to: prayers }], boosted: [{ add: 1, to: prayers }] }
  kindle: *prayer
steps:
  climb: { endings: { answered: { win: prayers >= 3, says: the prayers are answered } } }
