//! The object-safe traits, implemented once for every ruleset.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};
use undercroft_engine::{self as engine, Fault, Luck, Ruleset, State, Story};

use crate::{Ask, BotKind, Damaged, Event, Game, GameInfo, Match, Model, ModelErrors, Offer};
use crate::{Outcome, Plan, Progress, Refusal, Report, Rulebook, Seats, Snapshot, Stopped, Turn};

pub fn load<R: Ruleset>(
    model: Model,
    emblems: Option<&[&str]>,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let game = engine::Game::<R>::new(model, emblems)?;
    let catalog = json!(game.rules().catalog(game.program()));
    let info = GameInfo::new(game.program(), R::NAME, catalog);
    Ok(Arc::new(Loaded { game: Arc::new(game), info, rulebook: OnceLock::new() }))
}

struct Loaded<R: Ruleset> {
    game: Arc<engine::Game<R>>,
    info: GameInfo,
    rulebook: OnceLock<Rulebook>,
}

impl<R: Ruleset> Game for Loaded<R> {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn model(&self) -> &Model {
        self.game.model()
    }

    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal> {
        let (mut luck, mut story) = (Luck::new(self.game.program(), seed), Story::worded());
        let state = self.game.start(players, &mut luck, Some(&mut story))?;
        self.game.choices(&state, &mut Vec::new())?;
        Ok((Box::new(Running { game: self.game.clone(), state, luck }), events(story)))
    }

    fn rulebook(&self) -> &Rulebook {
        self.rulebook.get_or_init(|| Rulebook::of(&self.game))
    }

    fn schema(&self) -> Result<Value, ModelErrors> {
        undercroft_rulebook::schema(&self.game)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, Damaged> {
        let saved = serde_json::from_value(snapshot.state).map_err(|it| Damaged(it.to_string()))?;
        let state = self.game.restore(saved)?;
        let luck = Luck::restore(self.game.program(), &snapshot.luck);
        Ok(Box::new(Running { game: self.game.clone(), state, luck }))
    }

    fn simulate(&self, plan: &Plan, progress: Progress) -> Result<Report, Stopped> {
        undercroft_lab::simulate(&self.game, plan, progress)
    }
}

fn events<R: Ruleset>(story: Story<R>) -> Vec<Event> {
    story
        .entries
        .iter()
        .map(|entry| Event { audience: entry.audience, event: json!(entry) })
        .collect()
}

struct Running<R: Ruleset> {
    game: Arc<engine::Game<R>>,
    state: State<R>,
    luck: Luck,
}

impl<R: Ruleset> Match for Running<R> {
    fn view(&self, seats: Seats) -> Value {
        json!(self.game.known(&self.state, seats).view())
    }

    fn outlook(&self, seats: Seats) -> Result<Value, Fault> {
        Ok(json!(self.game.known(&self.state, seats).outlook()?))
    }

    fn ask(&self, seats: Seats) -> Result<Option<Ask>, Fault> {
        let Some(asked) = self.game.known(&self.state, seats).asked()? else { return Ok(None) };
        let choices = asked.offers.into_iter().map(|offer| Offer {
            id: offer.id,
            seat: offer.choice.seat,
            label: offer.label,
            edit: offer.choice.is_edit(),
            action: json!(offer.action),
        });
        Ok(Some(Ask { prompt: asked.prompt, tip: asked.tip, choices: choices.collect() }))
    }

    fn round(&self) -> u32 {
        self.state.rounds()
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = &self.game.program()[self.state.ending()?];
        let (says, rounds) = (ending.says.clone(), self.state.rounds());
        Some(Outcome { result: ending.verdict, ending: ending.id, says, rounds })
    }

    fn choose(&mut self, seats: Seats, id: &str) -> Result<(Turn, Vec<Event>), Refusal> {
        let mut story = Story::worded();
        let turn = self.game.choose(&mut self.state, (seats, id), &mut self.luck, &mut story)?;
        Ok((turn, events(story)))
    }

    fn ask_bot(&self, bot: BotKind, seats: Seats, seed: u64) -> Result<Option<String>, Fault> {
        let mut choices = Vec::new();
        let known = self.game.decision(&self.state, seats, &mut choices)?;
        if choices.is_empty() {
            return Ok(None);
        }
        let mut bot = bot.build::<R>();
        bot.begin(seed);
        let choice = choices[bot.choose(&known, &choices)];
        let asked = self.game.known(&self.state, seats).asked()?;
        let mut offers = asked.into_iter().flat_map(|asked| asked.offers);
        Ok(offers.find(|offer| offer.choice == choice).map(|offer| offer.id))
    }

    fn snapshot(&self) -> Snapshot {
        let state = json!(self.game.save(&self.state));
        Snapshot { state, luck: self.luck.save(self.game.program()) }
    }

    fn copy(&self) -> Box<dyn Match> {
        let (state, luck) = (self.state.clone(), self.luck.clone());
        Box::new(Running { game: self.game.clone(), state, luck })
    }
}
