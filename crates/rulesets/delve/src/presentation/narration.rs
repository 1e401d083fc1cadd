//! A campaign's events in sentences, with their reasons.

use undercroft_engine::{Figure, Id, Label, Narration, Scene, StatusId, Tag, addend};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Modifier, Stat};
use crate::data::events::{BoardEvent, DamageTerms, Event};
use crate::data::route::{FocusReason, FocusRoute};
use crate::rules::order;

fn name_in<'a>(labels: impl IntoIterator<Item = &'a Label>, id: Id) -> String {
    labels
        .into_iter()
        .find(|label| label.id == id)
        .map_or_else(|| id.as_name(), |it| it.name.clone())
}

pub fn narrate(scene: &Scene<Delve>, event: &Event, working: &str) -> Narration {
    let program = scene.program();
    let name = |tag: Tag| scene.name(tag.figure);
    let card = |id: Id| program.card_name(id);
    let kind = |id: Id| name_in(program.kinds.iter().map(|kind| &kind.label), id);
    match *event {
        Event::Board(BoardEvent::SetUp { .. }) => {
            Narration::new(format!("The heroes enter {}.", scene.scenario().label.name))
        }
        Event::Board(BoardEvent::Town) => Narration::new("The heroes climb back up to town."),
        Event::Bought { hero, item, price } => {
            let item = name_in(program.statuses.iter().map(|status| &status.label), item);
            Narration::new(format!("{} buys {item} for {price} gold.", name(hero)))
        }
        Event::Gained { hero, gold, xp } => {
            let (amount, what) = if xp == 0 { (gold, "gold") } else { (xp, "experience") };
            let verb = if amount < 0 { "loses" } else { "gains" };
            Narration::new(format!("{} {verb} {} {what}.", name(hero), amount.unsigned_abs()))
                .worked(amount, working)
        }
        Event::Forced { by, figure, is_push } => Narration::new(format!(
            "{} {} {}.",
            name(by),
            if is_push { "pushes" } else { "pulls" },
            name(figure)
        )),
        Event::Board(BoardEvent::Opened { hero, hex }) => {
            Narration::new(format!("{} opens the door on {hex}.", name(hero)))
                .because("Any monsters behind it first act next round.")
        }
        Event::Board(BoardEvent::Picked { seat, hero }) => {
            Narration::new(format!("Player {} plays the {}.", seat.number(), kind(hero)))
        }
        Event::Behaviour { card: id } => {
            let behaviour =
                program.card_named(id.as_str()).and_then(|it| scene.rules().behaviour(it));
            let monster = behaviour.map_or("A monster", |it| &program[it.monster].label.name);
            Narration::new(format!("{monster} turns over {}.", card(id)))
        }
        Event::Board(BoardEvent::Ordered) => {
            let names: Vec<String> =
                order::in_order(scene).iter().map(|it| scene.name(*it)).collect();
            Narration::new(format!("The order is {}.", names.join(", ")))
        }
        Event::Revealed { hero, cards: [lead, second] } => {
            Narration::new(format!("{} shows {} and {}.", name(hero), card(lead), card(second)))
        }
        Event::Planned { hero, top, bottom, xp } => {
            let half = |half: &str, id: Option<Id>| {
                id.map_or(format!("the basic {half} action"), |id| {
                    format!("the {half} of {}", card(id))
                })
            };
            let xp = if xp > 0 { format!(", for {xp} experience") } else { String::new() };
            Narration::new(format!(
                "{} uses {} and {}{xp}.",
                name(hero),
                half("top", top),
                half("bottom", bottom)
            ))
        }
        Event::Rested { hero, lost } => Narration::new(format!(
            "{} rests, and loses {}.",
            name(hero),
            lost.map_or("nothing".into(), card)
        )),
        Event::Focused { monster, focus, route, steps } => match focus.zip(route) {
            Some((focus, route)) => focused(scene, monster.figure, focus.figure, route, steps),
            None => Narration::new(format!("{} stays.", name(monster)))
                .because("It can reach no hex from which to attack a hero."),
        },
        Event::Moved { figure, ref path } => {
            let verb = if path.len() > 1 { "moves to" } else { "stays on" };
            Narration::new(format!("{} {verb} {}.", name(figure), scene.board().hex(figure.figure)))
        }
        Event::Trap { hero, hex } => {
            Narration::new(format!("{} springs the trap on {hex}.", name(hero)))
        }
        Event::Took { hero, hex, gold, key } => {
            let things =
                [(gold > 0 || !key).then(|| format!("{gold} gold")), key.then(|| "the key".into())];
            let things: Vec<String> = things.into_iter().flatten().collect();
            Narration::new(format!("{} takes {} from {hex}.", name(hero), things.join(" and ")))
        }
        Event::Attacked { by, target, missed: true, sum, .. } => {
            with_both(Narration::new(format!("{} misses {}.", name(by), name(target))), &sum)
        }
        Event::Attacked { by, target, damage, sum, .. } => {
            let mut terms = hit_sum(scene, by.figure, target.figure, &sum);
            if damage != sum.damage() {
                terms += &format!("{} from triggers", addend(damage.saturating_sub(sum.damage())));
            }
            let words = Narration::new(format!("{} hits {} for {damage}.", name(by), name(target)));
            with_both(
                words.worked(sum.attack, working).because(format!("{damage} = {terms}.")),
                &sum,
            )
        }
        Event::Hurt { target, damage, .. } => {
            Narration::new(format!("{} takes {damage} damage.", name(target)))
                .worked(damage, working)
        }
        Event::Healed { target, cures: true, .. } => {
            Narration::new(format!("{} is cured instead of healed.", name(target)))
        }
        Event::Healed { target, amount, hp, printed, bonus, .. } => {
            let healed = if amount == 0 { "nothing".to_owned() } else { amount.to_string() };
            let mut words = Narration::new(format!("{} heals {healed}.", name(target)))
                .worked(printed, working);
            if let Some(healer) = scene.actor().filter(|_| bonus != 0) {
                words = words.because(format!(
                    "The heal is {printed}{}.",
                    terms(scene, healer, Stat::Healing, 1)
                ));
            }
            if amount < printed.saturating_add(bonus) {
                words = words.because(format!("Healing stops at the full {hp} HP."));
            }
            words
        }
        Event::FullHp { figure, hp, full_hp } => {
            Narration::new(format!("{} has {hp} of {full_hp} HP.", name(figure)))
        }
        Event::Fell { figure, out_of_cards: true, .. } if !scene.rules().is_hero(figure.figure) => {
            Narration::new(format!("{} goes with its hero.", name(figure)))
        }
        Event::Fell { figure, out_of_cards: true, .. } => {
            Narration::new(format!("{} is exhausted.", name(figure)))
                .because("Playing takes two cards in hand, and resting two in the discard.")
        }
        Event::Fell { figure, .. } if scene.rules().is_hero(figure.figure) => {
            Narration::new(format!("{} falls, exhausted.", name(figure)))
        }
        Event::Fell { figure, coin, .. } => {
            let coin = if coin.is_some() { ", and leaves a coin" } else { "" };
            Narration::new(format!("{} is defeated{coin}.", name(figure)))
        }
        Event::Board(BoardEvent::Summoned { figure, .. }) => Narration::new(format!(
            "{} is summoned on {}.",
            name(figure),
            scene.board().hex(figure.figure)
        ))
        .because(
            "That is the free hex by its summoner that is nearest a foe. It first acts next round.",
        ),
        Event::NotSummoned { monster, has_spare } => {
            let cause = if has_spare {
                "no adjacent hex is free"
            } else {
                "every such figure is on the map"
            };
            Narration::new(format!("No {} comes: {cause}.", kind(monster)))
        }
    }
}

fn with_both(words: Narration, hit: &DamageTerms) -> Narration {
    let both = |other: Modifier| {
        if other.name() == hit.modifier.name() {
            return format!("It drew two modifiers, and both are {}.", other.name());
        }
        format!(
            "It drew two modifiers, and {} counts and not {}.",
            hit.modifier.name(),
            other.name()
        )
    };
    hit.passed_over.map(both).into_iter().fold(words, Narration::because)
}

/// Each status's part in a stat, as terms of a sum: " + 1 Whetstone".
fn terms(scene: &Scene<Delve>, figure: Figure, stat: Stat, sign: i32) -> String {
    let term = |(status, amount): (StatusId, i32)| {
        let adds =
            scene.rules().status_rules[status.index()].adds[stat as usize].saturating_mul(amount);
        (adds != 0).then(|| {
            format!("{} {}", addend(adds.saturating_mul(sign)), scene.program()[status].label.name)
        })
    };
    scene.statuses(figure).filter_map(term).collect()
}

/// "3 + 1 modifier − 1 Shield + 1 Poison"
fn hit_sum(scene: &Scene<Delve>, by: Figure, target: Figure, hit: &DamageTerms) -> String {
    let bonuses = terms(scene, by, if hit.ranged { Stat::Ranged } else { Stat::Melee }, 1);
    let mut sum = match (hit.modifier, hit.bonus) {
        (Modifier::Add(change), _) => format!("{}{bonuses}{} modifier", hit.attack, addend(change)),
        (_, 0) => format!("{} × 2 modifier", hit.attack),
        _ => format!("({}{bonuses}) × 2 modifier", hit.attack),
    };
    sum += &terms(scene, target, Stat::Shield, -1);
    if hit.pierced > 0 {
        sum += &format!("{} pierced", addend(hit.pierced));
    }
    if hit.modified().is_some_and(|attack| attack < hit.shield - hit.pierced) {
        sum = format!("({sum}, at least 0)");
    }
    sum + &terms(scene, target, Stat::DamageTaken, 1)
}

fn focused(
    scene: &Scene<Delve>,
    monster: Figure,
    focus: Figure,
    route: FocusRoute,
    steps: i32,
) -> Narration {
    let (who, whom) = (scene.name(monster), scene.name(focus));
    let nearest = match route.steps {
        0 => format!("It can attack {whom} from where it stands"),
        1 => format!("It can attack {whom} from {}, 1 step away", route.goal),
        steps => format!("It can attack {whom} from {}, {steps} steps away", route.goal),
    };
    let tie = match route.reason {
        FocusReason::FewestSteps => "; no other hero takes so few.".to_owned(),
        FocusReason::SmallerRange => {
            format!(". Another hero takes as few steps, but {whom} is at a smaller range.")
        }
        FocusReason::TurnOrder => {
            format!(". Another hero is as near in steps and range, but {whom} acts earlier.")
        }
    };
    let words = Narration::new(format!("{who} focuses on {whom}.")).because(nearest + &tie);
    if route.attacks() {
        return words.minor();
    }
    let words = words
        .because(format!("With a move of {steps} it cannot get there, and so does not attack."));
    if route.end == scene.board().hex(monster) { words } else { words.minor() }
}
