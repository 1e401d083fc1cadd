//! [`Match`], implemented once for every ruleset.

use std::sync::Arc;

use undercroft_bots::Studies;
use undercroft_engine::{self as engine, Fault, Luck, Rng, State, Story, Tactics};

use crate::{Ask, BotKind, Event, Hint, Match, Offer};
use crate::{Json, Outcome, Refusal, Seats, Snapshot, Turn};

pub fn events<R: Tactics>(story: Story<R>) -> Vec<Event> {
    story
        .entries
        .iter()
        .map(|entry| Event { audience: entry.audience, event: Json::of(entry) })
        .collect()
}

pub struct Running<R: Tactics> {
    pub game: Arc<engine::Game<R>>,
    pub studies: Arc<Studies<R>>,
    pub state: State<R>,
    pub luck: Luck,
}

fn offer<R: Tactics>(offer: engine::Offer<R>) -> Offer {
    let (seat, edit) = (offer.choice.seat, offer.choice.is_edit());
    Offer { id: offer.id, seat, label: offer.label, edit, action: Json::of(&offer.action) }
}

impl<R: Tactics> Running<R> {
    fn at(&self, state: State<R>, luck: Luck) -> Box<dyn Match> {
        Box::new(Running { game: self.game.clone(), studies: self.studies.clone(), state, luck })
    }

    /// A bot's choice and what it means to follow it with. They are put into words on a sketch,
    /// so that the words give away nothing that the bot could not know.
    fn intention(
        &self,
        bot: BotKind,
        seats: Seats,
        seed: u64,
    ) -> Result<Vec<engine::Offer<R>>, Fault> {
        let (mut choices, mut offers) = (Vec::new(), Vec::new());
        let known = self.game.decision(&self.state, seats, &mut choices)?;
        if choices.is_empty() {
            return Ok(offers);
        }
        let mut bot = self.studies.bot(bot, &self.game, self.state.players());
        bot.begin(seed);
        let first = choices[bot.choose(&known, &choices)];
        let mut rng = Rng::new(seed, "words");
        let mut sketch = known.sketch(&mut rng)?;
        for action in first.action.into_iter().chain(bot.intended()) {
            let asked = self.game.known(sketch.state(), Seats::only(first.seat)).asked()?;
            let mut legal = asked.into_iter().flat_map(|asked| asked.offers);
            let Some(offer) = legal.find(|it| it.choice.action == Some(action)) else { break };
            let played = sketch.play(offer.choice, &mut rng);
            offers.push(offer);
            if played.is_err() {
                break;
            }
        }
        Ok(offers)
    }
}

impl<R: Tactics> Match for Running<R> {
    fn view(&self, seats: Seats) -> Json {
        Json::of(&self.game.known(&self.state, seats).view())
    }

    fn outlook(&self, seats: Seats) -> Result<Json, Fault> {
        Ok(Json::of(&self.game.known(&self.state, seats).outlook()?))
    }

    fn has_slow_outlook(&self) -> bool {
        R::HAS_SLOW_OUTLOOK
    }

    fn has_own_secrets(&self) -> bool {
        let mut zones = self.game.program().zones.iter();
        self.state.is_together() || zones.any(|zone| zone.seen_by == engine::SeenBy::Owner)
    }

    fn ask(&self, seats: Seats) -> Result<Option<Ask>, Fault> {
        let Some(asked) = self.game.known(&self.state, seats).asked()? else { return Ok(None) };
        let choices = asked.offers.into_iter().map(offer);
        Ok(Some(Ask { prompt: asked.prompt, tip: asked.tip, choices: choices.collect() }))
    }

    fn waits_for(&self) -> Result<(Seats, bool), Fault> {
        let mut choices = Vec::new();
        self.game.choices(&self.state, &mut choices)?;
        let seats = choices.iter().filter(|it| !it.is_edit()).map(|it| Seats::only(it.seat));
        Ok((seats.fold(Seats::NONE, Seats::and), self.game.is_for_party(&self.state)))
    }

    fn players(&self) -> u8 {
        self.state.players()
    }

    fn figures_of(&self, seat: u8) -> Vec<String> {
        let figures = self.game.known(&self.state, Seats::NONE).view().figures.into_iter();
        figures
            .filter(|it| it.seat.is_some_and(|it| it.number() == seat))
            .map(|it| it.name)
            .collect()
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
        let turn = self.game.choose(&mut self.state, seats, id, &mut self.luck, &mut story)?;
        Ok((turn, events(story)))
    }

    fn ask_bot(&self, bot: BotKind, seats: Seats, seed: u64) -> Result<Vec<Offer>, Fault> {
        Ok(self.intention(bot, seats, seed)?.into_iter().map(offer).collect())
    }

    fn hint(&self, seats: Seats, seed: u64) -> Result<Hint, Fault> {
        let offers = self.intention(BotKind::Search(None), seats, seed)?;
        let actions: Vec<_> = offers.iter().filter_map(|offer| offer.choice.action).collect();
        let known = self.game.decision(&self.state, seats, &mut Vec::new())?;

        let [wins, games] =
            self.studies.prospects(&self.game, self.state.players(), &known, &actions);
        Ok(Hint { choices: offers.into_iter().map(offer).collect(), wins, games })
    }

    fn snapshot(&self) -> Snapshot {
        let state = Json::of(&self.game.save(&self.state));
        Snapshot { state, luck: self.luck.save(self.game.program()) }
    }

    fn with_fresh_luck(&self, seed: u64) -> Box<dyn Match> {
        self.at(self.state.clone(), Luck::new(self.game.program(), seed))
    }

    fn disguised(&self, seats: Seats, seed: u64) -> Result<Box<dyn Match>, Fault> {
        let sketch = self.game.known(&self.state, seats).sketch(&mut Rng::new(seed, "disguise"))?;
        Ok(self.at(sketch.state().clone(), Luck::new(self.game.program(), seed)))
    }

    fn copy(&self) -> Box<dyn Match> {
        self.at(self.state.clone(), self.luck.clone())
    }
}
