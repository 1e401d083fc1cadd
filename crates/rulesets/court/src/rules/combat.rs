//! The verbs for cards and hit points: flipping, damage, healing and revival.

use undercroft_engine::{
    Arg, Cause, Figure, Formula, Metric, Namespace, Play, StepResult, Term, TriggerContext,
    Vocabulary,
};

use crate::Court;
use crate::data::content::Side;
use crate::data::events::Event;

pub const TARGET: Arg = Arg::figure("target", "target");

static DAMAGED: Term = Term::new("damaged", "A piece loses hit points; `amount` is how many.")
    .reads("{subject} is damaged")
    .done_by("the attacker")
    .with_before();
static DEFEATED: Term = Term::new("defeated", "An enemy leaves the board, or a member goes down.")
    .reads("{subject} falls");
static HEALED: Term = Term::new("healed", "A piece gains hit points, by healing or revival.")
    .reads("{subject} is healed")
    .done_by("the healer")
    .with_before();

pub fn declare(words: &mut Vocabulary<Court>) {
    words.verb(
        Term::new(
            "flip",
            "Flips a card of `deck`, or of the acting piece's own. `card` is then its value.",
        )
        .reads("flip a [{deck} ]card"),
        [Arg::named("deck", Namespace::Zone).optional()],
        flip,
    );
    words.verb(
        Term::new("attack", "Deals damage. Statuses that absorb it are used up first.")
            .reads("deal {damage} damage to {target}")
            .may_end(),
        [Arg::number("damage"), TARGET],
        attack,
    );
    words.verb(
        Term::new("heal", "Heals a standing piece, up to its full hit points.")
            .reads("heal {target} by {amount}")
            .may_end(),
        [Arg::positive("amount"), TARGET],
        heal,
    );
    words.verb(
        Term::new(
            "revive",
            "Stands a member that is down up again. A fallen enemy is gone, and \
             only `summon` replaces it.",
        )
        .reads("revive {target} with {hp} HP")
        .may_end(),
        [Arg::number("hp"), TARGET],
        revive,
    );
    for hook in [&DAMAGED, &DEFEATED, &HEALED] {
        words.hook(hook);
    }
}

fn flip(play: &mut Play<Court>, [deck]: &[Formula; 1]) -> StepResult {
    let (program, rules) = (play.program(), play.rules());
    let named = if deck.is_given() { Some(play.value(deck)?) } else { None };
    let scene = play.scene();
    let deck = match named {
        Some(deck) => scene.pile_of(deck),
        None => {
            scene.actor_or_fallen().and_then(|actor| scene.pile(rules.figure_rules(actor).deck?))
        }
    };
    let piles = deck.and_then(|deck| {
        Some((deck, program.pile(program.zone_of(deck).refill_from?, program.owner(deck))?))
    });
    let no_deck = Cause::Misuse(&"`flip` found no deck with a `refill_from` to flip into");
    let (deck, flipped) = piles.ok_or(no_deck)?;
    let card = play.draw(deck, flipped)?;
    play.board_mut().card = card.map_or(0, |card| rules.cards[card.index()].value);
    if card.is_none() { play.idle(|_| "the deck has no card".into()) } else { Ok(()) }
}

fn attack(play: &mut Play<Court>, [damage, target]: &[Formula; 2]) -> StepResult {
    let Some(target) = play.standing(target)? else { return Ok(()) };
    let (by, amount) = (play.scene().source_for(target), play.number(damage)?.max(0));
    let Some(damage) =
        play.before(&DAMAGED, TriggerContext { subject: Some(target), source: by, amount })?
    else {
        return Ok(());
    };
    let mut left = damage;
    for status in &play.rules().absorbers {
        left -= play.spend_status(target, *status, left);
    }
    let lost = left.min(play.board().hp(target));
    let hp = play.board().hp(target) - lost;
    play.board_mut().set_hp(target, hp);
    play.count_damage(by, target, lost);
    play.emit(|scene| Event::Attacked {
        by: scene.in_play(by).map(|by| scene.tag(by)),
        target: scene.tag(target),
        damage,
        absorbed: damage - left,
        hp,
    });
    let context = TriggerContext { subject: Some(target), source: by, amount: lost };
    if lost > 0 {
        play.fire(&DAMAGED, context)?;
    }
    if hp == 0 { fall(play, target, context) } else { Ok(()) }
}

fn fall(play: &mut Play<Court>, figure: Figure, context: TriggerContext) -> StepResult {
    let leaves = play.rules().figure_rules(figure).side == Side::Enemy;
    play.count(figure, Metric::Fell, 1);
    play.emit(|scene| Event::Fell { figure: scene.tag(figure), leaves });
    play.fire(&DEFEATED, context)?;
    if leaves {
        play.board_mut().lift(figure);
        play.leave(figure);
    } else {
        play.lay_down(figure)?;
        play.board_mut().next.take_if(|next| *next == figure);
    }
    Ok(())
}

fn heal(play: &mut Play<Court>, [amount, target]: &[Formula; 2]) -> StepResult {
    let Some(target) = play.standing(target)? else { return Ok(()) };
    let power = play.number(amount)?.max(0);
    restore(play, target, power)
}

fn revive(play: &mut Play<Court>, [hp, target]: &[Formula; 2]) -> StepResult {
    let fallen = play.figure(target)?.filter(|target| play.board().is_down(*target));
    let Some(target) = fallen else {
        return play.idle(|_| "the target is no member that is down".into());
    };
    let power = play.number(hp)?.max(1);
    play.strip(target);
    restore(play, target, power)
}

fn restore(play: &mut Play<Court>, target: Figure, power: i32) -> StepResult {
    let (by, before) = (play.scene().source_for(target), play.board().hp(target));
    let context = TriggerContext { subject: Some(target), source: by, amount: power };
    let Some(power) = play.before(&HEALED, context)?.filter(|it| *it > 0 || before > 0) else {
        return Ok(());
    };
    let amount = power.min(play.rules().figure_rules(target).hp - before);
    play.board_mut().set_hp(target, before + amount);
    if before == 0 {
        play.recount();
    }
    play.credit(by, Metric::Healed, amount);
    play.emit(|scene| Event::Healed {
        by: scene.in_play(by).map(|by| scene.tag(by)),
        target: scene.tag(target),
        power,
        amount,
        hp: before + amount,
        revived: before == 0,
    });
    if amount > 0 {
        play.fire(&HEALED, TriggerContext { amount, ..context })?;
    }
    Ok(())
}
