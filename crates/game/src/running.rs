//! [`Match`], implemented once for every ruleset.

use std::sync::Arc;

use undercroft_engine::{self as engine, EventLog, Fault, Luck, Rng, State, Tactics, budget};

use crate::with_bots::GameWithBots;
use crate::{
    Ask, Assessment, BotKind, ChoiceResult, Event, Hint, Json, Match, Offer, Outcome, Refusal,
    SeatSet, Snapshot,
};

/// The steps for one position's previews, and for a hint's account of how the game would go.
const OUTLOOK_STEPS: u64 = 30_000_000;
const PROSPECTS_STEPS: u64 = 100_000_000;
const OUTCOMES_TRIED: u32 = 40;

pub fn events<R: Tactics>(mut log: EventLog<R>) -> Vec<Event> {
    log.abridge();
    log.entries
        .iter()
        .map(|entry| Event { audience: entry.audience, event: Json::of(entry) })
        .collect()
}

pub struct RunningMatch<R: Tactics> {
    pub shared: Arc<GameWithBots<R>>,
    pub state: State<R>,
    pub luck: Luck,
}

fn offer<R: Tactics>(offer: engine::Offer<R>) -> Offer {
    let (seat, edit) = (offer.choice.seat, offer.choice.is_edit());
    Offer { id: offer.id, seat, label: offer.label, edit, action: Json::of(&offer.action) }
}

impl<R: Tactics> RunningMatch<R> {
    fn game(&self) -> &engine::Game<R> {
        self.shared.game()
    }

    fn at(&self, state: State<R>, luck: Luck) -> Box<dyn Match> {
        Box::new(RunningMatch { shared: self.shared.clone(), state, luck })
    }

    /// The mean chance of a win at the next decision, over some ways for a choice's luck to fall.
    fn usual_outcome(&self, choice: engine::Choice<R::Action>) -> Result<f64, Fault> {
        let (game, weights, mut choices) = (self.game(), self.shared.weights(), Vec::new());
        let chances = (0..OUTCOMES_TRIED).map(|seed| {
            let mut state = self.state.clone();
            game.play(&mut state, choice, &mut Luck::new(game.program(), seed.into()), None)?;
            if let Some(ending) = state.ending() {
                return Ok(f64::from(game.program()[ending].verdict == engine::Verdict::Win));
            }
            let observation = game.decision(&state, SeatSet::ALL, &mut choices)?;
            self.shared.subject.chance(&weights, &observation, &choices).map(f64::from)
        });
        Ok(chances.sum::<Result<f64, Fault>>()? / f64::from(OUTCOMES_TRIED))
    }

    /// A bot's choice and what it means to follow it with. They are put into words on a
    /// determinization, so that the words give away nothing that the bot could not know.
    fn macro_action(
        &self,
        bot: BotKind,
        seats: SeatSet,
        seed: u64,
    ) -> Result<Vec<engine::Offer<R>>, Fault> {
        let (mut choices, mut offers) = (Vec::new(), Vec::new());
        let observation = self.game().decision(&self.state, seats, &mut choices)?;
        if choices.is_empty() {
            return Ok(offers);
        }
        let (weights, steps) = (self.shared.weights(), bot.steps_for_a_decision());
        let mut bot = self.shared.subject.bot(bot, &weights, 0, self.state.players());
        bot.begin(seed);
        let first = choices[budget::within(steps, || bot.choose(&observation, &choices))];
        let mut rng = Rng::new(seed, "words");
        let mut world = observation.determinize(&mut rng)?;
        for answer in first.answer().into_iter().chain(bot.intended()) {
            let asked = self.game().observe(world.state(), SeatSet::only(first.seat)).asked()?;
            let mut legal = asked.into_iter().flat_map(|asked| asked.offers);
            let Some(offer) = legal.find(|it| it.choice.answer() == Some(answer)) else { break };
            let played = world.play(offer.choice, &mut rng);
            offers.push(offer);
            if played.is_err() {
                break;
            }
        }
        Ok(offers)
    }
}

impl<R: Tactics> Match for RunningMatch<R> {
    fn view(&self, seats: SeatSet) -> Json {
        Json::of(&self.game().observe(&self.state, seats).view())
    }

    fn outlook(&self, seats: SeatSet) -> Result<Json, Fault> {
        let observation = self.game().observe(&self.state, seats);
        Ok(Json::of(&budget::within(OUTLOOK_STEPS, || observation.outlook())?))
    }

    fn has_slow_outlook(&self) -> bool {
        R::HAS_SLOW_OUTLOOK
    }

    fn has_own_secrets(&self) -> bool {
        self.state.is_together() || self.game().program().has_own_secrets()
    }

    fn ask(&self, seats: SeatSet) -> Result<Option<Ask>, Fault> {
        let Some(asked) = self.game().observe(&self.state, seats).asked()? else { return Ok(None) };
        let engine::OpenQuestion { prompt, tip, offers, barred, picked } = asked;
        Ok(Some(Ask {
            prompt,
            tip,
            choices: offers.into_iter().map(offer).collect(),
            barred,
            picked,
        }))
    }

    fn waits_for(&self) -> Result<(SeatSet, bool), Fault> {
        let mut choices = Vec::new();
        self.game().choices(&self.state, &mut choices)?;
        let seats = choices.iter().filter(|it| !it.is_edit()).map(|it| SeatSet::only(it.seat));
        Ok((seats.fold(SeatSet::NONE, SeatSet::and), self.game().is_for_party(&self.state)))
    }

    fn players(&self) -> u8 {
        self.state.players()
    }

    fn figures_of(&self, seat: u8) -> Vec<String> {
        let figures = self.game().observe(&self.state, SeatSet::NONE).view().figures.into_iter();
        figures
            .filter(|it| it.seat.is_some_and(|it| it.number() == seat))
            .map(|it| it.name)
            .collect()
    }

    fn round(&self) -> u32 {
        self.state.rounds()
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = &self.game().program()[self.state.ending()?];
        let (says, rounds) = (ending.says.clone(), self.state.rounds());
        Some(Outcome {
            result: ending.verdict,
            ending: ending.id,
            says,
            rounds,
            score: self.game().score(&self.state),
        })
    }

    fn choose(&mut self, seats: SeatSet, id: &str) -> Result<(ChoiceResult, Vec<Event>), Refusal> {
        let mut log = EventLog::worded();
        let result =
            self.shared.game().choose(&mut self.state, seats, id, &mut self.luck, &mut log)?;
        Ok((result, events(log)))
    }

    fn ask_bot(&self, bot: BotKind, seats: SeatSet, seed: u64) -> Result<Vec<Offer>, Fault> {
        Ok(self.macro_action(bot, seats, seed)?.into_iter().map(offer).collect())
    }

    fn hint(&self, seats: SeatSet, seed: u64) -> Result<Hint, Fault> {
        let offers = self.macro_action(BotKind::Search(None), seats, seed)?;
        let actions: Vec<_> = offers.iter().filter_map(|offer| offer.choice.answer()).collect();
        let observation = self.game().decision(&self.state, seats, &mut Vec::new())?;
        let [wins, games] = budget::within(PROSPECTS_STEPS, || {
            self.shared.subject.prospects(&self.shared.weights(), &observation, &actions)
        });
        Ok(Hint { choices: offers.into_iter().map(offer).collect(), wins, games })
    }

    fn assess(&self, taken: Option<&str>) -> Result<Assessment, Refusal> {
        let (game, mut choices, weights) = (self.game(), Vec::new(), self.shared.weights());
        let asked = game.observe(&self.state, SeatSet::ALL).asked()?.ok_or(Refusal::GameOver)?;
        let taken = asked.offers.into_iter().find(|offer| Some(&*offer.id) == taken);
        let chooser = taken.as_ref().filter(|it| self.state.is_together() && !it.choice.is_edit());
        let seats = chooser.map_or(SeatSet::ALL, |offer| SeatSet::only(offer.choice.seat));
        let observation = game.decision(&self.state, seats, &mut choices)?;
        let chance = |choices: &[_]| {
            self.shared.subject.chance(&weights, &observation, choices).map(f64::from)
        };
        let draws = |offer: &&engine::Offer<R>| {
            let (mut state, mut luck) = (self.state.clone(), self.luck.clone());
            _ = game.play(&mut state, offer.choice, &mut luck, None);
            luck.save(game.program()) != self.luck.save(game.program())
        };
        let drawing = taken.as_ref().filter(|offer| !offer.choice.is_edit()).filter(draws);
        let advice = self.macro_action(BotKind::Greedy, seats, 0)?;
        Ok(Assessment {
            chance: chance(&choices)?,
            before_luck: drawing.map(|offer| chance(&[offer.choice])).transpose()?,
            usual_outcome: drawing.map(|it| self.usual_outcome(it.choice)).transpose()?,
            is_as_advised: choices.len() == 1
                || advice.first().map(|it| &it.id) == taken.as_ref().map(|it| &it.id),
            advice: advice.into_iter().map(|offer| offer.label).collect(),
            taken: taken.map(|offer| offer.label),
        })
    }

    fn snapshot(&self) -> Snapshot {
        let state = Json::of(&self.game().save(&self.state));
        Snapshot { state, luck: self.luck.save(self.game().program()) }
    }

    fn with_fresh_luck(&self, seed: u64) -> Box<dyn Match> {
        self.at(self.state.clone(), Luck::new(self.game().program(), seed))
    }

    fn disguised(&self, seats: SeatSet, seed: u64) -> Result<Box<dyn Match>, Fault> {
        let world =
            self.game().observe(&self.state, seats).determinize(&mut Rng::new(seed, "disguise"))?;
        Ok(self.at(world.state().clone(), Luck::new(self.game().program(), seed)))
    }

    fn copy(&self) -> Box<dyn Match> {
        self.at(self.state.clone(), self.luck.clone())
    }
}
