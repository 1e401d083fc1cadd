//! Every word of a ruleset, from every place where it may stand. None may do nothing in silence.

use std::collections::BTreeSet;

use undercroft_engine::{
    EngineEvent, Event, EventLog, Game, LogEntry, Luck, Namespace, Rng, Ruleset, Term, Type,
    Vocabulary,
};

const PROPS: &str = "
counters: { begun: {}, ended: {}, read: {} }
attributes: { weight: number }
statuses: { marked: { stacks: true } }
zones: { here: { holds: [CARD, CARD], refill_from: there }, there: { holds: [CARD] } }";

pub struct Sweep<'a> {
    pub base: &'a str,
    /// Changes to the model, each with `STEPS` where a list of steps goes.
    pub places: &'a [&'a str],
    /// What to give for an argument that names one.
    pub kind: &'a str,
    pub card: &'a str,
    /// The verbs that only keep the books, and so have nothing to tell.
    pub silent: &'a [&'a str],
}

impl Sweep<'_> {
    /// A verb or a question tells what it did or why it did nothing, asks, or fails at its place.
    pub fn verbs<R: Ruleset>(&self) {
        let words = Vocabulary::<R>::of_ruleset();
        let (verbs, questions) = (&words.glossary().verbs, &words.glossary().questions);
        let terms = verbs.iter().map(|it| ("do", it)).chain(questions.iter().map(|it| ("ask", it)));
        let mut mute = Vec::new();
        for (head, term) in terms.filter(|it| !self.silent.contains(&it.1.name)) {
            let args: String = self.args(term).map(|(key, it)| format!(", {key}: {it}")).collect();
            for (nth, place) in self.places.iter().enumerate() {
                let step = format!("{{ {head}: {}{args} }}", term.name);
                if self.load::<R>(place, &step).is_some_and(|game| is_mute(&game)) {
                    mute.push(format!("{step} in place {nth}"));
                }
            }
        }
        assert!(mute.is_empty(), "these did nothing, and did not say so: {mute:#?}");
    }

    /// Every fact can be read everywhere.
    pub fn facts<R: Ruleset>(&self) {
        let words = Vocabulary::<R>::of_ruleset();
        let reading = |(term, gives): &(Term, Type)| {
            let args: Vec<String> = self.args(term).map(|it| it.1).collect();
            let fact = format!("{}({})", term.name, args.join(", "));
            match gives {
                Type::Number => format!("{{ set: read, to: \"{fact}\" }}"),
                _ => format!("{{ if: \"{fact} == {fact}\", then: [{{ add: 1, to: read }}] }}"),
            }
        };
        let takes_scope =
            |it: &Term| it.args.iter().any(|it| matches!(it.holds, Type::Name(Namespace::Scope)));
        let facts = words.glossary().facts.iter().filter(|it| !takes_scope(&it.0));
        let steps = facts.map(reading).collect::<Vec<_>>().join(", ");
        for place in self.places {
            let game = self.load::<R>(place, &steps).expect("every fact may stand here");
            let has_ended = |entry: &LogEntry<R>| is_mark(entry, "ended");
            let logs = (0..SEEDS).map(|seed| random_game(&game, seed, has_ended));
            assert!(
                logs.map(|it| it.expect("no fault")).any(|it| it.iter().flatten().any(has_ended))
            );
        }
    }

    /// In random play of the model with these `changes`, every hook sets off a trigger.
    pub fn hooks<R: Ruleset>(&self, changes: &str) {
        let words = Vocabulary::<R>::of_ruleset();
        let hooks =
            || words.glossary().hooks.iter().filter(|it| !it.is_of_a_card).map(|it| it.name);
        let counters: String = hooks().map(|it| format!("heard_{it}: {{}}, ")).collect();
        let triggers: String = hooks()
            .map(|it| format!("on_{it}: {{ when: {it}, do: [{{ add: 1, to: heard_{it} }}] }}, "))
            .collect();
        let ears = format!("counters: {{ {counters} }}\ntriggers: {{ {triggers} }}");
        let game: Game<R> =
            crate::try_load_layers(self.base, &[changes, &ears], &[]).expect("no errors");
        let mut unheard: BTreeSet<String> = hooks().map(|it| format!("heard_{it}")).collect();
        for seed in 0..SEEDS {
            let log = random_game(&game, seed, |_| false).expect("no fault");
            unheard.retain(|hook| !log.iter().flatten().any(|entry| is_mark(entry, hook)));
            if unheard.is_empty() {
                break;
            }
        }
        assert_eq!(unheard, BTreeSet::new());
    }

    fn args<'t>(&'t self, term: &'t Term) -> impl Iterator<Item = (&'static str, String)> + 't {
        term.args.iter().filter(|arg| arg.default.is_none()).map(|arg| {
            let value = match arg.holds {
                Type::Name(Namespace::Card) => self.card,
                Type::Name(Namespace::Figure) => self.kind,
                Type::Name(Namespace::Status) => "marked",
                Type::Name(Namespace::Counter) | Type::Store | Type::NumberStore => "read",
                Type::Card | Type::Cards => "top(here)",
                Type::Attribute => "weight",
                Type::Name(Namespace::Zone) if arg.name == "to" => "there",
                Type::Name(_) => "here",
                Type::Word(what, read) => what
                    .split([' ', ','])
                    .chain(["E4"])
                    .find(|it| read(it).is_some())
                    .expect("a word"),
                _ => "2",
            };
            (arg.name, value.to_owned())
        })
    }

    /// `None` if the checker refuses the steps there, or warns of them.
    fn load<R: Ruleset>(&self, place: &str, steps: &str) -> Option<Game<R>> {
        let steps = format!("[{{ add: 1, to: begun }}, {steps}, {{ add: 1, to: ended }}]");
        let layers = [PROPS.replace("CARD", self.card), place.replace("STEPS", &steps)];
        let game = crate::try_load_layers(self.base, &[&layers[0], &layers[1]], &[]).ok()?;
        crate::warnings(&game).iter().all(|it| !it.contains("never")).then_some(game)
    }
}

const SEEDS: u64 = 60;

fn is_mark<R: Ruleset>(entry: &LogEntry<R>, id: &str) -> bool {
    matches!(entry.event, Event::Engine(EngineEvent::Counter { counter, .. }) if counter.as_str() == id)
}

/// The events of each choice, up to the first that has one which `is_last`. `None` at a fault.
fn random_game<R: Ruleset>(
    game: &Game<R>,
    seed: u64,
    is_last: impl Fn(&LogEntry<R>) -> bool,
) -> Option<Vec<Vec<LogEntry<R>>>> {
    let (mut luck, mut picker) = (Luck::new(game.program(), seed), Rng::new(seed, "sweep"));
    let (mut log, mut choices, mut told) = (EventLog::worded(), Vec::new(), Vec::new());
    let mut state =
        game.start(game.program().header.min_players, &mut luck, Some(&mut log)).ok()?;
    loop {
        let is_over = log.entries.iter().any(&is_last) || state.ending().is_some();
        told.push(std::mem::take(&mut log.entries));
        if is_over {
            return Some(told);
        }
        game.choices(&state, &mut choices).ok()?;
        choices.retain(|choice| !choice.is_edit());
        game.play(&mut state, choices[picker.below(choices.len())], &mut luck, Some(&mut log))
            .ok()?;
    }
}

/// Whether the first time that the step ran, nothing lay between its two marks.
fn is_mute<R: Ruleset>(game: &Game<R>) -> bool {
    for seed in 0..SEEDS {
        let Some(told) = random_game(game, seed, |entry| is_mark(entry, "begun")) else {
            return false;
        };
        let mut after = told.iter().flatten().skip_while(|entry| !is_mark(entry, "begun"));
        if after.next().is_some() {
            return after.next().is_some_and(|entry| is_mark(entry, "ended"));
        }
    }
    panic!("random play never came to the step");
}
