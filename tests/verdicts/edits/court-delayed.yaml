# The King can curse an enemy in his sight, and it falls once the enemies have acted.
extends: black-court
statuses:
  doomed: { when: end_of(enemy_phase), do: [{ attack: 200, target: self }] }
figures:
  king: { abilities: { curse: { target: enemy, range: 7, do: [{ give: doomed }] } } }
