# The archive, which is the widest map, with a ninth card for the Warden.
extends: ashmoor-delve
id: full-hand
name: Full hand of Ashmoor
params: { first_scenario: 2, vigour: 40 }
cards:
  ninth:
    name: Unyielding Bulwark
    starts_in: hand
    seat: 1
    initiative: 50
    top: [{ attack: 2 }]
    bottom: [{ move: 2 }]
