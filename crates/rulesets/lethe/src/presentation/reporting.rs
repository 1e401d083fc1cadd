//! What the lab reports of a climb.

use undercroft_engine::{
    CardId, ComponentRef, Figure, FinalStanding, Interaction, Program, ReportedComponent, Scene,
    Seat,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{CardSort, Side};
use crate::data::queries::SceneExt;
use crate::data::turn::EntrySource;

/// Both copies of a common treasure count as the first.
fn first_copy(rules: &Lethe, card: CardId) -> CardId {
    match rules.card(card).twin {
        Some(('B', first)) => first,
        _ => card,
    }
}

/// A summon's row has what its ally does too. An ally that several cards bring has a row of its own.
pub fn reported<'a>(rules: &'a Lethe, program: &'a Program) -> Vec<ReportedComponent<'a>> {
    let cards = || program.card_ids().filter(|card| first_copy(rules, *card) == *card);
    let has_one_card =
        |kind| cards().filter(|it| rules.card(*it).figure == Some(kind)).count() == 1;
    let mut rows = Vec::new();
    for id in cards() {
        let card = rules.card(id);
        let group = match card.sort {
            CardSort::Enemy | CardSort::Other => continue,
            CardSort::Energy if card.buy.is_none() => continue,
            CardSort::Equipment => "Equipment",
            CardSort::Potion => "Potions",
            _ if card.is_treasure() => "Treasures",
            _ => "Kit cards",
        };
        let mut row =
            ReportedComponent::new(group, "cards", &program[id].label, ComponentRef::Card(id));
        if card.twin.is_some() {
            row.name = row.name.strip_suffix(" A").unwrap_or(row.name);
        }
        row.refs.extend(card.figure.filter(|it| has_one_card(*it)).map(ComponentRef::Kind));
        rows.push(row.with_ban(true));
    }
    for kind in program.kind_ids() {
        let group = match rules.figures[kind.index()].side {
            Side::Ally if has_one_card(kind) => continue,
            Side::Ally => "Allies",
            Side::Hero => "Heroes",
            Side::Minion => "Minions",
            Side::Boss => "Bosses",
        };
        rows.push(ReportedComponent::new(
            group,
            "figures",
            &program[kind].label,
            ComponentRef::Kind(kind),
        ));
    }
    rows
}

#[inline]
pub fn interaction(scene: &Scene<Lethe>, action: Action) -> Option<(Interaction, ComponentRef)> {
    let (interaction, card) = match action {
        Action::Buy(card) | Action::Take(Some(card)) => (Interaction::Take, card),
        Action::Use(source) => (Interaction::Use, scene.card_of(source)?),
        Action::Trick(die) => (Interaction::Use, scene.card_of(EntrySource::Die(die))?),
        _ => return None,
    };
    Some((interaction, ComponentRef::Card(first_copy(scene.rules(), card))))
}

pub fn standing<'a>(scene: &Scene<'a, Lethe>) -> FinalStanding<'a> {
    let (board, rules) = (scene.board(), scene.rules());
    let heroes = || Seat::all(scene.players()).filter_map(|seat| board.hero(seat));
    let life = |[left, all]: [i32; 2], figure: Figure| {
        let piece = board.piece(figure);
        [left + i32::from(piece.limit - piece.wounds), all + i32::from(piece.limit)]
    };
    let deck = scene.encounter().deck;
    let met = [rules.zones.enemies, rules.zones.defeated].map(|it| scene.cards(scene.shared(it)));
    let mut met = met.into_iter().flatten().filter_map(|card| rules.card(*card).figure);
    let boss = met.find(|kind| rules.figures[kind.index()].deck == Some(deck));
    // An encounter is measured by its boss, since minions come and go.
    let standing = board.enemies().filter(|it| scene.side(*it) == Side::Boss);
    FinalStanding {
        stage: Some((board.encounter, &scene.encounter().label)),
        opponent: boss,
        cast: heroes().map(|hero| hero.kind()).collect(),
        won_by: Some(heroes().fold([0, 0], life)),
        lost_by: Some(standing.fold([0, 0], life)),
    }
}
