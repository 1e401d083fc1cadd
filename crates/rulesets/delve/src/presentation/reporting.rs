//! What the lab reports of a campaign.

use undercroft_engine::{
    ComponentRef, FinalStanding, Interaction, KindId, Program, ReportedComponent, Scene, Seat,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::content::Side;

/// A hero cannot do without a card in its hand, so a ban leaves it one with only basic actions.
pub fn reported<'a>(rules: &'a Delve, program: &'a Program) -> Vec<ReportedComponent<'a>> {
    let cards = program.card_ids().filter(|card| rules.ability(*card).is_some()).map(|card| {
        let row = ReportedComponent::new(
            "Cards",
            "cards",
            &program[card].label,
            ComponentRef::Card(card),
        );
        ReportedComponent { has_halves: true, ..row.with_ban(false) }
    });
    let items = rules.items.iter().map(|&item| {
        ReportedComponent::new(
            "Items",
            "statuses",
            &program[item].label,
            ComponentRef::Status(item),
        )
        .with_ban(true)
    });
    let figures = program.kind_ids().map(|kind| {
        let group = match rules.figures[kind.index()].side() {
            Side::Hero => "Heroes",
            Side::Ally => "Allies",
            Side::Monster => "Monsters",
        };
        ReportedComponent::new(group, "figures", &program[kind].label, ComponentRef::Kind(kind))
    });
    cards.chain(items).chain(figures).collect()
}

#[inline]
pub fn interaction(scene: &Scene<Delve>, action: Action) -> Option<(Interaction, ComponentRef)> {
    Some(match action {
        Action::Lead(card) | Action::Second(card) => (Interaction::Take, ComponentRef::Card(card)),
        Action::Half { side, basic: false } => {
            (Interaction::Use, ComponentRef::Card(scene.board().turn?.card_for(side as usize)))
        }
        Action::Buy(item) => {
            (Interaction::Take, ComponentRef::Status(scene.rules().items[usize::from(item?)]))
        }
        _ => return None,
    })
}

#[inline]
pub fn half(action: Action) -> Option<usize> {
    match action {
        Action::Half { side, basic: false } => Some(side as usize),
        _ => None,
    }
}

pub fn standing<'a>(scene: &Scene<'a, Delve>) -> FinalStanding<'a> {
    let (board, rules) = (scene.board(), scene.rules());
    let scenario = &rules.scenarios[usize::from(board.scenario)];
    let printed = |kind: KindId| rules.figures[kind.index()].monster();
    let kinds = || scenario.monsters.iter().map(|(kind, _)| *kind);
    let hp = |kinds: &mut dyn Iterator<Item = KindId>| {
        kinds.filter_map(printed).map(|it| it.hp).sum::<i32>()
    };
    let left = |heroes| scene.side(heroes).map(|it| i32::from(board.piece(it).hp)).sum::<i32>();
    // A hero that has fallen has left the map, so it counts as printed.
    let heroes = || Seat::all(scene.players()).filter_map(|seat| scene.hero_of(seat));
    let unhurt = |kind: KindId| match scene.side(true).find(|hero| hero.kind() == kind) {
        Some(hero) => board.piece(hero).full_hp.into(),
        None => rules.figures[kind.index()].hero().map_or(0, |hero| hero.hp),
    };
    FinalStanding {
        stage: Some((board.scenario, &scenario.label)),
        opponent: kinds().find(|kind| printed(*kind).is_some_and(|it| it.boss)),
        cast: heroes().filter(|_| rules.roster.is_some()).collect(),
        won_by: Some([left(true), heroes().map(unhurt).sum()]),
        lost_by: Some([left(false) + hp(&mut scene.lurking()), hp(&mut kinds())]),
    }
}
