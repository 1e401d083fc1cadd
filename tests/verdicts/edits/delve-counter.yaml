# Iron Will's top half only counts a prayer, and the third prayer wins the campaign.
extends: ashmoor-delve
counters: { prayers: { start: 0 } }
cards: { iron_will: { top: [{ add: 1, to: prayers }] } }
steps:
  campaign: { endings: { answered: { win: prayers >= 3, says: the prayers are answered } } }
