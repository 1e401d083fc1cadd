# The Rook can toll a bell, which does nothing until its third stroke fells the court.
extends: black-court
counters: { strokes: { start: 0 } }
figures:
  rook: { abilities: { toll: { target: self, do: [{ add: 1, to: strokes }] } } }
steps:
  round: { endings: { bell: { win: strokes >= 3, says: the bell has tolled } } }
