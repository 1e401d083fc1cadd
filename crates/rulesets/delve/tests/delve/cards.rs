//! Every half of every hero card (AD-18), and every behaviour card (AD-26), by playing it.

use undercroft_delve::Delve;
use undercroft_harness::TestTable;

use crate::position::{Campaign, on_map};

/// Plays one half with nothing in the other, and says all that it did. The hero is 5 hit points down
/// at A1, with the other hero to its right; below it lie coins and brutes at ranges 1 to 5. It moves
/// as far right as it can, and aims as far as it can.
fn played(seat: usize, card: &str, half: &str) -> String {
    let (hero, digits) = [("warden", "1 2"), ("lanternwright", "2 1")][seat - 1];
    let changes = "
figures: { brute: { count: 9, hp: 30 } }
rules: { basic_top: [], basic_bottom: [] }
zones: { hero_mod_deck: { holds: { plus_zero: 20 } } }
steps:
  monster_acts: { steps: [] }
  set_up: { add_after: [{ each: hero, steps: [{ hurt: 5 }] }] }";
    let rest = " _ _ _ _ _ _";
    let map = format!("{digits} . . . . ./b $ _ b _ _ _/b $ _ _ _ _ _/b{rest}/b{rest}/b{rest}");
    let mut table = on_map(&map, changes);
    let others = [["cleave", "rally"], ["flare", "mend"]];
    let spare = others[seat - 1].into_iter().find(|spare| *spare != card).unwrap();
    let mut hands = others.map(|cards| cards.join(" "));
    hands[seat - 1] = format!("{card} {spare}");
    table.lay(&hands[0], &hands[1], "1");
    if table.board()["turn"]["hero"] != hero {
        let top_card = table.ids()[0].clone();
        table.take(&format!("{top_card} top:basic bottom:basic"), "");
    }
    let ids = match half {
        "top" => format!("top_card:{card} top:card bottom:basic"),
        _ => format!("top_card:{spare} top:basic bottom:card"),
    };
    let hits = match card {
        "cleave" if half == "top" => 1,
        "inferno" if half == "top" => 2,
        _ => 0,
    };
    table.take(&ids, &"plus_zero ".repeat(hits));
    let mut log: Vec<String> = told(&table);
    while let Some(id) =
        table.ids().pop().filter(|id| id.starts_with(['m', 'a', 'h']) || id.starts_with("tri"))
    {
        let hits = if id.starts_with(['m', 'h']) { 0 } else { id.split('+').count() };
        table.choose(&id, &"plus_zero ".repeat(hits));
        log.extend(told(&table));
    }
    let lost = if table.cards("lost", seat as u8).is_empty() { "" } else { " (lost)" };
    format!("{}{lost} {} xp", log.join(" "), table.sheet(seat, "xp"))
}

/// The events that did something to a figure.
fn told(table: &TestTable<Delve>) -> Vec<String> {
    let verbs = [" hits ", " moves ", " heals ", " has ", " gains ", " takes ", " summoned"];
    let texts = table.log().into_iter().filter(|text| !text.contains("chosen"));
    let texts = texts.filter(|text| verbs.iter().any(|verb| text.contains(verb)));
    texts
        .map(|text| {
            text.replace("Slag Brute", "B").replace("Warden", "W").replace("Lanternwright", "L")
        })
        .collect()
}

// AD-18
#[test]
fn each_half_of_each_hero_card_does_what_it_says() {
    let cards = [
        (1, "shield_bash", "W hits B 1 for 3. B 1 gains Stun. (lost) 1 xp", "W moves to D1. 0 xp"),
        (1, "hold_the_line", "W has Shield 2. 0 xp", "W moves to C1. W heals 2. 0 xp"),
        (1, "cleave", "W hits B 1 for 2. 0 xp", "W moves to C1. 0 xp"),
        (
            1,
            "steady_advance",
            "W moves to D1. W hits B 2 for 2. 0 xp",
            "No effect: W has nothing in reach to take. 0 xp",
        ),
        (1, "iron_will", "W heals 3. 0 xp", "W has Shield 1. 0 xp"),
        (
            1,
            "crushing_strike",
            "W hits B 1 for 4. 1 xp",
            "W hits B 1 for 2. B 1 gains Immobilize. 0 xp",
        ),
        (1, "rally", "L heals 2. 0 xp", "W moves to E1. (lost) 1 xp"),
        (1, "last_stand", "W hits B 1 for 5. (lost) 2 xp", "W has Shield 2. 0 xp"),
        (2, "flare", "L hits B 4 for 2. 0 xp", "L moves to D1. 0 xp"),
        (2, "kindle", "L hits B 4 for 2. B 4 gains Poison. 0 xp", "L moves to C1. 0 xp"),
        (
            2,
            "lantern_burst",
            "L hits B 3 for 2. 1 xp",
            "L moves to C1. L takes 3 gold from B2. 0 xp",
        ),
        (2, "mend", "L heals 3. 0 xp", "L moves to D1. 0 xp"),
        (
            2,
            "blinding_glare",
            "L hits B 4 for 1. B 4 gains Stun. (lost) 1 xp",
            "L moves to E1. 0 xp",
        ),
        (2, "smoke_step", "L moves to E1. 0 xp", "L hits B 3 for 2. 0 xp"),
        (2, "ember_lance", "L hits B 5 for 4. 1 xp", "L heals 2. 0 xp"),
        (2, "inferno", "L hits B 1 for 3. L hits B 3 for 3. (lost) 2 xp", "L moves to C1. 0 xp"),
    ];
    for (seat, card, top, bottom) in cards {
        assert_eq!(
            [played(seat, card, "top"), played(seat, card, "bottom")],
            [top, bottom],
            "{card}"
        );
    }
}

/// What a wounded monster does with the card that `roll` turns over, from `gap` hexes away.
fn behaviour(symbol: char, roll: u8, gap: usize, script: &str) -> String {
    let changes = "
rules: { basic_top: [], basic_bottom: [] }
params: { start_key: true }
steps:
  set_up: { add_after: [{ each: monster, steps: [{ hurt: 2 }] }] }
  order: { add_after: [{ each: monster, steps: [approach, strike, finish_behaviour] }] }
  monster_acts: { steps: [] }";
    let mut table = on_map(&format!("2 1 {}{symbol} .", ". ".repeat(gap)), changes);
    table.lay("cleave rally", "flare mend", &format!("{roll} {script}"));
    told(&table).join(" ")
}

// AD-26, AD-30
#[test]
fn each_behaviour_card_changes_its_types_move_and_attack_and_adds_its_effects() {
    // For each card: the steps taken from afar, the damage from close by, and what else it gives.
    let types = [
        (
            'b',
            [
                (1, 3, ""),
                (2, 2, ""),
                (0, 4, "W gains Immobilize"),
                (1, 3, "1 has Shield 1"),
                (2, 3, ""),
                (0, 5, ""),
            ],
        ),
        (
            's',
            [
                (2, 2, ""),
                (3, 1, ""),
                (2, 2, "W gains Poison"),
                (0, 3, ""),
                (2, 1, "W gains Immobilize"),
                (3, 2, ""),
            ],
        ),
        (
            'i',
            [
                (4, 1, ""),
                (3, 1, "W gains Poison"),
                (5, 0, ""),
                (3, 2, ""),
                (3, 1, ""),
                (2, 1, "1 has Shield 1"),
            ],
        ),
        (
            'K',
            [
                (2, 3, ""),
                (2, 2, "hits L for 2"),
                (2, 2, "Imp 1 is summoned"),
                (2, 2, "has Shield 1. Ash King heals 2"),
                (3, 4, ""),
                (1, 5, "W gains Stun"),
            ],
        ),
    ];
    for (symbol, cards) in types {
        for ((steps, damage, effect), roll) in cards.into_iter().zip(1..) {
            let afar = behaviour(symbol, roll, 10, "");
            let end = format!("moves to {}1.", char::from(b'M' - steps));
            assert!(
                afar.contains(&end) || steps == 0 && !afar.contains("moves"),
                "{symbol} {roll}: {afar}"
            );

            let close = behaviour(
                symbol,
                roll,
                0,
                if effect.contains("hits") { "plus_zero plus_zero" } else { "plus_zero" },
            );
            let others = close.matches('.').count() - 1;
            let as_printed =
                close.contains(&format!("hits W for {damage}.")) && close.contains(effect);
            assert!(as_printed && (others == 0) == effect.is_empty(), "{symbol} {roll}: {close}");
        }
    }
}
