# The Rook can brand an enemy, and the Bishop can smite one. Only both together do anything.
extends: black-court
statuses: { branded: {} }
figures:
  rook: { abilities: { brand: { target: enemy, range: 7, do: [{ give: branded }] } } }
  bishop:
    abilities:
      smite: { target: enemy, range: 7, do: [{ if: "has(branded, target)", then: [{ attack: 200 }] }] }
