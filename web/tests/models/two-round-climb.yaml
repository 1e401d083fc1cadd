# Two rounds at the Gate, which every hero lives through. It is lost as the third begins.
extends: gates-of-lethe
id: two-round-climb
name: Two-round climb
params: { first_encounter: 3, vigour: 99 }
steps:
  climb: { endings: { too_late: { lose: round > 2, says: the Gate has closed } } }
