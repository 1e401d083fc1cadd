//! Counting dice and cards: what the board shows must be what the zones hold.

use undercroft_engine::{CardId, Figure, Pile, Scene, Seat};

use crate::Lethe;
use crate::data::turn::DieState;

pub fn audit(scene: &Scene<Lethe>) -> Result<(), String> {
    let (board, zones) = (scene.board(), &scene.rules().zones);
    let card = |figure: Figure| board.piece(figure).card;
    agree(scene, scene.shared(zones.enemies), board.enemies().filter_map(card))?;
    for seat in Seat::all(scene.players()) {
        agree(scene, scene.own(zones.allies, seat), board.allies_of(seat).filter_map(card))?;
        let dice = board.turn.dice.iter().filter(|_| board.turn.seat == Some(seat));
        let dice = dice.filter(|die| die.state != DieState::Gone);
        agree(scene, scene.own(zones.tray, seat), dice.map(|die| die.card))?;
    }
    if board.enemies().chain(board.defenders()).count() != scene.figures().count() {
        return Err("two figures share a place".to_owned());
    }
    Ok(())
}

fn agree(
    scene: &Scene<Lethe>,
    pile: Pile,
    shown: impl Iterator<Item = CardId>,
) -> Result<(), String> {
    let (mut held, mut shown) = (scene.cards(pile).to_vec(), shown.collect::<Vec<_>>());
    held.sort_unstable();
    shown.sort_unstable();
    if held == shown {
        return Ok(());
    }
    let zone = scene.program().zone_of(pile).label.id;
    Err(format!("the zone `{zone}` does not hold what the board shows"))
}
