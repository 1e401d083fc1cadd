//! The words on cards, plates and statuses, written from what they do.

use undercroft_engine::{CardId, KindId, Label, Program, capitalised, signed};

use crate::Lethe;
use crate::data::content::{ByPlayers, CardSort, Stat, StatBonuses, StatusRules};

/// The plain line and the boosted one, or what a piece of equipment adds.
pub fn card_lines(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let (card, line) = (lethe.card(id), |boosted| line_text(lethe, program, id, boosted));
    match card.sort {
        CardSort::Energy | CardSort::Enemy | CardSort::Other => Vec::new(),
        CardSort::Equipment if program[id].label.is_worded => Vec::new(),
        CardSort::Equipment => adds_text(&card.adds).into_iter().collect(),
        CardSort::Potion => vec![line(false)],
        CardSort::Ability | CardSort::Summon | CardSort::Trick => vec![line(false), line(true)],
    }
}

pub fn card_traits(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let ally = lethe.card(id).figure.map(|ally| &program[ally].label);
    let gate = lethe.gate(id).map(|gate| program.text_of_gate(gate)).unwrap_or_default();
    let rules = [&program[id].label].into_iter().chain(ally).flat_map(|label| label.rules.clone());
    gate.into_iter().chain(rules).collect()
}

pub fn line_text(lethe: &Lethe, program: &Program, card: CardId, boosted: bool) -> String {
    let card = lethe.card(card);
    let steps = card.lines[usize::from(boosted)];
    let Some(ally) = card.figure else {
        return program.text_aimed_at(steps, card.aim.map_or("the target", |aim| aim.words()));
    };
    let summons = format!(
        "Level {}: {}",
        1 + u8::from(boosted),
        Printed::of(lethe, program, ally, boosted).in_one_line()
    );
    if steps.is_empty() {
        summons
    } else {
        format!("{summons} {}", program.text_aimed_at(steps, "it"))
    }
}

/// Its value for each size of party.
pub fn by_party(program: &Program, number: &ByPlayers) -> Vec<i32> {
    (1..=program.header.max_players).map(|players| number.at(players)).collect()
}

/// A figure's printed numbers, each by its name and with its value for each size of party.
pub struct Printed(Vec<(&'static str, Vec<i32>)>);

impl Printed {
    pub fn of(lethe: &Lethe, program: &Program, kind: KindId, boosted: bool) -> Printed {
        let figure_rules = &lethe.figures[kind.index()];
        let printed = &figure_rules.levels[usize::from(boosted)];
        let encounter = lethe.encounters.iter().find(|it| Some(it.deck) == figure_rules.deck);
        let limit = encounter
            .filter(|_| printed.limit.at(1) == 0)
            .map_or(&printed.limit, |it| &it.boss_limit);
        let mut numbers = Vec::new();
        for (stat, _, name) in Stat::ALL {
            let values = by_party(program, &printed.stats[stat as usize]);
            if stat == Stat::Attack {
                numbers.extend([(name, values), ("limit", by_party(program, limit))]);
            } else if values.iter().any(|value| *value != 0) {
                numbers.push((if stat == Stat::Dodge { "Dodge" } else { name }, values));
            }
        }
        Printed(numbers)
    }

    /// "Attack 1, limit 3, Armor 1."
    pub fn for_party(&self, players: u8) -> String {
        sentence(
            self.0.iter().map(|(name, values)| number_text(name, values[usize::from(players) - 1])),
        )
    }

    /// The same of those that are alike for every party, and the others as they are.
    pub fn split(self) -> (String, Vec<(String, Vec<i32>)>) {
        let (fixed, varying): (Vec<_>, _) = self.0.into_iter().partition(|(_, it)| is_fixed(it));
        let text = sentence(fixed.iter().map(|(name, values)| number_text(name, values[0])));
        (text, varying.into_iter().map(|(name, values)| (name.to_owned(), values)).collect())
    }

    /// "Attack 2, limit 6, 7 or 8 by the size of the party."
    pub fn in_one_line(&self) -> String {
        sentence(self.0.iter().map(|(name, values)| match values.split_last() {
            Some((last, others)) if !is_fixed(values) => {
                let others: Vec<String> = others.iter().map(i32::to_string).collect();
                format!("{name} {} or {last} by the size of the party", others.join(", "))
            }
            _ => number_text(name, values[0]),
        }))
    }
}

fn is_fixed(values: &[i32]) -> bool {
    values.iter().all(|value| *value == values[0])
}

fn number_text(name: &str, value: i32) -> String {
    match name {
        "Dodge" => format!("Dodge {value}+"),
        "Trample" => name.to_owned(),
        _ => format!("{name} {value}"),
    }
}

fn sentence(parts: impl Iterator<Item = String>) -> String {
    let text = capitalised(&parts.collect::<Vec<_>>().join(", "));
    if text.is_empty() { text } else { text + "." }
}

fn adds_text(adds: &StatBonuses) -> Option<String> {
    let parts = Stat::ALL.iter().zip(adds.0).filter(|(_, number)| *number != 0);
    let parts = parts.map(|((stat, _, name), number)| match stat {
        Stat::Trample if number > 0 => "Its attack has Trample".to_owned(),
        _ => format!("{} {name}", signed(number)),
    });
    Some(parts.collect::<Vec<_>>().join(", ") + ".").filter(|text| text != ".")
}

pub fn status_text(label: &Label, status_rules: &StatusRules, lethe: &Lethe) -> Vec<String> {
    if label.is_worded {
        return Vec::new();
    }
    let most = lethe.numbers.most_dodge_bonus;
    let texts = [
        adds_text(&status_rules.adds),
        (status_rules.adds.0[Stat::Dodge as usize] > 0)
            .then(|| format!("Bonuses count up to +{most}.")),
        status_rules
            .absorbs_damage
            .then(|| "Each one stops 1 damage after Armor, and is used up.".into()),
    ];
    texts.into_iter().flatten().collect()
}
