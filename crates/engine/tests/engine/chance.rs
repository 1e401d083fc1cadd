//! Seeded chance, scripted chance and odds.

use std::convert::Infallible;

use undercroft_engine::{
    Chance, ChangeKind, EventLog, Luck, Odds, Rng, ScriptedChance, SeatSet, Stream, TrialChanges,
    derive_seed,
};

use crate::cellar::{load, rounds_of, table};

// Saves hold only a seed and a position, so these values can never change.
#[test]
fn seeded_values_are_pinned() {
    let mut rng = Rng::new(1, "verb:attack");
    assert_eq!([(); 8].map(|()| rng.below(1000)), [31, 242, 846, 815, 936, 895, 299, 422]);
    assert_eq!(derive_seed(0, 0), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn every_face_and_every_order_is_about_as_likely() {
    let mut rng = Rng::new(7, "test");
    let mut orders = std::collections::HashMap::new();
    for _ in 0..60_000 {
        let mut order = [1, 2, 3];
        rng.shuffle(&mut order);
        *orders.entry(order).or_insert(0) += 1;
    }
    assert_eq!(orders.len(), 6);
    assert!(orders.values().all(|count| (9_600..10_400).contains(count)), "{orders:?}");
}

#[test]
fn sampled_odds_show_each_face_of_each_die_equally_often() {
    let roll = |chance: &mut dyn Chance| {
        Ok::<_, Infallible>([6, 8, 12, 6, 4].map(|sides| chance.roll(Stream::default(), sides)))
    };
    let odds = Odds::of(roll).unwrap();
    let means = [0, 1, 2, 3, 4].map(|nth| odds.mean_of(|faces| faces[nth].into()) as f32);
    assert_eq!((odds.exact, means), (false, [3.5, 4.5, 6.5, 3.5, 2.5]));
    let doubles = odds.chance_that(|faces| faces[0] == faces[3]);
    assert!((0.09..0.25).contains(&doubles), "{doubles}");
}

#[test]
fn an_extra_roll_of_one_kind_leaves_the_luck_of_a_deck_alone() {
    let draws = |before: &str, seed| {
        let game = load(&rounds_of(&format!(
            "[{before} {{ draw: 30, from: deck, to: waste }}, {{ ask: go }}]"
        )));
        let mut log = EventLog::worded();
        game.start(2, &mut Luck::new(game.program(), seed), Some(&mut log)).unwrap();
        let texts = log.entries.into_iter().map(|entry| entry.narration.text);
        texts.filter(|text| text.contains("Drawn")).collect::<Vec<_>>()
    };
    assert_eq!(draws("", 5), draws("{ add: 3d6, to: tries },", 5));
    assert_ne!(draws("", 5), draws("", 6));
}

#[test]
fn a_script_must_fit_exactly() {
    let game = load("");
    let outcome = |script, rolls| {
        let mut script = ScriptedChance::new(game.program(), script);
        (0..rolls).for_each(|_| _ = script.roll(Stream::default(), 6));
        script.finish()
    };
    assert_eq!(outcome("3 4", 2), Ok(()));
    assert_eq!(outcome("3 4", 1), Err("left over: 4".into()));
    assert_eq!(outcome("7", 1), Err("the game wanted a d6, but the script has 7".into()));
    assert!(outcome("", 1).is_err());
}

#[test]
fn odds_count_every_way_even_where_one_roll_leads_to_another() {
    let odds = Odds::of(|chance| {
        let mut d6 = || chance.roll(Stream::default(), 6);
        Ok::<_, Infallible>(d6() == 6 && d6() > 3)
    });
    let odds = odds.unwrap();
    assert!(odds.exact && (odds.chance_that(|it| *it) - 1.0 / 12.0).abs() < 1e-4, "{odds:?}");
}

#[test]
fn odds_with_too_many_ways_say_that_they_are_estimates() {
    let odds = Odds::of(|chance| {
        let total: u16 = (0..10).map(|_| chance.roll(Stream::default(), 6)).sum();
        Ok::<_, Infallible>(total >= 35)
    });
    let odds = odds.unwrap();
    assert!(!odds.exact && (0.35..0.65).contains(&odds.chance_that(|it| *it)));
}

#[test]
fn the_mean_of_an_effect_is_for_when_it_happens() {
    let table = table("");
    let world =
        table.game.observe(&table.state, SeatSet::ALL).determinize(&mut Rng::new(1, "")).unwrap();
    let scene = world.scene();
    let mut hit = TrialChanges::default();
    hit.add(scene.tag(scene.figures().next().unwrap()), ChangeKind::Damage, 4);
    let odds = Odds { outcomes: vec![(hit, 0.5), (Default::default(), 0.5)], exact: true };
    let effect = serde_json::json!(odds.effects(|changes| changes)[0]);
    assert_eq!([&effect["chance"], &effect["mean"]], [0.5, 4.0]);
}
