//! Setting a scenario up, with the heroes as the campaign has left them.

use undercroft_engine::{
    Arg, Cause, Figure, Formula, KindId, Lineup, Play, Scene, Seat, StatusId, StepResult, Term,
    Vocabulary,
};

use crate::Delve;
use crate::data::board::{Board, HeroSheet, Piece, SceneExt};
use crate::data::content::{MOST, Side, Stat};
use crate::data::events::{BoardEvent, Event};
use crate::data::hex::Hex;
use crate::rules::party;

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.verb(
        Term::new(
            "set_up",
            "Lays out the scenario with this number, from 1, as printed. Heroes get full hit \
             points and all their cards, and both modifier decks are whole.",
        )
        .for_flow()
        .reads("set up scenario {number}"),
        [Arg::number("number")],
        set_up,
    );
}

/// Takes every figure out of play, and leaves only the sheets and the record.
/// `moves_on` says that the scenario is behind the party, and not to be tried again.
pub fn clear_map(play: &mut Play<Delve>, moves_on: bool) {
    let had_begun = play.board().sheets.is_some();
    for figure in play.scene().figures().collect::<Lineup>() {
        play.leave(figure);
    }
    let Board { scenario, sheets, picked, .. } = *play.board();
    let rules = play.rules();
    let first_sheet = |seat: usize| {
        let kind = picked[seat].or(rules.heroes.get(seat).copied());
        let hero = kind.and_then(|kind| rules.figures[kind.index()].hero());
        let holds = |item: &usize| {
            rules.status_rules[rules.items[*item].index()]
                .held_by
                .is_some_and(|it| it.index() == seat)
        };
        let items = (0..rules.items.len()).filter(holds).fold(0, |items, item| items | 1 << item);
        hero.map_or_else(HeroSheet::default, |hero| HeroSheet {
            gold: hero.gold,
            xp: hero.xp,
            items,
            shopping: false,
        })
    };
    let sheets = sheets.or_else(|| Some(std::array::from_fn(first_sheet)));
    let Board { key_found, mut record, .. } = *play.board();
    record.keys = record.keys.saturating_add((key_found && moves_on).into());
    record.retries = record.retries.saturating_add((had_begun && !moves_on).into());
    *play.board_mut() = Board { scenario, sheets, record, picked, ..Board::default() };
}

/// Brings a seat's hero into play on its start, with its items and its full hit points.
pub fn muster(play: &mut Play<Delve>, seat: Seat) -> StepResult {
    let (rules, sheet) = (play.rules(), play.board().sheet(seat));
    let Some(kind) = play.scene().hero_of(seat) else { return Ok(()) };
    let hero = play.enter(kind, Some(seat))?;
    for item in rules.items_in(sheet.items) {
        play.equip(hero, item)?;
    }
    let printed = rules.figures[hero.kind().index()].hero();
    let base_hp = printed.map_or(1, |it| it.hp + it.hp_per_level * rules.level(sheet.xp).min(MOST));
    let (hex, base_hp) = (play.scene().scenario().starts[seat.index()], base_hp.min(MOST) as i16);
    let hp = full_hp(&play.scene(), hero, base_hp);
    play.board_mut().put(
        hero,
        Side::Hero,
        Piece { hex, hp, full_hp: hp, base_hp, ..Piece::default() },
    );
    Ok(())
}

fn full_hp(scene: &Scene<Delve>, figure: Figure, base_hp: i16) -> i16 {
    i32::from(base_hp).saturating_add(scene.stat(figure, Stat::Hp)).clamp(1, MOST) as i16
}

/// Keeps a figure's full hit points in step with its statuses. It never has more than those.
#[inline]
pub fn follow_status(play: &mut Play<Delve>, figure: Figure, status: StatusId) {
    let Piece { base_hp, hp, .. } = *play.board().piece(figure);
    let adds = play.rules().status_rules[status.index()].adds[Stat::Hp as usize];
    if adds == 0 || base_hp == 0 || play.scene().in_play(Some(figure)).is_none() {
        return;
    }
    let full_hp = full_hp(&play.scene(), figure, base_hp);
    let (piece, hp) = (play.board_mut().piece_mut(figure), hp.min(full_hp));
    (piece.hp, piece.full_hp) = (hp, full_hp);
    play.emit(|scene| Event::FullHp { figure: scene.tag(figure), hp, full_hp });
}

pub fn spawn(
    play: &mut Play<Delve>,
    kind: KindId,
    hex: Hex,
    summoned: bool,
) -> Result<Figure, Cause> {
    let printed = play.rules().figures[kind.index()].monster();
    let hp = printed.ok_or(Cause::Misuse(&"only a monster or an ally can be summoned"))?.hp as i16;
    let monster = play.enter(kind, None)?;
    let side = play.rules().side(monster);
    play.board_mut().put(
        monster,
        side,
        Piece { hex, hp, full_hp: hp, base_hp: hp, summoned, ..Piece::default() },
    );
    Ok(monster)
}

fn set_up(play: &mut Play<Delve>, [number]: &[Formula; 1]) -> StepResult {
    let rules = play.rules();
    let index = (play.value(number)?.number() as usize).wrapping_sub(1);
    let scenario = rules
        .scenarios
        .get(index)
        .ok_or(Cause::Misuse(&"there is no scenario with that number"))?;
    party::fill_seats(play)?;
    clear_map(play, index > play.board().scenario.into());
    let board = play.board_mut();
    (board.scenario, board.traps, board.key) = (index as u8, scenario.traps, scenario.key);
    if !scenario.doors.is_empty() {
        let lit = scenario.room(scenario.starts.iter().copied().collect(), scenario.doors);
        (board.shut, board.dark) = (scenario.doors, scenario.floor - lit);
    }
    let dark = board.dark;
    scenario.coins.iter().for_each(|hex| board.coins[hex.index()] = 1);

    let zones = rules.zones;
    for seat in Seat::all(play.scene().players()) {
        muster(play, seat)?;
        for zone in [zones.played, zones.discard, zones.lost] {
            let [from, hand] = [zone, zones.hand].map(|zone| play.scene().own(zone, seat));
            play.move_all(from, hand)?;
        }
    }
    for (deck, discard) in zones.modifiers {
        play.make_whole(play.scene().shared(deck), play.scene().shared(discard))?;
    }
    for &(kind, hex) in scenario.monsters.iter().filter(|(_, hex)| !dark.has(*hex)) {
        spawn(play, kind, hex, false)?;
    }
    play.emit(|_| Event::Board(BoardEvent::SetUp { scenario: scenario.label.id }));
    Ok(())
}
