//! The Abilities: buying a die, and planning entries that change nothing until the Fight.

use undercroft_engine::{
    Arg, CardId, ChoiceSink, Figure, Lineup, Play, Scene, Seat, StepResult, Term, TriggerContext,
    Vocabulary,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{Aim, Card, CardSort, Side};
use crate::data::events::{Event, TurnEvent};
use crate::data::queries::SceneExt;
use crate::data::turn::{EntrySource, PlanEntry, TurnStage};
use crate::rules::roll;
use crate::rules::trials::after_plan;

static BOUGHT: Term = Term::new("bought", "A hero buys a die; `amount` is its cost.")
    .reads("a hero buys a die")
    .addressed("you buy a die");

static BOUGHT_THIS: Term =
    Term::new("bought_this", "A hero buys a die of the card that has the trigger.")
        .reads("you buy this")
        .of_a_card();

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new(
            "open_plan",
            "Opens buying and an empty plan, which may be taken back this often.",
        )
        .for_flow()
        .reads("open a plan with {allowance} edits")
        .needs_self(),
        [Arg::number("allowance")],
        |play, [allowance]| {
            roll::own_turn(play)?;
            let edits = play.value(allowance)?.number().clamp(0, u8::MAX.into()) as u8;
            let turn = &mut play.board_mut().turn;
            (turn.stage, turn.may_buy, turn.edits_left) = (TurnStage::Planning, true, edits);
            Ok(())
        },
    );
    words.truth(
        Term::new("planning", "Whether a plan is open, and Fight has yet to be chosen.")
            .reads("you have not chosen to Fight"),
        [],
        |scene, []| scene.board().turn.stage == TurnStage::Planning,
    );
    words.question(
        Term::new("plan", "The hero buys a die, adds to its plan, edits it, or chooses Fight.")
            .for_flow()
            .reads("buy a die, plan, then Fight")
            .needs_self(),
        [],
        |scene, [], offers| list(scene, offers),
        |play, [], action| answer(play, action),
    );
    words.hook(&BOUGHT);
    words.hook(&BOUGHT_THIS);
}

/// The card of a source that shows something to plan, and whether that is its boosted line.
#[inline]
pub fn usable<'a>(scene: &Scene<'a, Lethe>, source: EntrySource) -> Option<(&'a Card, bool)> {
    let rules = scene.rules();
    let card = rules.card(scene.card_of(source)?);
    match source {
        EntrySource::Potion => Some((card, false)).filter(|_| card.sort == CardSort::Potion),
        EntrySource::Die(index) => {
            let boosted = scene.board().turn.dice[usize::from(index)].line(rules)?;
            Some((card, boosted))
                .filter(|_| matches!(card.sort, CardSort::Ability | CardSort::Summon))
        }
    }
}

pub fn cost(scene: &Scene<Lethe>, entry: &PlanEntry) -> i32 {
    let printed = scene.card_of(entry.source).map_or(0, |card| scene.rules().card(card).cost);
    printed + if entry.empowered { scene.rules().numbers.empower } else { 0 }
}

/// The energy that the plan has yet to claim.
pub fn spare_energy(scene: &Scene<Lethe>) -> i32 {
    let turn = &scene.board().turn;
    turn.energy - turn.plan.iter().map(|entry| cost(scene, entry)).sum::<i32>()
}

/// Whether a hero could aim at a figure on the board as `scene` has it.
pub fn is_legal(scene: &Scene<Lethe>, aim: Aim, seat: Seat, figure: Figure) -> bool {
    let (board, side) = (scene.board(), scene.side(figure));
    let is_wounded = || board.piece(figure).wounds > 0;
    scene.in_play(Some(figure)).is_some()
        && match aim {
            Aim::Enemy => side.is_enemy(),
            Aim::Frontline => {
                side == Side::Minion || (side == Side::Boss && board.minions().next().is_none())
            }
            Aim::Hero => side == Side::Hero,
            Aim::WoundedHero => side == Side::Hero && is_wounded(),
            Aim::Ally => side == Side::Ally,
            Aim::OwnAlly => side == Side::Ally && scene.owner(figure) == Some(seat),
            Aim::Wounded => !side.is_enemy() && is_wounded(),
        }
}

pub fn targets(scene: &Scene<Lethe>, aim: Aim, seat: Seat) -> Lineup {
    let board = scene.board();
    board.enemies().chain(board.defenders()).filter(|it| is_legal(scene, aim, seat, *it)).collect()
}

pub fn can_buy(scene: &Scene<Lethe>, seat: Seat, card: CardId, energy: i32) -> bool {
    scene.rules().card(card).buy.is_some_and(|cost| cost <= energy)
        && scene.cards(scene.own(scene.rules().zones.supply, seat)).contains(&card)
}

fn list(scene: &Scene<Lethe>, offers: &mut ChoiceSink<Lethe>) {
    let turn = &scene.board().turn;
    let Some(seat) = turn.seat else { return };
    if let Some(source) = turn.armed {
        let aim = usable(scene, source).and_then(|(card, _)| card.aim);
        for target in aim.into_iter().flat_map(|aim| after_plan(scene, |it| targets(it, aim, seat)))
        {
            offers.add(seat, Action::Aim(target));
        }
        if turn.edits_left > 0 {
            offers.add_edit(seat, Action::Cancel);
        }
        return;
    }
    let energy = spare_energy(scene);
    if turn.may_buy {
        let row = scene.cards(scene.own(scene.rules().zones.row, seat)).iter();
        for card in row.filter(|card| can_buy(scene, seat, **card, energy)) {
            offers.add(seat, Action::Buy(*card));
        }
    }
    list_sources(scene, seat, energy, offers);
    for &PlanEntry { source, empowered, .. } in &turn.plan {
        if empowered {
            offers.add_edit(seat, Action::Unempower(source));
        } else if can_empower(scene, source) && scene.rules().numbers.empower <= energy {
            offers.add(seat, Action::Empower(source));
        }
        if turn.edits_left > 0 {
            offers.add_edit(seat, Action::Remove(source));
        }
    }
    offers.add(seat, Action::Fight);
}

pub fn can_empower(scene: &Scene<Lethe>, source: EntrySource) -> bool {
    source != EntrySource::Potion && usable(scene, source).is_some_and(|(_, boosted)| !boosted)
}

fn list_sources(scene: &Scene<Lethe>, seat: Seat, energy: i32, offers: &mut ChoiceSink<Lethe>) {
    let turn = &scene.board().turn;
    let sources = (0..turn.dice.len() as u8).map(EntrySource::Die).chain([EntrySource::Potion]);
    let open = sources.filter(|source| turn.entry(*source).is_none()).filter_map(|source| {
        let (card, _) = usable(scene, source).filter(|(card, _)| {
            card.cost <= energy
                && scene.may_use(source)
                && scene.why_too_dear_to_plan(source).is_none()
        })?;
        Some((source, card.aim))
    });
    let mut open: tinyvec::ArrayVec<[_; crate::data::turn::MOST_DICE + 1]> = open.collect();
    if open.iter().any(|(_, aim)| aim.is_some()) {
        open = after_plan(scene, |scene| {
            let has_target = |aim| scene.figures().any(|it| is_legal(scene, aim, seat, it));
            open.into_iter().filter(|(_, aim)| aim.is_none_or(has_target)).collect()
        });
    }
    open.into_iter().for_each(|(source, _)| offers.add(seat, Action::Use(source)));
}

fn answer(play: &mut Play<Lethe>, action: Action) -> StepResult {
    let is_aimed =
        |source| usable(&play.scene(), source).is_some_and(|(card, _)| card.aim.is_some());
    let arms = matches!(action, Action::Use(source) if is_aimed(source));
    let turn = &mut play.board_mut().turn;
    match action {
        Action::Buy(card) => return buy(play, card),
        Action::Fight => (turn.stage, turn.may_buy) = (TurnStage::Fought, false),
        Action::Empower(source) | Action::Unempower(source) => {
            let entries = turn.plan.iter_mut().filter(|entry| entry.source == source);
            entries.for_each(|entry| entry.empowered = !entry.empowered);
        }
        Action::Use(source) if arms => turn.armed = Some(source),
        Action::Use(source) => turn.add(source, None),
        Action::Aim(target) => {
            turn.armed.take().into_iter().for_each(|it| turn.add(it, Some(target)))
        }
        Action::Cancel => (turn.armed, turn.edits_left) = (None, turn.edits_left - 1),
        Action::Remove(source) => {
            turn.plan.retain(|entry| entry.source != source);
            turn.edits_left -= 1;
        }
        _ => {}
    }
    // Undo would reopen buying, or be an edit that the allowance did not count.
    if matches!(action, Action::Use(_) | Action::Aim(_) | Action::Cancel | Action::Remove(_)) {
        play.bar_undo();
    }
    Ok(())
}

fn buy(play: &mut Play<Lethe>, card: CardId) -> StepResult {
    let (seat, rules) = (roll::own_turn(play)?, play.rules());
    let cost = rules.card(card).buy.unwrap_or(0);
    let turn = &mut play.board_mut().turn;
    (turn.energy, turn.may_buy) = (turn.energy - cost, false);
    let [supply, bag] = [rules.zones.supply, rules.zones.bag].map(|it| play.scene().own(it, seat));
    play.move_card(card, supply, bag)?;
    play.emit(|scene| {
        Event::Turn(TurnEvent::Bought { card: scene.program()[card].label.id, cost })
    });
    let subject = play.board().hero(seat);
    let context = TriggerContext { subject, source: None, amount: cost };
    play.fire_on(&BOUGHT_THIS, card, seat, context)?;
    play.fire(&BOUGHT, context)
}
