//! A hero's secret choice of two cards or a rest.

use undercroft_engine::{
    CardId, ChoiceSink, Figure, Formula, Lineup, Play, Scene, Seat, StepResult, Term,
    TriggerContext, Vocabulary, ZoneId,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::rules::combat;

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new(
            "exhaust_spent_heroes",
            "Exhausts every hero that can neither play two cards nor rest.",
        )
        .for_flow()
        .may_end(),
        [],
        |play, []| {
            let scene = play.scene();
            let is_spent = |hero: &Figure| {
                scene
                    .owner(*hero)
                    .is_some_and(|seat| !can_play(&scene, seat) && !can_rest(&scene, seat))
            };
            let spent: Lineup = scene.side(true).filter(is_spent).collect();
            spent
                .into_iter()
                .try_for_each(|hero| combat::fall(play, hero, TriggerContext::default()))
        },
    );
    let secret = |name, about, phrase| {
        Term::new(name, about).reads(phrase).private().needs_self().for_flow()
    };
    words.question(
        secret(
            "leading_card",
            "Plays the card whose initiative counts, or plays none, to rest.",
            "choose a leading card, or rest",
        ),
        [],
        |scene, [], offers| {
            let Some(seat) = scene.seat() else { return };
            if can_play(scene, seat) {
                offer_cards(scene, scene.rules().zones.hand, Action::Lead, offers);
            }
            if can_rest(scene, seat) {
                offers.add(seat, Action::Rest);
            }
        },
        lay_card,
    );
    words.question(
        secret("second_card", "Plays another card from the hand.", "choose the second card"),
        [],
        |scene, [], offers| offer_cards(scene, scene.rules().zones.hand, Action::Second, offers),
        lay_card,
    );
    words.question(
        secret(
            "card_to_lose",
            "Lays out the discarded card that a rest will cost.",
            "choose the card to lose",
        ),
        [],
        |scene, [], offers| offer_cards(scene, scene.rules().zones.discard, Action::Lose, offers),
        lay_card,
    );
}

fn count(scene: &Scene<Delve>, zone: ZoneId, seat: Seat) -> usize {
    scene.cards(scene.own(zone, seat)).len()
}

fn can_play(scene: &Scene<Delve>, seat: Seat) -> bool {
    count(scene, scene.rules().zones.hand, seat) >= 2
}

fn can_rest(scene: &Scene<Delve>, seat: Seat) -> bool {
    count(scene, scene.rules().zones.discard, seat) >= 2
}

/// How many more rounds a hero's cards can last, rests included, if it loses none but by resting.
pub fn rounds_left(scene: &Scene<Delve>, seat: Seat) -> usize {
    let zones = scene.rules().zones;
    let [mut hand, mut discard] = [zones.hand, zones.discard].map(|zone| count(scene, zone, seat));
    let rests =
        |hero: Figure| scene.owner(hero) == Some(seat) && scene.board().piece(hero).card.is_some();
    match count(scene, zones.played, seat) {
        1 if scene.side(true).any(rests) => (hand, discard) = (hand + discard, 0),
        1 => hand += 1,
        played => discard += played,
    }
    stamina(hand, discard)
}

/// The rounds that so many cards can last.
#[inline]
pub fn stamina(mut hand: usize, mut discard: usize) -> usize {
    let mut rounds = 0;
    while hand >= 2 || discard >= 2 {
        let (pairs, all) = (hand / 2, hand + discard);
        rounds += pairs + usize::from(all - hand % 2 >= 2);
        (hand, discard) = (all - 1, 0);
    }
    rounds
}

fn offer_cards(
    scene: &Scene<Delve>,
    zone: ZoneId,
    action: fn(CardId) -> Action,
    offers: &mut ChoiceSink<Delve>,
) {
    let Some(seat) = scene.seat() else { return };
    let cards = scene.cards(scene.own(zone, seat));
    for (index, card) in cards.iter().enumerate() {
        if !cards[..index].contains(card) {
            offers.add(seat, action(*card));
        }
    }
}

fn lay_card(play: &mut Play<Delve>, []: &[Formula; 0], action: Action) -> StepResult {
    let zones = play.rules().zones;
    let (card, from) = match action {
        Action::Lead(card) | Action::Second(card) => (card, zones.hand),
        Action::Lose(card) => (card, zones.discard),
        _ => return Ok(()),
    };
    let seat = play.scene().seat().unwrap_or_default();
    let [from, to] = [from, zones.played].map(|zone| play.scene().own(zone, seat));
    play.move_card(card, from, to)
}
