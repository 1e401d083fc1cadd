# One short try at the first scenario.
extends: ashmoor-delve
id: brief-delve
name: Brief Delve
params: { tries: 1 }
scenarios: { hall: { last_round: 2 } }
