//! Holding previews and forecasts to what then happens, over many random positions.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use undercroft_engine::{EventLog, Game, Luck, Rng, Ruleset, SeatSet, State, derive_seed};

/// A game in progress, as a client sees it.
pub struct RandomPosition<'g, R: Ruleset> {
    game: &'g Game<R>,
    state: State<R>,
    luck: Luck,
    picker: Rng,
}

/// Those of random games, one after another without end. A choice that `is_dull` is picked less often.
pub fn random_positions<R: Ruleset>(
    game: &Game<R>,
    is_dull: fn(&str) -> bool,
) -> impl Iterator<Item = RandomPosition<'_, R>> {
    let header = &game.program().header;
    let sizes = (header.min_players..=header.max_players).cycle();
    (0..).zip(sizes).flat_map(move |(seed, players)| {
        let mut luck = Luck::new(game.program(), seed);
        let state = game.start(players, &mut luck, None).expect("the game starts");
        let mut main = RandomPosition { game, state, luck, picker: Rng::new(seed, "promises") };
        std::iter::from_fn(move || {
            let picks = [main.any(|_| true)?, main.any(|_| true)?, main.any(|_| true)?];
            let position = main.fork();
            main.choose(picks.iter().find(|id| !is_dull(id)).unwrap_or(&picks[0]));
            Some(position)
        })
    })
}

impl<'g, R: Ruleset> RandomPosition<'g, R> {
    /// The same position, with other luck each time.
    pub fn fork(&mut self) -> RandomPosition<'g, R> {
        let seed = derive_seed(self.picker.below(1 << 30) as u64, 1);
        let (luck, picker) = (Luck::new(self.game.program(), seed), Rng::new(seed, "promises"));
        RandomPosition { game: self.game, state: self.state.clone(), luck, picker }
    }

    pub fn outlook(&self) -> Value {
        json!(self.game.observe(&self.state, SeatSet::ALL).outlook().expect("no fault"))
    }

    pub fn view(&self) -> Value {
        json!(self.game.observe(&self.state, SeatSet::ALL).view())
    }

    /// The id of one of the wanted choices that take nothing back, if there is any.
    pub fn any(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let asked = self.game.observe(&self.state, SeatSet::ALL).asked().expect("no fault")?;
        let mut offers = asked.offers;
        offers.retain(|offer| !offer.choice.is_edit() && is_wanted(&offer.id));
        (!offers.is_empty()).then(|| offers.swap_remove(self.picker.below(offers.len())).id)
    }

    /// Takes a choice, and gives its events. Each also says, as `turn_of`, whose turn it came in.
    pub fn choose(&mut self, id: &str) -> Vec<Value> {
        let mut log = EventLog::worded();
        let chosen = self.game.choose(&mut self.state, SeatSet::ALL, id, &mut self.luck, &mut log);
        chosen.unwrap_or_else(|refusal| panic!("{id} was refused: {refusal}"));
        let world = self.game.observe(&self.state, SeatSet::ALL).determinize(&mut self.picker);
        let world = world.expect("a state can be drawn");
        let events = log.entries.iter().map(|entry| {
            let mut event = json!(entry);
            event["turn_of"] = json!(entry.turn_of.map(|figure| world.scene().tag(figure)));
            event
        });
        events.collect()
    }
}

/// What was promised against what came, by the kind of promise.
#[derive(Default)]
pub struct Ledger(BTreeMap<String, Account>);

#[derive(Debug, Default)]
struct Account {
    count: u32,
    promised: f64,
    error: f64,
    squared_error: f64,
}

impl Ledger {
    /// An exact 0 or 1 must come true. Other chances must, on the whole.
    #[track_caller]
    pub fn chance(
        &mut self,
        kind: &str,
        chance: f64,
        is_exact: bool,
        happened: bool,
        context: &Value,
    ) {
        let is_ruled_out = chance == f64::from(!happened);
        assert!(!(is_exact && is_ruled_out), "{kind} had a chance of {chance}: {context:#}");
        let band = ["unlikely", "even", "likely", "sure"][(chance * 3.0) as usize];
        self.mean(&format!("{kind}, {band}"), chance, happened.into());
    }

    pub fn mean(&mut self, kind: &str, promised: f64, came: f64) {
        let account = self.0.entry(kind.to_owned()).or_default();
        account.count += 1;
        account.promised += promised;
        account.error += came - promised;
        account.squared_error += (came - promised).powi(2);
    }

    /// Holds a list of `ChangeStats` to some events. `change` gives the figure, the kind and the amount
    /// of a ruleset's own event.
    #[track_caller]
    pub fn effects(
        &mut self,
        kind: &str,
        (promised, is_exact): (&Value, bool),
        events: &[&Value],
        change: impl Fn(&Value) -> Option<(&Value, &str, &Value)>,
    ) {
        let context = json!({ "promised": promised, "events": events });
        let mut came: BTreeMap<String, f64> = BTreeMap::new();
        for event in events {
            let status = event["status"].as_str().filter(|_| event["change"].as_i64() > Some(0));
            let gain = status.map(|status| (&event["figure"], status, &event["change"]));
            if let Some((figure, what, amount)) = change(event).or(gain) {
                *came.entry(format!("{figure} {what}")).or_default() += number(amount);
            }
        }
        for effect in promised.as_array().expect("a list of effects") {
            let what = effect["status"].as_str().or(effect["kind"].as_str()).expect("a kind");
            let amount = came.remove(&format!("{} {what}", effect["figure"]));
            let chance = number(&effect["chance"]);
            self.chance(
                &format!("{kind}: an effect"),
                chance,
                is_exact,
                amount.is_some(),
                &context,
            );
            if let Some(amount) = amount {
                let is_within =
                    (number(&effect["least"])..=number(&effect["most"])).contains(&amount);
                assert!(is_within || !is_exact, "{kind}: {amount} is out of range: {context:#}");
                self.chance(&format!("{kind}: its range"), 1.0, false, is_within, &context);
                self.mean(&format!("{kind}: its amount"), number(&effect["mean"]), amount);
            }
            if what == "damage" {
                let fell = |it: &&Value| it["kind"] == "fell" && it["figure"] == effect["figure"];
                let (falls, fell) =
                    (number(&effect["falls"]), amount.is_some() && events.iter().any(fell));
                self.chance(&format!("{kind}: a fall"), falls, is_exact, fell, &context);
            }
        }
        self.chance(&format!("{kind}: nothing else"), 1.0, is_exact, came.is_empty(), &context);
    }

    /// Every kind of promise has come true as often as it said, and each of `wanted` was put to the test.
    /// An estimate is always from the same few samples, so it is allowed a steady error of a few percent.
    #[track_caller]
    pub fn settle(&self, wanted: &[&str]) {
        for (kind, account) in &self.0 {
            let Account { count, promised, error, squared_error } = *account;
            println!("{kind}: {count} times, {promised:.1} promised, {:.1} came", promised + error);
            let allowed = 4.0 * squared_error.max(1.0).sqrt() + 0.03 * promised;
            assert!(error.abs() <= allowed, "{kind}: {account:?}");
        }
        for kind in wanted {
            assert!(self.0.get(*kind).is_some_and(|it| it.count >= 5), "too little of {kind}");
        }
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}
