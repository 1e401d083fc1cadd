//! A game as texts that are kept with its tests, so that any change to it shows as a diff.

use std::fmt::Write;
use std::sync::Arc;

use serde_json::Value;
use undercroft_bots::Subject;
use undercroft_engine::{EventLog, Game, Luck, Rng, Ruleset, SeatSet, Tactics};
use undercroft_game::{BotKind, Family, SimOptions, Tally};

/// One random game as readable text.
pub fn playthrough<R: Ruleset>(game: &Game<R>, players: u8, seed: u64) -> String {
    let mut luck = Luck::new(game.program(), seed);
    let mut picker = Rng::new(seed, "playthrough");
    let mut log = EventLog::worded();
    let mut state = game.start(players, &mut luck, Some(&mut log)).expect("the game starts");
    let mut text = String::new();
    loop {
        for entry in log.entries.drain(..).filter(|entry| entry.audience.includes(SeatSet::ALL)) {
            writeln!(text, "{}", entry.narration.text).unwrap();
            entry.narration.why.iter().for_each(|why| writeln!(text, "    {why}").unwrap());
        }
        let Some(asked) = game.observe(&state, SeatSet::ALL).asked().expect("no fault") else {
            return text;
        };
        let offer = &asked.offers[picker.below(asked.offers.len())];
        writeln!(text, "> {} (1 of {})", offer.label, asked.offers.len()).unwrap();
        game.choose(&mut state, SeatSet::ALL, &offer.id, &mut luck, &mut log).expect("no refusal");
    }
}

fn boxed<R: Tactics>(game: &Game<R>) -> Arc<dyn undercroft_game::Game> {
    let family = Family::new(R::NAME, undercroft_game::load_as::<R>);
    undercroft_game::load(&[family], game.model().clone(), None).expect("it checks")
}

/// The rules page as Markdown, and then what the table prints on each card, as lines of JSON.
pub fn printed<R: Tactics>(game: &Game<R>) -> String {
    let game = boxed(game);
    let mut text = game.rulebook().markdown() + "\n## At the table\n\n";
    for (section, value) in game.info().catalog.as_object().expect("a catalog is a map") {
        match value {
            Value::Object(all) => {
                all.iter().try_for_each(|(id, it)| writeln!(text, "    {id} {it}"))
            }
            Value::Array(all) => all.iter().try_for_each(|it| writeln!(text, "    {it}")),
            value => writeln!(text, "    {section} {value}"),
        }
        .unwrap();
    }
    text
}

/// What the lab counts in some games of a bot's. The published win rates, and those beside the
/// presets, hold only for as long as the bots play as they did.
pub fn counted<R: Tactics>(game: &Game<R>, bot: BotKind, players: u8, games: u64) -> String {
    let shipped = crate::bots::shipped(&Subject::new(crate::thawed(game)));
    let (game, mut tally) = (boxed(game), Tally::default());
    let options =
        SimOptions { bot, seed: 1, players: players..=players, banned: None, is_bare: false };
    let weights = game.fit(shipped);
    let mut simulator = game.simulator(&weights, options);
    (0..games).for_each(|index| _ = simulator.play(index, &mut tally).expect("no fault"));

    let Tally { results, rounds, decisions, margins, places, components, .. } = tally;
    let margins: Vec<_> = margins.iter().map(|(tenths, it)| (tenths, it.games())).collect();
    let mut text = format!(
        "{bot} wins {} of {games}, in {rounds} rounds and {decisions} decisions\nmargins {margins:?}\n",
        results.wins.games
    );
    for (stage, bosses) in places {
        let ends: Vec<_> = bosses.iter().map(|(boss, it)| (boss, it.games())).collect();
        writeln!(text, "ended at stage {stage}, by boss: {ends:?}").unwrap();
    }
    for (component, usage) in game.subject().components.iter().zip(components) {
        writeln!(text, "{}: {} {:?}", component.group, component.name, usage.counts).unwrap();
    }
    text
}
