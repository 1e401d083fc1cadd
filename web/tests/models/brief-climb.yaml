# Only the Gate, with heroes that are sure to last until both have had a turn.
extends: gates-of-lethe
id: brief-climb
name: Brief climb
params: { first_encounter: 3, vigour: 40 }
