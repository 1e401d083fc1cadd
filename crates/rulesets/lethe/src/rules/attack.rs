//! Standard attacks, by either side: Dodge, Trample and splash.

use undercroft_engine::{Cause, Figure, Play, Scene, StepResult, Term, TriggerContext, Vocabulary};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::board::Place;
use crate::data::content::{FACES, Stat};
use crate::data::events::{DamageKind, Event};
use crate::data::queries::SceneExt;
use crate::rules::damage::{self, Packet};

static DODGED: Term = Term::new("dodged", "A figure dodges an attack.")
    .reads("{subject} dodges")
    .addressed("you dodge")
    .done_by("the attacker");
static BLOCKED: Term = Term::new(
    "blocked",
    "A hero or an ally has blocked, and taken the attack; `amount` is the Attack.",
)
.reads("{subject} blocks")
.addressed("you block");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.question(
        Term::new("attack", "The hero commits to its attacks. This is the only answer.")
            .for_flow()
            .reads("attack")
            .needs_self(),
        [],
        |scene, [], offers| {
            scene.seat().into_iter().for_each(|seat| offers.add(seat, Action::Attack))
        },
        |_, [], _| Ok(()),
    );
    words.group(
        Term::new("attacker", "The acting hero, then its allies in slot order.")
            .for_flow()
            .reads("of you and your allies"),
        |scene, lineup| {
            let side = scene.seat().map(|seat| &scene.board().party[seat.index()]);
            lineup.extend(side.into_iter().flatten().flatten().copied());
        },
    );
    words.verb(
        Term::new(
            "strike",
            "The acting hero or ally attacks the leftmost minion, or else the boss.",
        )
        .for_flow()
        .reads("attack the front enemy")
        .needs_self()
        .may_end(),
        [],
        |play, []| {
            let scene = play.scene();
            let by = scene.actor_or_fallen().filter(|by| !scene.side(*by).is_enemy());
            let front = scene.board().enemies().next();
            match (by, front) {
                (Some(by), Some(front)) => attack(play, by, front),
                (None, _) => play.idle(|_| "only a hero or an ally can do that".into()),
                (_, None) => play.idle(|_| "no enemy is left".into()),
            }
        },
    );
    words.question(
        Term::new(
            "blocker",
            "The acting enemy attacks, unless its Attack is 0. The lead picks who blocks.",
        )
        .for_flow()
        .reads("make a standard attack")
        .for_party()
        .needs_self()
        .skippable("{self} has no Attack")
        .may_end(),
        [],
        |scene, [], offers| {
            if attacker(scene).is_none() {
                return;
            }
            for blocker in scene.board().defenders() {
                offers.add(scene.board().lead, Action::Block(blocker));
                if offers.is_satisfied() {
                    break;
                }
            }
        },
        |play, [], action| {
            let (Action::Block(blocker), Some(by)) = (action, play.scene().actor_or_fallen())
            else {
                return Ok(());
            };
            play.board_mut().last_blocker = Some(blocker);
            let amount = play.scene().stat(by, Stat::Attack);
            play.fire(
                &BLOCKED,
                TriggerContext { subject: Some(blocker), source: Some(by), amount },
            )?;
            attack(play, by, blocker)
        },
    );
    words.hook(&DODGED);
    words.hook(&BLOCKED);
}

fn attacker(scene: &Scene<Lethe>) -> Option<Figure> {
    scene
        .actor_or_fallen()
        .filter(|it| scene.side(*it).is_enemy() && scene.stat(*it, Stat::Attack) > 0)
}

fn attack(play: &mut Play<Lethe>, by: Figure, first: Figure) -> StepResult {
    let scene = play.scene();
    let attack = scene.stat(by, Stat::Attack);
    let neighbour = scene.board().enemies().skip_while(|enemy| *enemy != first).nth(1);
    play.emit(|scene| Event::Attacks { by: scene.tag(by), target: scene.tag(first), attack });

    let mut packet = Packet { by: Some(by), to: first, damage: attack, blow: DamageKind::Attack };
    let mut wounds = 0;
    while packet.damage > 0 && !dodges(play, packet)? {
        let place = play.board().piece(packet.to).place;
        let landed = damage::land(play, packet, "")?;
        wounds += landed.wounds;
        let tramples = landed.excess > 0 && play.scene().stat(by, Stat::Trample) > 0;
        let Some(next) = behind(&play.scene(), place).filter(|_| tramples) else { break };
        packet = Packet { to: next, damage: landed.excess, blow: DamageKind::Trample, ..packet };
    }

    let Some(to) = play.scene().in_play(neighbour).filter(|_| wounds > 0) else { return Ok(()) };
    match play.scene().stat(by, Stat::Splash) {
        0 => Ok(()),
        damage => damage::land(play, Packet { to, damage, blow: DamageKind::Splash, ..packet }, "")
            .map(drop),
    }
}

/// Whom Trample reaches once the figure in this place has fallen.
fn behind(scene: &Scene<Lethe>, place: Place) -> Option<Figure> {
    match place {
        Place::Front(_) => scene.board().enemies().next(),
        Place::Ally(seat, _) => scene.board().hero(seat),
        Place::Hero(_) | Place::Boss => None,
    }
}

fn dodges(play: &mut Play<Lethe>, Packet { by, to, damage, .. }: Packet) -> Result<bool, Cause> {
    let Some(needed) = play.scene().dodges_on(to) else { return Ok(false) };
    let roll = play.test_untold(FACES as u16, needed)?;
    let dodged = roll >= needed;
    play.emit(|scene| Event::Dodge {
        by: by.map(|by| scene.tag(by)),
        figure: scene.tag(to),
        roll,
        needed,
        dodged,
    });
    if dodged {
        play.fire(&DODGED, TriggerContext { subject: Some(to), source: by, amount: damage })?;
    }
    Ok(dodged)
}
