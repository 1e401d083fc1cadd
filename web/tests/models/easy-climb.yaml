# The real climb, with heroes that pressing whatever is lit cannot get killed.
extends: gates-of-lethe
id: easy-climb
name: Easy climb
figures:
  sworn: &hardy { limit: 500, attack: 4 }
  thief: *hardy
  ashcaller: *hardy
  mourner: *hardy
