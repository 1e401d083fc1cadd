//! Playing a campaign. Cards and hexes are rated from what the cards' steps say; a target is chosen
//! by trying the attack on a copy, so whatever it sets off is counted.

mod bot_data;
mod field;
mod route;
mod score;
mod shopping;
mod turns;
mod uses;
mod weights;

use arrayvec::ArrayVec;
use undercroft_engine::{
    CardId, Choice, Figure, Game, Lookahead, Playout, Scene, Seat, Shortlist, Tactics, Trial,
    TypicalRolls, Verdict,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::events::HalfSide;
use crate::data::hex::HexSet;
use crate::rules::{hands, walking};
use bot_data::BotData;
use field::{Field, SPOTS};
use route::Route;
use score::{score, spoils};
use shopping::item_worth;
use turns::Planner;
use uses::Use;
use weights::W;

impl Tactics for Delve {
    type BotData = BotData;

    fn playouts(_: u8) -> u32 {
        64
    }

    fn prepare(game: &Game<Delve>, players: u8) -> BotData {
        BotData::of(game, players)
    }

    fn propose(
        data: &BotData,
        lookahead: &Lookahead<Delve>,
        choices: &[Choice<Action>],
        best: &mut Shortlist<Action>,
    ) {
        let scene = &lookahead.scene();
        let actions = || choices.iter().filter_map(|choice| choice.action);
        let Some((first, seat)) = choices.first().and_then(|it| Some((it.action?, it.seat))) else {
            return;
        };
        let Some(hero) = scene.side(true).find(|hero| scene.owner(*hero) == Some(seat)) else {
            return;
        };
        let planner = |cards: &[CardId]| Planner::new(data, lookahead, scene, hero, seat, cards);
        let cards_in = |zone| scene.cards(scene.own(zone, seat));
        let zones = scene.rules().zones;
        match (first, scene.board().turn) {
            (Action::Lead(_) | Action::Second(_), _) => {
                let (lead, hand) = (cards_in(zones.played).first(), cards_in(zones.hand));
                let cards: ArrayVec<CardId, 16> =
                    lead.into_iter().chain(hand).copied().take(16).collect();
                let planner = planner(&cards);
                planner.propose_pairs(&cards, lead.copied(), best);
                if actions().any(|action| action == Action::Rest) {
                    best.add(planner.rate_rest(hand.len()), [Action::Rest]);
                }
            }
            (Action::TopCard { .. }, Some(turn)) => {
                planner(&turn.cards).propose_halves(turn, 0, best)
            }
            (Action::Half { side, .. }, Some(turn)) => {
                planner(&turn.cards).propose_halves(
                    turn,
                    1 + usize::from(side == HalfSide::Bottom),
                    best,
                );
            }
            (Action::Move { steps, .. }, _) => {
                propose_moves(data, scene, hero, seat, steps, actions(), best)
            }
            (Action::Buy(_), _) => best.add_best(actions(), |it| item_worth(data, scene, seat, it)),
            _ => actions().for_each(|action| best.add(rate(data, lookahead, action), [action])),
        }
    }

    fn judge(
        data: &BotData,
        Playout { start, now, rounds, verdict }: &Playout<Delve>,
    ) -> Option<f32> {
        let has_moved_on = now.board().in_town || now.board().scenario != start.board().scenario;
        let is_won = *verdict == Some(Verdict::Win) || (has_moved_on && verdict.is_none());
        let is_tried_again = now.round() != start.round() + rounds;
        let standing = |scene| -> f32 { score(scene) + prospects(data, scene) };
        if is_won {
            let monsters_gone = start.side(true).count() as f32 * score::life(W.low);
            let spoils = if has_moved_on { spoils(now).max(spoils(start)) } else { 0.0 };
            Some(standing(start).max(monsters_gone) + spoils - score::spoils(start) + W.stake)
        } else if verdict.is_some() || is_tried_again {
            Some(standing(start) - 2.0 * W.stake)
        } else {
            (*rounds as f32 >= W.rounds_ahead).then(|| standing(now))
        }
    }
}

/// What the heroes' cards and places promise for the rounds to come.
fn prospects(data: &BotData, scene: &Scene<Delve>) -> f32 {
    let allowed = (scene.scenario().last_round + 1 - scene.round() as i32).max(0) as usize;
    let prospect = |hero: Figure| {
        let seat = scene.owner(hero)?;
        let route = Route::of(scene, hero, data.ranges[seat.index()]);
        let rounds = hands::rounds_left(scene, seat).min(allowed + 1) as f32;
        Some(W.card_ahead * rounds.sqrt() - W.step_ahead * route.cost(scene.board().hex(hero)))
    };
    scene.side(true).filter_map(prospect).sum()
}

fn rate(data: &BotData, lookahead: &Lookahead<Delve>, action: Action) -> f32 {
    if let Action::Lose(card) = action {
        return -data.worth(&lookahead.scene(), card);
    }
    lookahead.on_copy(|after| {
        _ = after.run(Trial::Action(action), &mut TypicalRolls::default(), None);
        score(&after.scene())
    })
}

/// Each hex is rated with what the rest of the turn can do from it, any second move included.
fn propose_moves(
    data: &BotData,
    scene: &Scene<Delve>,
    hero: Figure,
    seat: Seat,
    steps: u8,
    moves: impl Iterator<Item = Action>,
    best: &mut Shortlist<Action>,
) {
    let rest = Use::of(scene.rules(), scene.summaries_ahead().skip(1));
    let further = Field::steps(scene, hero, &rest);
    let field = Field::of(scene, hero, i32::from(steps) + further, data.ranges[seat.index()]);
    let mut values = [0.0; SPOTS];
    field.add_use(&rest, &mut values);
    let open = walking::open_to_heroes(scene);
    for action in moves {
        let Action::Move { to, .. } = action else { continue };
        let ends = HexSet::only(to).spread(open, further as usize);
        let ends = field.spots.iter().zip(values).filter(|(spot, _)| ends.has(spot.hex));
        let on_the_way = |end| if end == to { 0.0 } else { field.underfoot(to) };
        let ratings = ends.map(|(spot, value)| spot.value + value + on_the_way(spot.hex));
        best.add(ratings.fold(f32::MIN, f32::max), [action]);
    }
}
