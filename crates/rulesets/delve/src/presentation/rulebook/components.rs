//! A campaign's cards, figures and markers.

use undercroft_engine::{CardId, Component, ComponentForm, ComponentGroup, KindId, Program, Zone};

use super::maps::scenario;
use crate::Delve;
use crate::data::content::{Behaviour, Card, FigureRules, Half, Modifier, Scenario};
use crate::presentation::catalog::{FLIES, behaviour_effects, text_of};

pub fn components(delve: &Delve, program: &Program) -> Vec<ComponentGroup> {
    let cards = || program.card_ids().map(|card| (card, &delve.cards[card.index()]));
    let abilities = cards().filter_map(|(id, card)| match card {
        Card::Ability(card) => {
            let halves = ["Top", "Bottom"].into_iter().zip(card.halves);
            let printed = Component::of("cards", &program[id].label)
                .saying(halves.map(|(side, half)| half_text(side, half, program)));
            Some(Component {
                subtitle: format!(
                    "{} · initiative {}",
                    holder(delve, program, id),
                    card.initiative
                ),
                count: program.copies_of(id).max(1),
                ..printed
            })
        }
        _ => None,
    });
    let behaviours = cards().filter_map(|(id, card)| match card {
        Card::Behaviour(card) => Some(behaviour(program, id, card)),
        _ => None,
    });
    let statuses = || {
        program.statuses.iter().zip(&delve.status_rules).map(|(status, status_rules)| {
            (
                match status_rules.price {
                    Some(_) => Component::of("statuses", &status.label),
                    None => Component::of_status(status),
                }
                .saying(text_of(&status.label, status_rules)),
                status_rules.price,
            )
        })
    };
    let items = statuses().filter_map(|(item, price)| {
        Some(Component { subtitle: format!("Item · {} gold", price?), ..item })
    });
    let status_rules =
        statuses().filter(|(_, price)| price.is_none()).map(|(it, _)| Component { count: 6, ..it });

    let mut groups = vec![
        ComponentGroup::cards("Heroes and monsters", "dungeon-gate", sheets(delve, program)),
        ComponentGroup::cards("Hero cards", "lantern-flame", abilities),
        ComponentGroup::cards("Monster cards", "daemon-skull", behaviours),
    ];
    let decks = delve.zones.modifiers.map(|(deck, _)| deck);
    let others =
        program.zone_ids().filter(|zone| !decks.contains(zone)).map(|zone| (zone, "card-random"));
    for (deck, back) in decks.into_iter().zip(["broadsword", "fangs"]).chain(others) {
        groups.push(ComponentGroup::cards(
            &program[deck].label.name,
            back,
            modifiers(delve, program, &program[deck]),
        ));
    }
    groups.extend([
        ComponentGroup::cards("Items", "swap-bag", items),
        ComponentGroup::new("Conditions", ComponentForm::Tokens, status_rules),
        ComponentGroup::new("Figures and markers", ComponentForm::Tokens, tokens(delve, program)),
        ComponentGroup::new(
            "Scenarios",
            ComponentForm::Maps,
            (1..).zip(&delve.scenarios).map(|(number, it)| scenario(delve, program, number, it)),
        ),
    ]);
    groups
}

fn holder<'p>(delve: &Delve, program: &'p Program, card: CardId) -> &'p str {
    let mut held = program.zones.iter().flat_map(|zone| &zone.holds).filter(|it| it.0 == card);
    let brings = |hero: &&KindId| {
        delve.figures[hero.index()].hero().is_some_and(|it| it.kit.contains(&card))
    };
    let dealt = held.next();
    let hero = dealt.and_then(|(_, seat)| delve.heroes.get(seat.as_ref()?.index()));
    let hero = hero.or(delve.heroes.iter().find(brings));
    hero.map_or(if dealt.is_some() { "Every hero" } else { "Not dealt" }, |hero| {
        &program[*hero].label.name
    })
}

fn half_text(side: &str, half: Half, program: &Program) -> String {
    let marks =
        [half.lost.then(|| "lost".to_owned()), (half.xp > 0).then(|| format!("{} XP", half.xp))];
    let marks = marks.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
    format!("{side}: {}{marks}.", program.text_of(half.effects).trim_end_matches('.'))
}

fn behaviour(program: &Program, id: CardId, card: &Behaviour) -> Component {
    let monster = &program[card.monster].label;
    let signed = |change| Modifier::Add(change).name();
    let numbers = format!("Move {}, attack {}.", signed(card.steps), signed(card.attack));
    let printed = Component::of("cards", &program[id].label);
    let printed = printed.saying([numbers].into_iter().chain(behaviour_effects(card, program)));
    Component {
        subtitle: format!("{} · initiative {}", monster.name, card.initiative),
        emblem: printed.emblem.clone().or(monster.emblem.clone()),
        ..printed
    }
}

fn modifiers<'p>(
    delve: &'p Delve,
    program: &'p Program,
    deck: &'p Zone,
) -> impl Iterator<Item = Component> + 'p {
    program.card_ids().filter_map(|id| {
        let Card::Modifier { modifier, reshuffles, goes_to } = delve.cards[id.index()] else {
            return None;
        };
        let (text, emblem) = match modifier {
            Modifier::Add(_) => (format!("{} to the attack.", modifier.name()), "crossed-swords"),
            Modifier::Double => ("Double the attack.".to_owned(), "sword-clash"),
            Modifier::Miss => ("No damage.".to_owned(), "cancel"),
        };
        let again = reshuffles.then(|| "Reshuffle this deck at the end of the round.".to_owned());
        let goes =
            goes_to.map(|zone| format!("Once drawn, it goes to {}.", program[zone].label.name));
        let card = Component::in_deck(program, id, deck)
            .saying([text].into_iter().chain(again).chain(goes));
        Some(Component { emblem: card.emblem.clone().or(Some(emblem.to_owned())), ..card })
    })
}

fn sheets<'p>(delve: &'p Delve, program: &'p Program) -> impl Iterator<Item = Component> + 'p {
    program.kinds.iter().zip(&delve.figures).map(|(kind, figure_rules)| {
        let (subtitle, stats) = match figure_rules {
            FigureRules::Hero(hero) => (
                "Hero",
                format!("{} hit points, and {} more for each level.", hero.hp, hero.hp_per_level),
            ),
            FigureRules::Monster(it) => {
                let range =
                    if it.range > 1 { format!(", range {}", it.range) } else { String::new() };
                let stats = format!(
                    "{} hit points. Move {}, attack {}{range}.",
                    it.hp, it.steps, it.attack
                );
                let follows = it.elite_of.map(|kind| {
                    format!(
                        " It follows the cards of {}, and acts before those.",
                        program[kind].label.name
                    )
                });
                let sorts =
                    [(it.is_ally, "Ally"), (it.boss, "Boss"), (it.elite_of.is_some(), "Elite")];
                (
                    sorts.iter().find(|it| it.0).map_or("Monster", |it| it.1),
                    stats + &follows.unwrap_or_default(),
                )
            }
        };
        Component { subtitle: subtitle.to_owned(), ..Component::of("figures", &kind.label) }
            .saying([stats].into_iter().chain(figure_rules.flies().then(|| FLIES.to_owned())))
    })
}

fn tokens(delve: &Delve, program: &Program) -> Vec<Component> {
    let most = |count: fn(&Scenario) -> usize| delve.scenarios.iter().map(count).max().unwrap_or(0);
    let figures = program.kinds.iter().map(Component::token_for);
    let markers = [
        Component::marker(
            "coin",
            "two-coins",
            most(|it| it.coins.len() + it.monsters.len()),
            "Keep gold and experience on paper.",
        ),
        Component::marker(
            "trap",
            "wolf-trap",
            most(|it| it.traps.len()),
            "It is removed when it goes off.",
        ),
        Component::marker(
            "key",
            "key",
            most(|it| it.key.iter().len()),
            "It is picked up like a coin.",
        ),
        Component::marker("damage", "blood", 30, "One hit point lost."),
    ];
    figures.chain(markers).collect()
}
