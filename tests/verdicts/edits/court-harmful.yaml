# The Knight can poison itself.
extends: black-court
statuses:
  sick: { when: end_of(round), do: [{ attack: 3, target: self }] }
figures:
  knight: { abilities: { gorge: { target: self, do: [{ gain: sick }] } } }
