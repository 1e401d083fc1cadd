//! The town between two scenarios, where the heroes shop.

use undercroft_engine::{
    ChoiceSink, Formula, Play, Scene, Seat, StepResult, Term, Value, Vocabulary,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::events::{BoardEvent, Event};

use crate::rules::campaign::{clear_map, muster};
use crate::rules::party;

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new("go_to_town", "Clears the map, and brings every hero to town to shop.")
            .for_flow(),
        [],
        |play, []| {
            party::fill_seats(play)?;
            clear_map(play, true);
            play.board_mut().in_town = true;
            for seat in Seat::all(play.scene().players()) {
                play.board_mut().sheet_mut(seat).shopping = true;
                muster(play, seat)?;
            }
            play.emit(|_| Event::Board(BoardEvent::Town));
            Ok(())
        },
    );
    words.question(
        Term::new(
            "purchase",
            "The hero buys an item that nobody has and that it can afford, or stops shopping.",
        )
        .for_flow()
        .reads("buy an item, or nothing")
        .needs_self(),
        [],
        list_purchases,
        purchase,
    );
}

fn list_purchases(scene: &Scene<Delve>, []: [Value; 0], offers: &mut ChoiceSink<Delve>) {
    let Some(seat) = scene.seat() else { return };
    let (rules, board) = (scene.rules(), scene.board());
    let sold = Seat::all(scene.players()).fold(0, |sold, seat| sold | board.sheet(seat).items);
    offers.add(seat, Action::Buy(None));
    for (bit, item) in rules.items.iter().enumerate() {
        if sold >> bit & 1 == 0
            && rules.status_rules[item.index()].price <= Some(board.sheet(seat).gold)
        {
            offers.add(seat, Action::Buy(Some(bit as u8)));
        }
    }
}

fn purchase(play: &mut Play<Delve>, []: &[Formula; 0], action: Action) -> StepResult {
    let (Action::Buy(bit), Some(hero), Some(seat)) =
        (action, play.scene().actor(), play.scene().seat())
    else {
        return Ok(());
    };
    let Some(bit) = bit else {
        play.board_mut().sheet_mut(seat).shopping = false;
        return Ok(());
    };
    let item = play.rules().items[usize::from(bit)];
    let price = play.rules().status_rules[item.index()].price.unwrap_or(0);
    let sheet = play.board_mut().sheet_mut(seat);
    sheet.gold -= price;
    sheet.items |= 1 << bit;
    play.equip(hero, item)?;
    let piece = play.board_mut().piece_mut(hero);
    piece.hp = piece.full_hp;
    play.emit(|scene| Event::Bought {
        hero: scene.tag(hero),
        item: scene.program()[item].label.id,
        price,
    });
    Ok(())
}
