//! The words on cards, plates and statuses, written from what they do.

use undercroft_engine::{CardId, KindId, Program, signed};

use crate::Lethe;
use crate::data::content::{ByPlayers, CardSort, Stat, StatBonuses, StatusRules};

/// The plain line and the boosted one, or what a piece of equipment adds.
pub fn card_lines(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let (card, line) = (lethe.card(id), |boosted| line_text(lethe, program, id, boosted));
    match card.sort {
        CardSort::Energy | CardSort::Enemy => Vec::new(),
        CardSort::Equipment => adds_text(&card.adds).into_iter().collect(),
        CardSort::Potion => vec![line(false)],
        CardSort::Ability | CardSort::Summon | CardSort::Trick => vec![line(false), line(true)],
    }
}

pub fn card_traits(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let ally = lethe.card(id).figure.map(|ally| &program[ally].label);
    [&program[id].label].into_iter().chain(ally).flat_map(|label| label.rules.clone()).collect()
}

pub fn line_text(lethe: &Lethe, program: &Program, card: CardId, boosted: bool) -> String {
    let card = lethe.card(card);
    let steps = card.lines[usize::from(boosted)];
    let Some(ally) = card.figure else {
        return program.text_aimed_at(steps, card.aim.map_or("the target", |aim| aim.words()));
    };
    let summons =
        format!("Level {}: {}", 1 + u8::from(boosted), level_text(lethe, program, ally, boosted));
    if steps.is_empty() {
        summons
    } else {
        format!("{summons} {}", program.text_aimed_at(steps, "it"))
    }
}

/// A number that differs with the party reads "8/10/12/14".
pub fn by_players(program: &Program, number: &ByPlayers) -> String {
    let sizes = 1..=program.header.max_players;
    let mut each: Vec<String> = sizes.map(|players| number.at(players).to_string()).collect();
    if each.iter().all(|it| *it == each[0]) {
        each.truncate(1);
    }
    each.join("/")
}

/// "Attack 1, limit 3, Armor 1."
pub fn level_text(lethe: &Lethe, program: &Program, kind: KindId, boosted: bool) -> String {
    let figure_rules = &lethe.figures[kind.index()];
    let printed = &figure_rules.levels[usize::from(boosted)];
    let shown = |number: &ByPlayers| by_players(program, number);
    let encounter = lethe.encounters.iter().find(|it| Some(it.deck) == figure_rules.deck);
    let limit =
        encounter.filter(|_| printed.limit.at(1) == 0).map_or(&printed.limit, |it| &it.boss_limit);
    let mut parts = Vec::new();
    for (stat, _, name) in Stat::ALL {
        match (stat, shown(&printed.stats[stat as usize])) {
            (Stat::Attack, attack) => {
                parts.push(format!("Attack {attack}, limit {}", shown(limit)))
            }
            (_, number) if number == "0" => {}
            (Stat::Dodge, number) => parts.push(format!("Dodge {number}+")),
            (Stat::Trample, _) => parts.push(name.to_owned()),
            (_, number) => parts.push(format!("{name} {number}")),
        }
    }
    parts.join(", ") + "."
}

fn adds_text(adds: &StatBonuses) -> Option<String> {
    let parts = Stat::ALL.iter().zip(adds.0).filter(|(_, number)| *number != 0);
    let parts = parts.map(|((stat, _, name), number)| match stat {
        Stat::Trample if number > 0 => "Its excess damage tramples on".to_owned(),
        _ => format!("{} {name}", signed(number)),
    });
    Some(parts.collect::<Vec<_>>().join(", ") + ".").filter(|text| text != ".")
}

pub fn status_text(status_rules: &StatusRules, lethe: &Lethe) -> Vec<String> {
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
