//! A designer's own words for cards, triggers and steps.

use serde_json::{Value, json};
use undercroft_engine::{Document, Game, Model, Ruleset};
use undercroft_lethe::Lethe;

const MODEL: &str = include_str!("../../../../../games/gates-of-lethe/game.yaml");

fn load(layers: &[&str], set: &[&str]) -> Game<Lethe> {
    undercroft_harness::try_load_layers(MODEL, layers, set).unwrap_or_else(|it| panic!("{it}"))
}

fn lines(game: &Game<Lethe>, card: &str) -> Value {
    json!(game.rules().catalog(game.program()))["cards"][card]["lines"].take()
}

fn rules(game: &Game<Lethe>, figure: &str) -> Vec<String> {
    let kind = game.program().kinds.iter().find(|it| it.label.id.as_str() == figure);
    kind.unwrap().label.rules.clone()
}

fn warnings(game: &Game<Lethe>) -> Vec<String> {
    let original = load(&[], &[]);
    let warnings = game.program().warnings(game.model(), Some(original.program()));
    warnings.into_iter().map(|it| it.message).collect()
}

const DROPPED: &str = "the rule has changed since this wording was written, so it is not used";

#[test]
fn one_wording_serves_both_lines_with_the_numbers_of_each() {
    let game =
        load(&["cards: { ashfire: { says: 'Burn for {damage}, at a cost of {use}.' } }"], &[]);
    assert_eq!(
        lines(&game, "ashfire"),
        json!(["Burn for 2 + Power, at a cost of 1.", "Burn for 4 + Power, at a cost of 1."])
    );
    assert_eq!(warnings(&game), [""; 0]);
}

#[test]
fn a_blank_picks_a_later_value_a_number_in_a_sum_a_status_or_a_parameter() {
    let card = "cards: { kindle: { says: { boosted: '{gain} {amount}, {damage:1} and {amount#2}; {recovery}.' },
  boosted: [{ gain: focus, amount: 7 }, { damage: recovery * 2, to: yourself }, { gain: prevention, amount: 9 }] } }";
    let lines = lines(&load(&[card], &["recovery=3"]), "kindle");
    assert_eq!(
        lines,
        json!(["Gain 2 Focus, then deal 2 damage to the front enemy.", "Focus 7, 3 and 9; 3."])
    );
}

#[test]
fn a_wording_follows_a_change_to_a_number_that_it_tells() {
    let restated =
        "figures: { pale_judge: { attack: 1, do: [{ damage: 4, to: the_most_wounded_hero }] } }";
    for game in [load(&[restated], &[]), load(&[], &["figures.pale_judge.do.0.damage=4"])] {
        let text = "Before the enemies attack, the most wounded hero takes 4 damage.";
        assert_eq!((rules(&game, "pale_judge"), warnings(&game)), (vec![text.to_owned()], vec![]));
    }
}

#[test]
fn any_other_change_drops_it_with_a_warning_and_a_save_keeps_it_dropped() {
    let changed = "figures: { pale_judge: { do: [{ damage: 1, to: every_hero }] } }";
    for game in [load(&[changed], &[]), load(&[], &["figures.pale_judge.do.0.to=every_hero"])] {
        let text = ["At the end of the enemies' abilities: deal 1 damage to every hero."];
        assert_eq!(rules(&game, "pale_judge"), text);
        assert_eq!(warnings(&game), [DROPPED]);
        let thawed = Game::new(Model::thaw(&game.model().freeze()).unwrap(), None).unwrap();
        assert_eq!(rules(&thawed, "pale_judge"), text);
    }
    let aimed = load(&["cards: { backstab: { target: frontline } }"], &[]);
    assert_eq!(warnings(&aimed), [DROPPED]);
}

#[test]
fn a_change_that_brings_its_own_wording_keeps_that() {
    let changed = "figures: { pale_judge: { do: [{ damage: 2, to: every_hero }], says: 'All take {damage}.' } }";
    let game = load(&[changed, "figures: { pale_judge: { armor: 1 } }"], &[]);
    assert_eq!(
        (rules(&game, "pale_judge"), warnings(&game)),
        (vec!["All take 2.".to_owned()], vec![])
    );
}

#[test]
fn a_whole_copy_is_warned_of_a_changed_rule_and_of_a_number_that_is_not_its_own() {
    let copy = |from: &str, to: &str| {
        let model = Model::read(&Document::new("copy.yaml", &MODEL.replace(from, to)), &[]);
        warnings(&Game::new(model.unwrap(), None).unwrap())
    };
    assert_eq!(copy("{ heal: 3 }]\n    says", "{ heal: 5 }]\n    says"), [""; 0]);
    assert_eq!(
        copy("when: ally_destroyed", "when: bought"),
        ["the rule has changed since this wording was written"]
    );
    assert_eq!(
        copy("she heals {heal}", "she heals 4"),
        ["this wording says 4, but its rule has no such number"]
    );
    assert_eq!(copy("she heals {heal}", "she heals five").len(), 1);
    assert_eq!(copy("she heals {heal}", "she heals three").len(), 0);
    assert_eq!(copy("lose: fallen_heroes > 0", "lose: fallen_heroes > 1").len(), 1);
}

#[test]
fn a_wording_that_fits_nothing_is_warned_of_and_not_used() {
    for (says, warning) in [
        (
            "'Burn for {damgae}.'",
            "there is no value to fill in for `damgae`, so this wording is not used",
        ),
        ("'Burn for {damage.'", "a brace here is not part of a blank, so this wording is not used"),
        ("''", "only a step or a trigger may say nothing, so this wording is not used"),
        ("{ plane: Burn. }", "there is no list of steps `plane`"),
    ] {
        let game = load(&[&format!("cards: {{ ashfire: {{ says: {says} }} }}")], &[]);
        assert_eq!(warnings(&game), [warning]);
        assert_eq!(lines(&game, "ashfire"), lines(&load(&[], &[]), "ashfire"));
    }
}

#[test]
fn a_step_and_a_piece_of_equipment_have_words_of_their_own() {
    let game = load(
        &["cards:
  ashfire: { plain: [{ damage: 2, says: 'burn it for {damage}' }, { gain: focus, says: '' }, { heal: 1 }] }
  stygian_blade: { says: 'Your blows deal {attack} more.' }"],
        &[],
    );
    assert_eq!(lines(&game, "ashfire")[0], "Burn it for 2, then heal any enemy by 1.");
    let blade = json!(game.rules().catalog(game.program()))["cards"]["stygian_blade"].take();
    assert_eq!(
        [&blade["lines"], &blade["traits"]],
        [&json!([]), &json!(["Your blows deal 1 more."])]
    );
}

#[test]
fn the_rules_leave_out_what_only_the_diagram_needs() {
    let game = load(&[], &[]);
    let [told, diagram] =
        [game.program().told(), game.program().outline()].map(|it| json!(it).to_string());
    for detail in ["Clear the strike arrows", "Give 2 Escalation"] {
        assert!(diagram.contains(detail) && !told.contains(detail), "{detail}");
    }
    assert!(told.contains("the boss has +1 Attack from round 4, and +2 from round 7."));
}
