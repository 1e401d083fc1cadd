//! The enemies' intentions, attacks and wounds, in words.

use undercroft_engine::{Figure, Narration};

use crate::data::board::Place;
use crate::data::content::Stat;
use crate::data::events::{DamageKind, Event};
use crate::data::queries::SceneExt;

use super::{Narrator, sum};

impl Narrator<'_> {
    pub(super) fn of_combat(&self, event: &Event) -> Option<Narration> {
        let (scene, name) = (self.0, |figure| self.0.name(figure));
        Some(match *event {
            Event::Exchange => Narration::new("A new exchange begins.").minor(),
            Event::Intentions { ref dice, again } => {
                let each = dice
                    .iter()
                    .map(|it| format!("{}, {} ({})", name(it.enemy.figure), it.name, it.face));
                let lead = if again { "New intention" } else { "Intentions" };
                Narration::new(format!("{lead}: {}.", each.collect::<Vec<_>>().join("; ")))
            }
            Event::Intends { enemy, .. } => {
                let intention = scene.intention(enemy.figure)?;
                Narration::new(format!("{}: {}.", name(enemy.figure), intention.label.name))
                    .because(scene.program().text_of(intention.effects))
            }
            Event::Picked { figure } => {
                Narration::new(format!("The lead picks {}.", name(figure.figure))).minor()
            }
            Event::Attacks { by, attack: 0, .. } => self.stat(
                Narration::new(format!("{} has no Attack.", name(by.figure))),
                by.figure,
                Stat::Attack,
            ),
            Event::Attacks { by, target, attack } => {
                let whom = match scene.side(target.figure) {
                    side if !side.is_enemy() => "who blocks",
                    _ if scene.board().minions().next().is_some() => "the leftmost minion",
                    _ => "since no minion stands",
                };
                let text = format!(
                    "{} attacks {}, {whom}, with Attack {attack}.",
                    name(by.figure),
                    name(target.figure)
                );
                self.stat(Narration::new(text), by.figure, Stat::Attack).minor()
            }
            Event::Dodge { by, figure, roll, needed, dodged } => {
                let printed = scene.printed(figure.figure, Stat::Dodge);
                let bonus = match printed - i32::from(needed) {
                    0 => String::new(),
                    _ => format!(" (Dodge {printed}+, with its bonus)"),
                };
                let verb = if dodged { "dodges" } else { "fails to dodge" };
                let whom = by.map(|by| format!(" {}", name(by.figure))).unwrap_or_default();
                Narration::new(format!("{} {verb}{whom}, with a {roll}.", name(figure.figure)))
                    .because(format!("It needed {needed} or more{bonus}."))
            }
            Event::Struck { .. } => self.of_packet(event)?,
            Event::Healed { target, healed, most, ref working, .. } => {
                let words =
                    Narration::new(format!("{} heals {}.", name(target.figure), wounds(healed)))
                        .worked(most, working);
                if healed < most {
                    words.because(format!("It had no more, of the {most} that could be healed."))
                } else {
                    words
                }
            }
            Event::Fell { figure, place } => {
                let fate = match place {
                    Place::Hero(_) => "falls",
                    Place::Ally(..) => "is destroyed",
                    Place::Front(_) | Place::Boss => "is defeated",
                };
                Narration::new(format!("{} {fate}.", name(figure.figure)))
            }
            _ => return None,
        })
    }

    fn of_packet(&self, event: &Event) -> Option<Narration> {
        let Event::Struck {
            by,
            target,
            blow,
            damage,
            armor,
            prevented,
            wounds: taken,
            ref working,
            ..
        } = *event
        else {
            return None;
        };
        let (whom, harm) = (self.0.name(target.figure), wounds(taken));
        let text = match (by.filter(|by| *by != target).map(|by| self.0.name(by.figure)), blow) {
            (None, _) => format!("{whom} takes {harm}."),
            (Some(by), DamageKind::Attack) => format!("{by} hits {whom}: {harm}."),
            (Some(by), DamageKind::Trample) => format!("{by} tramples on to {whom}: {harm}."),
            (Some(by), DamageKind::Splash) => format!("{by} splashes {whom}: {harm}."),
            (Some(by), DamageKind::Ability) => format!("{by} strikes {whom}: {harm}."),
        };
        let excess = damage - armor - prevented - taken;
        let parts = [
            (damage, "damage"),
            (-armor, "Armor"),
            (-prevented, "prevented"),
            (-excess, "past its limit"),
        ];
        let words = Narration::new(text).worked(damage, working);
        Some(sum(words, taken, parts.map(|(number, name)| (number, name.to_owned()))))
    }

    /// Adds what a stat is made of, if more than its printed number.
    fn stat(&self, words: Narration, figure: Figure, stat: Stat) -> Narration {
        let (scene, program, rules) = (self.0, self.0.program(), self.0.rules());
        let held = scene.statuses(figure).map(|(status, amount)| {
            let adds = rules.status_rules[status.index()].adds.0[stat as usize];
            (adds.saturating_mul(amount), program[status].label.name.clone())
        });
        let worn = scene.equipment(figure).iter();
        let worn =
            worn.map(|it| (rules.card(*it).adds.0[stat as usize], program[*it].label.name.clone()));
        let printed = (scene.printed(figure, stat), "printed".to_owned());
        sum(words, scene.stat(figure, stat), [printed].into_iter().chain(held).chain(worn))
    }
}

fn wounds(count: i32) -> String {
    match count {
        0 => "no wounds".to_owned(),
        1 => "1 wound".to_owned(),
        _ => format!("{count} wounds"),
    }
}
