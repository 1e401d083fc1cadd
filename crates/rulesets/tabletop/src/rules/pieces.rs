//! Rolling dice, and bringing figures in and out.

use undercroft_engine::{
    Arg, Formula, Namespace, Play, StepResult, Term, TriggerContext, Type, Vocabulary,
};

use crate::Tabletop;
use crate::data::events::Event;

static DEFEATED: Term =
    Term::new("defeated", "A figure is taken out of play.").reads("{subject} is defeated");

pub fn declare(words: &mut Vocabulary<Tabletop>) {
    words.verb(
        Term::new("roll", "Rolls each die of a collection. Dice are cards with `sides`, and are rolled where they lie, for whoever sees that zone.")
            .reads("roll {dice}")
            .may_end(),
        [Arg::new("dice", Type::Cards)],
        |play, [dice]| show(play, dice, None),
    );
    words.verb(
        Term::new("turn", "Turns each die to one of its `sides`, counting from 1. A number past either end means that end.")
            .reads("turn {dice} to side {to}")
            .may_end(),
        [Arg::new("dice", Type::Cards), Arg::number("to")],
        |play, [dice, to]| {
            let side = play.number(to)?;
            show(play, dice, Some(side))
        },
    );
    words.verb(
        Term::new("bring", "Brings a figure into play, which is then the `target`, if fewer than its `count` are there.")
            .reads("bring a {kind} into play[ at {at}]")
            .aims()
            .may_end(),
        [Arg::named("kind", Namespace::Figure), Arg::new("at", Type::PLACE).optional()],
        bring,
    );
    words.verb(
        Term::new("defeat", "Takes a figure out of play.").reads("defeat {target}").may_end(),
        [Arg::figure("target", "target")],
        |play, [target]| {
            let Some(figure) = play.standing(target)? else { return Ok(()) };
            play.emit(|scene| Event::Left { figure: scene.tag(figure) });
            let source = play.scene().source_for(figure);
            play.fire(&DEFEATED, TriggerContext { subject: Some(figure), source, amount: 0 })?;
            play.leave(figure);
            Ok(())
        },
    );
    words.group(Term::new("figure", "The figures in play."), |scene, lineup| {
        lineup.extend(scene.figures())
    });
    words.hook(&DEFEATED);
}

fn show(play: &mut Play<Tabletop>, dice: &Formula, to: Option<i32>) -> StepResult {
    let (program, is_told, mut rolled) = (play.program(), play.is_told(), Vec::new());
    play.roll_dice(dice, to, |pile, nth, side| {
        rolled.extend(is_told.then(|| (pile, nth, program[side].label.id)))
    })?;
    if !rolled.is_empty() {
        play.emit(|_| Event::DiceRolled { dice: rolled, by_hand: to.is_some() });
    }
    Ok(())
}

fn bring(play: &mut Play<Tabletop>, [kind, at]: &[Formula; 2]) -> StepResult {
    let (kind, place) = (play.value(kind)?.kind(), play.value(at)?);
    let declared = &play.program()[kind];
    if play.scene().figures().filter(|it| it.kind() == kind).count() >= declared.count.into() {
        play.aim(None);
        return play.idle(|_| format!("every {} is in play", declared.label.name));
    }
    let figure = play.enter(kind, None)?;
    play.aim(Some(figure));
    play.emit(|scene| Event::Entered { figure: scene.tag(figure) });
    if at.is_given() { play.put_figure(figure, place) } else { Ok(()) }
}
