//! A checked game, and the calls that play it: `start`, `choices` and `choose`.

use crate::choice::ChoiceSink;
use crate::program::ChooseStep;
use crate::state::Frame;
use crate::{
    Answer, Cause, Chance, Choice, ChoiceList, ChoiceResult, EventLog, ExpectedKeys, Fault, Model,
    ModelErrors, Observation, Play, Program, Refusal, Ruleset, Scene, Seat, SeatSet, State,
    Vocabulary, budget,
};

/// A checked model, joined to its ruleset. It never changes, and any number of states share it.
pub struct Game<R: Ruleset> {
    pub(crate) program: Program,
    pub(crate) rules: R,
    pub(crate) vocabulary: Vocabulary<R>,
    pub(crate) model: Model,
    /// What the ruleset prints on its components, once a choice has been among them.
    pub(crate) printed: std::sync::OnceLock<Vec<crate::Component>>,
}

impl<R: Ruleset> Game<R> {
    /// Checks a model. Emblems are checked too if their names are given.
    pub fn new(mut model: Model, emblems: Option<&[&str]>) -> Result<Game<R>, ModelErrors> {
        let vocabulary = Vocabulary::<R>::of_ruleset();
        let (program, rules) = crate::check::check(&model, vocabulary.glossary.clone(), emblems)?;
        // A save holds the model with no record of its files, and so could not tell.
        program.dropped_wordings.iter().for_each(|path| model.forget(path));
        Ok(Game { program, rules, vocabulary, model, printed: Default::default() })
    }

    /// What checking this model asks for, with a few additions that every model may have.
    pub fn expected_keys(&self) -> Result<ExpectedKeys, ModelErrors> {
        let model = self.model.clone().overlaid("additions", ExpectedKeys::ADDITIONS);
        crate::check::expected_keys::<R>(&model, self.program.glossary.clone())
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn check_players(&self, asked: u8) -> Result<(), Refusal> {
        let (min, max) = (self.program.header.min_players, self.program.header.max_players);
        if (min..=max).contains(&asked) {
            Ok(())
        } else {
            Err(Refusal::Players { asked, min, max })
        }
    }

    /// Runs the flow to its first decision.
    pub fn start(
        &self,
        players: u8,
        chance: &mut dyn Chance,
        log: Option<&mut EventLog<R>>,
    ) -> Result<State<R>, Refusal> {
        self.check_players(players)?;
        let mut state = State::new(&self.program, players);
        Play::new(self, &mut state, chance, log).begin()?;
        Ok(state)
    }

    /// Fills `choices` with all that is legal, for every seat. It is empty only when the game is
    /// over.
    pub fn choices(&self, state: &State<R>, choices: &mut ChoiceList<R>) -> Result<(), Fault> {
        self.choices_of(state, SeatSet::ALL, choices)
    }

    pub(crate) fn choices_of(
        &self,
        state: &State<R>,
        seats: SeatSet,
        choices: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        self.list_all(state, seats, true, choices)
    }

    fn list_all(
        &self,
        state: &State<R>,
        seats: SeatSet,
        with_edits: bool,
        choices: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        choices.clear();
        if !state.flow.is_rule_copy {
            budget::look_afresh();
        }
        if let Some(frame) = state.flow.frames.last() {
            self.list(state, frame, seats, with_edits, choices)?;
        }
        let strands = Seat::all(state.players).zip(&state.flow.strands);
        for (seat, strand) in strands.filter(|(seat, _)| seats.has(*seat)) {
            if let Some(frame) = strand.frames.last() {
                let first = choices.len();
                self.list(state, frame, SeatSet::ALL, with_edits, choices)?;
                choices[first..].iter_mut().for_each(|choice| choice.seat = seat);
            }
            if strand.has_chosen && with_edits {
                choices.push(Choice { seat, action: None, pick: None, edit: true });
            }
        }
        if seats != SeatSet::ALL {
            choices.retain(|choice| seats.has(choice.seat));
        }
        if let Some(ban) = state.ban.filter(|_| !with_edits) {
            self.drop_banned(state, ban, choices);
        }
        Ok(())
    }

    #[inline(always)]
    fn list(
        &self,
        state: &State<R>,
        frame: &Frame,
        seats: SeatSet,
        with_edits: bool,
        choices: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        let Some((step, ask)) = self.program.ask_at(frame) else {
            return self.list_picks(state, frame, seats, choices);
        };
        let before = choices.len();
        let scene = Scene::at(self, state, frame);
        let list = &self.vocabulary.questions[ask.call.term].list;
        let fault = |cause| Fault::new(cause, step, &self.program, &self.model);
        list(&scene, &ask.call.args, &mut ChoiceSink::listing(choices, with_edits))
            .map_err(fault)?;
        if choices.len() > before { Ok(()) } else { Err(fault(Cause::NoAnswer)) }
    }

    #[inline(never)]
    fn list_picks(
        &self,
        state: &State<R>,
        frame: &Frame,
        seats: SeatSet,
        choices: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        let Some((step, choose)) = self.program.choose_at(frame) else { return Ok(()) };
        let (scene, before) = (Scene::at(self, state, frame), choices.len());
        let fault = |cause| Fault::new(cause, step, &self.program, &self.model);
        let seat = scene.chooser(choose).map_err(fault)?;
        // In a state that another seat has imagined, the chooser may well have nothing to choose.
        if !seats.has(seat) {
            return Ok(());
        }
        let mut add = |pick| {
            choices.push(Choice::of(seat, Answer::Pick(pick)));
            true
        };
        scene.each_pick(choose, None, &mut add).map_err(fault)?;
        if choices.len() > before { Ok(()) } else { Err(fault(Cause::NothingToChoose)) }
    }

    /// Whether a simulation goes round this question's answers from game to game, asking no bot.
    pub fn rotates(&self, state: &State<R>) -> bool {
        let asking = state.flow.frames.last().and_then(|frame| self.program.asking_at(frame));
        asking.is_some_and(|(_, asking)| asking.rotates)
    }

    pub fn is_for_party(&self, state: &State<R>) -> bool {
        let Some(top) = state.flow.frames.last() else { return false };
        let is_nobodys =
            |choose: &ChooseStep| choose.by.is_none() && Scene::new(self, state).you().is_none();
        self.program
            .ask_at(top)
            .is_some_and(|(_, ask)| self.program.glossary.questions[ask.call.term].for_party)
            || self.program.choose_at(top).is_some_and(|(_, choose)| is_nobodys(choose))
    }

    /// Fills `choices` with one decision for a bot that plays `seats`, and gives what it may know.
    /// Secret choices are made one seat at a time, and nothing is taken back.
    pub fn decision<'a>(
        &'a self,
        state: &'a State<R>,
        seats: SeatSet,
        choices: &mut ChoiceList<R>,
    ) -> Result<Observation<'a, R>, Fault> {
        if state.is_together() {
            let mut waited_for = Seat::all(state.players).filter(|it| !state.ready().has(*it));
            let seat =
                waited_for.find(|seat| seats.has(*seat)).map_or(SeatSet::NONE, SeatSet::only);
            self.list_all(state, seat, false, choices)?;
            return Ok(self.observe(state, seat));
        }
        self.list_all(state, seats, false, choices)?;
        // Where several seats decide as one, they go by what all of them know.
        let first = choices.first().map(|choice| choice.seat);
        let alone = first.filter(|seat| choices.iter().rev().all(|choice| choice.seat == *seat));
        Ok(self.observe(state, alone.map_or(SeatSet::NONE, SeatSet::only)))
    }

    /// What `seats` know of a state.
    pub fn observe<'a>(&'a self, state: &'a State<R>, seats: SeatSet) -> Observation<'a, R> {
        Observation::new(self, state, seats)
    }

    /// Takes a choice that [`Game::choices`] has just listed, and runs to the next decision. After
    /// a fault the state is useless: this is for simulations, which then drop it.
    pub fn play(
        &self,
        state: &mut State<R>,
        choice: Choice<R::Action>,
        chance: &mut dyn Chance,
        log: Option<&mut EventLog<R>>,
    ) -> Result<ChoiceResult, Fault> {
        Play::new(self, state, chance, log).take(choice)
    }

    /// Takes the choice with this id for one of `seats`. If it is refused, nothing changes.
    pub fn choose<C: Chance + Clone>(
        &self,
        state: &mut State<R>,
        seats: SeatSet,
        id: &str,
        chance: &mut C,
        log: &mut EventLog<R>,
    ) -> Result<ChoiceResult, Refusal> {
        if state.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let choice = self.observe(state, seats).choice(id)?;
        let (mut next, mut luck, mut told) = (state.clone(), chance.clone(), EventLog::worded());
        let result = self.play(&mut next, choice, &mut luck, Some(&mut told))?;
        self.choices(&next, &mut Vec::new())?;
        (*state, *chance) = (next, luck);
        log.entries.append(&mut told.entries);
        Ok(result)
    }
}
