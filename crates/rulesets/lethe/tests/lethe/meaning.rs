//! That steps do what their text says, wherever they stand.

use undercroft_harness::{Sweep, warnings};
use undercroft_lethe::Lethe;

use crate::arena::{Climbing, MODEL, fight, lines, load};

#[test]
fn the_source_of_an_area_is_its_user() {
    let changes = "
cards: { cleave: { plain: [{ each: enemy, steps: [{ damage: 1 }] }] } }
figures: { post: { when: hit_by_ability, if: subject == self, do: [{ damage: 3, target: source }] } }";
    let mut table = fight("mourner", "cleave").with(changes).start();
    table.take("use:1 fight", "");
    assert_eq!([table.wounds("mourner"), table.wounds("post-1")], [3, 1]);
}

#[test]
fn all_that_fall_to_one_verb_hear_each_fall() {
    let changes = "
cards: { cleave: { plain: [{ damage: 99, to: every_minion }] } }
figures: { post: { when: defeated, if: subject != self, do: [{ damage: 1, to: every_hero }] } }";
    let mut table =
        fight("mourner", "cleave").against("post post idol warden").with(changes).start();
    table.take("use:1 fight", "");
    assert_eq!(table.wounds("mourner"), 4);
}

#[test]
fn dice_that_an_ability_rolls_can_be_used() {
    let changes = "cards: { cleave: { use: 0, plain: [{ roll_dice: 2 }] }, kindle: { use: 10, plain: [{ damage: 2, to: the_boss }] } }
zones: { bag: { holds: { kindle: 1 } } }";
    let mut table = fight("sworn", "cleave").with(changes).start();
    table.take("use:1 fight", "energy kindle 6 4");
    assert_eq!(
        (table.turn("energy"), table.ids()),
        (10.into(), ["use:7", "fight"].map(String::from).to_vec())
    );
    table.take("use:7 fight", "");
    assert_eq!((table.wounds("warden"), table.ids()), (2, vec!["attack".to_owned()]));
}

#[test]
fn the_zones_that_follow_the_table_are_left_alone_with_a_warning() {
    let changes =
        "cards: { cleave: { plain: [{ move_all: tray, to: bag }, { gain: prevention }] } }";
    let mut table = fight("sworn", "cleave cleave").with(changes).start();
    assert!(
        warnings(&table.game)
            .iter()
            .any(|it| it.ends_with("since `tray` follows what is on the table"))
    );
    table.take("use:1 fight", "");
    assert_eq!(lines(&table, "No effect"), ["No effect: Tray follows what is on the table."]);
    assert_eq!(warnings(&load("")), [""; 0]);
}

const SWEEP: Sweep = Sweep {
    base: MODEL,
    places: &[
        "cards: { potion: { target: hero, plain: STEPS } }",
        "triggers: { own: { when: kept, do: STEPS } }",
        "triggers: { own: { when: entered, do: STEPS } }",
        "cards: { potion: { target: hero, plain: [{ each: enemy, steps: STEPS }] } }",
        "triggers: { own: { when: minion_defeated, do: STEPS } }",
    ],
    kind: "lost_soul",
    card: "grieving_shade",
    silent: &[
        "seat_chosen_heroes",
        "take_chosen_cards",
        "pass_lead",
        "open_plan",
        "resolve_entry",
        "end_turn",
        "let_go",
    ],
};

#[test]
fn no_verb_does_nothing_in_silence() {
    SWEEP.verbs::<Lethe>();
}

#[test]
fn every_fact_can_be_read_and_every_hook_heard() {
    SWEEP.facts::<Lethe>();
    SWEEP.hooks::<Lethe>("params: { vigour: 40 }");
}
