//! A turn's whole plan. Each die is tried on a copy, alone, and the energy is then shared out
//! between the best of them and a purchase.

use tinyvec::ArrayVec;
use undercroft_engine::{CardId, Figure, Lookahead, Seat, Shortlist, Trial, TypicalRolls};

use super::bag::Bag;
use super::bot_data::BotData;
use super::score::{room, score_after_turn};
use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::Aim;
use crate::data::turn::{EntrySource, MOST_DICE, PlanEntry};
use crate::rules::plan;

/// The purchases that are weighed, not buying included.
const BUYS: usize = 12;
/// How many of them a search is offered, which leaves it room for other ideas.
const PURCHASES: usize = 6;

/// An entry that could be added, with its best target.
#[derive(Clone, Copy, Default)]
struct Item {
    entry: PlanEntry,
    cost: i32,
    gain: f32,
    /// What empowering it adds.
    more: f32,
    is_hostile: bool,
}

type Items = ArrayVec<[Item; MOST_DICE + 1]>;

type Entries = ArrayVec<[PlanEntry; MOST_DICE + 1]>;

/// A rating, a purchase and what the rest of the energy goes on.
type Plan = (f32, Option<CardId>, Items);

/// The score after a turn with these entries added to the plan.
fn score_with(lookahead: &Lookahead<Lethe>, earlier: &[PlanEntry], entry: PlanEntry) -> f32 {
    lookahead.on_copy(|world| {
        world.board_mut().turn.plan.extend(earlier.iter().copied().chain([entry]));
        score_after_turn(world)
    })
}

/// The entry with its best target, after some `earlier` ones, and the score that it leads to.
pub fn best_entry(
    lookahead: &Lookahead<Lethe>,
    earlier: &[PlanEntry],
    entry: PlanEntry,
) -> Option<(PlanEntry, f32)> {
    let scene = lookahead.scene();
    let Some(aim) = plan::usable(&scene, entry.source)?.0.aim else {
        return Some((entry, score_with(lookahead, earlier, entry)));
    };
    let seat = scene.board().turn.seat?;
    let mut targets = lookahead.on_copy(|world| {
        world.board_mut().turn.plan.extend(earlier.iter().copied());
        let is_planned = !world.scene().board().turn.plan.is_empty();
        if let Some(fight) = world.rules().numbers.fight.filter(|_| is_planned) {
            _ = world.run(Trial::WholeScope(fight), &mut TypicalRolls::default(), None);
        }
        plan::targets(&world.scene(), aim, seat)
    });
    // Of many friends to help, only those in most need are tried.
    if matches!(aim, Aim::Hero | Aim::WoundedHero | Aim::Wounded) {
        targets.sort_unstable_by_key(|it| {
            (
                scene.board().hero(scene.owner(*it).unwrap_or(seat)) != Some(*it),
                room(&scene, *it) as i32,
                it.slot(),
            )
        });
        targets.truncate(2);
    }
    let aimed = targets.into_iter().map(|target| PlanEntry { target: Some(target), ..entry });
    aimed
        .map(|entry| (entry, score_with(lookahead, earlier, entry)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

pub fn propose_aims(
    lookahead: &Lookahead<Lethe>,
    actions: impl Iterator<Item = Action>,
    best: &mut Shortlist<Action>,
) {
    for action in actions {
        let rating = lookahead.on_copy(|after| {
            _ = after.run(Trial::Action(action), &mut TypicalRolls::default(), None);
            score_after_turn(after)
        });
        best.add(rating, [action]);
    }
}

pub fn propose_plans(
    data: &BotData,
    lookahead: &Lookahead<Lethe>,
    hero: Figure,
    seat: Seat,
    actions: impl Iterator<Item = Action> + Clone,
    best: &mut Shortlist<Action>,
) {
    let scene = lookahead.scene();
    let (energy, empower) = (plan::spare_energy(&scene), scene.rules().numbers.empower);
    let mut idle = None;
    let items = actions.clone().filter_map(|action| {
        let Action::Use(source) = action else { return None };
        let idle = *idle.get_or_insert_with(|| lookahead.on_copy(score_after_turn));
        let (entry, score) =
            best_entry(lookahead, &[], PlanEntry { source, ..PlanEntry::default() })?;
        let cost = plan::cost(&scene, &entry);
        let can_empower = plan::can_empower(&scene, source) && cost + empower <= energy;
        let more = can_empower
            .then(|| score_with(lookahead, &[], PlanEntry { empowered: true, ..entry }) - score);
        let is_hostile =
            entry.target.is_some_and(|it| scene.rules().figure_rules(it).side.is_enemy());
        Some(Item { entry, cost, gain: score - idle, more: more.unwrap_or(0.0), is_hostile })
    });
    let items: Items = items.collect();

    let bag = Bag::of(data, &scene, hero, seat);
    let buys = actions.filter_map(|action| match action {
        Action::Buy(card) => Some(Some(card)),
        _ => None,
    });
    let rated = [None].into_iter().chain(buys).take(BUYS).map(|buy| {
        let price = buy.and_then(|card| scene.rules().card(card).buy).unwrap_or(0);
        let (gain, chosen) = share_out(items, energy - price, empower);
        (gain + buy.map_or(0.0, |card| bag.gain_of_buying(card)), buy, chosen)
    });
    let mut plans: ArrayVec<[Plan; BUYS]> = rated.collect();
    plans.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    for (rating, buy, chosen) in plans.iter().take(best.room().min(PURCHASES)) {
        best.add(*rating, actions_of(*buy, &in_order(lookahead, *chosen)));
    }
    if best.room() > 1 {
        propose_variations(lookahead, plans[0], &items, best);
    }
}

/// The best plan with its free entry, such as a potion, turned the other way, and with all its harm
/// aimed at each enemy in turn.
fn propose_variations(
    lookahead: &Lookahead<Lethe>,
    (rating, buy, chosen): Plan,
    items: &Items,
    best: &mut Shortlist<Action>,
) {
    for item in items.iter().filter(|it| !matches!(it.entry.source, EntrySource::Die(_))) {
        let mut other = chosen;
        other.retain(|it| it.entry.source != item.entry.source);
        if other.len() == chosen.len() {
            other.push(*item);
        }
        best.add(rating - item.gain.abs(), actions_of(buy, &in_order(lookahead, other)));
    }
    let (scene, entries) = (lookahead.scene(), in_order(lookahead, chosen));
    let Some(seat) = scene.board().turn.seat else { return };
    let score = |entries: &[PlanEntry]| {
        entries.split_last().map_or(0.0, |(last, earlier)| score_with(lookahead, earlier, *last))
    };
    for enemy in scene.board().enemies() {
        let mut aimed = entries;
        for entry in &mut aimed {
            let aim = plan::usable(&scene, entry.source).and_then(|it| it.0.aim);
            if aim.is_some_and(|aim| plan::targets(&scene, aim, seat).contains(&enemy)) {
                entry.target = Some(enemy);
            }
        }
        if aimed.iter().zip(&entries).any(|(a, b)| a.target != b.target) {
            best.add(rating - (score(&entries) - score(&aimed)).abs(), actions_of(buy, &aimed));
        }
    }
}

fn actions_of(buy: Option<CardId>, entries: &[PlanEntry]) -> impl Iterator<Item = Action> {
    let uses =
        entries.iter().flat_map(|it| [Some(Action::Use(it.source)), it.target.map(Action::Aim)]);
    let tokens = entries.iter().filter(|it| it.empowered).map(|it| Action::Empower(it.source));
    buy.map(Action::Buy).into_iter().chain(uses.flatten()).chain(tokens).chain([Action::Fight])
}

/// Spends energy on whatever gains most for it, again and again. It gives the gain and the items.
fn share_out(mut open: Items, mut energy: i32, empower: i32) -> (f32, Items) {
    let (mut total, mut chosen) = (0.0, Items::new());
    loop {
        let plain = open.iter().enumerate().map(|(nth, it)| (it.gain, it.cost, Some(nth), None));
        let both = open.iter().enumerate().filter(|(_, it)| it.more > 0.0);
        let both = both
            .map(|(nth, it)| (it.gain + it.more, it.cost + empower, Some(nth), Some(chosen.len())));
        let tokens = chosen.iter().enumerate().filter(|(_, it)| !it.entry.empowered);
        let tokens = tokens.map(|(nth, it)| (it.more, empower, None, Some(nth)));
        let deals = plain.chain(both).chain(tokens).filter(|it| it.0 > 0.0 && it.1 <= energy);
        let rate = |(gain, cost, ..): &(f32, i32, _, _)| gain / (*cost as f32 + 0.1);
        let Some((gain, cost, added, empowered)) = deals.max_by(|a, b| rate(a).total_cmp(&rate(b)))
        else {
            return (total, chosen);
        };
        chosen.extend(added.map(|nth| open.remove(nth)));
        empowered.into_iter().for_each(|nth| chosen[nth].entry.empowered = true);
        (total, energy) = (total + gain, energy - cost);
    }
}

/// Help comes before harm, and cheap harm before dear. Each harm is aimed at what the rest leaves.
fn in_order(lookahead: &Lookahead<Lethe>, mut chosen: Items) -> Entries {
    chosen.sort_unstable_by_key(|it| (it.is_hostile, it.cost, it.gain.to_bits()));
    let mut entries = Entries::new();
    for item in chosen {
        let entry = match item.is_hostile && !entries.is_empty() {
            true => best_entry(lookahead, &entries, item.entry).map(|(entry, _)| entry),
            false => Some(item.entry),
        };
        entries.extend(entry);
    }
    entries
}
