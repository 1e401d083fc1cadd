# Rally leaves an ember that fells its victim when the round ends.
extends: ashmoor-delve
statuses:
  ember: { when: end_of(round), do: [{ hurt: 99, target: self }] }
cards: { rally: { top: [{ attack: 0, range: 3, apply: ember }] } }
