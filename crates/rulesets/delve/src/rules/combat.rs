//! Hits, damage, healing and falling, for heroes and monsters alike.

use undercroft_engine::{
    Arg, Cause, Figure, Lineup, Metric, Namespace, Play, StatusId, StepResult, Term,
    TriggerContext, Vocabulary,
};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Card, Modifier, Side, Stat};
use crate::data::events::{DamageTerms, Event};

static ATTACKED: Term =
    Term::new("attacked", "An attack is made, even one that misses; `amount` is its damage.")
        .reads("{subject} is attacked")
        .done_by("the attacker");
static DAMAGED: Term =
    Term::new("damaged", "A figure loses hit points, from any cause; `amount` is how many.")
        .reads("{subject} is damaged")
        .with_before();
static DEFEATED: Term =
    Term::new("defeated", "A monster is defeated, or a hero exhausted.").reads("{subject} falls");

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new("hurt", "Deals damage that is not a hit: no modifier, shield or poison counts.")
            .reads("deal {damage} damage to {target}")
            .may_end(),
        [Arg::positive("damage"), Arg::figure("target", "target")],
        |play, [damage, target]| {
            let Some(target) = play.standing(target)? else { return Ok(()) };
            let damage = play.number(damage)?;
            hurt(play, target, play.scene().source_for(target), damage)
        },
    );
    words.verb(
        Term::new("heal_self", "Heals the acting figure.").reads("heal self {amount}").needs_self(),
        [Arg::number("amount")],
        |play, [amount]| {
            let Some(figure) = play.standing_actor() else { return Ok(()) };
            let amount = play.number(amount)?;
            heal(play, figure, amount)
        },
    );
    let deck = Arg::named("deck", Namespace::Zone);
    words.verb(
        Term::new("reshuffle", "Shuffles a deck's discards back into it.")
            .reads("reshuffle {deck}"),
        [deck],
        |play, [deck]| {
            let zone = play.value(deck)?.zone();
            for (side, (deck, _)) in play.rules().zones.modifiers.into_iter().enumerate() {
                play.board_mut().reshuffle_due[side] &= deck != zone;
            }
            let pile = play.pile(deck)?;
            let before = play.scene().cards(pile).len();
            play.refill(pile)?;
            if play.scene().cards(pile).len() == before {
                return play.idle_in_effect(|_| "the deck has no discards".into());
            }
            Ok(())
        },
    );
    words.truth(
        Term::new(
            "reshuffle_due",
            "Whether a modifier that `reshuffles` has come up since this deck's last `reshuffle`.",
        )
        .reads("a reshuffle of {deck} is due"),
        [deck],
        |scene, [zone]| {
            let mut decks =
                scene.rules().zones.modifiers.into_iter().zip(scene.board().reshuffle_due);
            decks.any(|((deck, _), due)| due && deck == zone.zone())
        },
    );
    for hook in [&ATTACKED, &DAMAGED, &DEFEATED] {
        words.hook(hook);
    }
}

/// An attack before its modifier is drawn.
#[derive(Clone, Copy)]
pub struct PendingAttack {
    pub by: Figure,
    pub attack: i32,
    pub ranged: bool,
    pub apply: Option<StatusId>,
    pub pierce: i32,
    pub advantage: i32,
}

pub fn hit(
    play: &mut Play<Delve>,
    PendingAttack { by, attack, ranged, apply, pierce, advantage }: PendingAttack,
    target: Figure,
) -> StepResult {
    let modifier = draw_modifier(play, by)?;
    let scene = play.scene();
    let bonus = scene.stat(by, if ranged { Stat::Ranged } else { Stat::Melee });
    let (shield, extra) = (scene.stat(target, Stat::Shield), scene.stat(target, Stat::DamageTaken));
    let pierced = pierce.saturating_add(scene.stat(by, Stat::Pierce)).clamp(0, shield.max(0));
    let mut sum =
        DamageTerms { attack, bonus, modifier, shield, pierced, extra, ranged, passed_over: None };
    let advantage = advantage.saturating_add(scene.stat(by, Stat::Advantage));
    if advantage != 0 {
        let other =
            DamageTerms { modifier: draw_modifier(play, by)?, passed_over: Some(modifier), ..sum };
        let is_taken = other.modified().cmp(&sum.modified()) == advantage.cmp(&0);
        sum =
            if is_taken { other } else { DamageTerms { passed_over: Some(other.modifier), ..sum } };
    }
    let (modifier, working) = (sum.modifier, play.take_working());
    let damage = forestalled(play, target, Some(by), sum.damage())?;
    play.keep_working(working);
    let hp = wound(play, target, Some(by), damage);
    play.emit(|scene| Event::Attacked {
        by: scene.tag(by),
        target: scene.tag(target),
        missed: modifier == Modifier::Miss,
        damage,
        hp,
        sum,
    });
    let context = TriggerContext { subject: Some(target), source: Some(by), amount: damage };
    play.fire(&ATTACKED, context)?;
    if let Some(status) = apply.filter(|_| hp > 0) {
        play.give_status(target, status, 1)?;
    }
    after_damage(play, target, context)
}

impl DamageTerms {
    /// The attack with its modifier, or `None` for a miss.
    pub fn modified(&self) -> Option<i32> {
        let attack = self.attack.saturating_add(self.bonus).max(0);
        match self.modifier {
            Modifier::Add(change) => Some(attack.saturating_add(change)),
            Modifier::Double => Some(attack.saturating_mul(2)),
            Modifier::Miss => None,
        }
    }

    pub fn damage(&self) -> i32 {
        let through =
            self.modified().map(|attack| attack.saturating_sub(self.shield - self.pierced).max(0));
        through.map_or(0, |damage| damage.saturating_add(self.extra).max(0))
    }
}

fn draw_modifier(play: &mut Play<Delve>, by: Figure) -> Result<Modifier, Cause> {
    let rules = play.rules();
    let side = usize::from(rules.side(by) == Side::Monster);
    let [deck, discard] =
        <[_; 2]>::from(rules.zones.modifiers[side]).map(|it| play.scene().shared(it));
    let drawn = play.draw(deck, discard)?.map(|it| (it, &rules.cards[it.index()]));
    let Some((card, &Card::Modifier { modifier, reshuffles, goes_to })) = drawn else {
        return Ok(Modifier::Add(0));
    };
    if let Some(zone) = goes_to {
        play.move_card(card, discard, play.scene().shared(zone))?;
    }
    play.board_mut().reshuffle_due[side] |= reshuffles;
    Ok(modifier)
}

/// What some damage comes to once the triggers before it have run.
#[inline]
fn forestalled(
    play: &mut Play<Delve>,
    target: Figure,
    source: Option<Figure>,
    amount: i32,
) -> Result<i32, Cause> {
    let context = TriggerContext { subject: Some(target), source, amount };
    Ok(if amount > 0 { play.before(&DAMAGED, context)?.unwrap_or(0) } else { 0 })
}

/// Takes hit points off, and gives how many are left.
fn wound(play: &mut Play<Delve>, figure: Figure, by: Option<Figure>, damage: i32) -> i32 {
    let lost = damage.min(play.board().piece(figure).hp.into());
    play.count_damage(by, figure, lost);
    let piece = play.board_mut().piece_mut(figure);
    piece.hp -= lost as i16;
    piece.hp.into()
}

pub fn hurt(
    play: &mut Play<Delve>,
    target: Figure,
    source: Option<Figure>,
    damage: i32,
) -> StepResult {
    let damage = forestalled(play, target, source, damage)?;
    let hp = wound(play, target, source, damage);
    play.emit(|scene| Event::Hurt { target: scene.tag(target), damage, hp });
    after_damage(play, target, TriggerContext { subject: Some(target), source, amount: damage })
}

fn after_damage(play: &mut Play<Delve>, target: Figure, context: TriggerContext) -> StepResult {
    if context.amount > 0 {
        play.fire(&DAMAGED, context)?;
    }
    if play.board().piece(target).hp == 0 { fall(play, target, context) } else { Ok(()) }
}

/// Takes a figure off the map. A monster that was not summoned leaves a coin, and a hero's allies go with it.
pub fn fall(play: &mut Play<Delve>, figure: Figure, context: TriggerContext) -> StepResult {
    let (side, seat) = (play.rules().side(figure), play.scene().owner(figure));
    let board = play.board_mut();
    let piece = board.lift(figure, side);
    board.falls[figure.slot()] = piece.hex;
    board.turn = board.turn.filter(|turn| turn.hero != figure);
    let coin = Some(piece.hex).filter(|_| side == Side::Monster && !piece.summoned);
    let tallies = [
        coin.map(|hex| &mut board.coins[hex.index()]),
        Some(&mut board.defeated[figure.kind().index()]).filter(|_| side == Side::Monster),
    ];
    tallies.into_iter().flatten().for_each(|count| *count = count.saturating_add(1));
    play.count(figure, Metric::Fell, 1);
    play.emit(|scene| Event::Fell { figure: scene.tag(figure), coin, out_of_cards: piece.hp > 0 });
    play.fire(&DEFEATED, TriggerContext { subject: Some(figure), ..context })?;
    play.leave(figure);
    let is_its = |it: &Figure| seat.is_some() && play.board().piece(*it).summoner == seat;
    let allies: Lineup = play.scene().figures().filter(is_its).collect();
    allies.into_iter().try_for_each(|ally| fall(play, ally, TriggerContext::default()))
}

/// Heals up to full hit points, or cures instead if there is anything to cure.
pub fn heal(play: &mut Play<Delve>, target: Figure, printed: i32) -> StepResult {
    let (scene, rules) = (play.scene(), play.rules());
    let bonus = scene.actor_or_fallen().map_or(0, |healer| scene.stat(healer, Stat::Healing));
    let curable = |status: &StatusId| rules.status_rules[status.index()].cured_by_healing;
    let cures = scene.statuses(target).any(|(status, _)| curable(&status));
    let piece = play.board_mut().piece_mut(target);
    let room = if cures { 0 } else { piece.full_hp - piece.hp };
    let amount = printed.saturating_add(bonus).clamp(0, room.into());
    piece.hp += amount as i16;
    let hp = piece.hp.into();
    play.credit(play.scene().actor(), Metric::Healed, amount);
    play.emit(|scene| Event::Healed {
        target: scene.tag(target),
        amount,
        hp,
        cures,
        printed,
        bonus,
    });
    for status in play.program().status_ids().filter(|it| cures && curable(it)) {
        play.take_status(target, status, i32::MAX);
    }
    Ok(())
}
