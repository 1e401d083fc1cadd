//! Drafting the heroes, and the lead that passes among them.

use undercroft_engine::{KindId, Lineup, Play, Scene, Seat, StepResult, Term, Vocabulary};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::board::{Piece, Place};
use crate::data::content::Side;
use crate::data::events::{BoardEvent, Event};
use crate::rules::draft;

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new("seat_chosen_heroes", "Seats each hero that `start` names, with its kit.")
            .for_flow()
            .reads("seat any heroes chosen beforehand"),
        [],
        |play, []| {
            for seat in Seat::all(play.scene().players()) {
                let hero = play.rules().start.heroes[seat.index()];
                if let Some(hero) = hero.filter(|_| play.board().hero(seat).is_none()) {
                    sit(play, seat, hero)?;
                }
            }
            Ok(())
        },
    );
    words.question(
        Term::new("hero", "The first seat with no hero takes a free one, with its kit.")
            .for_flow()
            .reads("choose a hero"),
        [],
        |scene, [], offers| {
            let Some(seat) = empty_seat(scene) else { return };
            let is_free = |kind: &KindId| scene.board().heroes().all(|hero| hero.kind() != *kind);
            let is_hero = |kind: &KindId| scene.rules().figures[kind.index()].side == Side::Hero;
            for hero in scene.program().kind_ids().filter(is_hero).filter(is_free) {
                offers.add(seat, Action::Hero(hero));
            }
        },
        |play, [], action| match (action, empty_seat(&play.scene())) {
            (Action::Hero(hero), Some(seat)) => sit(play, seat, hero),
            _ => Ok(()),
        },
    );
    words.verb(
        Term::new(
            "take_chosen_cards",
            "Each hero takes the cards that `start` names for its seat.",
        )
        .for_flow()
        .reads("take any treasures chosen beforehand"),
        [],
        |play, []| {
            let deck = play.scene().shared(play.rules().zones.treasures);
            for seat in Seat::all(play.scene().players()) {
                let mut cards = play.rules().start.cards[seat.index()].iter();
                cards.try_for_each(|card| draft::take(play, seat, *card, deck))?;
            }
            Ok(())
        },
    );
    words.verb(
        Term::new("pass_lead", "Passes the lead to the next seat.")
            .for_flow()
            .reads("pass the lead"),
        [],
        |play, []| {
            let (lead, players) = (play.board().lead, play.scene().players());
            let seat = Seat::dealt(lead.index() + 1, players);
            play.board_mut().lead = seat;
            if seat != lead {
                play.emit(|_| Event::Lead { seat });
            }
            Ok(())
        },
    );
    words.group(Term::new("hero", "The heroes, in seat order."), |scene, lineup| {
        lineup.extend(scene.board().heroes());
    });
    words.group(
        Term::new("hero_from_lead", "The heroes, in seat order from the lead.")
            .for_flow()
            .reads("hero, from the lead"),
        from_lead,
    );
}

fn from_lead(scene: &Scene<Lethe>, lineup: &mut Lineup) {
    let (board, players) = (scene.board(), scene.players());
    let seats = (0..usize::from(players)).map(|nth| Seat::dealt(board.lead.index() + nth, players));
    lineup.extend(seats.filter_map(|seat| board.hero(seat)));
}

pub fn empty_seat(scene: &Scene<Lethe>) -> Option<Seat> {
    Seat::all(scene.players()).find(|seat| scene.board().hero(*seat).is_none())
}

fn sit(play: &mut Play<Lethe>, seat: Seat, kind: KindId) -> StepResult {
    let (hero, rules) = (play.enter(kind, Some(seat))?, play.rules());
    let figure_rules = rules.figure_rules(hero);
    let limit = figure_rules.levels[0].limit.at(play.scene().players()) as i16;
    play.board_mut().put(hero, Piece { place: Place::Hero(seat), limit, ..Piece::default() });
    let boxed = play.scene().shared(rules.zones.boxed);
    figure_rules.kit.iter().try_for_each(|card| draft::shelve(play, seat, *card, boxed))?;
    play.emit(|scene| Event::Board(BoardEvent::Seated { hero: scene.tag(hero), seat }));
    Ok(())
}
