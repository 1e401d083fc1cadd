//! Expressions in words: for a card's text, and with their values as the answer to "Why?".

use super::{Aggregate, Collection, Expr, Fold, Formula, Operator, Source};
use crate::program::{AttributeId, Bearer};
use crate::prose::plural;
use crate::state::Role;
use crate::{Program, Type};

pub(crate) const ITSELF: &str = "itself";
pub(crate) const THE_SOURCE: &str = "the figure that caused it";
pub(crate) const THE_TARGET: &str = "the target";

/// Replaces each `{name}` for which `word` has an answer. Other braces stay as they are.
pub(crate) fn fill(template: &str, word: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((word(name)?, rest))) {
            Some((word, rest)) => filled.extend([word.as_str(), rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// "your", "its" or "the target's".
fn owning(holder: &str) -> String {
    match holder {
        "you" => "your".to_owned(),
        "it" | ITSELF => "its".to_owned(),
        _ => format!("{holder}'s"),
    }
}

pub(crate) struct Wording<'a> {
    pub program: &'a Program,
    pub formula: &'a Formula,
    /// The value of each part, when the words are to show a sum that was worked out.
    pub values: Option<&'a dyn Fn(&Expr) -> i32>,
}

impl Wording<'_> {
    pub fn text(&self) -> String {
        self.words(&self.formula.root, 0)
    }

    /// Brackets are added if the expression binds looser than `binding`.
    fn words(&self, expr: &Expr, binding: u8) -> String {
        match expr {
            Expr::Absent => String::new(),
            Expr::Number(number) => number.to_string(),
            Expr::Named(_, name) => name.to_string(),
            Expr::Role(Role::Actor) | Expr::OwnTarget => ITSELF.to_owned(),
            Expr::Role(Role::Target) => THE_TARGET.to_owned(),
            Expr::Role(Role::Subject) => "that figure".to_owned(),
            Expr::Role(Role::User) => "its user".to_owned(),
            Expr::Role(Role::Source) => THE_SOURCE.to_owned(),
            Expr::Roll(index) => match self.values {
                Some(value) => format!("{} on {}", value(expr), self.formula.dice[*index]),
                None => self.formula.dice[*index].to_string(),
            },
            Expr::Amount => self.labelled(expr, "that amount".to_owned()),
            Expr::Counter(counter) => {
                self.labelled(expr, self.program[*counter].label.name.clone())
            }
            Expr::Fact(fact, args) => {
                let term = &self.program.glossary.facts[*fact].0;
                let plain = Wording { values: None, ..*self };
                let label = term.phrased(|index| plain.words(&args[index], u8::MAX));
                let subject = label.strip_prefix(ITSELF).map(|rest| format!("it{rest}"));
                let own = label
                    .strip_suffix(" of it")
                    .map(|it| format!("its {}", it.trim_start_matches("the ")));
                let subject = subject.or(own);
                self.labelled(expr, subject.unwrap_or(label))
            }
            Expr::Not(inner) => self.denial(inner),
            // On a card of a set, a sum of its attributes is simply a number.
            Expr::Binary(..) if let Some(number) = self.settled(expr) => number.to_string(),
            Expr::Binary(operator, sides) => self.binary(*operator, sides, binding),
            Expr::If(parts) => {
                let [test, then, otherwise] = &**parts;
                match self.values.map(|value| value(test)).or(test.constant()) {
                    Some(holds) => self.words(if holds == 0 { otherwise } else { then }, binding),
                    None => {
                        let [test, then, otherwise] = parts.each_ref().map(|it| self.words(it, 0));
                        format!("({then} if {test}, or else {otherwise})")
                    }
                }
            }
            Expr::Announced(inner) if self.values.is_none() => self.words(inner, binding),
            _ => {
                let words = Wording { values: None, ..*self }.reference(expr);
                self.values.map_or(words.clone(), |value| format!("{} ({words})", value(expr)))
            }
        }
    }

    fn settled(&self, expr: &Expr) -> Option<i32> {
        let is_sum =
            matches!(expr, Expr::Binary(it, _) if it.binding() > Operator::Equal.binding());
        let mut words = self.formula.source.split(|it: char| !crate::Id::allows(it));
        let is_attribute =
            |word| self.program.attributes.iter().any(|it| it.label.id.as_str() == word);
        expr.constant().filter(|_| is_sum && words.any(is_attribute))
    }

    /// A thing or a value that is told as a whole, and never worked out part by part.
    fn reference(&self, expr: &Expr) -> String {
        let words = |expr| self.words(expr, u8::MAX);
        match expr {
            Expr::Local(local) => format!("the {}", self.program[*local].name),
            Expr::Item(_, name) | Expr::Worded(_, name) => name.to_string(),
            Expr::You => "you".to_owned(),
            Expr::Attribute(attribute, bearer, holder) => {
                self.attribute(*attribute, *bearer, holder)
            }
            Expr::Owner(figure) => words(figure),
            Expr::FigureOf(player) => format!("{} figure", owning(&words(player))),
            Expr::Neighbour(player, 1) => format!("the player after {}", words(player)),
            Expr::Neighbour(player, _) => format!("the player before {}", words(player)),
            Expr::ZoneOf(zone, player) => {
                let zone = &self.program[*zone];
                match &zone.of_place {
                    Some((all, _)) => format!("the {} at {}", all.name, words(player)),
                    None => format!("{} {}", owning(&words(player)), zone.label.name),
                }
            }
            Expr::SameCard(cards) => format!("{} is {}", words(&cards[0]), words(&cards[1])),
            Expr::Over(all) => self.aggregate(all),
            Expr::Announced(inner) => words(inner),
            _ => words(expr),
        }
    }

    fn attribute(&self, attribute: AttributeId, bearer: Bearer, holder: &Expr) -> String {
        let (attribute, whose) = (&self.program[attribute], self.words(holder, u8::MAX));
        match (attribute.holds, whose.as_str()) {
            (Type::Truth, _) if bearer == Bearer::Game => format!("it is {}", attribute.noun),
            (Type::Truth, "you") => format!("you are {}", attribute.noun),
            (Type::Truth, ITSELF) => format!("it is {}", attribute.noun),
            (Type::Truth, _) => format!("{whose} is {}", attribute.noun),
            _ if bearer == Bearer::Game => format!("the {}", attribute.noun),
            _ if matches!(holder, Expr::Over(_)) => format!("the {} of {whose}", attribute.noun),
            _ => format!("{} {}", owning(&whose), attribute.noun),
        }
    }

    fn aggregate(&self, Aggregate { fold, of, over }: &Aggregate) -> String {
        let (all, one) = (self.collection(over, true), self.collection(over, false));
        let of = of.as_ref().map(|of| self.words(of, 0)).unwrap_or_default();
        let measure = of.strip_prefix("its ").or(of.strip_prefix("the ")).unwrap_or(&of);
        match fold {
            Fold::Items if matches!(over.source, Source::Listed(_)) => all,
            Fold::Items => format!("the {all}"),
            Fold::Count => format!("the number of {all}"),
            Fold::Sum if measure.is_empty() => format!("the total of the {all}"),
            Fold::Sum => format!("the total {measure} of the {all}"),
            Fold::Min => format!("the lowest {measure} among the {all}"),
            Fold::Max => format!("the highest {measure} among the {all}"),
            Fold::Any => format!("there is any {one}"),
            Fold::All => format!("for every {one}, {of}"),
            Fold::Different => format!("the number of values of {measure} among the {all}"),
            Fold::Highest => format!("the {one} with the highest {measure}"),
            Fold::Lowest => format!("the {one} with the lowest {measure}"),
            Fold::First => format!("the first {one}"),
            Fold::Top => format!("the top {one}"),
            Fold::Bottom => format!("the bottom {one}"),
        }
        .replace("  ", " ")
    }

    /// "cards in Hand whose rank is 3", with no article.
    pub fn collection(&self, collection: &Collection, is_plural: bool) -> String {
        let (words, glossary) = (|expr| self.words(expr, u8::MAX), &self.program.glossary);
        let noun = |noun: &str| if is_plural { plural(noun) } else { noun.to_owned() };
        let source = match &collection.source {
            Source::Zone(zone) => format!("{} in {}", noun("card"), words(zone)),
            Source::Group(index) => noun(&glossary.groups[*index].name.replace('_', " ")),
            Source::Listing(index) => noun(&glossary.listings[*index].term.name.replace('_', " ")),
            Source::Players => noun("player"),
            Source::OtherPlayers => noun("other player"),
            Source::Range([least, most]) => {
                format!("{} from {} to {}", noun("number"), words(least), words(most))
            }
            Source::Words(attribute) => noun(&self.program[*attribute].noun),
            Source::Chosen(local) | Source::Candidates(local) => {
                format!(
                    "{}chosen {}",
                    if is_plural { "" } else { "one of the " },
                    self.program[*local].name
                )
            }
            Source::Within(inner) => self.collection(inner, is_plural),
            Source::Listed(items) => {
                let mut items: Vec<String> = items.iter().map(words).collect();
                let last = items.pop().unwrap_or_default();
                let items = if items.is_empty() {
                    last
                } else {
                    format!("{} and {last}", items.join(", "))
                };
                if is_plural { items } else { format!("one of {items}") }
            }
        };
        let Some(filter) = collection.filter.as_ref().map(|it| self.words(it, 0)) else {
            return source;
        };
        let (are, have) = if is_plural { ("are", "have") } else { ("is", "has") };
        let is_simple = !filter.contains(" and ") && !filter.contains(" or ");
        let leads = [
            ("its ", "whose".to_owned()),
            ("it is ", format!("that {are}")),
            ("it has ", format!("that {have}")),
        ];
        let clause = leads
            .iter()
            .find_map(|(lead, tie)| Some(format!("{tie} {}", filter.strip_prefix(lead)?)));
        format!("{source} {}", clause.filter(|_| is_simple).unwrap_or(format!("where {filter}")))
    }

    fn denial(&self, inner: &Expr) -> String {
        let verbs = [
            (" is ", " is not "),
            ("you are ", "you are not "),
            (" was ", " was not "),
            (" can ", " cannot "),
            (" has ", " does not have "),
        ];
        let words = self.words(inner, 3);
        if let Some(none) =
            words.strip_prefix("there is any ").filter(|_| matches!(inner, Expr::Over(_)))
        {
            return format!("there is no {none}");
        }
        let is_one_clause =
            matches!(inner, Expr::Fact(..) | Expr::SameCard(_) | Expr::Attribute(..));
        match verbs.iter().find(|(verb, _)| words.contains(verb)) {
            Some((verb, denied)) if is_one_clause => words.replacen(verb, denied, 1),
            _ => format!("it is not so that {words}"),
        }
    }

    fn labelled(&self, expr: &Expr, label: String) -> String {
        match self.values {
            Some(value) => format!("{} {label}", value(expr)),
            None => label,
        }
    }

    fn binary(&self, operator: Operator, [left, right]: &[Expr; 2], binding: u8) -> String {
        match (operator, left, right) {
            (Operator::Equal, Expr::Role(Role::Source), Expr::Role(Role::Actor)) => {
                return "it was the one to do so".to_owned();
            }
            (Operator::Unequal, Expr::Role(Role::Subject), Expr::Role(Role::Actor)) => {
                return "it is another figure".to_owned();
            }
            _ => {}
        }
        if let Some(words) = self.reported(operator, left, right) {
            return words;
        }
        let bounds = matches!(operator, Operator::Min | Operator::Max);
        let (left, right) = match left {
            Expr::Number(_) if bounds => (right, left),
            _ => (left, right),
        };
        if let Some(rest) = self.without_idle_part(operator, left, right) {
            return self.words(rest, binding);
        }
        let own = operator.binding();
        let words = [self.words(left, own), self.words(right, own + 1)].join(operator.reads());
        let words =
            if matches!(left, Expr::You) { words.replacen("you is", "you are", 1) } else { words };
        if own < binding { format!("({words})") } else { words }
    }

    /// A comparison of how many there are of something.
    fn reported(&self, operator: Operator, left: &Expr, right: &Expr) -> Option<String> {
        let is_count =
            matches!(left, Expr::Fact(it, _) if self.program.glossary.facts[*it].0.is_count);
        if !is_count || self.values.is_some() {
            return None;
        }
        let [things, bound] = [left, right].map(|side| self.words(side, u8::MAX));
        Some(match (operator, right.constant()) {
            (Operator::Equal, Some(0)) => format!("there are no {things}"),
            (Operator::More | Operator::Unequal, Some(0)) => format!("there are {things}"),
            (Operator::Less, _) => format!("there are fewer {things} than {bound}"),
            (Operator::More, _) => format!("there are more {things} than {bound}"),
            _ => return None,
        })
    }

    /// A sum that was worked out leaves out what made no difference: `− 0`, `1 ×`, a bound not met.
    fn without_idle_part<'e>(
        &self,
        operator: Operator,
        left: &'e Expr,
        right: &'e Expr,
    ) -> Option<&'e Expr> {
        let value = self.values?;
        match (operator, value(left), value(right)) {
            (Operator::Plus | Operator::Minus, _, 0) => Some(left),
            (Operator::Times, 1, _) => Some(right),
            (Operator::Times, _, 1) => Some(left),
            (Operator::Min, number, bound) if number <= bound => Some(left),
            (Operator::Max, number, bound) if number >= bound => Some(left),
            _ => None,
        }
    }
}
