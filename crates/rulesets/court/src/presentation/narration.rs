//! The board's events in sentences, with their reasons.

use undercroft_engine::{Figure, Narration, Scene, Tag};

use crate::Court;
use crate::data::board::figures;
use crate::data::events::{Event, MoveReason, TargetReason};
use crate::data::tile::{Direction, Tile};
use crate::rules::hunting::foes_in_sight;

pub fn narrate(scene: &Scene<Court>, event: &Event, working: &str) -> Narration {
    let name = |tag: Tag| scene.name(tag.figure);
    match *event {
        Event::Wall { tile } => Narration::new(format!("A wall goes up on {tile}.")),
        Event::Placed { figure } => Narration::new(format!(
            "{} is placed on {}.",
            scene.name(figure),
            scene.board().tile(figure)
        )),
        Event::NoRoom { piece } => {
            Narration::new(format!("There is no room for {}.", piece.as_name()))
        }
        Event::Held { figure } => Narration::new(format!("{} holds.", name(figure))),
        Event::Used { by, ability, target } => {
            let abilities = &scene.rules().figure_rules(by.figure).abilities;
            let used = abilities.iter().find(|it| it.label.id == ability);
            let used = used.map_or("an ability", |it| &it.label.name);
            let on = if target == by { String::new() } else { format!(" on {}", name(target)) };
            Narration::new(format!("{} uses {used}{on}.", name(by))).minor()
        }
        Event::Targeted { by, target, pick } => targeted(scene, by.figure, target, pick).minor(),
        Event::Moved { figure, ref path, reason } => moved(scene, &name(figure), path, reason),
        Event::Stuck { figure } => {
            Narration::new(format!("{} is boxed in, and stays.", name(figure)))
        }
        Event::Attacked { by, target, damage, absorbed, hp } => {
            let mut text = match by.filter(|by| *by != target) {
                Some(by) => format!("{} hits {} for {damage}", name(by), name(target)),
                None => format!("{} takes {damage}", name(target)),
            };
            if absorbed > 0 {
                text += &format!(", {absorbed} of it absorbed");
            }
            let left = format!("{} has {hp} HP left.", name(target));
            Narration::new(text + ".").worked(damage, working).because(left)
        }
        Event::Healed { by, target, power, amount, hp, revived } => {
            let text = match (by.filter(|by| *by != target), revived) {
                (Some(by), true) => format!("{} revives {} with {hp} HP.", name(by), name(target)),
                (Some(by), false) => format!("{} heals {} by {amount}.", name(by), name(target)),
                (None, true) => format!("{} rises with {hp} HP.", name(target)),
                (None, false) => format!("{} heals by {amount}.", name(target)),
            };
            let words = Narration::new(text).worked(power, working);
            if amount < power {
                words.because(format!("Healing stops at the full {hp} HP."))
            } else {
                words
            }
        }
        Event::Became { figure, piece } => {
            let kind = scene.program().kinds.iter().find(|it| it.label.id == piece);
            Narration::new(format!(
                "{} becomes {}.",
                name(figure),
                kind.map_or("another", |it| &it.label.name)
            ))
        }
        Event::Fell { figure, leaves: true } => Narration::new(format!("{} falls.", name(figure))),
        Event::Fell { figure, leaves: false } => {
            Narration::new(format!("{} is down.", name(figure)))
        }
    }
}

fn targeted(
    scene: &Scene<Court>,
    hunter: Figure,
    target: Option<Tag>,
    pick: TargetReason,
) -> Narration {
    let who = scene.name(hunter);
    let Some(target) = target else {
        return Narration::new(format!("{who} sees nobody along a rank, file or diagonal."));
    };
    let (board, whom) = (scene.board(), scene.name(target.figure));
    let from = board.tile(hunter);
    let in_sight = figures(scene, foes_in_sight(scene, hunter));
    let away = |foe| format!("{} is {} away", scene.name(foe), from.distance(board.tile(foe)));
    let in_sight: Vec<String> = in_sight.map(away).collect();
    let words = Narration::new(format!("{who} goes for {whom}."));
    let words = words.because(format!("In its sight, {}.", in_sight.join(", ")));
    match pick {
        TargetReason::Nearest => words,
        TargetReason::Taunt => {
            words.because(format!("Among the nearest, {whom} draws its attention."))
        }
        TargetReason::Die { among } => {
            let names: Vec<String> = figures(scene, among).map(|foe| scene.name(foe)).collect();
            words.because(format!("The die picks evenly between {}.", names.join(" and ")))
        }
    }
}

fn moved(scene: &Scene<Court>, who: &str, path: &[Tile], reason: MoveReason) -> Narration {
    let (from, to) = (path[0], path[path.len() - 1]);
    let turned = |wanted: Direction| {
        let went = from.toward(to).filter(|went| *went != wanted)?;
        Some(format!("The way {wanted} is blocked, so it turns counter-clockwise to {went}."))
    };
    let (text, reasons) = match reason {
        MoveReason::Chosen => (format!("{who} moves to {to}."), [None, None]),
        MoveReason::Leap => (format!("{who} leaps to {to}."), [None, None]),
        MoveReason::Forced { by, is_push } => {
            let how = if is_push { "pushed" } else { "pulled" };
            (format!("{who} is {how} to {to} by {}.", scene.name(by)), [None, None])
        }
        MoveReason::Advance { toward } => {
            (format!("{who} advances to {to}, toward {}.", scene.name(toward)), [None, None])
        }
        MoveReason::Sidestep { toward, wanted } => {
            let text = format!("{who} sidesteps to {to}, toward {}.", scene.name(toward));
            (text, [turned(wanted), None])
        }
        MoveReason::Wander { hour, wanted } => {
            let clock = format!("{hour} o'clock is {wanted}.");
            (format!("{who} wanders to {to}."), [Some(clock), turned(wanted)])
        }
    };
    reasons.into_iter().flatten().fold(Narration::new(text), Narration::because)
}
