//! What the lab reports of a skirmish.

use undercroft_engine::{
    ComponentRef, FinalStanding, Interaction, Program, ReportedComponent, Scene,
};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::{SlotSet, figures};
use crate::data::content::Side;

pub fn reported<'a>(rules: &'a Court, program: &'a Program) -> Vec<ReportedComponent<'a>> {
    let (mut abilities, mut pieces) = (Vec::new(), Vec::new());
    for (kind, piece) in program.kind_ids().zip(&rules.figures) {
        let group = if piece.side == Side::Party { "The party" } else { "Enemies" };
        let label = &program[kind].label;
        pieces.push(ReportedComponent::new(group, "figures", label, ComponentRef::Kind(kind)));
        let section = format!("figures.{}.abilities", label.id);
        abilities.extend(piece.abilities.iter().map(|it| {
            ReportedComponent::new(
                "Abilities",
                &section,
                &it.label,
                ComponentRef::Steps(it.effects),
            )
            .with_ban(true)
        }));
    }
    abilities.into_iter().chain(pieces).collect()
}

#[inline]
pub fn interaction(scene: &Scene<Court>, action: Action) -> Option<(Interaction, ComponentRef)> {
    let ActionKind::Use { ability, .. } = action.kind else { return None };
    let ability = &scene.rules().figure_rules(action.member).abilities[usize::from(ability)];
    Some((Interaction::Use, ComponentRef::Steps(ability.effects)))
}

pub fn standing<'a>(scene: &Scene<'a, Court>) -> FinalStanding<'a> {
    let (board, rules) = (scene.board(), scene.rules());
    let left = |slots: SlotSet| figures(scene, slots).map(|it| board.hp(it)).sum();
    let at_first = |side: Side| {
        let pieces = rules.figures.iter().zip(&scene.program().kinds);
        pieces
            .filter(|(it, _)| it.side == side)
            .map(|(it, kind)| it.hp * i32::from(kind.count))
            .sum()
    };
    FinalStanding {
        won_by: Some([left(board.party()), at_first(Side::Party)]),
        lost_by: Some([left(board.enemies()), at_first(Side::Enemy)]),
        ..FinalStanding::default()
    }
}
