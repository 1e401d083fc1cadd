# Roles, action points, and a threat that spreads along a road of cards, from a deck that escalates.
format: 1
id: blight
ruleset: cellar
players: { min: 1, max: 2 }
attributes:
  town: number
  at: { holds: number, of: players, start: 1 }
  actions: { holds: number, of: players }
  role: { holds: [warden, runner], of: players }
counters:
  cures: {}
  outbreaks: {}
cards:
  omen: { every: { town: 1..5 }, starts_in: omens }
  rot: { every: { town: 1..5 }, count: 2, starts_in: box }
zones:
  omens: { seen_by: nobody, shuffled: true, refill_from: past }
  past: {}
  box: {}
  map: {}
procedures:
  infect:
    takes: { place: number }
    do: [{ move_card: first(box where town == place), to: map }]
flow:
  - each: player
    steps:
      - { choose: job, from: roles, where: not any(players where role == job) }
      - { set: role, to: job }
  - repeat: Round
    rounds: true
    endings:
      cured: { win: cures >= 6 }
      overrun: { lose: outbreaks >= 3 }
    steps:
      - each: player
        steps:
          - { set: actions, to: 2 }
          - repeat: Action
            while: actions > 0
            steps:
              - choose_one:
                  walk:
                    cost: { actions: 1 }
                    do:
                      - { choose: to, from: 1..5, where: to == at + 1 or to == at - 1 or role == runner }
                      - { set: at, to: to }
                  treat:
                    only_if: any(map where town == at)
                    cost: { actions: 1 }
                    do: [{ move_card: first(map where town == at), to: box }, { add: 1, to: cures }]
          - { draw: 1, from: omens, to: past }
          - { let: struck, be: top(past).town }
          - if: any(box where town == struck)
            then: [{ infect: struck }]
            else:
              - { add: 1, to: outbreaks }
              - { each: next, from: [struck - 1, struck + 1], steps: [{ infect: next }] }
      - { if: round % 2 == 0, then: [{ move_all: past, to: omens, at: top }] }
