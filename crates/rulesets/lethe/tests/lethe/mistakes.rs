//! The mistakes in a climb's model that are caught on loading.

use undercroft_harness::errors;

use crate::arena::try_load;

#[test]
fn a_boss_must_lie_in_a_deck_of_bosses() {
    let refused = try_load("figures: { ferryman: { deck: minions } }", &[]).err().unwrap();
    assert_eq!(refused.diagnostics[0].message, "this is not a deck of bosses");
    assert!(refused.to_string().contains("name one of halls_deck, stair_deck, gate_deck"));
}

#[test]
fn mistakes_are_refused_at_their_line_and_column() {
    let mistakes = [
        (
            "cards:\n  cleave:\n    faces: [1, 2, plain]",
            "changes.yaml:4:5: a die has six faces, but this has 3",
        ),
        (
            "intention_dice:\n  fighter: [mend]",
            "changes.yaml:3:3: a die has six faces, but this has 1",
        ),
        (
            "cards:\n  cleave:\n    buy: 5",
            "changes.yaml:4:10: no supply of dice is given for a buy cost of 5",
        ),
        (
            "cards:\n  cleave:\n    plain: [{ smite: 2 }]",
            "changes.yaml:4:15: there is no verb or step `smite`",
        ),
        (
            "cards:\n  cleave:\n    plain: [{ damage: 2 }]",
            "changes.yaml:4:5: these steps need a target",
        ),
        (
            "cards:\n  cleave:\n    faces: [1, 1, 1, 1, 1, bosted]",
            "changes.yaml:4:28: there is no face `bosted`",
        ),
        ("encounters:\n  gate:\n    minions: 9", "changes.yaml:4:14: 9 is out of range"),
        ("figures:\n  sworn:\n    attack: [1, 2]", "changes.yaml:4:5: expected 4 numbers, found 2"),
        (
            "encounters:\n  drowned_halls: { minions: 7 }\n  stair_of_ash: { minions: 7 }",
            "too few fighters for a party of 4: by here it may need 13, and there are 9",
        ),
    ];
    for (changes, error) in mistakes {
        let found = errors(try_load(changes, &[]));
        assert!(found.len() == 1 && found[0].contains(error), "{changes}\n{found:#?}");
    }
}

#[test]
fn too_few_minions_are_refused_where_they_are_dealt() {
    let changes = "
figures: { chainbearer: { count: 0 }, marrow_guard: { count: 0 } }
encounters:
  stair_of_ash:
    minions: max(2, players)";
    let found = errors(try_load(changes, &[]));
    assert_eq!(found.len(), 1);
    assert!(
        found[0].starts_with("changes.yaml:6:14: too few fighters for a party of 4"),
        "{found:?}"
    );
}

#[test]
fn a_box_that_could_not_be_played_is_refused() {
    let mistakes = [
        ("zones: { bag: { holds: { potion: 1 } } }", "cannot start in `bag`"),
        ("zones: { potion: { holds: [energy] } }", "cannot start in `potion`"),
        ("zones: { equipment: { holds: [potion] } }", "cannot start in `equipment`"),
        ("zones: { tray: { holds: [energy] } }", "cannot start in `tray`"),
        ("zones: { minions: { seen_by: nobody } }", "a shared zone `minions` that everyone sees"),
        ("zones: { gone: { per_player: true } }", "a shared zone `gone`"),
        ("zones: { row: { limit: 3 } }", "this kit does not fit in a row"),
        ("zones: { minions: { limit: 17 } }", "no room for this in `minions`"),
        ("zones: { spent: { holds: { energy: 240 } } }", "no room for this in"),
        ("figures: { sworn: { kit: [obol] } }", "`obol` cannot be in a kit"),
        ("figures: { sworn: { kit: [energy] } }", "`energy` cannot be in a kit"),
        ("figures: { sworn: { kit: [cleave, cleave] } }", "in this kit twice"),
        ("figures: { thief: { dodge: 7 } }", "7 is out of range"),
        ("figures: { mourner: { remove: true } }", "4 players need 4 heroes, but there are 3"),
    ];
    for (changes, cause) in mistakes {
        let found = errors(try_load(changes, &[]));
        assert!(found.iter().any(|error| error.contains(cause)), "{changes}\n{found:#?}");
    }
    let at_the_edges = "
zones: { row: { limit: 4 }, minions: { limit: 18 } }
figures: { thief: { dodge: 6 } }";
    assert!(try_load(at_the_edges, &[]).is_ok());
}

/// Four heroes meet four minions in each of three encounters: a fighter, a caster and two of either.
#[test]
fn the_reserve_must_outlast_the_unluckiest_draws() {
    let reserve = |fighters: u8, casters: u8, more: &str| {
        let changes = format!(
            "figures:
  chainbearer: {{ count: {fighters} }}
  lost_soul: {{ count: {casters} }}
  marrow_guard: &none {{ count: 0 }}
  veil_skulker: *none
  drowned_cantor: *none
  ash_wisp: *none
{more}"
        );
        try_load(&changes, &[]).err().map(|it| it.diagnostics[0].message.clone())
    };
    let short = |what: &str, needed: u8| {
        let boxed = needed - 1;
        Some(format!(
            "too few {what} for a party of 4: by here it may need {needed}, and there are {boxed}"
        ))
    };
    assert_eq!(reserve(7, 5, ""), None);
    assert_eq!(reserve(6, 6, ""), short("fighters", 7));
    assert_eq!(reserve(8, 4, ""), short("casters", 5));
    assert_eq!(reserve(7, 5, "encounters: { gate: { minions: 5 } }"), short("minions", 13));
    assert_eq!(reserve(9, 8, "encounters: { gate: { packet: ~ } }"), short("casters", 9));
}
