//! The round's order: the monsters' behaviour cards, initiative, and the groups for `each`.

use undercroft_engine::{
    Arg, Cause, Dice, Figure, Formula, Lineup, Play, Scene, SeatSet, StepResult, Term, Vocabulary,
};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::Side;
use crate::data::events::{BoardEvent, Event};

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new(
            "turn_over_behaviours",
            "Each type of monster on the map turns over any one of its cards.",
        )
        .for_flow(),
        [],
        turn_over_behaviours,
    );
    words.verb(
        Term::new(
            "order_by_initiative",
            "Fixes the round's order, lowest first. On a tie heroes go first, by seat; then types \
             of monster in model order, each with its elites first, by figure number. `resting` is a rest's initiative.",
        ).for_flow(),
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
    words.group(Term::new("ally", "The allies in play."), |scene, lineup| {
        lineup.extend(scene.figures().filter(|it| scene.rules().side(*it) == Side::Ally));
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
    let rules = play.rules();
    let monsters: Lineup = play.scene().figures().filter(|it| !rules.is_hero(*it)).collect();
    for kind in play
        .program()
        .kind_ids()
        .filter(|kind| monsters.iter().any(|it| rules.type_of(*it) == *kind))
    {
        let printed = rules.figures[kind.index()].monster().filter(|it| !it.behaviours.is_empty());
        let Some(printed) = printed else { continue };
        let die =
            Dice::new(1, printed.behaviours.len() as u16).ok_or(Cause::Full(&"behaviour cards"))?;
        let card = printed.behaviours[play.roll(die)? as usize - 1];
        for monster in monsters.iter().filter(|monster| rules.type_of(**monster) == kind) {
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

/// What figures are ordered by. Heroes come before monsters, each just after its allies.
fn rank(scene: &Scene<Delve>, figure: Figure) -> Option<impl Ord + use<>> {
    let (rules, board) = (scene.rules(), scene.board());
    let summoner = board.piece(figure).summoner;
    let leader = summoner
        .and_then(|seat| scene.side(true).find(|it| scene.owner(*it) == Some(seat)))
        .unwrap_or(figure);
    let last = (rules.side(leader) == Side::Ally).then_some(u8::MAX);
    let initiative =
        board.piece(leader).initiative.or_else(|| secret_initiative(scene, leader)).or(last)?;
    let seat = scene.owner(leader).map_or(u8::MAX, |seat| seat.number());
    let is_plain = rules.type_of(figure) == figure.kind();
    Some((
        initiative,
        seat,
        rules.is_hero(figure),
        rules.type_of(figure),
        is_plain,
        figure.kind(),
        figure.number(),
    ))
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
            let card = piece.card.filter(|_| piece.summoner.is_none());
            piece.initiative = card.and_then(|card| Some(rules.behaviour(card)?.initiative));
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

/// Some seats whose hidden cards go against those that were shown, a rest, or the order.
pub fn misfits(scene: &Scene<Delve>) -> Option<SeatSet> {
    let board = scene.board();
    let played = |hero: Figure| {
        scene
            .owner(hero)
            .map_or(&[][..], |seat| scene.cards(scene.own(scene.rules().zones.played, seat)))
    };
    let seats = |figure: Figure| {
        scene.owner(figure).or(board.piece(figure).summoner).map_or(SeatSet::NONE, SeatSet::only)
    };
    let is_off = |hero: &Figure| {
        board.turn.is_some_and(|turn| turn.hero == *hero && played(*hero) != turn.cards)
            || board.piece(*hero).card.is_some_and(|card| played(*hero) != [card])
    };
    scene.side(true).find(is_off).map(seats).or_else(|| {
        let order = in_order(scene);
        let ranked = || order.iter().filter_map(|figure| Some((rank(scene, *figure)?, *figure)));
        let (one, next) = ranked().zip(ranked().skip(1)).find(|(one, next)| one.0 > next.0)?;
        Some(seats(one.1).and(seats(next.1)))
    })
}
