//! Steps and other small maps in a cell's plain words, such as "Move 2, Attack 3 range 2, lost".

use serde_json::{Map, Value, json};
use undercroft_game::{ModelEdit, capitalised};

use super::cells::{as_id, number};
use super::wording;

const MOST_BYTES: usize = 2000;
const MOST_WORDS: usize = 24;
/// Each role, with what a card may call it.
const FIGURES: [(&str, &[&str]); 4] = [
    ("target", &["target", "the_target", "it", "them"]),
    ("self", &["self", "itself", "you", "yourself"]),
    ("subject", &["subject", "the_subject"]),
    ("source", &["source", "the_source", "the_attacker"]),
];

/// A word's declaration, and its arguments by their names.
type Step<'w> = (&'w Value, Map<String, Value>);

/// A ruleset's verbs and questions, and the model whose ids their arguments name.
pub struct Phrasebook<'c> {
    pub words: &'c Value,
    pub model: &'c ModelEdit,
}

/// The parts between commas, semicolons, full stops and line ends, but for those in brackets.
pub fn clauses(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth == 0 && [',', ';', '\n'].contains(&it)
    });
    let parts = parts.flat_map(|it| it.split(". ")).map(|it| it.trim().trim_end_matches('.'));
    parts.filter(|it| !it.is_empty()).collect()
}

/// What follows `name`, if the words begin with it.
fn after<'w>(words: &'w [&'w str], name: &str) -> Option<&'w [&'w str]> {
    let plain =
        words.iter().take_while(|it| !it.contains(['(', ')', '+', '*', '/', '<', '>', '=']));
    let length = (1..=plain.count()).find(|it| as_id(&words[..*it].join(" ")) == as_id(name))?;
    Some(&words[length..])
}

/// A key with nothing after it is a flag.
fn plain_value(words: &[&str]) -> Value {
    let text = words.join(" ");
    number(&text)
        .map_or_else(|| if text.is_empty() { true.into() } else { text.into() }, Value::from)
}

/// Whether no two of its words follow each other with no sign between.
fn is_a_sum(words: &[&str]) -> bool {
    let is_sign = |it: char| "+-*/%(,<>=".contains(it);
    let is_joined = |pair: &[&str]| pair[0].ends_with(is_sign) || pair[1].starts_with(is_sign);
    !words.is_empty() && words.windows(2).all(is_joined)
}

/// "Move 2 and attack 1" is two steps, and "draw and roll 1 die" is one.
fn halves(clause: &str) -> Vec<&str> {
    let ends_a_step = |head: &str| head.ends_with(|it: char| it.is_ascii_digit());
    let split = clause.split_once(" and ").filter(|(head, _)| ends_a_step(head));
    split.map_or(vec![clause], |(head, tail)| [vec![head], halves(tail)].concat())
}

/// A text's steps and marks, as a card has them: "Move 2, then attack 3 (lost, 1 XP)."
fn parts(text: &str) -> Vec<&str> {
    let text = text.trim_end_matches('.');
    let marks = text.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    let (steps, marks) = marks.filter(|it| !it.1.contains(['+', '*', '/'])).unwrap_or((text, ""));
    let steps = clauses(steps).into_iter().flat_map(|it| it.split(" then "));
    let all = steps.flat_map(halves).chain(clauses(marks));
    all.map(|it| ["then ", "Then ", "and "].iter().fold(it, |it, lead| it.trim_start_matches(lead)))
        .collect()
}

/// One of `keys` with its value, as in "xp 2", "2 XP" or "lost".
pub fn pair(clause: &str, keys: &[String]) -> Option<(String, Value)> {
    let mut words: Vec<&str> = clause.split_whitespace().collect();
    if words.first().is_some_and(|it| number(it).is_some()) {
        words.rotate_left(1);
    }
    let found = keys.iter().filter_map(|key| Some((key, after(&words, key)?)));
    found.min_by_key(|(_, rest)| rest.len()).map(|(key, rest)| (key.clone(), plain_value(rest)))
}

/// The other way round, for a value that holds no others.
pub fn said(key: &str, value: &Value) -> Option<String> {
    let key = key.replace('_', " ");
    match value {
        Value::Bool(true) => Some(key),
        Value::Number(number) => Some(format!("{key} {number}")),
        Value::String(text) => Some(format!("{key} {text}")),
        _ => None,
    }
}

fn name(word: &Value) -> &str {
    word["name"].as_str().unwrap_or_default()
}

fn reads(word: &Value) -> &str {
    word["reads"].as_str().unwrap_or_default()
}

fn args(word: &Value) -> &[Value] {
    word["args"].as_array().map_or(&[], Vec::as_slice)
}

impl Phrasebook<'_> {
    fn all(&self) -> impl Iterator<Item = &Value> {
        ["verbs", "questions"].into_iter().filter_map(|it| self.words[it].as_array()).flatten()
    }

    /// A list of steps, or with any of the keys that may stand `beside` them, a map with those under `do`.
    pub fn read(&self, text: &str, beside: &[String]) -> Result<Value, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("a cell's steps may have {MOST_BYTES} bytes"));
        }
        let (mut steps, mut extras) = (Vec::<Step>::new(), Map::new());
        for clause in parts(text) {
            let words: Vec<&str> = clause.split_whitespace().collect();
            if words.len() > MOST_WORDS {
                return Err(format!("a step has at most {MOST_WORDS} words"));
            } else if let Some(step) = self.named(&words).or_else(|| self.worded(&words)) {
                steps.push(step);
            } else if let Some((key, value)) = pair(clause, beside) {
                extras.insert(key, value);
            } else if !steps.last_mut().is_some_and(|(word, step)| self.go_on(word, &words, step)) {
                let gained =
                    self.named(&[&["gain"], &words[..]].concat()).filter(|it| it.1.len() == 2);
                steps.push(gained.ok_or_else(|| self.refusal(clause))?);
            }
        }
        let steps: Value = steps.into_iter().map(|(word, step)| self.step(word, step)).collect();
        let whole = [("do".to_owned(), steps.clone())].into_iter().chain(extras.clone());
        Ok(if extras.is_empty() { steps } else { whole.collect() })
    }

    /// A word's name with its arguments, as in "Gain shield 2".
    fn named(&self, words: &[&str]) -> Option<Step<'_>> {
        let verbs = self.all().filter_map(|it| Some((it, after(words, name(it))?)));
        let ((word, rest), mut step) = (verbs.min_by_key(|(_, rest)| rest.len())?, Map::new());
        self.fill(word, rest, &mut step).then_some((word, step))
    }

    /// As a card reads, such as "Gain 2 Shield".
    fn worded(&self, words: &[&str]) -> Option<Step<'_>> {
        self.all().filter(|it| it["suits_effects"] == true).find_map(|word| {
            let unaimed = || self.matched(word, reads(word), &[words, &["to", "it"]].concat());
            Some((word, self.matched(word, reads(word), words).or_else(unaimed)?))
        })
    }

    /// More of the step before, such as "range 2" or "Stun".
    fn go_on(&self, word: &Value, words: &[&str], step: &mut Map<String, Value>) -> bool {
        let more = wording::afterthoughts(reads(word)).find_map(|it| self.matched(word, it, words));
        let more = more.filter(|it| it.keys().all(|key| !step.contains_key(key)));
        let filled = || {
            let mut whole = step.clone();
            self.fill(word, words, &mut whole).then_some(whole)
        };
        more.or_else(filled).map(|more| step.extend(more)).is_some()
    }

    fn matched(&self, word: &Value, phrase: &str, words: &[&str]) -> Option<Map<String, Value>> {
        let arg = |blank: &str| args(word).iter().find(|it| name(it) == blank);
        let read = |blank: &str, words: &[&str]| {
            let (arg, id) = (arg(blank)?, as_id(&words.join(" ")));
            match arg["holds"].as_str()? {
                "truth" => words.is_empty().then_some(true.into()),
                "number" => {
                    is_a_sum(words).then(|| plain_value(&[&words.join(" ").to_lowercase()]))
                }
                "figure" => FIGURES.iter().find(|it| it.1.contains(&&*id)).map(|it| it.0.into()),
                _ => self.id_at(arg, words).filter(|it| it.1 == 0).map(|it| it.0),
            }
        };
        let mut step = wording::matched(phrase, words, &read)?;
        let first = args(word).first().map(name);
        step.retain(|key, value| {
            Some(key.as_str()) == first || arg(key).is_none_or(|it| it["default"] != *value)
        });
        Some(step)
    }

    fn refusal(&self, clause: &str) -> String {
        let first = |text: &str| as_id(text.split([' ', '_']).next().unwrap_or_default());
        let is_like =
            |it: &&Value| [name(it), reads(it)].iter().any(|it| first(it) == first(clause));
        let like = self.all().filter(|it| it["suits_effects"] == true).filter(is_like).last();
        let hint = like.map_or("the editor's “Add a step” lists them".to_owned(), |it| {
            format!("one goes “{}”", wording::plainest(reads(it)))
        });
        format!("“{clause}” is no step of this game; {hint}")
    }

    /// The first argument goes by the word itself.
    fn step(&self, word: &Value, given: Map<String, Value>) -> Value {
        let is_asked = self.words["questions"].as_array().is_some_and(|it| it.contains(word));
        let first = args(word).first().map(name).filter(|it| given.contains_key(*it));
        let head = match first {
            Some(first) => (name(word).to_owned(), given[first].clone()),
            None if given.is_empty() && !is_asked => return name(word).into(),
            None => (if is_asked { "ask" } else { "do" }.to_owned(), name(word).into()),
        };
        let others = given.into_iter().filter(|(key, _)| Some(key.as_str()) != first);
        [head].into_iter().chain(others).collect()
    }

    /// Reads some arguments into a step. One with no name before it is the next that it could be.
    fn fill(&self, word: &Value, mut words: &[&str], step: &mut Map<String, Value>) -> bool {
        while !words.is_empty() {
            let free = || args(word).iter().filter(|it| !step.contains_key(name(it)));
            let named = free().find_map(|arg| Some((arg, after(words, name(arg))?)));
            let found = match named.filter(|_| !step.is_empty()) {
                Some((arg, rest)) => self.value(word, arg, rest).map(|it| (arg, it)),
                None => free()
                    .filter(|arg| step.is_empty() || self.may_go_unnamed(word, arg, step, words))
                    .find_map(|arg| Some((arg, self.value(word, arg, words)?))),
            };
            let Some((arg, (value, length))) = found else { return false };
            step.insert(name(arg).to_owned(), value);
            words = &words[words.len() - length..];
        }
        true
    }

    /// An id may, and so may the step's first number: "Attack 3, Stun", "Gain shield 2".
    fn may_go_unnamed(
        &self,
        word: &Value,
        arg: &Value,
        step: &Map<String, Value>,
        words: &[&str],
    ) -> bool {
        let is_a_number = |it: &&Value| it["holds"] == "number";
        let is_its_first = args(word).iter().find(is_a_number) == Some(arg) && step.len() == 1;
        self.id_at(arg, words).is_some() || (is_its_first && number(words[0]).is_some())
    }

    /// The id that the words begin with, by itself or by its name, and how many words are left.
    fn id_at(&self, arg: &Value, words: &[&str]) -> Option<(Value, usize)> {
        let entries = self.model.entries(arg["holds"].as_str()?, |_| true);
        let own = entries
            .iter()
            .flat_map(|it| [(&*it.id, it.id.clone()), (&it.id, self.model.name_of(it))]);
        let listed = arg["words"].as_array()?.iter().filter_map(Value::as_str);
        let all = own.chain(listed.map(|it| (it, it.to_owned())));
        all.filter_map(|(id, name)| Some((json!(id), after(words, &name)?.len())))
            .min_by_key(|it| it.1)
    }

    /// An argument's value, and how many words are left. Any but an id runs up to another argument's name.
    fn value(&self, word: &Value, arg: &Value, words: &[&str]) -> Option<(Value, usize)> {
        let is_a_name =
            |at: &usize| args(word).iter().any(|it| after(&words[*at..], name(it)).is_some());
        let least = usize::from(arg["holds"] != "truth");
        let end = (least..words.len()).find(is_a_name).unwrap_or(words.len());
        let is_one = end >= least && (end == 0 || is_a_sum(&words[..end]));
        let typed = || is_one.then(|| (plain_value(&words[..end]), words.len() - end));
        self.id_at(arg, words).or_else(typed)
    }

    /// `None` for steps that hold others.
    pub fn write(&self, value: &Value) -> Option<String> {
        let steps = value.get("do").unwrap_or(value).as_array()?;
        let extras = value.as_object().into_iter().flatten().filter(|(key, _)| *key != "do");
        let steps = steps.iter().map(|it| self.write_step(it).map(|it| capitalised(&it)));
        let all = steps.chain(extras.map(|(key, value)| said(key, value)));
        Some(all.collect::<Option<Vec<_>>>()?.join(", "))
    }

    fn write_step(&self, step: &Value) -> Option<String> {
        if let Some(bare) = step.as_str().or(step["ask"].as_str()) {
            return Some(bare.replace('_', " "));
        }
        let keys = step.as_object()?;
        let word = self.all().find(|it| keys.keys().next().is_some_and(|key| key == name(it)))?;
        let amount = args(word).iter().find(|it| it["holds"] == "number").map(name);
        let part = |(nth, (key, value)): (usize, (&String, &Value))| {
            let is_amount = nth == 1 && Some(key.as_str()) == amount && value.is_number();
            if is_amount { Some(value.to_string()) } else { said(key, value) }
        };
        Some(keys.iter().enumerate().map(part).collect::<Option<Vec<_>>>()?.join(" "))
    }
}
