# A dice game to make your own. docs/tabletop.md has the keys.
format: 1
id: my-dice-game
name: My Dice Game
ruleset: tabletop
emblem: rolling-dices
summary: Dig for gold. Roll on for more, or stop before the third skull takes the lot.
players: { min: 1, max: 4 }

params:
  target_gold: { value: 20, min: 1, max: 99 }
  digs: { value: 8, min: 1, max: 30, about: The turns that the party has in all }

attributes:
  sign: [coin, skull, rock]
counters:
  gold: { emblem: two-coins }
  turns: { name: Digs, emblem: spade }
cards:
  die: { sides: { sign: [coin, coin, skull, rock, rock, rock] }, count: 7, starts_in: tray }
zones:
  tray: {}
  kept: {}

score: gold
progress: 100 * gold / target_gold

flow:
  - repeat: Round
    rounds: true
    endings:
      rich: { win: gold >= target_gold, says: "you have {target_gold} gold" }
      dusk: { lose: turns >= digs, says: the last dig is over }
    steps:
      - each: player
        steps:
          - { move_all: kept, to: tray, says: Take all the dice. }
          - id: rolling
            repeat: Roll
            steps:
              - { roll: tray }
              - { move_card: tray where sign != rock, to: kept, says: Keep every coin and skull. }
              - if: count(kept where sign == skull) >= 3
                then: [{ leave: rolling, says: Your turn is over. }]
              - id: decide
                choose_one:
                  roll_on: { name: Roll on, only_if: any(tray) }
                  stop: { says: Take the coins., do: [{ leave: rolling }] }
          - if: count(kept where sign == skull) < 3
            then: [{ add: count(kept where sign == coin), to: gold }]
          - { add: 1, to: turns }

scenery:
  zones: { kept: tray }
  tracks: { turns: digs }
  looks:
    coin: { colour: "#7a5a00", emblem: two-coins }
    skull: { colour: "#a8321c", emblem: death-skull }
    rock: { colour: "#4a4a4a", emblem: stone-pile }
