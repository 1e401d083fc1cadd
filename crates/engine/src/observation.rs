//! What some seats know of a state. Views, previews and bots all start here.

use crate::choice::{ActionView, Offer};
use crate::formula::fill;
use crate::onward::HAS_GUESSED;
use crate::state::Role;
use crate::view::View;
use crate::{
    ActionDescription, BarredOption, Cause, Choice, ChoiceList, Determinization, Fault, Game,
    Outlook, Play, Refusal, Rng, Ruleset, Scene, Seat, SeatSet, State, Value,
};

/// A state as some seats know it. Nothing can be had from it but through a copy with the secrets
/// erased; that copy is made only when asked for, so a bot that never looks pays nothing.
pub struct Observation<'a, R: Ruleset> {
    pub(crate) game: &'a Game<R>,
    pub(crate) truth: &'a State<R>,
    pub(crate) seats: SeatSet,
}

/// What is being asked, and the answers that these seats may give.
pub struct OpenQuestion<R: Ruleset> {
    pub prompt: String,
    pub tip: Option<String>,
    pub offers: Vec<Offer<R>>,
    /// The options of a `choose_one` that these seats might have had.
    pub barred: Vec<BarredOption>,
    /// What a `choose` of several has so far.
    pub picked: Vec<String>,
}

impl<'a, R: Ruleset> Observation<'a, R> {
    pub(crate) fn new(
        game: &'a Game<R>,
        truth: &'a State<R>,
        seats: SeatSet,
    ) -> Observation<'a, R> {
        Observation { game, truth, seats }
    }

    pub(crate) fn other_strands(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.truth.flow.strands.len() as u8).filter(|seat| !self.seats.has(*seat))
    }

    pub(crate) fn erased(&self) -> State<R> {
        let mut state = self.truth.clone();
        self.deal(&mut state, None, SeatSet::ALL);
        for seat in self.other_strands() {
            state.flow.strands[seat.index()].ready = self.truth.ready().has(seat);
        }
        state
    }

    pub fn view(&self) -> View<R::View> {
        View::of(&Scene::new(self.game, &self.erased()), self.eyes())
    }

    /// A whole state that these seats cannot tell from the real one.
    pub fn determinize(&self, rng: &mut Rng) -> Result<Determinization<'a, R>, Fault> {
        let mut world = Determinization::new(self.game, self.truth.clone(), self.seats);
        self.determinize_into(&mut world, rng, &mut Vec::new()).map(|()| world)
    }

    /// As [`Observation::determinize`], but over an old one of the same game, and with no allocation.
    pub fn determinize_into(
        &self,
        world: &mut Determinization<R>,
        rng: &mut Rng,
        scratch: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        world.seats = self.seats;
        let state = &mut world.state;
        if !self.deal_to_fit(state, rng) {
            let asked = self.truth.flow.frames.last().and_then(|frame| frame.next);
            return Err(Fault::new(
                Cause::NoDeal,
                asked.unwrap_or_default(),
                &self.game.program,
                &self.game.model,
            ));
        }
        state.piles.veiled = 0;
        self.other_strands().try_for_each(|seat| self.imagine_strand(state, seat, rng, scratch))
    }

    /// Starts another seat's secret steps and, if it is known to be ready, finishes them at random.
    fn imagine_strand(
        &self,
        state: &mut State<R>,
        seat: Seat,
        rng: &mut Rng,
        choices: &mut ChoiceList<R>,
    ) -> Result<(), Fault> {
        let mut play = Play::new(self.game, state, rng, None);
        play.begin_strand(seat).map_err(|cause| play.fault(cause))?;
        while self.truth.ready().has(seat) && !state.ready().has(seat) {
            self.game.decision(state, SeatSet::only(seat), choices)?;
            let answer = choices[rng.below(choices.len())].answer();
            let mut play = Play::new(self.game, state, rng, None);
            play.run_strand(seat, answer).map_err(|cause| play.fault(cause))?;
        }
        Ok(())
    }

    /// Previews and odds, the same each time for the same knowledge.
    pub fn outlook(&self) -> Result<Outlook<R::Outlook>, Fault> {
        let world = self.determinize(&mut Rng::new(0, "outlook"))?;
        HAS_GUESSED.set(false);
        let (rules, guesses) = (R::outlook(&world)?, HAS_GUESSED.get());
        Ok(Outlook {
            rules,
            guesses,
            picks: self.pick_previews(&world)?,
            asks: self.asking_choices(&world)?,
        })
    }

    /// The question, with these seats' choices. `None` once the game is over.
    pub fn asked(&self) -> Result<Option<OpenQuestion<R>>, Fault> {
        let state = self.erased();
        let Some(top) = state.flow.frames.last() else { return Ok(None) };
        // The true state lists the choices, since a question may be about another seat's cards.
        // Only these seats' own choices come of it.
        let mut choices = Vec::new();
        self.game.choices_of(self.truth, self.seats, &mut choices)?;
        let frame_of = |seat: Seat| state.frame_of(seat).unwrap_or(top);
        let scene_at = |frame| Scene::at(self.game, &state, frame);
        let offers = choices.iter().map(|it| offer(&scene_at(frame_of(it.seat)), *it)).collect();
        let own = choices.iter().find(|it| !it.is_edit());
        let (program, frame) = (&self.game.program, own.map_or(top, |it| frame_of(it.seat)));
        let (asking, scene) = (program.asking_at(frame).map(|(_, asking)| asking), scene_at(frame));
        // What a player has picked from their own hand is not for others to read.
        let eyes = if own.is_some() { self.eyes() } else { SeatSet::NONE };
        let blank = |name: &str| {
            if name == "self" {
                let actor = scene.actor_or_fallen().map(|it| scene.name(it));
                return actor.or(scene.seat().map(|it| scene.player(it)));
            }
            if let Some((_, number)) = asking?.numbers.iter().find(|(id, _)| id.as_str() == name) {
                return Some(scene.value(number).ok()?.number().to_string());
            }
            let Some((_, local)) = asking?.blanks.iter().rfind(|(id, _)| id.as_str() == name)
            else {
                let (_, role) = Role::NAMED.iter().copied().find(|it| it.0 == name).unzip();
                let figure = role
                    .map(|it| scene.roles.get(it).map_or("nobody".to_owned(), |it| scene.name(it)));
                return figure.or((name == "amount").then(|| scene.roles.amount.to_string()));
            };
            let values = scene
                .locals(*local)
                .map(|it| scene.named_words(program[*local].holds, Value(it), eyes));
            Some(values.collect::<Vec<_>>().join(", "))
        };
        let choose = program.choose_at(frame).filter(|_| own.is_some()).map(|(_, choose)| choose);
        Ok(Some(OpenQuestion {
            prompt: fill(asking.map_or("Waiting for the others.", |it| &it.prompt), blank),
            tip: asking.and_then(|asking| asking.tip.clone()),
            offers,
            barred: choose.map(|it| scene.barred_options(it)).unwrap_or_default(),
            picked: choose.map(|it| scene.picked_so_far(it, eyes)).unwrap_or_default(),
        }))
    }

    /// The choice with this id, or why these seats cannot take it.
    pub fn choice(&self, id: &str) -> Result<Choice<R::Action>, Refusal> {
        let asked = self.asked()?.ok_or(Refusal::GameOver)?;
        if let Some(offer) = asked.offers.iter().find(|offer| offer.id == id) {
            return Ok(offer.choice);
        }
        // Looking in the erased state, this can give no secret away.
        let erased = self.erased();
        if let Some(own) = asked.offers.iter().find(|offer| offer.choice.pick.is_some()) {
            let seat = own.choice.seat;
            let (scene, lead) =
                (Scene::of_seat(self.game, &erased, seat), format!("{}:", seat.number()));
            let choose = erased.frame_of(seat).and_then(|frame| self.game.program.choose_at(frame));
            let id = id.strip_prefix(&lead).unwrap_or(id);
            if let Some(why) = choose.and_then(|(_, choose)| scene.why_not_pick(choose, seat, id)) {
                return Err(Refusal::Illegal(why));
            }
        }
        let anyones = Observation::new(self.game, &erased, SeatSet::ALL).asked().ok().flatten();
        if let Some(offer) = anyones.iter().flat_map(|it| &it.offers).find(|it| it.id == id) {
            return Err(Refusal::OtherSeat(offer.choice.seat.number()));
        }
        let broken_rule = R::why_not(&Scene::new(self.game, &erased), id);
        let shown = || id.chars().take(80).collect();
        Err(broken_rule.map_or_else(|| Refusal::Unknown(shown()), Refusal::Illegal))
    }
}

fn offer<R: Ruleset>(scene: &Scene<R>, choice: Choice<R::Action>) -> Offer<R> {
    let (seat, player) = (choice.seat.number(), || scene.player(choice.seat));
    let choose = scene.state.frame_of(choice.seat).and_then(|it| scene.program().choose_at(it));
    let (mut id, mut label, action) = match (choice.action, choice.pick.zip(choose)) {
        (Some(action), _) => {
            let ActionDescription { id, label, action } = R::describe(scene, action);
            (id, label, ActionView::Rules(action))
        }
        (None, Some((pick, (_, choose)))) => {
            let ActionDescription { id, label, action } =
                scene.describe_pick(choose, pick, choice.seat);
            (id, label, ActionView::Choose(Box::new(action)))
        }
        (None, None) => {
            let (id, label) = (format!("{seat}:take_back"), format!("{}: choose again", player()));
            return Offer { choice, id, label, action: ActionView::TakeBack };
        }
    };
    // Inside `together`, two seats may well have the same action.
    if scene.state.is_together() {
        let lead = format!("{}: ", player());
        (id, label) =
            (format!("{seat}:{id}"), format!("{lead}{}", label.trim_start_matches(&lead)));
    }
    Offer { choice, id, label, action }
}
