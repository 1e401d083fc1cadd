//! The verbs and facts that every ruleset has: statuses, counters, rounds and outcomes.

use crate::{Arg, Formula, Namespace, Play, Ruleset, StepResult, Term, Type, Verdict, Vocabulary};

const STATUS: Arg = Arg::named("status", Namespace::Status);
const TARGET: Arg = Arg::figure("target", "target");
const WHO: Arg = Arg::figure("who", "self");

pub(crate) fn declare<R: Ruleset>(words: &mut Vocabulary<R>) {
    declare_verbs(words);
    crate::card_verbs::declare(words);
    words
        .glossary
        .verbs
        .iter_mut()
        .for_each(|verb| verb.is_calm = !["resolve", "leave"].contains(&verb.name));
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
        Term::new(
            "add",
            "Adds to a counter, an attribute, a named number or `amount`. It may add less than 0.",
        )
        .reads("add {amount} to {to}")
        .may_end()
        .private(),
        [Arg::number("amount"), Arg::new("to", Type::NumberStore)],
        |play, [amount, store]| {
            let total = play.value(store)?.number().saturating_add(play.number(amount)?);
            play.store(store, total)
        },
    );
    words.verb(
        Term::new("set", "Sets one of those.").reads("set {counter} to {to}").may_end().private(),
        [Arg::new("counter", Type::Store), Arg::new("to", Type::Held)],
        |play, [store, to]| {
            let value = play.number(to)?;
            play.store(store, value)
        },
    );
    words.verb(
        Term::new(
            "leave",
            "Ends the `scope`, `repeat` or `each` with this id at once, and goes on after it.",
        )
        .reads("end {scope}")
        .may_end(),
        [Arg::named("scope", Namespace::Scope)],
        |play, [scope]| {
            let scope = play.value(scope)?.scope();
            play.leave_scope(scope)
        },
    );
    words.verb(
        Term::new("prevent", "In a `before` trigger, stops what was about to happen.")
            .reads("prevent it")
            .forestalls(),
        [],
        |play, []| {
            play.forestall(None);
            Ok(())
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

fn declare_facts<R: Ruleset>(words: &mut Vocabulary<R>) {
    words.number(
        Term::new("round", "The number of this round, from 1.").reads("round number"),
        [],
        |scene, []| scene.round() as i32,
    );
    words.number(Term::new("players", "The number of seats.").steady(), [], |scene, []| {
        i32::from(scene.players())
    });
    words.number(
        Term::new("count", "How many figures of this kind are in play.")
            .reads("{kind} in play")
            .steady(),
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
        |scene, [zone]| scene.pile_of(zone).map_or(0, |pile| scene.size_of(pile) as i32),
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
