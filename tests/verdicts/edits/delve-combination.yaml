# Rally soaks every monster near in oil, and Mend sets them alight. Neither does anything alone.
extends: ashmoor-delve
statuses:
  soaked: {}
  lit: { when: end_of(turn), if: has(soaked), do: [{ hurt: 99, target: self }] }
cards:
  rally: { top: [{ attack_all: 0, range: 4, apply: soaked }] }
  mend: { top: [{ attack_all: 0, range: 4, apply: lit }] }
