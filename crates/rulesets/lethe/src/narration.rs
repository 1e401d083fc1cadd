//! Events in words, with the reasons behind their numbers.

use undercroft_engine::{Figure, Id, Scene, Seat, Words};

use crate::Lethe;
use crate::board::Place;
use crate::catalog::line_text;
use crate::content::{Face, Stat};
use crate::damage::Blow;
use crate::events::Event;
use crate::fight::Fizzle;
use crate::reading::Reading;
use crate::turn::{Die, Source};

/// "Energy 2", "Obol 3", "Cleave" or "Cleave, boosted".
pub fn die_words(scene: &Scene<Lethe>, die: &Die) -> String {
    let (name, faces) = (&scene.program()[die.card].label.name, scene.rules().card(die.card).faces);
    match die.face.zip(faces).map(|(face, faces)| faces[usize::from(face)]) {
        Some(Face::Energy(energy)) if scene.rules().card(die.card).buy.is_some() => {
            format!("{energy} energy on {name}")
        }
        Some(Face::Energy(energy)) => format!("{energy} energy"),
        Some(Face::Boosted) => format!("{name}, boosted"),
        Some(Face::Plain) | None => name.clone(),
    }
}

struct Teller<'a>(&'a Scene<'a, Lethe>);

pub fn narrate(scene: &Scene<Lethe>, event: &Event, working: &str) -> Words {
    let teller = Teller(scene);
    let words = teller.of_setting(event).or_else(|| teller.of_turn(event, working));
    words.or_else(|| teller.of_combat(event)).unwrap_or_default()
}

impl Teller<'_> {
    fn hero(&self, seat: Option<Seat>) -> String {
        let hero = seat.and_then(|seat| self.0.board().hero(seat));
        hero.map_or("A hero".to_owned(), |hero| self.0.name(hero))
    }

    fn card(&self, id: Id) -> String {
        let program = self.0.program();
        program
            .card_named(id.as_str())
            .map_or(id.as_name(), |card| program[card].label.name.clone())
    }

    fn encounter(&self, id: Id) -> &str {
        let encounter = self.0.rules().encounters.iter().find(|it| it.label.id == id);
        encounter.map_or("", |it| &it.label.name)
    }

    /// Set-up, the enemies' coming and the break.
    fn of_setting(&self, event: &Event) -> Option<Words> {
        let (scene, name) = (self.0, |figure| self.0.name(figure));
        Some(Words::new(match *event {
            Event::Seated { hero, seat, .. } => {
                format!("Player {} takes the {}.", seat.number(), name(hero.figure))
            }
            Event::SetAside { card, encounter } => {
                format!("{} is set aside for {}.", self.card(card), self.encounter(encounter))
            }
            Event::Lead { seat } => format!("The lead passes to {}.", self.hero(Some(seat))),
            Event::Encounter { encounter } => self.encounter(encounter).to_owned(),
            Event::Entered { enemy, summoned: true, .. } => {
                format!("{} is summoned, and will act next round.", name(enemy.figure))
            }
            Event::Entered { enemy, .. } => match scene.board().piece(enemy.figure).place {
                Place::Boss => format!("{} bars the way.", name(enemy.figure)),
                _ => format!("{} joins the frontline.", name(enemy.figure)),
            },
            Event::NoMinion { minion, is_full, .. } => {
                let minion = minion.map_or("minion".to_owned(), |it| self.card(it));
                let reason =
                    if is_full { "the frontline is full" } else { "the reserve has none left" };
                format!("No {minion} comes: {reason}.")
            }
            Event::Took { seat, card, replaced } => {
                let card = card.map_or("no card".to_owned(), |it| self.card(it));
                let old = replaced.map(|it| format!(", and discards {}", self.card(it)));
                format!("{} takes {card}{}.", self.hero(Some(seat)), old.unwrap_or_default())
            }
            Event::LetGo { seat, card, returns } => {
                let fate = if returns { "goes back onto its card" } else { "leaves the game" };
                format!(
                    "{} lets go of one {} die, which {fate}.",
                    self.hero(Some(seat)),
                    self.card(card)
                )
            }
            _ => return None,
        }))
    }

    fn of_turn(&self, event: &Event, working: &str) -> Option<Words> {
        let (scene, turn) = (self.0, &self.0.board().turn);
        let hero = self.hero(turn.seat);
        let die = |source: &Source| match source {
            Source::Die(index) => turn.dice.get(usize::from(*index)),
            Source::Potion => None,
        };
        Some(match *event {
            Event::Dice { ref dice, again, .. } => {
                let dice: Vec<&Die> = dice.iter().filter_map(die).collect();
                let verb = match dice.iter().all(|die| die.face.is_some()) {
                    true if again => "rerolls, and gets",
                    true => "rolls",
                    false => "draws",
                };
                let faces: Vec<String> = dice.iter().map(|it| die_words(scene, it)).collect();
                Words::new(format!("{hero} {verb}: {}.", faces.join("; ")))
            }
            Event::Trick { die: ref source, boosted, .. } => {
                let die = die(source)?;
                Words::new(format!("{hero} uses {}.", die_words(scene, die))).because(line_text(
                    scene.rules(),
                    scene.program(),
                    die.card,
                    boosted,
                ))
            }
            Event::Kept { showing, debt, .. } => {
                let words = Words::new(format!("{hero} banks {} energy.", turn.energy));
                let gained = turn.energy - (showing - debt).max(0);
                let parts =
                    [(showing, "showing"), (-debt, "for tricks"), (gained, "gained before")];
                sum(words, turn.energy, parts.map(|(number, name)| (number, name.to_owned())))
            }
            Event::Energy { seat, change, ahead, .. } => {
                let hero = self.hero(Some(seat));
                let when = if ahead { " for its next turn" } else { "" };
                let verb = if change > 0 { "gains" } else { "loses" };
                Words::new(format!("{hero} {verb} {} energy{when}.", change.abs()))
                    .worked(change.abs(), working)
            }
            Event::Bought { card, cost, .. } => {
                Words::new(format!("{hero} buys one {} die for {cost} energy.", self.card(card)))
            }
            Event::Resolved { card, target, boosted, empowered, cost, fizzle, .. } => {
                let how = [(empowered, ", empowered,"), (boosted, ", boosted,"), (true, "")];
                let what = self.card(card) + how.iter().find(|it| it.0)?.1;
                let on =
                    target.map(|it| format!(" on {}", scene.name(it.figure))).unwrap_or_default();
                let card = scene.program().card_named(card.as_str())?;
                let words = match fizzle {
                    None if cost == 0 => {
                        Words::new(format!("{hero} uses {what}{on}.").replace(",.", "."))
                    }
                    None => Words::new(format!("{hero} uses {what}{on} for {cost} energy.")),
                    Some(fizzle) => {
                        Words::new(format!("{what}{on} does nothing, and costs nothing."))
                            .because(fizzle_words(fizzle))
                    }
                };
                words.because(line_text(scene.rules(), scene.program(), card, boosted))
            }
            Event::Summoned { ally, .. } => {
                let level = 1 + u8::from(scene.board().piece(ally.figure).boosted);
                let owner = self.hero(scene.owner(ally.figure));
                Words::new(format!("{} joins {owner} at Level {level}.", scene.name(ally.figure)))
            }
            Event::TurnEnded { seat, unused } => {
                let lost =
                    if unused > 0 { format!(", and loses {unused} energy") } else { String::new() };
                Words::new(format!("{} clears the tray{lost}.", self.hero(Some(seat)))).minor()
            }
            _ => return None,
        })
    }

    fn of_combat(&self, event: &Event) -> Option<Words> {
        let (scene, name) = (self.0, |figure| self.0.name(figure));
        Some(match *event {
            Event::Exchange => Words::new("A new exchange begins.").minor(),
            Event::Intentions { ref dice, again } => {
                let each = dice
                    .iter()
                    .map(|it| format!("{}, {} ({})", name(it.enemy.figure), it.name, it.face));
                let lead = if again { "New intention" } else { "Intentions" };
                Words::new(format!("{lead}: {}.", each.collect::<Vec<_>>().join("; ")))
            }
            Event::Intends { enemy } => {
                let intention = scene.intention(enemy.figure)?;
                Words::new(format!("{}: {}.", name(enemy.figure), intention.label.name))
                    .because(scene.program().text_of(intention.effects))
            }
            Event::Picked { figure } => {
                Words::new(format!("The lead picks {}.", name(figure.figure))).minor()
            }
            Event::Attacks { by, attack: 0, .. } => self.stat(
                Words::new(format!("{} has no Attack.", name(by.figure))),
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
                self.stat(Words::new(text), by.figure, Stat::Attack).minor()
            }
            Event::Dodge { by, figure, roll, needed, dodged } => {
                let printed = scene.printed(figure.figure, Stat::Dodge);
                let bonus = match printed - i32::from(needed) {
                    0 => String::new(),
                    _ => format!(" (Dodge {printed}+, with its bonus)"),
                };
                let verb = if dodged { "dodges" } else { "fails to dodge" };
                let whom = by.map(|by| format!(" {}", name(by.figure))).unwrap_or_default();
                Words::new(format!("{} {verb}{whom}, with a {roll}.", name(figure.figure)))
                    .because(format!("It needed {needed} or more{bonus}."))
            }
            Event::Struck { .. } => self.of_packet(event)?,
            Event::Healed { target, healed, working: (most, ref working), .. } => {
                let words =
                    Words::new(format!("{} heals {}.", name(target.figure), wounds(healed)))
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
                Words::new(format!("{} {fate}.", name(figure.figure)))
            }
            _ => return None,
        })
    }

    fn of_packet(&self, event: &Event) -> Option<Words> {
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
            (Some(by), Blow::Attack) => format!("{by} hits {whom}: {harm}."),
            (Some(by), Blow::Trample) => format!("{by} tramples on to {whom}: {harm}."),
            (Some(by), Blow::Splash) => format!("{by} splashes {whom}: {harm}."),
            (Some(by), Blow::Ability) => format!("{by} strikes {whom}: {harm}."),
        };
        let excess = damage - armor - prevented - taken;
        let parts = [
            (damage, "damage"),
            (-armor, "Armor"),
            (-prevented, "prevented"),
            (-excess, "past its limit"),
        ];
        let words = Words::new(text).worked(damage, working);
        Some(sum(words, taken, parts.map(|(number, name)| (number, name.to_owned()))))
    }

    /// Adds what a stat is made of, if more than its printed number.
    fn stat(&self, words: Words, figure: Figure, stat: Stat) -> Words {
        let (scene, program, rules) = (self.0, self.0.program(), self.0.rules());
        let held = scene.statuses(figure).map(|(status, amount)| {
            let adds = rules.conditions[status.index()].adds.0[stat as usize];
            (adds.saturating_mul(amount), program[status].label.name.clone())
        });
        let worn = scene.equipment(figure).iter();
        let worn =
            worn.map(|it| (rules.card(*it).adds.0[stat as usize], program[*it].label.name.clone()));
        let printed = (scene.printed(figure, stat), "printed".to_owned());
        sum(words, scene.stat(figure, stat), [printed].into_iter().chain(held).chain(worn))
    }
}

/// Adds "1 = 4 damage − 1 Armor − 2 prevented", unless the first part is all there is.
fn sum(words: Words, total: i32, parts: impl IntoIterator<Item = (i32, String)>) -> Words {
    let mut parts = parts.into_iter();
    let Some((first, name)) = parts.next() else { return words };
    let term = |(number, name): (i32, String)| {
        format!(" {} {} {name}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
    };
    match parts.filter(|(number, _)| *number != 0).map(term).collect::<String>() {
        rest if rest.is_empty() => words,
        rest => words.because(format!("{total} = {first} {name}{rest}.")),
    }
}

fn wounds(count: i32) -> String {
    match count {
        0 => "no wounds".to_owned(),
        1 => "1 wound".to_owned(),
        _ => format!("{count} wounds"),
    }
}

fn fizzle_words(fizzle: Fizzle) -> &'static str {
    match fizzle {
        Fizzle::NoTarget => "Its target is gone, or no longer one that it can take.",
        Fizzle::NoSlot => "Every ally slot is taken.",
        Fizzle::NoEffect => "There is nothing for it to affect.",
        Fizzle::NoEnergy => "Too little energy is left to pay for it.",
    }
}
