//! Seeded random play, holding at every state what must be true of any game.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use serde_json::{Value, json};
use undercroft_engine::{
    EngineEvent, Event, EventLog, Game, Luck, Observation, PileName, Rng, Ruleset, Seat, SeatSet,
    SeenBy, State,
};

const MOST_DECISIONS: usize = 20_000;

/// Plays one game for each seed, going round the numbers of players. It gives how many decisions
/// they took.
pub fn survives_random_play<R: Ruleset>(game: &Game<R>, seeds: std::ops::Range<u64>) -> usize {
    let thawed = crate::thawed(game);
    let header = &game.program().header;
    let sizes = u64::from(header.max_players - header.min_players + 1);
    let decisions = seeds.map(|seed| {
        let players = header.min_players + (seed % sizes) as u8;
        catch_unwind(AssertUnwindSafe(|| play(game, &thawed, players, seed))).unwrap_or_else(
            |panic| {
                eprintln!("to replay this, use seed {seed} with {players} players");
                resume_unwind(panic)
            },
        )
    });
    decisions.sum()
}

fn play<R: Ruleset>(game: &Game<R>, thawed: &Game<R>, players: u8, seed: u64) -> usize {
    let mut luck = Luck::new(game.program(), seed);
    let mut picker = Rng::new(seed, "harness");
    let mut state = game.start(players, &mut luck, None).expect("the game starts");
    let boxed = cards_in(game, &state);
    let mut choices = Vec::new();
    for decisions in 0..MOST_DECISIONS {
        assert_eq!(cards_in(game, &state), boxed, "cards were made or lost");
        assert_eq!(game.audit(&state), Ok(()), "the board and the zones disagree");
        for seats in viewers(players) {
            keeps_secrets(game, &state, seats, &mut picker);
        }
        let mut copy = crate::through_a_save(game, thawed, &state);
        let mut copied_luck = Luck::restore(thawed.program(), &luck.save(game.program()));

        game.choices(&state, &mut choices).expect("the choices can be listed");
        assert_eq!(choices.is_empty(), state.ending().is_some(), "no choice, and no ending");
        if choices.is_empty() {
            return decisions;
        }
        let id = pick_distinct(game, &state, &mut picker);
        let choice =
            game.observe(&state, SeatSet::ALL).choice(&id).expect("an offer can be chosen");

        // The game is played by id with a log, and its restored copy silently, as simulations do.
        let mut log = EventLog::worded();
        game.choose(&mut state, SeatSet::ALL, &id, &mut luck, &mut log).expect("no refusal");
        thawed.play(&mut copy, choice, &mut copied_luck, None).expect("no fault");
        assert!(state == copy, "a restored copy played on differently after {id}");
        for seats in viewers(players) {
            tells_no_secret(game, &log, seats);
        }
    }
    panic!("the game did not end in {MOST_DECISIONS} decisions");
}

fn viewers(players: u8) -> impl Iterator<Item = SeatSet> {
    Seat::all(players).map(SeatSet::only).chain([SeatSet::NONE])
}

fn pick_distinct<R: Ruleset>(game: &Game<R>, state: &State<R>, picker: &mut Rng) -> String {
    let offers =
        game.observe(state, SeatSet::ALL).asked().expect("no fault").expect("an ask").offers;
    let ids: HashSet<_> = offers.iter().map(|offer| &offer.id).collect();
    let labels: HashSet<_> = offers.iter().map(|offer| &offer.label).collect();
    assert_eq!((ids.len(), labels.len()), (offers.len(), offers.len()), "{ids:?} {labels:?}");
    offers[picker.below(offers.len())].id.clone()
}

/// Every card in the game, wherever it lies.
fn cards_in<R: Ruleset>(game: &Game<R>, state: &State<R>) -> Vec<String> {
    let saved = json!(game.save(state));
    let zones = saved["zones"].as_array().expect("a save lists its zones");
    let cards = zones.iter().flat_map(|zone| zone["cards"].as_array().expect("and their cards"));
    let program = game.program();
    // A die lies in its zone as the side that is up.
    let boxed = |card: &Value| {
        let kind = program
            .card_ids()
            .find(|it| !program[*it].sides.is_empty() && card == program[*it].label.id.as_str());
        kind.map_or_else(
            || card.to_string(),
            |it| program[program.boxed_as(it)].label.id.to_string(),
        )
    };
    let mut cards: Vec<String> = cards.map(boxed).collect();
    cards.sort();
    cards
}

/// If a state drawn from what `seats` know looks the same to them, what they get holds no secret.
fn keeps_secrets<R: Ruleset>(game: &Game<R>, state: &State<R>, seats: SeatSet, rng: &mut Rng) {
    let sent = |observation: Observation<R>| {
        let asked = observation.asked().expect("no fault").map(|asked| {
            let offers = asked.offers.iter().map(|it| json!([it.id, it.label, it.action]));
            json!([asked.prompt, offers.collect::<Vec<_>>()])
        });
        json!([observation.view(), asked])
    };
    let observation = game.observe(state, seats);
    for zone in observation.view().zones {
        let is_anothers =
            seen_by(game, zone.name) == SeenBy::Owner && !sees(game, zone.name, seats);
        let may_know = !is_anothers || game.program().tracks_cards;
        assert!(may_know || zone.cards.is_none(), "{seats:?} sees into {:?}", zone.name);
    }
    let world = observation.determinize(rng).expect("a state can be drawn");
    assert!(R::misfits(&world.scene()).is_none(), "a drawn state goes against the public facts");
    assert_eq!(
        cards_in(game, world.state()),
        cards_in(game, state),
        "a drawn state has other cards"
    );
    assert_eq!(sent(game.observe(world.state(), seats)), sent(observation), "as seen by {seats:?}");
}

fn tells_no_secret<R: Ruleset>(game: &Game<R>, log: &EventLog<R>, seats: SeatSet) {
    for entry in log.entries.iter().filter(|entry| entry.audience.includes(seats)) {
        assert!(!entry.narration.text.is_empty(), "{:?} has no text", entry.event);
        if let Event::Engine(EngineEvent::CardMoved { card: Some(card), from, to, .. }) =
            entry.event
        {
            assert!(
                sees(game, from, seats) || sees(game, to, seats) || game.program().tracks_cards,
                "{seats:?} is told of {card}"
            );
        }
    }
}

fn seen_by<R: Ruleset>(game: &Game<R>, pile: PileName) -> SeenBy {
    let zone = game.program().zones.iter().find(|zone| zone.label.id == pile.zone);
    zone.expect("a zone of this game").seen_by
}

fn sees<R: Ruleset>(game: &Game<R>, pile: PileName, seats: SeatSet) -> bool {
    match seen_by(game, pile) {
        SeenBy::Everyone => true,
        SeenBy::Owner => pile.seat.is_some_and(|owner| seats.has(owner)),
        SeenBy::Others => seats != SeatSet::NONE && !pile.seat.is_some_and(|it| seats.has(it)),
        SeenBy::Nobody => false,
    }
}
