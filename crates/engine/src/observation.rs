//! What some seats know of a state. Views, previews and bots all start here.

use arrayvec::ArrayVec;

use crate::choice::{ActionView, Offer};
use crate::formula::fill;
use crate::program::{CardId, Pile, SeenBy};
use crate::view::View;
use crate::{
    ActionDescription, Choice, ChoiceList, Determinization, Fault, Game, Play, Refusal, Rng,
    Ruleset, Scene, Seat, SeatSet, State, limits,
};

/// How often hidden cards are dealt afresh in search of a deal that fits the public facts.
const DEALS: usize = 10_000;

/// A state as some seats know it. Nothing can be had from it but through a copy with the secrets
/// erased; that copy is made only when asked for, so a bot that never looks pays nothing.
pub struct Observation<'a, R: Ruleset> {
    game: &'a Game<R>,
    truth: &'a State<R>,
    seats: SeatSet,
}

/// What is being asked, and the answers that these seats may give.
pub struct OpenQuestion<R: Ruleset> {
    pub prompt: String,
    pub tip: Option<String>,
    pub offers: Vec<Offer<R>>,
}

impl<'a, R: Ruleset> Observation<'a, R> {
    pub(crate) fn new(
        game: &'a Game<R>,
        truth: &'a State<R>,
        seats: SeatSet,
    ) -> Observation<'a, R> {
        Observation { game, truth, seats }
    }

    fn other_strands(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.truth.flow.strands.len() as u8).filter(|seat| !self.seats.has(*seat))
    }

    fn hidden_piles(&self) -> impl Iterator<Item = Pile> {
        let scene = Scene::new(self.game, self.truth);
        let hides =
            move |pile: &Pile| scene.witnesses(*pile).is_some_and(|it| !it.meets(self.seats));
        self.game.program.piles(self.truth.players).filter(hides)
    }

    /// Makes `state` the true one with other seats' secret steps undone, and the hidden cards of
    /// each pool in the order that `arrange` puts them in.
    fn rearrange(&self, state: &mut State<R>, mut arrange: impl FnMut(&mut [CardId])) {
        state.clone_from(self.truth);
        self.other_strands().for_each(|seat| state.rewind(seat));
        let mut hidden: ArrayVec<Pile, { limits::PILES }> = self.hidden_piles().collect();
        let pool_of = |pile: &Pile| self.truth.piles.pools[pile.index()];
        hidden.sort_unstable_by_key(|pile| (pool_of(pile), pile.index()));
        for pool in hidden.chunk_by(|one, other| pool_of(one) == pool_of(other)) {
            let zone = self.game.program.zone_of(pool[0]);
            // A lone shuffled deck is kept sorted, so it hides nothing.
            if pool.len() == 1 && zone.shuffled && zone.seen_by == SeenBy::Nobody {
                continue;
            }
            let cards = pool.iter().flat_map(|pile| state.piles.cards(*pile));
            let mut pooled: ArrayVec<CardId, { limits::CARDS }> = ArrayVec::new();
            pooled.extend(cards.copied());
            pooled.sort_unstable();
            arrange(&mut pooled);
            let mut cards = pooled.iter().copied();
            for &pile in pool {
                let zone = self.game.program.zone_of(pile);
                let held = state.piles.cards_mut(pile);
                held.iter_mut().zip(&mut cards).for_each(|(held, card)| *held = card);
                if zone.shuffled {
                    held.sort_unstable();
                }
                // What is left in a lone face-down pile is no secret; only its order is.
                if pool.len() > 1 || zone.seen_by == SeenBy::Owner {
                    state.piles.veiled |= 1 << pile.index();
                }
            }
        }
    }

    fn erased(&self) -> State<R> {
        let mut state = self.truth.clone();
        self.rearrange(&mut state, |_| ());
        for seat in self.other_strands() {
            state.flow.strands[seat.index()].ready = self.truth.ready().has(seat);
        }
        state
    }

    pub fn view(&self) -> View<R::View> {
        View::of(&Scene::new(self.game, &self.erased()))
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
        for _ in 0..DEALS {
            self.rearrange(state, |cards| rng.shuffle(cards));
            if R::fits(&Scene::new(self.game, state)) {
                break;
            }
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
            let action = choices[rng.below(choices.len())].action;
            let mut play = Play::new(self.game, state, rng, None);
            play.run_strand(seat, action).map_err(|cause| play.fault(cause))?;
        }
        Ok(())
    }

    /// Previews and odds, the same each time for the same knowledge.
    pub fn outlook(&self) -> Result<R::Outlook, Fault> {
        R::outlook(&self.determinize(&mut Rng::new(0, "outlook"))?)
    }

    /// The question, with these seats' choices. `None` once the game is over.
    pub fn asked(&self) -> Result<Option<OpenQuestion<R>>, Fault> {
        let state = self.erased();
        let Some(top) = state.flow.frames.last() else { return Ok(None) };
        // The true state lists the choices, since a question may be about another seat's cards.
        // Only these seats' own choices come of it.
        let mut choices = Vec::new();
        self.game.choices_of(self.truth, self.seats, &mut choices)?;
        let frame_of = |seat: Seat| {
            let strand = state.flow.strands.get(seat.index());
            strand.and_then(|strand| strand.frames.last()).unwrap_or(top)
        };
        let scene_at = |frame| Scene::at(self.game, &state, frame);
        let offers = choices.iter().map(|it| offer(&scene_at(frame_of(it.seat)), *it)).collect();
        let frame = choices.iter().find(|it| !it.is_edit()).map_or(top, |it| frame_of(it.seat));
        let ask = self.game.program.ask_at(frame).map(|(_, ask)| ask);
        let scene = scene_at(frame);
        let actor =
            |name: &str| Some(scene.name(scene.actor_or_fallen().filter(|_| name == "self")?));
        let prompt = fill(ask.map_or("Waiting for the others.", |ask| &ask.prompt), actor);
        Ok(Some(OpenQuestion { prompt, tip: ask.and_then(|ask| ask.tip.clone()), offers }))
    }

    /// The choice with this id, or why these seats cannot take it.
    pub fn choice(&self, id: &str) -> Result<Choice<R::Action>, Refusal> {
        let asked = self.asked()?.ok_or(Refusal::GameOver)?;
        if let Some(offer) = asked.offers.iter().find(|offer| offer.id == id) {
            return Ok(offer.choice);
        }
        // Looking in the erased state, this can give no secret away.
        let erased = self.erased();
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
    let Some(action) = choice.action else {
        let (id, label) = (format!("{seat}:take_back"), format!("{}: choose again", player()));
        return Offer { choice, id, label, action: ActionView::TakeBack };
    };
    let ActionDescription { mut id, mut label, action } = R::describe(scene, action);
    // Inside `together`, two seats may well have the same action.
    if scene.state.is_together() {
        let lead = format!("{}: ", player());
        (id, label) =
            (format!("{seat}:{id}"), format!("{lead}{}", label.trim_start_matches(&lead)));
    }
    Offer { choice, id, label, action: ActionView::Rules(action) }
}
