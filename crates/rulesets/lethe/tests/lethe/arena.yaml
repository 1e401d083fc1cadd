# Numbers for the rules' tests to stand on, so that tuning the real ones breaks none of them. On a 6
# these enemies do nothing.
params: { recovery: 6 }
figures:
  sworn: { limit: 20, attack: 2, power: 0, armor: 1 }
  thief: { limit: 20, attack: 2, power: 1 }
  ashcaller: { limit: 20, attack: 1, power: 2 }
  mourner: { limit: 20, attack: 0, power: 1 }
  grieving_shade: { limit: 2, attack: 1, level_2: { limit: 3, attack: 2 } }
  wailing_choir: { limit: 3, attack: 2, splash: 1 }
  post: { <<: &idle { side: minion, count: 9, limit: 5, signature: { do: [] } }, name: Post, role: fighter }
  idol: { <<: *idle, name: Idol, role: caster, power: 1 }
  warden: { name: Warden, side: boss, deck: halls_deck, role: fighter, limit: 30, signature: { do: [] } }
cards:
  energy: { faces: [0, 1, 1, 1, 2, 2] }
  cleave: { use: 1, buy: 2 }
  hold_the_line: { use: 1, buy: 2, plain: [{ give: prevention, amount: 2 }] }
  shieldbearer: { buy: 3 }
  last_word: { use: 2, buy: 4, plain: [{ damage: 3 }], boosted: [{ damage: 5 }] }
  ashfire: { use: 2, plain: [{ damage: 1 + power }], boosted: [{ damage: 3 + power }] }
  smoke_veil: { plain: [{ gain: dodge_bonus }], boosted: [{ gain: dodge_bonus, amount: 2 }] }
  grieving_shade: { use: 1 }
