//! A ruleset's declarations as data, from which an editor makes its menus.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Arg, Namespace, Program, Ruleset, Term, Type, plural};

#[derive(Debug, Serialize, TS)]
pub struct Words {
    verbs: Vec<Word>,
    questions: Vec<Word>,
    facts: Vec<Word>,
    hooks: Vec<Word>,
    /// Each group of figures, as `each` and as `from` name it.
    groups: Vec<[String; 2]>,
    /// Whether a player's card is used by a figure, which is then its `self`.
    players_have_figures: bool,
    /// Those that follow the board, so that no step of a model may move their cards.
    kept_zones: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
struct Word {
    name: &'static str,
    about: &'static str,
    /// With `{argument}` for each, and optional parts in `[ ]`.
    reads: &'static str,
    args: Vec<WordArg>,
    /// For a fact, its type.
    gives: Option<&'static str>,
    /// A hook that triggers may also come `before`.
    has_before: bool,
    /// It sets `target` for the steps after it.
    aims: bool,
    /// Whether a component may have it as a step: in most places, and in a trigger that comes `before`.
    suits_effects: bool,
    suits_before: bool,
}

#[derive(Debug, Serialize, TS)]
struct WordArg {
    name: &'static str,
    /// A type, such as `number` or `figure`, or the section of the model whose ids it takes.
    holds: &'static str,
    /// For a `word`, those that it may be.
    words: Vec<&'static str>,
    /// Missing if it must be given, and empty if it has no value otherwise.
    default: Option<&'static str>,
}

pub(crate) fn section_of(namespace: Namespace) -> &'static str {
    match namespace {
        Namespace::Card => "cards",
        Namespace::Counter => "counters",
        Namespace::Figure => "figures",
        Namespace::Scope => "scopes",
        Namespace::Status => "statuses",
        Namespace::Zone => "zones",
    }
}

/// The words of a ruleset's own that a type's description lists.
pub(crate) fn listed_in(holds: Type) -> Vec<&'static str> {
    let Type::Word(what, read) = holds else { return Vec::new() };
    what.split([' ', ',', '`']).filter(|word| read(word).is_some()).collect()
}

fn name_of(holds: Type) -> &'static str {
    match holds {
        Type::Number => "number",
        Type::Truth => "truth",
        Type::Figure => "figure",
        Type::Name(namespace) => section_of(namespace),
        Type::Word(..) => "word",
        Type::Card | Type::Cards => "card",
        Type::Player => "player",
        Type::Words(_) => "places",
        Type::Store | Type::NumberStore => "store",
        Type::Attribute => "attributes",
        Type::Held => "value",
    }
}

impl WordArg {
    fn of(&Arg { name, holds, default, .. }: &Arg) -> WordArg {
        WordArg { name, holds: name_of(holds), words: listed_in(holds), default }
    }
}

impl Word {
    fn of(term: &Term) -> Word {
        let Term { name, about, phrase: reads, has_before, .. } = *term;
        Word {
            name,
            about,
            reads,
            args: term.args.iter().map(WordArg::of).collect(),
            gives: None,
            has_before,
            aims: term.aims,
            suits_effects: !term.for_flow && !term.forestalls,
            suits_before: !term.for_flow && term.is_calm,
        }
    }
}

impl Words {
    pub fn of<R: Ruleset>(program: &Program) -> Words {
        let (glossary, zones) = (program.glossary(), program.zone_ids().map(|it| &program[it]));
        let all = |terms: &[Term]| terms.iter().filter(|it| !it.for_screen).map(Word::of).collect();
        let fact =
            |(term, gives): &(Term, Type)| Word { gives: Some(name_of(*gives)), ..Word::of(term) };
        Words {
            verbs: all(&glossary.verbs),
            questions: all(&glossary.questions),
            facts: glossary.facts.iter().map(fact).collect(),
            hooks: all(&glossary.hooks),
            groups: glossary
                .groups
                .iter()
                .filter(|it| !it.for_flow)
                .map(|it| [it.name.to_owned(), plural(it.name)])
                .collect(),
            players_have_figures: !R::IS_OPEN_ENDED,
            kept_zones: zones.filter(|it| it.is_kept).map(|it| it.label.id.to_string()).collect(),
        }
    }
}
