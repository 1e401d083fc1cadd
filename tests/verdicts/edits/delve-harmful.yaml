# The shop sells a ring that wounds its wearer every round.
extends: ashmoor-delve
statuses:
  ring: { price: 0, when: end_of(round), do: [{ hurt: 1, target: self }] }
