//! How one word of a model is declared: its name, its arguments, and how it reads.

use crate::formula::{ITSELF, THE_SOURCE, fill};
use crate::program::AttributeId;

/// The lists of ids that a model declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Namespace {
    Card,
    Counter,
    Figure,
    Scope,
    Status,
    Zone,
}

/// What an argument or a fact holds.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Number,
    Truth,
    /// A figure in a role: `self`, `target`, `subject` or `source`.
    Figure,
    /// The id of something that the model declares.
    Name(Namespace),
    /// A word of the ruleset's own, such as a tile: what it is called, and how to read it.
    Word(&'static str, fn(&str) -> Option<i32>),
    /// One card where it lies, or only a kind of card.
    Card,
    Player,
    /// One of the words that this attribute lists.
    Words(AttributeId),
    /// As an argument: a card, or a collection of cards.
    Cards,
    /// As an argument: a counter, or anything else that can be set.
    Store,
    /// The same, if it holds a number.
    NumberStore,
    /// As an argument: an attribute of cards.
    Attribute,
    /// As an argument: what the store or the attribute before it holds.
    Held,
}

impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        match (self, other) {
            (Type::Name(one), Type::Name(other)) => one == other,
            (Type::Word(one, _), Type::Word(other, _)) => one == other,
            (Type::Words(one), Type::Words(other)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Type {
    /// Only in a ruleset that has places.
    pub const PLACE: Type = Type::Words(AttributeId::PLACE);
    pub(crate) const ZONE: Type = Type::Name(Namespace::Zone);

    /// Whether 0 stands for `none`.
    pub(crate) fn may_be_none(self) -> bool {
        matches!(self, Type::Figure | Type::Card | Type::Player | Type::Words(_))
    }
}

/// One argument of a verb, a question or a fact.
#[derive(Clone, Copy, Debug)]
pub struct Arg {
    pub name: &'static str,
    pub holds: Type,
    /// What it is when left out: an expression, or an empty text for "not given".
    pub default: Option<&'static str>,
    /// With less than 1, the step does nothing.
    pub is_positive: bool,
}

impl Arg {
    pub const fn new(name: &'static str, holds: Type) -> Arg {
        Arg { name, holds, default: None, is_positive: false }
    }

    pub const fn number(name: &'static str) -> Arg {
        Arg::new(name, Type::Number)
    }

    pub const fn positive(name: &'static str) -> Arg {
        Arg { is_positive: true, ..Arg::number(name) }
    }

    pub const fn named(name: &'static str, namespace: Namespace) -> Arg {
        Arg::new(name, Type::Name(namespace))
    }

    /// A figure, which is the one in `role` unless the model says otherwise.
    pub const fn figure(name: &'static str, role: &'static str) -> Arg {
        Arg::new(name, Type::Figure).or(role)
    }

    pub const fn or(self, default: &'static str) -> Arg {
        Arg { default: Some(default), ..self }
    }

    pub const fn optional(self) -> Arg {
        self.or("")
    }
}

/// The declaration of one verb, question, fact, group or hook.
#[derive(Clone, Debug)]
pub struct Term {
    pub name: &'static str,
    /// Its meaning, for the reference.
    pub about: &'static str,
    /// How it reads in a card's text, with `{argument}` filled in. A part in `[ ]` is left out
    /// if its argument is left out or is `self`, or gives way to what follows its `|`.
    /// `{argument#die/dice}` is the noun that agrees with a number, and `{argument?words}` has
    /// its words if the argument is true.
    pub phrase: &'static str,
    /// How a hook reads on a player's card, when it is about that player.
    pub addressed: Option<&'static str>,
    /// What a hook's text calls its `source`.
    pub source: &'static str,
    /// What the rules page tells a player of it, with `{argument}` filled in.
    pub explains: &'static str,
    /// For a verb that runs cards' effects: each question that those may ask, and how it reads.
    pub leads_to: &'static [(&'static str, &'static str)],
    pub args: Vec<Arg>,
    pub is_count: bool,
    pub may_end: bool,
    pub private: bool,
    pub needs_self: bool,
    pub aims: bool,
    pub names_target: bool,
    /// Why it would have no answer, for a question that is then passed over.
    pub skippable: Option<&'static str>,
    pub for_party: bool,
    pub for_screen: bool,
    pub for_flow: bool,
    /// A verb that means something only in a `before` trigger.
    pub forestalls: bool,
    /// A verb that fells nobody and sets nothing off, so that a `before` trigger may use it.
    pub is_calm: bool,
    /// A fact that changes only when a figure comes or goes, or the ruleset calls `Play::recount`.
    pub is_steady: bool,
    pub has_before: bool,
    pub is_of_a_card: bool,
}

impl Term {
    pub const fn new(name: &'static str, about: &'static str) -> Term {
        Term {
            name,
            about,
            phrase: name,
            addressed: None,
            source: THE_SOURCE,
            explains: "",
            leads_to: &[],
            args: Vec::new(),
            is_count: false,
            may_end: false,
            private: false,
            needs_self: false,
            aims: false,
            names_target: false,
            skippable: None,
            for_party: false,
            for_screen: false,
            for_flow: false,
            forestalls: false,
            is_calm: false,
            is_steady: false,
            has_before: false,
            is_of_a_card: false,
        }
    }

    pub const fn reads(mut self, phrase: &'static str) -> Term {
        self.phrase = phrase;
        self
    }

    /// As [`Term::reads`], for a fact whose phrase is a plural: "there are no enemies left".
    pub const fn counts(mut self, phrase: &'static str) -> Term {
        self.is_count = true;
        self.reads(phrase)
    }

    pub const fn addressed(mut self, phrase: &'static str) -> Term {
        self.addressed = Some(phrase);
        self
    }

    pub const fn done_by(mut self, source: &'static str) -> Term {
        self.source = source;
        self
    }

    /// Endings are checked after it.
    pub const fn may_end(mut self) -> Term {
        self.may_end = true;
        self
    }

    pub const fn steady(mut self) -> Term {
        self.is_steady = true;
        self
    }

    /// It rolls nothing and touches only its seat's zones, so `together` allows it.
    pub const fn private(mut self) -> Term {
        self.private = true;
        self
    }

    /// It is about `self`, so it is allowed only where a figure is acting.
    pub const fn needs_self(mut self) -> Term {
        self.needs_self = true;
        self
    }

    /// It sets `target`, so later steps may use that even where no figure is acting.
    pub const fn aims(mut self) -> Term {
        self.aims = true;
        self
    }

    /// A question that only aims. In a card's text, its phrase stands for the next step's target.
    pub const fn names_target(mut self) -> Term {
        self.names_target = true;
        self.aims()
    }

    /// A question that is passed over when it has no answer. The log then says `why`, unless that is empty.
    pub const fn skippable(mut self, why: &'static str) -> Term {
        self.skippable = Some(why);
        self
    }

    /// A question that one seat answers for the whole party. At a table, a bot leaves it to a person.
    pub const fn for_party(mut self) -> Term {
        self.for_party = true;
        self
    }

    /// A verb that changes only what a screen shows, and so is no part of the rules.
    pub const fn for_screen(mut self) -> Term {
        self.for_screen = true;
        self
    }

    /// One of the game's own phases, which an editor does not offer for a component.
    pub const fn for_flow(mut self) -> Term {
        self.for_flow = true;
        self
    }

    pub(crate) const fn forestalls(mut self) -> Term {
        self.forestalls = true;
        self
    }

    /// A hook that triggers may also come `before`. The ruleset calls [`crate::Play::before`].
    pub const fn with_before(mut self) -> Term {
        self.has_before = true;
        self
    }

    /// A hook that only the card which it is about hears. The ruleset calls [`crate::Play::fire_on`].
    pub const fn of_a_card(mut self) -> Term {
        self.is_of_a_card = true;
        self
    }

    pub(crate) fn taking(self, args: &[Arg]) -> Term {
        Term { args: args.to_vec(), ..self }
    }

    /// The phrase, with each argument as `word` gives it by its index.
    pub(crate) fn phrased(&self, word: impl Fn(usize) -> String) -> String {
        let argument = |name: &str| self.args.iter().position(|arg| arg.name == name).map(&word);
        let word = |name: &str| match name.split_once('#') {
            None if let Some((name, words)) = name.split_once('?') => {
                Some(match argument(name)?.as_str() {
                    "" | "false" => String::new(),
                    "true" => words.to_owned(),
                    condition => format!("{words} if {condition}"),
                })
            }
            None => argument(name),
            Some((name, nouns)) => {
                let (one, many) = nouns.split_once('/')?;
                Some(if argument(name)? == "1" { one } else { many }.to_owned())
            }
        };
        let telling = |name: &str| word(name).map(|it| it.replace(ITSELF, ""));
        let part = |(nth, part): (usize, &str)| {
            let (given, otherwise) = part.split_once('|').unwrap_or((part, ""));
            let is_idle = || fill(given, telling) == fill(given, |_| Some(String::new()));
            fill(if nth % 2 == 1 && is_idle() { otherwise } else { given }, word)
        };
        self.phrase.split(['[', ']']).enumerate().map(part).collect()
    }
}
