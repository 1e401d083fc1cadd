//! The round's order: the monsters' behaviour cards, initiative, and the groups for `each`.

use undercroft_engine::{
    Arg, Cause, Dice, Figure, Formula, Lineup, Play, Scene, StepResult, Term, Vocabulary,
};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::events::{BoardEvent, Event};

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new(
            "turn_over_behaviours",
            "Each type of monster on the map turns over any one of its cards.",
        ),
        [],
        turn_over_behaviours,
    );
    words.verb(
        Term::new(
            "order_by_initiative",
            "Fixes the round's order, lowest first. On a tie heroes go first, by seat; then types \
             of monster in model order, each by figure number. `resting` is a rest's initiative.",
        ),
        [Arg::number("resting")],
        order_by_initiative,
    );
    words.group(
        Term::new("figure", "The figures that have a place in this round's order, in it."),
        |scene, lineup| {
            *lineup = in_order(scene);
        },
    );
    words.group(Term::new("hero", "The heroes in play, by seat."), |scene, lineup| {
        lineup.extend(scene.side(true));
    });
    words.group(
        Term::new("monster", "The monsters, by type and figure number."),
        |scene, lineup| {
            lineup.extend(scene.side(false));
            lineup.sort_unstable_by_key(|monster| (monster.kind(), monster.number()));
        },
    );
}

pub fn in_order(scene: &Scene<Delve>) -> Lineup {
    let place = |figure: &Figure| scene.board().piece(*figure).place;
    let mut order: Lineup = scene.figures().filter(|figure| place(figure).is_some()).collect();
    order.sort_unstable_by_key(place);
    order
}

fn turn_over_behaviours(play: &mut Play<Delve>, []: &[Formula; 0]) -> StepResult {
    let monsters: Lineup = play.scene().side(false).collect();
    for kind in
        play.program().kind_ids().filter(|kind| monsters.iter().any(|it| it.kind() == *kind))
    {
        let Some(printed) = play.rules().figures[kind.index()].monster() else { continue };
        let die =
            Dice::new(1, printed.behaviours.len() as u16).ok_or(Cause::Full(&"behaviour cards"))?;
        let card = printed.behaviours[play.roll(die)? as usize - 1];
        for monster in monsters.iter().filter(|monster| monster.kind() == kind) {
            play.board_mut().piece_mut(*monster).card = Some(card);
        }
        play.emit(|scene| Event::Behaviour { card: scene.program()[card].label.id });
    }
    Ok(())
}

/// The initiative of the card that a hero has laid first, which only its own seat may know.
fn secret_initiative(scene: &Scene<Delve>, hero: Figure) -> Option<u8> {
    let played = scene.cards(scene.own(scene.rules().zones.played, scene.owner(hero)?));
    Some(scene.rules().ability(*played.first()?)?.initiative)
}

/// What figures are ordered by. Heroes come before monsters whatever the order of the model.
fn rank(scene: &Scene<Delve>, figure: Figure) -> Option<impl Ord + use<>> {
    let initiative =
        scene.board().piece(figure).initiative.or_else(|| secret_initiative(scene, figure))?;
    Some((initiative, !scene.rules().is_hero(figure), figure.kind(), figure.number()))
}

fn order_by_initiative(play: &mut Play<Delve>, [resting]: &[Formula; 1]) -> StepResult {
    let resting = play.value(resting)?.number().clamp(0, u8::MAX.into()) as u8;
    let rules = play.rules();
    let mut figures: Lineup = play.scene().figures().collect();
    for &figure in &figures {
        let scene = play.scene();
        let mut piece = *scene.board().piece(figure);
        if let Some(seat) = scene.owner(figure) {
            // A lone card is the cost of a rest. It came from the discard, so it is no secret.
            piece.card = <[_; 1]>::try_from(scene.cards(scene.own(rules.zones.played, seat)))
                .ok()
                .map(|[it]| it);
            piece.initiative = piece.card.map(|_| resting);
        } else {
            piece.initiative = piece.card.and_then(|card| Some(rules.behaviour(card)?.initiative));
        }
        piece.place = None;
        *play.board_mut().piece_mut(figure) = piece;
    }
    let scene = play.scene();
    figures.retain(|figure| rank(&scene, *figure).is_some());
    figures.sort_unstable_by_key(|figure| rank(&scene, *figure));
    for (figure, place) in figures.into_iter().zip(0..) {
        play.board_mut().piece_mut(figure).place = Some(place);
    }
    play.emit(|_| Event::Board(BoardEvent::Ordered));
    Ok(())
}

/// Whether the heroes' hidden cards agree with the order, with a rest, and with any that were shown.
pub fn fits(scene: &Scene<Delve>) -> bool {
    let board = scene.board();
    let played = |hero: Figure| {
        scene
            .owner(hero)
            .map_or(&[][..], |seat| scene.cards(scene.own(scene.rules().zones.played, seat)))
    };
    let order = in_order(scene);
    board.turn.is_none_or(|turn| played(turn.hero) == turn.cards)
        && scene
            .side(true)
            .all(|hero| board.piece(hero).card.is_none_or(|card| played(hero) == [card]))
        && order.iter().filter_map(|figure| rank(scene, *figure)).is_sorted()
}
