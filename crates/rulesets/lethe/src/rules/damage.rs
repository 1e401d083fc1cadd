//! The one way in which a packet of damage lands, on a hero, an ally or an enemy: Armor, then
//! prevention, then wounds.

use undercroft_engine::{
    Cause, Figure, Metric, Play, StepResult, Term, TriggerContext, Vocabulary,
};

use crate::Lethe;
use crate::data::board::Place;
use crate::data::content::{Side, Stat};
use crate::data::events::{DamageKind, Event};
use crate::data::queries::SceneExt;

static WOUNDED: Term = Term::new("wounded", "A figure takes wounds; `amount` is how many.")
    .reads("{subject} is wounded")
    .addressed("you are wounded")
    .done_by("the attacker")
    .with_before();
static HIT: Term =
    Term::new("hit", "A packet of damage lands on a figure; `amount` is its size, before Armor.")
        .reads("{subject} is hit")
        .addressed("you are hit")
        .done_by("the attacker")
        .with_before();
static HIT_BY_ABILITY: Term =
    Term::new("hit_by_ability", "The other side's `damage` lands on a figure, even for no wounds.")
        .reads("{subject} is hit by an ability")
        .addressed("you are hit by an ability")
        .done_by("the caster");
static DEFEATED: Term =
    Term::new("defeated", "An enemy is defeated, or an ally destroyed.").reads("{subject} falls");
static MINION_DEFEATED: Term =
    Term::new("minion_defeated", "A minion is defeated.").reads("a minion is defeated");
static ALLY_DESTROYED: Term = Term::new(
    "ally_destroyed",
    "An ally is destroyed. The `subject` is its owner, and it is the `source`.",
)
.reads("an ally is destroyed")
.addressed("one of your allies is destroyed");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new("begin_exchange", "Clears the strike arrows, and numbers the next from 1.")
            .for_flow()
            .reads("clear the strike arrows")
            .for_screen(),
        [],
        |play, []| {
            play.board_mut().packets = 0;
            play.emit(|_| Event::Exchange);
            Ok(())
        },
    );
    for hook in [&WOUNDED, &HIT, &HIT_BY_ABILITY, &DEFEATED, &MINION_DEFEATED, &ALLY_DESTROYED] {
        words.hook(hook);
    }
}

#[derive(Clone, Copy)]
pub struct Packet {
    pub by: Option<Figure>,
    pub to: Figure,
    pub damage: i32,
    pub blow: DamageKind,
}

pub struct Landed {
    pub wounds: i32,
    /// What was left once the figure had reached its limit.
    pub excess: i32,
}

/// `working` is the sum behind an ability's damage.
pub fn land(play: &mut Play<Lethe>, packet: Packet, working: &str) -> Result<Landed, Cause> {
    let Packet { by, to, damage: dealt, blow } = packet;
    let hit = TriggerContext { subject: Some(to), source: by, amount: dealt };
    let Some(damage) = play.before(&HIT, hit)? else { return Ok(Landed { wounds: 0, excess: 0 }) };
    let changed = (damage != dealt).then(|| play.take_working());
    let working = changed.as_deref().unwrap_or(working);
    let armor = play.scene().stat(to, Stat::Armor).min(damage);
    let prevented = prevent(play, to, damage - armor);
    let mut through = damage - armor - prevented;
    if through > 0 {
        through = play.before(&WOUNDED, TriggerContext { amount: through, ..hit })?.unwrap_or(0);
    }
    let board = play.board_mut();
    board.packets = board.packets.saturating_add(1);
    let piece = board.piece_mut(to);
    let wounds = through.min((piece.limit - piece.wounds).into());
    piece.wounds += wounds as i16;
    let falls = wounds > 0 && piece.wounds == piece.limit;
    play.count_damage(by, to, wounds);
    play.emit(|scene| Event::Struck {
        nth: scene.board().packets,
        by: by.map(|by| scene.tag(by)),
        from: scene.in_play(by).map(|by| scene.board().piece(by).place),
        target: scene.tag(to),
        place: scene.board().piece(to).place,
        blow,
        damage,
        armor,
        prevented,
        wounds,
        total: scene.board().piece(to).wounds,
        working: working.to_owned(),
    });

    let context = TriggerContext { subject: Some(to), source: by, amount: wounds };
    play.fire(&HIT, TriggerContext { amount: damage, ..hit })?;
    let is_foe = |by| play.scene().side(by).is_enemy() != play.scene().side(to).is_enemy();
    if blow == DamageKind::Ability && by.is_some_and(is_foe) {
        play.fire(&HIT_BY_ABILITY, context)?;
    }
    if wounds > 0 {
        play.fire(&WOUNDED, context)?;
    }
    if falls {
        fall(play, to, by)?;
    }
    Ok(Landed { wounds, excess: through - wounds })
}

/// Uses up the figure's own tokens, and gives how much of `damage` they stopped.
fn prevent(play: &mut Play<Lethe>, figure: Figure, damage: i32) -> i32 {
    let (status_rules, mut prevented) = (&play.rules().status_rules, 0);
    while prevented < damage {
        let held =
            play.scene().statuses(figure).find(|it| status_rules[it.0.index()].absorbs_damage);
        let Some((status, _)) = held else { break };
        prevented += play.spend_status(figure, status, damage - prevented);
    }
    prevented
}

/// An enemy's card goes out for good, and an ally's die is spent. A hero stays where it fell.
pub fn fall(play: &mut Play<Lethe>, figure: Figure, by: Option<Figure>) -> StepResult {
    let (zones, place) = (&play.rules().zones, play.board().piece(figure).place);
    play.count(figure, Metric::Fell, 1);
    play.emit(|scene| Event::Fell { figure: scene.tag(figure), place });
    let scene = play.scene();
    let (from, to) = match place {
        Place::Hero(_) => {
            play.board_mut().fallen_heroes += 1;
            return Ok(());
        }
        Place::Ally(seat, _) => (scene.own(zones.allies, seat), scene.own(zones.spent, seat)),
        Place::Front(_) | Place::Boss => {
            (scene.shared(zones.enemies), scene.shared(zones.defeated))
        }
    };
    if let Some(card) = play.board_mut().lift(figure).card {
        play.move_card(card, from, to)?;
    }
    let context = TriggerContext { subject: Some(figure), source: by, amount: 0 };
    play.fire(&DEFEATED, context)?;
    if let Place::Ally(seat, _) = place {
        let subject = play.board().hero(seat);
        play.fire(&ALLY_DESTROYED, TriggerContext { subject, source: Some(figure), amount: 0 })?;
    } else if play.scene().side(figure) == Side::Minion {
        play.fire(&MINION_DEFEATED, context)?;
    }
    play.leave(figure);
    Ok(())
}

/// Removes up to `amount` wounds, and gives whether there were any. A hero that has fallen is past healing.
pub fn heal(play: &mut Play<Lethe>, target: Figure, amount: i32, working: &str) -> bool {
    let piece = play.board_mut().piece_mut(target);
    let healed = amount.clamp(0, piece.wounds.into());
    let heals = healed > 0 && piece.wounds < piece.limit;
    if heals {
        piece.wounds -= healed as i16;
        let total = piece.wounds;
        play.credit(play.scene().actor(), Metric::Healed, healed);

        play.emit(|scene| Event::Healed {
            target: scene.tag(target),
            healed,
            total,
            most: amount,
            working: working.to_owned(),
        });
    }
    heals
}
