//! Who the heroes are and what they have: the roster, gold, experience and levels.

use undercroft_engine::{
    Arg, Figure, Formula, KindId, Listing, Namespace, Play, Scene, Seat, StepResult, Term,
    TriggerContext, Type, Value, Vocabulary,
};

use crate::Delve;
use crate::data::board::{HeroSheet, SceneExt};
use crate::data::events::{BoardEvent, Event};

const WHO: Arg = Arg::figure("who", "self");

static LEVEL_GAINED: Term =
    Term::new("level_gained", "A hero gains a level; `amount` is the level.")
        .reads("{subject} gains a level");

pub fn declare(words: &mut Vocabulary<Delve>) {
    words.listing(
        Listing {
            term: Term::new(
                "free_hero",
                "The kinds of hero in the roster that no player has taken.",
            ),
            holds: Type::Name(Namespace::Figure),
            word: |_| String::new(),
        },
        |scene, kinds| kinds.extend(free_heroes(scene).map(|kind| kind.index() as i32)),
    );
    words.verb(
        Term::new("take_hero", "The acting player takes a hero from the roster, with its cards. `set_up` gives one to any who has none.").for_flow()
            .reads("play as {hero}")
            .needs_self(),
        [Arg::named("hero", Namespace::Figure)],
        |play, [hero]| {
            let (hero, scene) = (play.value(hero)?.kind(), play.scene());
            match scene.seat().filter(|seat| scene.hero_of(*seat).is_none()) {
                Some(seat) if free_heroes(&scene).any(|it| it == hero) => take_hero(play, seat, hero),
                Some(_) => play.idle(|_| "that is no free hero".into()),
                None => play.idle(|_| "only a player who has no hero can take one".into()),
            }
        },
    );
    words.verb(
        Term::new("gain_gold", "Adds to a hero's gold, or takes from it down to 0.")
            .reads("[have {who} ]gain {amount} gold")
            .may_end(),
        [Arg::number("amount"), WHO],
        |play, args| gain(play, args, [1, 0]),
    );
    words.verb(
        Term::new("gain_xp", "The same for its experience.")
            .reads("[have {who} ]gain {amount} experience")
            .may_end(),
        [Arg::number("amount"), WHO],
        |play, args| gain(play, args, [0, 1]),
    );
    words.number(
        Term::new("gold", "A hero's gold.").reads("gold[ of {who}]"),
        [WHO],
        |scene, [who]| sheet(scene, who).gold,
    );
    words.number(
        Term::new("xp", "Its experience.").reads("experience[ of {who}]"),
        [WHO],
        |scene, [who]| sheet(scene, who).xp,
    );
    words.number(
        Term::new("level", "How many of the `levels` it has reached.").reads("level[ of {who}]"),
        [WHO],
        |scene, [who]| scene.rules().level(sheet(scene, who).xp),
    );
    words.hook(&LEVEL_GAINED);
}

/// A hero that has fallen keeps its seat's sheet.
fn seat_of(scene: &Scene<Delve>, hero: Option<Figure>) -> Option<Seat> {
    let Some(hero) = hero else { return scene.seat() };
    Seat::all(scene.players()).find(|seat| scene.hero_of(*seat) == Some(hero.kind()))
}

fn sheet(scene: &Scene<Delve>, who: Value) -> HeroSheet {
    seat_of(scene, who.figure()).map(|seat| scene.board().sheet(seat)).unwrap_or_default()
}

fn free_heroes<'a>(scene: &Scene<'a, Delve>) -> impl Iterator<Item = KindId> + use<'a> {
    let (rules, picked) = (scene.rules(), scene.board().picked);
    rules
        .heroes
        .iter()
        .copied()
        .filter(move |it| rules.roster.is_some() && !picked.contains(&Some(*it)))
}

fn take_hero(play: &mut Play<Delve>, seat: Seat, hero: KindId) -> StepResult {
    let (rules, scene) = (play.rules(), play.scene());
    let (roster, hand) =
        (scene.shared(rules.roster.unwrap_or_default()), scene.own(rules.zones.hand, seat));
    play.board_mut().picked[seat.index()] = Some(hero);
    play.emit(|scene| {
        Event::Board(BoardEvent::Picked { seat, hero: scene.program()[hero].label.id })
    });
    let kit = rules.figures[hero.index()].hero().map_or(&[][..], |hero| &hero.kit);
    kit.iter().try_for_each(|card| play.move_card(*card, roster, hand))
}

/// Gives each seat that has no hero the first that is free.
pub fn fill_seats(play: &mut Play<Delve>) -> StepResult {
    for seat in Seat::all(play.scene().players()) {
        let free =
            free_heroes(&play.scene()).next().filter(|_| play.scene().hero_of(seat).is_none());
        free.map_or(Ok(()), |hero| take_hero(play, seat, hero))?;
    }
    Ok(())
}

fn gain(play: &mut Play<Delve>, [amount, who]: &[Formula; 2], shares: [i32; 2]) -> StepResult {
    let hero = play.value(who)?.figure();
    let seated = hero.zip(seat_of(&play.scene(), hero)).filter(|_| play.board().sheets.is_some());
    let Some((hero, seat)) = seated else {
        return play.idle(|_| "only a hero that has set out can do that".into());
    };
    let (amount, before) = (play.number(amount)?, play.board().sheet(seat));
    let [gold, xp] = [(shares[0], before.gold), (shares[1], before.xp)]
        .map(|(share, held)| (share * amount).max(-held));
    play.board_mut().sheet_mut(seat).gold = before.gold.saturating_add(gold);
    play.emit(|scene| Event::Gained { hero: scene.tag(hero), gold, xp });
    add_experience(play, hero, seat, xp)
}

#[inline]
pub fn add_experience(play: &mut Play<Delve>, hero: Figure, seat: Seat, xp: i32) -> StepResult {
    if xp == 0 {
        return Ok(());
    }
    let (rules, sheet) = (play.rules(), play.board_mut().sheet_mut(seat));
    let before = rules.level(sheet.xp);
    sheet.xp = sheet.xp.saturating_add(xp);
    (before + 1..=rules.level(sheet.xp)).try_for_each(|amount| {
        play.fire(&LEVEL_GAINED, TriggerContext { subject: Some(hero), source: Some(hero), amount })
    })
}
