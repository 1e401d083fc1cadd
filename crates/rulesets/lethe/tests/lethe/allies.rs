//! Summons and what allies do.

use crate::arena::{Climbing, fight, lines};

const FREE_SHADES: &str =
    "cards: { grieving_shade: { use: 0 } }\nfigures: { post: { attack: 2, limit: 50 } }";

// GL-39
#[test]
fn a_summon_takes_the_first_free_of_four_slots_at_its_level() {
    let roll = "grieving_shade grieving_shade+ grieving_shade grieving_shade grieving_shade";
    let mut table = fight("mourner", roll).with(FREE_SHADES).start();
    table.take("use:1 use:2 use:3 use:4 use:5 fight", "");
    assert_eq!(
        ["grieving_shade", "grieving_shade-2"].map(|it| table.piece(it)["limit"].clone()),
        [2, 3]
    );
    assert_eq!(
        table.why("Grieving Shade does nothing, and costs nothing.")[0],
        "Every ally slot is taken."
    );
    assert_eq!([table.cards("allies", 1).len(), table.cards("spent", 1).len()], [4, 1]);

    table.go("attack block:grieving_shade-3 fight attack");
    table.take(
        "block:grieving_shade-2",
        "6 6 6 energy energy energy grieving_shade energy 6 6 6 3 6",
    );
    table.take("use:4 fight", "");
    assert_eq!(table.piece("grieving_shade-3")["place"], "ally-1-3");
    assert_eq!(table.wounds("grieving_shade-2"), 2);
}

// GL-40
#[test]
fn the_choir_splashes_the_neighbour_noted_before_if_it_wounds() {
    let sing = |changes: &'static str| {
        let mut table = fight("mourner", "wailing_choir").with(changes).start();
        table.take("use:1 fight attack", "...");
        (table.marks(), lines(&table, "splashes").len())
    };
    assert_eq!(
        sing("figures: { post: { limit: 2 }, idol: { dodge: 2 } }"),
        ("idol-1 w1".into(), 1)
    );
    assert_eq!(sing("figures: { idol: { armor: 1 } }"), ("post-1 w2".into(), 1));
    assert_eq!(sing("figures: { post: { armor: 2 } }"), ("".into(), 0));
    assert_eq!(sing("figures: { post: { dodge: 4 } }"), ("".into(), 0));
}

// GL-40
#[test]
fn the_last_minions_neighbour_is_the_boss() {
    let mut table = fight("sworn", "wailing_choir").with("figures: { post: { limit: 2 } }").start();
    table.go("use:1 fight attack");
    assert_eq!(table.marks(), "idol-1 w2; warden w1");
}

// GL-41
#[test]
fn legion_shade_brings_a_spent_grieving_shade_at_level_one() {
    let mut table = fight("mourner", "legion_shade+ legion_shade grieving_shade=1")
        .with("cards: { legion_shade: { use: 1 } }")
        .start();
    let energy = table.turn("energy").as_i64().unwrap();
    table.take("use:1 use:2 fight", "");
    assert!(
        table
            .places()
            .ends_with("legion_shade@ally-1-1 grieving_shade@ally-1-2 legion_shade-2@ally-1-3")
    );
    assert_eq!(
        (&table.piece("grieving_shade")["level"], table.turn("energy")),
        (&1.into(), (energy - 2).into())
    );
}

// GL-41
#[test]
fn a_grave_ward_has_no_attack_at_either_level() {
    let mut table = fight("mourner", "grave_ward grave_ward+").start();
    table.go("use:1 use:2 fight attack");
    assert_eq!((table.cards("allies", 1).len(), table.marks()), (2, "".into()));
}
