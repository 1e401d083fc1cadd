# A map game to make your own. docs/tabletop.md has the keys.
format: 1
id: my-map-game
name: My Map Game
ruleset: tabletop
emblem: treasure-map
summary: Keep the fires down until the rain comes.
players: { min: 1, max: 4 }

params:
  rain: { value: 12, min: 1, max: 30, about: The turns until it rains }

attributes:
  fire: { holds: number, of: places, emblem: flame }
counters:
  hours: { emblem: sands-of-time }
  losses: { emblem: burning-tree }
places:
  lodge: { links: [mill, pines, lake] }
  mill: { links: [meadow] }
  pines: { links: [meadow, crag] }
  lake: { links: [crag] }
  meadow: {}
  crag: {}
cards:
  spark: { every: { place: all }, count: 3, emblem: flame, starts_in: sparks }
zones:
  sparks: { seen_by: nobody, shuffled: true, refill_from: struck }
  struck: {}

progress: 100 * hours / rain

flow:
  - { each: player, steps: [{ set: place, to: lodge }] }
  - id: round
    repeat: Round
    rounds: true
    endings:
      burnt: { lose: losses >= 3, says: fire has overflowed three times }
      rained: { win: hours >= rain, says: the rain has come }
    steps:
      - each: player
        steps:
          - each: action
            from: 1..2
            steps:
              - id: act
                choose_one:
                  walk:
                    - { choose: to, from: places, where: linked(to) }
                    - { set: place, to: to }
                  douse: { only_if: fire > 0, do: [{ set: fire, to: 0 }] }
          - each: spark
            from: 1..2
            steps:
              - { draw: 1, from: sparks, to: struck }
              - { spread: top(struck).place.fire, most: 2, counting: losses }
          - { add: 1, to: hours }

scenery:
  tracks: { hours: rain, losses: 3 }
