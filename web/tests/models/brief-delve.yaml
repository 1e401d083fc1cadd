# One short try at the first scenario, which both heroes live through.
extends: ashmoor-delve
id: brief-delve
name: Brief Delve
params: { tries: 1 }
figures:
  warden: { hp: 99 }
  lanternwright: { hp: 99 }
scenarios: { hall: { last_round: 2 } }
