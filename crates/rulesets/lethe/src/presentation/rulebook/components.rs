//! A climb's cards, dice and counters.

use undercroft_engine::{
    CardId, Component, ComponentForm, ComponentGroup, DieFace, KindId, Label, Program, ZoneId,
};

use crate::Lethe;
use crate::data::content::{CardFamily, CardSort, Face, MinionRole, Side};
use crate::presentation::texts::{Printed, by_party, card_lines, card_traits, status_text};

pub fn components(lethe: &Lethe, program: &Program) -> Vec<ComponentGroup> {
    let figures = |wanted: &dyn Fn(Side, Option<ZoneId>) -> bool| -> Vec<Component> {
        let is_wanted = |kind: &KindId| {
            wanted(lethe.figures[kind.index()].side, lethe.figures[kind.index()].deck)
        };
        program.kind_ids().filter(is_wanted).map(|kind| figure(lethe, program, kind)).collect()
    };
    let cards = |wanted: fn(CardSort, CardFamily) -> bool| -> Vec<Component> {
        let mut ids: Vec<CardId> = program
            .card_ids()
            .filter(|it| wanted(lethe.card(*it).sort, lethe.card(*it).family))
            .collect();
        // A common treasure's second copy lies beside the first.
        ids.sort_by_key(|id| lethe.card(*id).twin.map_or(*id, |(_, twin)| twin.min(*id)));
        ids.into_iter().map(|id| card(lethe, program, id)).collect()
    };
    let mut groups = vec![
        ComponentGroup::cards("Heroes", "laurels", figures(&|side, _| side == Side::Hero)),
        ComponentGroup::cards(
            "Kit cards",
            "swap-bag",
            cards(|_, family| matches!(family, CardFamily::KitAlly | CardFamily::KitAbility)),
        ),
        ComponentGroup::cards(
            "Treasures",
            "locked-chest",
            cards(|_, family| matches!(family, CardFamily::Common | CardFamily::Rare)),
        ),
        ComponentGroup::cards(
            "Equipment",
            "locked-chest",
            cards(|sort, _| sort == CardSort::Equipment),
        ),
        ComponentGroup::cards(
            "Potions",
            "health-potion",
            cards(|sort, _| sort == CardSort::Potion),
        ),
        ComponentGroup::new(
            "Bag dice",
            ComponentForm::Dice,
            cards(|sort, family| {
                family == CardFamily::Basic
                    && !matches!(
                        sort,
                        CardSort::Potion | CardSort::Equipment | CardSort::Enemy | CardSort::Other
                    )
            }),
        ),
        ComponentGroup::cards("Minions", "skull-crack", figures(&|side, _| side == Side::Minion)),
    ];
    for zone in program.zone_ids() {
        let back = lethe
            .encounters
            .iter()
            .find(|it| it.deck == zone)
            .and_then(|it| it.label.emblem.as_deref());
        groups.push(ComponentGroup::cards(
            &program[zone].label.name,
            back.unwrap_or("crowned-skull"),
            figures(&|_, deck| deck == Some(zone)),
        ));
    }
    let encounters = (1..).zip(&lethe.encounters).map(|(number, it)| {
        let numbers = [("minions", &it.minions), ("boss's limit", &it.boss_limit)];
        Component {
            subtitle: format!("Encounter {number}"),
            by_party: numbers.map(|(name, it)| (name.to_owned(), by_party(program, it))).to_vec(),
            ..Component::of("encounters", &it.label)
        }
    });
    let statuses =
        program.statuses.iter().zip(&lethe.status_rules).map(|(status, status_rules)| Component {
            count: if status.stacks { 8 } else { 4 },
            ..Component::of_status(status).saying(status_text(&status.label, status_rules, lethe))
        });
    let markers = [
        Component::marker("wound", "blood", 40, "One wound."),
        Component::marker("five_wounds", "bleeding-wound", 20, "Five wounds."),
        Component::marker("empower", "round-star", 5, "It marks a planned die as empowered."),
        Component::marker(
            "lead",
            "laurels",
            1,
            "Its holder goes first, and enters the party's choices.",
        ),
    ];
    groups.extend([
        ComponentGroup::cards("Encounters", "temple-gate", encounters),
        ComponentGroup::new("Statuses", ComponentForm::Tokens, statuses),
        ComponentGroup::new("Markers", ComponentForm::Tokens, markers),
    ]);
    groups
}

/// So that no face is left blank, one with no emblem has its initial.
fn mark_unless_pictured(label: &Label) -> String {
    label.name.chars().take(usize::from(label.emblem.is_none())).collect()
}

fn figure(lethe: &Lethe, program: &Program, kind: KindId) -> Component {
    let (figure_rules, declared) = (&lethe.figures[kind.index()], &program[kind]);
    let (fixed, by_party) = Printed::of(lethe, program, kind, false).split();
    let mut lines = vec![fixed];
    let Some(role) = figure_rules.role else {
        let kit: Vec<&str> =
            figure_rules.kit.iter().map(|card| program[*card].label.name.as_str()).collect();
        lines.push(format!("Kit: {}.", kit.join(", ")));
        return Component {
            subtitle: "Hero".to_owned(),
            by_party,
            ..Component::of("figures", &declared.label).saying(lines)
        };
    };
    let faces = figure_rules.die.iter().map(|face| &lethe.intentions[*face]).map(|it| DieFace {
        emblem: it.label.emblem.clone(),
        mark: mark_unless_pictured(&it.label),
        text: format!("{}: {}", it.label.name, program.text_of(it.effects)),
    });
    let role = if role == MinionRole::Fighter { "fighter" } else { "caster" };
    Component {
        subtitle: format!(
            "{} · {role}",
            if figure_rules.side == Side::Boss { "Boss" } else { "Minion" }
        ),
        count: declared.count.into(),
        dice: declared.count.into(),
        faces: faces.collect(),
        by_party,
        ..Component::of("figures", &declared.label).saying(lines)
    }
}

fn card(lethe: &Lethe, program: &Program, id: CardId) -> Component {
    let (card, label) = (lethe.card(id), &program[id].label);
    let seats = usize::from(program.header.max_players);
    let copies = |zone: &undercroft_engine::Zone| {
        let held = zone.holds.iter().filter(|(held, _)| *held == id);
        held.map(|(_, seat)| if zone.per_player && seat.is_none() { seats } else { 1 })
            .sum::<usize>()
    };
    let boxed: usize = program.zones.iter().map(copies).sum();
    let kits = lethe.figures.iter().filter(|it| it.kit.contains(&id)).count();
    let cards = if card.faces.is_none() { boxed } else { kits + usize::from(card.is_treasure()) };

    let mut lines = card_lines(lethe, program, id);
    let boosted = lines.iter_mut().skip(1).filter(|_| card.sort != CardSort::Summon);
    boosted.for_each(|line| line.insert_str(0, "Boosted: "));
    let costs = [
        card.buy.map(|cost| format!("buy {cost}")),
        matches!(card.sort, CardSort::Ability | CardSort::Summon | CardSort::Trick)
            .then(|| format!("use {}", card.cost)),
    ];
    let face = |face: Face| match face {
        Face::Energy(energy) => {
            DieFace { emblem: None, mark: energy.to_string(), text: format!("{energy} energy") }
        }
        Face::Plain => DieFace {
            emblem: label.emblem.clone(),
            mark: mark_unless_pictured(label),
            text: "Plain".into(),
        },
        Face::Boosted => {
            DieFace { emblem: label.emblem.clone(), mark: "★".into(), text: "Boosted".into() }
        }
    };
    let sort = [format!("{:?}", card.sort)].into_iter();
    Component {
        subtitle: sort.chain(costs.into_iter().flatten()).collect::<Vec<_>>().join(" · "),
        count: if card.family == CardFamily::Basic { boxed } else { cards },
        dice: boxed.saturating_sub(cards),
        deck: (card.is_treasure() || card.sort == CardSort::Equipment)
            .then(|| program[lethe.zones.treasures].label.id),
        faces: card.faces.into_iter().flatten().map(face).collect(),
        lines: [lines, card_traits(lethe, program, id)].concat(),
        ..Component::of("cards", label)
    }
}
