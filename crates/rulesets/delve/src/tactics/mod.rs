//! Playing a campaign. Cards and hexes are rated from what the cards' steps say; a target is chosen
//! by trying the attack on a copy, so whatever it sets off is counted.

mod field;
mod route;
mod score;
mod turns;
mod uses;
mod weights;

use arrayvec::ArrayVec;
use undercroft_engine::{Bench, CardId, Choice, Figure, Game, Intentions, Playout, Scene, Seat};
use undercroft_engine::{Piece, Tactics, Verdict, limits};

use crate::action::Action;
use crate::board::Reading;
use crate::content::{Half, Stat};
use crate::events::Side;
use crate::{Delve, Hexes, hands, walking};
use field::{Field, SPOTS};
use route::Route;
use score::{score, spoils};
use turns::Planner;
use uses::Use;
use weights::W;

pub struct Lore {
    /// By card: its top and its bottom.
    cards: Vec<[Printed; 2]>,
    basics: [Printed; 2],
    /// By seat: the mean range of its hero's attacks, and the share of them that have a range.
    ranges: [f32; limits::SEATS],
    ranged: [f32; limits::SEATS],
    rest_heals: i32,
}

struct Printed {
    does: Use,
    lost: bool,
    xp: i32,
}

impl Lore {
    /// A banned card has only the basic actions.
    fn halves(&self, scene: &Scene<Delve>, card: CardId) -> &[Printed; 2] {
        if scene.is_banned(Piece::Card(card)) { &self.basics } else { &self.cards[card.index()] }
    }

    /// What a card is worth in general.
    fn worth(&self, scene: &Scene<Delve>, card: CardId) -> f32 {
        let half = |it: &Printed| it.does.worth() * if it.lost { W.card_lost } else { 1.0 };
        self.halves(scene, card).iter().map(half).sum()
    }
}

impl Tactics for Delve {
    type Lore = Lore;

    fn playouts(_: u8) -> u32 {
        64
    }

    fn study(game: &Game<Delve>, players: u8) -> Lore {
        let (rules, program) = (game.rules(), game.program());
        let read = |Half { effects, lost, xp, .. }| Printed {
            does: Use::of(rules, program.deeds(effects)),
            lost,
            xp,
        };
        let halves = |card| rules.ability(card).map(|it| it.halves).unwrap_or_default();
        let mut lore = Lore {
            cards: program.card_ids().map(|card| halves(card).map(read)).collect(),
            basics: rules.basics.map(read),
            ranges: [1.0; limits::SEATS],
            ranged: [0.0; limits::SEATS],
            rest_heals: program.argument("rest", "heal").unwrap_or(0).clamp(0, 99),
        };
        for seat in Seat::all(players) {
            let hand = program[rules.zones.hand].holds.iter();
            let hand = hand.filter(|(_, holder)| holder.is_none_or(|holder| holder == seat));
            let halves = hand.flat_map(|(card, _)| &lore.cards[card.index()]);
            let ranges: Vec<_> =
                halves.flat_map(|it| it.does.strikes()).map(|it| it.range).collect();
            let mean = |sum: i32| sum as f32 / ranges.len().max(1) as f32;
            lore.ranges[seat.index()] = mean(ranges.iter().map(|it| it.unwrap_or(1)).sum());
            lore.ranged[seat.index()] = mean(ranges.iter().flatten().count() as i32);
        }
        lore
    }

    fn propose(
        lore: &Lore,
        bench: &Bench<Delve>,
        choices: &[Choice<Action>],
        best: &mut Intentions<Action>,
    ) {
        let scene = &bench.scene();
        let actions = || choices.iter().filter_map(|choice| choice.action);
        let Some((first, seat)) = choices.first().and_then(|it| Some((it.action?, it.seat))) else {
            return;
        };
        let Some(hero) = scene.side(true).find(|hero| scene.owner(*hero) == Some(seat)) else {
            return;
        };
        let planner = |cards: &[CardId]| Planner::new((lore, bench, scene), (hero, seat), cards);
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
                    1 + usize::from(side == Side::Bottom),
                    best,
                );
            }
            (Action::Move { steps, .. }, _) => {
                propose_moves((lore, scene), (hero, seat), steps, actions(), best)
            }
            (Action::Buy(_), _) => {
                let worth = |action| (item_worth(lore, scene, seat, action), action);
                let rated = actions().map(worth).max_by(|a, b| a.0.total_cmp(&b.0));
                rated.into_iter().for_each(|(worth, action)| best.add(worth, [action]));
            }
            _ => actions().for_each(|action| best.add(rate(lore, bench, action), [action])),
        }
    }

    fn judge(lore: &Lore, Playout { start, now, rounds, verdict }: &Playout<Delve>) -> Option<f32> {
        let has_moved_on = now.board().in_town || now.board().scenario != start.board().scenario;
        let is_won = *verdict == Some(Verdict::Win) || (has_moved_on && verdict.is_none());
        let is_tried_again = now.round() != start.round() + rounds;
        let standing = |scene| -> f32 { score(scene) + prospects(lore, scene) };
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
fn prospects(lore: &Lore, scene: &Scene<Delve>) -> f32 {
    let allowed = (scene.scenario().last_round + 1 - scene.round() as i32).max(0) as usize;
    let prospect = |hero: Figure| {
        let seat = scene.owner(hero)?;
        let route = Route::of(scene, hero, lore.ranges[seat.index()]);
        let rounds = hands::rounds_left(scene, seat).min(allowed + 1) as f32;
        Some(W.card_ahead * rounds.sqrt() - W.step_ahead * route.cost(scene.board().hex(hero)))
    };
    scene.side(true).filter_map(prospect).sum()
}

fn rate(lore: &Lore, bench: &Bench<Delve>, action: Action) -> f32 {
    if let Action::Lose(card) = action {
        return -lore.worth(&bench.scene(), card);
    }
    bench.trying(|after| {
        after.suppose_action(action);
        score(&after.scene())
    })
}

/// Each hex is rated with what the rest of the turn can do from it, any second move included.
fn propose_moves(
    (lore, scene): (&Lore, &Scene<Delve>),
    (hero, seat): (Figure, Seat),
    steps: u8,
    moves: impl Iterator<Item = Action>,
    best: &mut Intentions<Action>,
) {
    let rest = Use::of(scene.rules(), scene.deeds_ahead().skip(1));
    let further = Field::steps(scene, hero, &rest);
    let field = Field::of(scene, hero, i32::from(steps) + further, lore.ranges[seat.index()]);
    let mut values = [0.0; SPOTS];
    field.add_use(&rest, &mut values);
    let open = walking::open_to_heroes(scene);
    for action in moves {
        let Action::Move { to, .. } = action else { continue };
        let ends = Hexes::only(to).spread(open, further as usize);
        let ends = field.spots.iter().zip(values).filter(|(spot, _)| ends.has(spot.hex));
        let on_the_way = |end| if end == to { 0.0 } else { field.underfoot(to) };
        let ratings = ends.map(|(spot, value)| spot.value + value + on_the_way(spot.hex));
        best.add(ratings.fold(f32::MIN, f32::max), [action]);
    }
}

fn item_worth(lore: &Lore, scene: &Scene<Delve>, seat: Seat, action: Action) -> f32 {
    let Action::Buy(Some(index)) = action else { return 0.0 };
    let item = scene.rules().items[usize::from(index)];
    let ranged = lore.ranged[seat.index()];
    let adds = scene.rules().conditions[item.index()].adds.into_iter().zip(W.item).enumerate();
    let stats = adds.map(|(stat, (adds, worth))| {
        let needs_range = stat == Stat::Ranged as usize || stat == Stat::Range as usize;
        let used = if stat == Stat::Melee as usize {
            1.0 - ranged
        } else if needs_range {
            ranged
        } else {
            1.0
        };
        adds as f32 * worth * used
    });
    stats.sum::<f32>() + W.item_trigger * scene.program()[item].label.rules.len().min(1) as f32
}
