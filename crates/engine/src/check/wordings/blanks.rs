//! Filling a wording's blanks from the rule that it words: `{damage}` is the first value under that
//! key, `{damage#2}` the second, and `{if:1}` the first number in a value.

use std::cell::RefCell;
use std::ops::Range;

use crate::formula::fill;
use crate::model::{Node, NodeValue};
use crate::{Id, LOOKS};

/// A rule as it is written, less its looks: each key with its value, and the brackets round them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written(Vec<(String, String)>);

/// The ids of the parameters, which count as numbers.
pub type IsParam<'a> = &'a dyn Fn(&str) -> bool;

impl Written {
    /// What `holder` has at each of these paths.
    pub fn of(holder: &Node, paths: &[String]) -> Written {
        let mut written = Written::default();
        for path in paths {
            let node = path.split('.').try_fold(holder, |node, key| node.get(key));
            node.into_iter().for_each(|node| written.add(path, node));
        }
        written
    }

    fn add(&mut self, key: &str, node: &Node) {
        if let Some(value) = node.scalar() {
            return self.0.push((key.to_owned(), value));
        }
        self.0.push((String::new(), key.to_owned()));
        if let NodeValue::List(items) = &node.value {
            items.iter().for_each(|item| self.add(key, item));
        }
        let rules = node.entries().iter().filter(|it| it.key != "id" && !LOOKS.contains(&&*it.key));
        rules.for_each(|entry| self.add(&entry.key, &entry.node));
        self.0.push(Default::default());
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str()).filter(|key| !key.is_empty())
    }

    /// The text that a blank stands for.
    pub fn get(&self, blank: &str, is_param: IsParam) -> Option<&str> {
        self.find(blank, is_param).map(|(index, span)| &self.0[index].1[span])
    }

    fn find(&self, blank: &str, is_param: IsParam) -> Option<(usize, Range<usize>)> {
        let counted = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let (value, number) = blank.split_once(':').map_or((blank, None), |it| (it.0, Some(it.1)));
        let (key, nth) = value.split_once('#').unwrap_or((value, "1"));
        let mut values = self.0.iter().enumerate().filter(|(_, it)| !key.is_empty() && it.0 == key);
        let (index, (_, text)) = values.nth(counted(nth)?)?;
        match number {
            Some(nth) => Some((index, numbers_in(text, is_param).nth(counted(nth)?)?)),
            None => Some((index, 0..text.len())),
        }
    }

    /// It without what a wording's blanks tell: all that the words themselves must be true to.
    pub fn untold_by(&self, wording: &str, is_param: IsParam) -> Written {
        let told = RefCell::new(Vec::new());
        fill(wording, |blank| {
            told.borrow_mut().extend(self.find(blank, is_param));
            None
        });
        let untold = self.0.iter().enumerate().map(|(index, (key, value))| {
            let told = told.borrow();
            let is_told = |at| told.iter().any(|(its, span)| *its == index && span.contains(&at));
            let rest = value.char_indices().filter(|(at, _)| !is_told(*at));
            (key.clone(), rest.map(|(_, letter)| letter).collect())
        });
        Written(untold.collect())
    }

    /// A number that is typed into a wording, though the rule has only others.
    pub fn stray_number<'w>(&self, wording: &'w str) -> Option<&'w str> {
        let typed = |text| numbers_in(text, &|_| false).map(move |span| &text[span]);
        let own: Vec<&str> = self.0.iter().flat_map(|(_, value)| typed(value)).collect();
        let outside = wording.split('{').map(|it| it.split_once('}').map_or(it, |it| it.1));
        // "One" is too often no number at all.
        const SPELT: [&str; 9] =
            ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let spelt = |word: &str| SPELT.iter().position(|it| it.eq_ignore_ascii_case(word));
        let is_own = |word: &str| {
            own.contains(&spelt(word).map_or(word.to_owned(), |nth| (nth + 2).to_string()).as_str())
        };
        let is_spelt = |word: &str| spelt(word).is_some();
        let mut numbers = outside.flat_map(|it| numbers_in(it, &is_spelt).map(|span| &it[span]));
        numbers.find(|number| !own.is_empty() && !is_own(number))
    }
}

fn numbers_in(text: &str, is_param: IsParam) -> impl Iterator<Item = Range<usize>> + use<> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(|letter| !Id::allows(letter)) {
        let word = piece.trim_end_matches(|letter| !Id::allows(letter));
        if word.parse::<u32>().is_ok() || is_param(word) {
            numbers.push(start..start + word.len());
        }
        start += piece.len();
    }
    numbers.into_iter()
}
