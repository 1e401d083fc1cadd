//! What the lab reports of a skirmish.

use undercroft_engine::{Counted, Handling, Piece, Program, Scene, Standing};

use crate::Court;
use crate::data::action::{Action, Deed};
use crate::data::board::{Slots, figures};
use crate::data::content::Side;

pub fn counted<'a>(rules: &'a Court, program: &'a Program) -> Vec<Counted<'a>> {
    let (mut abilities, mut pieces) = (Vec::new(), Vec::new());
    for (kind, piece) in program.kind_ids().zip(&rules.pieces) {
        let group = if piece.side == Side::Party { "The party" } else { "Enemies" };
        let label = &program[kind].label;
        pieces.push(Counted::new(group, "figures", label, Piece::Kind(kind)));
        let section = format!("figures.{}.abilities", label.id);
        abilities.extend(piece.abilities.iter().map(|it| {
            Counted::new("Abilities", &section, &it.label, Piece::Steps(it.effects)).with_ban(true)
        }));
    }
    abilities.into_iter().chain(pieces).collect()
}

#[inline]
pub fn handles(scene: &Scene<Court>, action: Action) -> Option<(Handling, Piece)> {
    let Deed::Use { ability, .. } = action.deed else { return None };
    let ability = &scene.rules().piece(action.member).abilities[usize::from(ability)];
    Some((Handling::Use, Piece::Steps(ability.effects)))
}

pub fn standing<'a>(scene: &Scene<'a, Court>) -> Standing<'a> {
    let (board, rules) = (scene.board(), scene.rules());
    let left = |slots: Slots| figures(scene, slots).map(|it| board.hp(it)).sum();
    let at_first = |side: Side| {
        let pieces = rules.pieces.iter().zip(&scene.program().kinds);
        pieces
            .filter(|(it, _)| it.side == side)
            .map(|(it, kind)| it.hp * i32::from(kind.count))
            .sum()
    };
    Standing {
        party: [left(board.party()), at_first(Side::Party)],
        enemies: [left(board.enemies()), at_first(Side::Enemy)],
        ..Standing::default()
    }
}
