//! Changes made in YAML alone change play, and a faulty map is refused at its place.

use serde_json::json;
use undercroft_delve::Delve;
use undercroft_engine::Ruleset;
use undercroft_harness::{TestTable, errors, try_load};

use crate::campaign::{TINY, escape, fell_the_king, win_the_hall};
use crate::position::{Campaign, MODEL, QUIET, load, on_map};

#[test]
fn a_fourth_scenario_follows_the_throne() {
    let crypt = "  crypt: { name: The Crypt, goal: slay, last_round: 1, map: 2 $ 1 i }";
    let changes = format!("{QUIET}figures: {{ ash_king: {{ hp: 8 }} }}{TINY}{crypt}");
    let mut table = TestTable::start(load(&changes), 2, "");
    for win in [win_the_hall, escape, fell_the_king] {
        win(&mut table);
        table.take("leave leave", "");
    }
    assert!(table.log().contains(&"The heroes enter The Crypt."));
    win_the_hall(&mut table);
    assert_eq!(table.ending(), Some("campaign_won"));
}

#[test]
fn a_monster_can_retaliate_and_the_preview_and_its_text_say_so() {
    let spikes = "figures:
  brute: { when: attacked, if: subject == self and distance(source) == 1, do: [{ hurt: 2, target: source }] }";
    let mut table = on_map("2 1 b", &format!("{QUIET}{spikes}"));
    table.lay("cleave rally", "inferno mend", "6");
    table.take("top_card:rally top:basic bottom:basic move:B1", "");
    let effect = &table.outlook()["previews"]["attack:brute-1"]["effects"][1];
    assert_eq!(
        json!([effect["figure"], effect["chance"], effect["mean"]]),
        json!(["warden", 1.0, 2.0])
    );
    table.take("attack:brute-1", "plus_zero");
    assert_eq!(table.hp("warden"), 10);
    let text = "When it is attacked, if the range to the attacker is 1.";
    assert_eq!(table.why("Slag Brute 1: deal 2 damage to the attacker."), [text]);
}

#[test]
fn a_burn_can_stack_and_hurt_at_the_start_of_a_turn() {
    let burn = "
statuses:
  burn: { stacks: true, when: start_of(turn), if: subject == self, do: [{ hurt: status(burn) }] }
cards:
  flare: { top: [{ attack: 0, range: 3, apply: burn }] }
  mend: { bottom: [{ attack: 0, range: 3, apply: burn }] }";
    let mut table = on_map("1 2 . b", &format!("{QUIET}{burn}"));
    let catalog = json!(table.game.rules().catalog(table.game.program()));
    assert_eq!(catalog["abilities"]["flare"]["halves"][0]["text"], "Attack 0, range 3, Burn.");
    table.lay("last_stand rally", "flare mend", "1");
    table.take("top_card:flare top:card bottom:card attack:brute-1", "miss");
    table.take("attack:brute-1", "plus_zero");
    assert_eq!((table.status("brute-1", "burn"), table.hp("brute-1")), (2, 5));
    assert_eq!(table.why("Slag Brute 1 takes 2 damage."), ["2 = 2 Burn."]);
}

#[test]
fn a_faulty_map_is_refused_at_its_line_and_column() {
    let cases = [
        (["1 . . >", ". . . >"], "5:7: this map has no start for seat 2"),
        (["1 . # >", "2 > # ."], "5:13: the heroes cannot walk to this exit"),
        (["1 > o .", "2 > o *"], "6:13: the heroes cannot walk to this key"),
        (["1 . . >", "2 . >"], "6:11: this row has 3 hexes, but the first has 4"),
        (["1 . . >", "2 ? . >"], "6:9: `?` means nothing on a map"),
    ];
    for ([first, second], error) in cases {
        let changes =
            format!("scenarios:\n  archive:\n    map: |\n      {first}\n      {second}\n");
        let found = errors(try_load::<Delve>(MODEL, &changes, &[]));
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("changes.yaml:{error}")),
            "{found:?}"
        );
    }
}

#[test]
fn a_monster_can_burst_where_it_falls() {
    let burst = "figures:
  imp:
    when: defeated
    if: subject == self
    do: [{ each: hero, steps: [{ if: distance(user) <= 1, then: [{ hurt: 4 }] }] }]";
    let mut table = on_map("2 . 1 i . b", &format!("{QUIET}{burst}"));
    table.lay("cleave rally", "inferno mend", "6 4");
    table.take("top_card:rally top:basic bottom:basic move:C1 attack:imp-1", "plus_one");
    assert_eq!((table.hp("warden"), table.hp("lanternwright")), (8, 9));
}

#[test]
fn a_modifier_is_called_by_its_number_unless_it_has_a_name() {
    let game = load("cards: { plus_two: { modifier: 3 }, minus_two: { name: Curse } }");
    let name = |id| game.program().card_name(undercroft_engine::Id::new(id).unwrap());
    assert_eq!(["plus_two", "minus_two", "minus_one"].map(name), ["+3", "Curse", "−1"]);
}

#[test]
fn a_card_cannot_start_in_a_zone_of_another_kind() {
    for (zone, card) in [("discard", "miss"), ("hero_mod_discard", "cleave")] {
        let changes = format!("zones: {{ {zone}: {{ holds: [{card}] }} }}");
        let found = errors(try_load::<Delve>(MODEL, &changes, &[]));
        assert!(found.len() == 1 && found[0].contains(&format!("start in `{zone}`")), "{found:?}");
    }
}

#[test]
fn a_question_cannot_roll_since_its_choices_are_listed_again_and_again() {
    let found =
        errors(try_load::<Delve>(MODEL, "cards: { cleave: { bottom: [{ move: d6 }] } }", &[]));
    assert!(found.len() == 1 && found[0].contains("dice cannot be rolled here"), "{found:?}");
}
