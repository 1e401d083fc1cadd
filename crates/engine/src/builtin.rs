//! The verbs and facts that every ruleset has: statuses, counters, zones, rounds and outcomes.

use crate::{Arg, Formula, Namespace, Play, Ruleset, StepResult, Term, Verdict, Vocabulary};

const STATUS: Arg = Arg::named("status", Namespace::Status);
const COUNTER: Arg = Arg::named("counter", Namespace::Counter);
const TARGET: Arg = Arg::figure("target", "target");
const WHO: Arg = Arg::figure("who", "self");
const FROM: Arg = Arg::named("from", Namespace::Zone);
const TO: Arg = Arg::named("to", Namespace::Zone);

pub(crate) fn declare<R: Ruleset>(words: &mut Vocabulary<R>) {
    declare_verbs(words);
    declare_facts(words);
}

fn declare_verbs<R: Ruleset>(words: &mut Vocabulary<R>) {
    words.verb(
        Term::new("give", "Gives the target a status, and starts its duration again.")
            .reads("give [{amount} ]{status} to {target}")
            .may_end(),
        [STATUS, Arg::positive("amount").or("1"), TARGET],
        give,
    );
    words.verb(
        Term::new("gain", "As `give`, but to the acting figure.")
            .reads("gain [{amount} ]{status}")
            .may_end(),
        [STATUS, Arg::positive("amount").or("1"), WHO],
        give,
    );
    words.verb(
        Term::new("take", "Takes some of a status from the target, or all of it.")
            .reads("take [{amount} ]{status} from {target}")
            .may_end(),
        [STATUS, Arg::positive("amount").optional(), TARGET],
        take,
    );
    words.verb(
        Term::new("lose", "As `take`, but from the acting figure.")
            .reads("lose [{amount} ]{status}")
            .may_end(),
        [STATUS, Arg::positive("amount").optional(), WHO],
        take,
    );
    words.verb(
        Term::new("add", "Adds to a counter. The amount may be negative.")
            .reads("add {amount} to {to}")
            .may_end(),
        [Arg::number("amount"), Arg { name: "to", ..COUNTER }],
        |play, [amount, counter]| {
            let counter = play.value(counter)?.counter();
            let total = play.state.counters[counter.index()].saturating_add(play.number(amount)?);
            play.set_counter(counter, total);
            Ok(())
        },
    );
    words.verb(
        Term::new("set", "Sets a counter.").reads("set {counter} to {to}").may_end(),
        [COUNTER, Arg::number("to")],
        |play, [counter, to]| {
            let (counter, value) = (play.value(counter)?.counter(), play.number(to)?);
            play.set_counter(counter, value);
            Ok(())
        },
    );
    words.verb(
        Term::new("draw", "Draws cards from one zone into another, as far as they last.")
            .reads("draw {count} from {from} into {to}")
            .may_end(),
        [Arg::positive("count"), FROM, TO],
        draw,
    );
    words.verb(
        Term::new("move_all", "Moves every card of one zone into another.")
            .reads("move all of {from} into {to}")
            .may_end(),
        [FROM, TO],
        |play, [from, to]| {
            let Some([from, to]) = play.free_piles([from, to])? else { return Ok(()) };
            if play.scene().cards(from).is_empty() {
                return play.idle_in_effect(|scene| format!("{} is empty", scene.words_for(from)));
            }
            play.move_all(from, to)
        },
    );
}

fn give<R: Ruleset>(play: &mut Play<R>, [status, amount, target]: &[Formula; 3]) -> StepResult {
    let Some(target) = play.standing(target)? else { return Ok(()) };
    let (status, Some(amount)) = (play.value(status)?.status(), play.positive(amount)?) else {
        return Ok(());
    };
    play.give_status(target, status, amount)
}

fn take<R: Ruleset>(play: &mut Play<R>, [status, amount, target]: &[Formula; 3]) -> StepResult {
    let Some(target) = play.standing(target)? else { return Ok(()) };
    let amount = if amount.is_given() { play.positive(amount)? } else { Some(i32::MAX) };
    let (status, Some(amount)) = (play.value(status)?.status(), amount) else { return Ok(()) };
    if play.scene().status(target, status) == 0 {
        let name = &play.program()[status].label.name;
        return play.idle_in_effect(|scene| format!("{} has no {name}", scene.name(target)));
    }
    play.take_status(target, status, amount);
    Ok(())
}

fn draw<R: Ruleset>(play: &mut Play<R>, [count, from, to]: &[Formula; 3]) -> StepResult {
    let Some([from, to]) = play.free_piles([from, to])? else { return Ok(()) };
    // A zone that is refilled from the one drawn into never runs out.
    for _ in 0..play.positive(count)?.unwrap_or(0).min(crate::limits::CARDS as i32) {
        if play.draw(from, to)?.is_none() {
            return play.idle(|scene| format!("{} has no card left", scene.words_for(from)));
        }
    }
    Ok(())
}

fn declare_facts<R: Ruleset>(words: &mut Vocabulary<R>) {
    words.number(
        Term::new("round", "The number of this round, from 1.").reads("round number"),
        [],
        |scene, []| scene.round() as i32,
    );
    words.number(Term::new("players", "The number of seats."), [], |scene, []| {
        i32::from(scene.players())
    });
    words.number(
        Term::new("count", "How many figures of this kind are in play.").reads("{kind} in play"),
        [Arg::named("kind", Namespace::Figure)],
        |scene, [kind]| scene.figures().filter(|it| it.kind() == kind.kind()).count() as i32,
    );
    words.truth(
        Term::new("is", "Whether a figure is of this kind.").reads("[{who}|it] is {kind}"),
        [Arg::named("kind", Namespace::Figure), WHO],
        |_, [kind, who]| who.figure().is_some_and(|who| who.kind() == kind.kind()),
    );
    words.number(
        Term::new("status", "How much of a status a figure has.").reads("{status}[ on {who}]"),
        [STATUS, WHO],
        |scene, [status, who]| who.figure().map_or(0, |who| scene.status(who, status.status())),
    );
    words.truth(
        Term::new("has", "Whether a figure has a status.").reads("[{who}|it] has {status}"),
        [STATUS, WHO],
        |scene, [status, who]| {
            who.figure().is_some_and(|who| scene.status(who, status.status()) > 0)
        },
    );
    words.number(
        Term::new("cards_in", "How many cards a zone holds.").counts("cards in {zone}"),
        [Arg::named("zone", Namespace::Zone)],
        |scene, [zone]| scene.pile(zone.zone()).map_or(0, |pile| scene.size_of(pile) as i32),
    );
    let outcomes = [
        (Verdict::Win, "won", "Whether a scope's last run ended in a win.", "{scope} was won"),
        (Verdict::Loss, "lost", "Whether a scope's last run ended in a loss.", "{scope} was lost"),
    ];
    for (verdict, name, about, phrase) in outcomes {
        words.truth(
            Term::new(name, about).reads(phrase),
            [Arg::named("scope", Namespace::Scope)],
            move |scene, [scope]| scene.state.flow.outcomes[scope.scope().index()] == Some(verdict),
        );
    }
}
