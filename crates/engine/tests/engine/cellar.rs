//! Heroes and rats: a ruleset with just enough in it to play every part of the engine.

use serde::Serialize;
use undercroft_engine::*;
use undercroft_harness::TestTable;

pub const BASE: &str = include_str!("cellar.yaml");

pub fn load(changes: &str) -> Game<Cellar> {
    undercroft_harness::load(BASE, changes)
}

pub fn errors(changes: &str) -> Vec<String> {
    undercroft_harness::errors(undercroft_harness::try_load::<Cellar>(BASE, changes, &[]))
}

/// The changes that put `steps`, a YAML list, in place of a round's one question.
pub fn rounds_of(steps: &str) -> String {
    format!(
        "steps:\n  play:\n    replace_with:\n      {}\n",
        steps.trim().replace('\n', "\n      ")
    )
}

/// A table for two at the start of the base game with these changes.
#[track_caller]
pub fn table(changes: &str) -> TestTable<Cellar> {
    TestTable::start(load(changes), 2, "")
}

pub fn seat(number: u8) -> SeatSet {
    SeatSet::only(Seat::try_from(number).unwrap())
}

pub fn hp(table: &TestTable<Cellar>, tag: &str) -> Option<i64> {
    table.view(SeatSet::ALL)["board"][tag].as_i64()
}

pub struct Cellar {
    hp: Vec<i32>,
    effects: Vec<Option<Block>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    hp: [i32; 16],
    /// Whether seat 1 has announced that its played card is its model's first.
    boast: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go,
    Foe(Figure),
    Card(CardId, Pile, Pile),
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename = "hurt")]
pub struct Hurt {
    who: Tag,
    amount: i32,
}

static HURT: Term = Term::new("hurt", "").reads("{subject} is hurt");
static FELL: Term = Term::new("fell", "").reads("{subject} falls");
const KIND: Arg = Arg::named("kind", Namespace::Figure);
const PILES: [Arg; 2] = [Arg::named("from", Namespace::Zone), Arg::named("to", Namespace::Zone)];

fn spawn(play: &mut Play<Cellar>, kind: &Formula, seat: Option<Seat>) -> StepResult {
    let kind = play.value(kind)?.kind();
    let figure = play.enter(kind, seat)?;
    let hp = play.rules().hp[kind.index()];
    *play.board_mut().hp.get_mut(figure.slot()).ok_or(Cause::Full(&"figures"))? = hp;
    Ok(())
}

fn hurt(play: &mut Play<Cellar>, [amount, target]: &[Formula; 2]) -> StepResult {
    let Some(target) = play.figure(target)? else { return Ok(()) };
    let amount = play.number(amount)?;
    let hp = &mut play.board_mut().hp[target.slot()];
    *hp = hp.saturating_sub(amount).max(0);
    play.emit(|scene| Hurt { who: scene.tag(target), amount });
    let context = TriggerContext { subject: Some(target), source: play.scene().actor(), amount };
    play.fire(&HURT, context)?;
    if play.board().hp[target.slot()] == 0 {
        play.fire(&FELL, context)?;
        play.leave(target);
    }
    Ok(())
}

fn foes(scene: &Scene<Cellar>) -> Lineup {
    scene.figures().filter(|figure| scene.owner(*figure).is_none()).collect()
}

fn list_cards(scene: &Scene<Cellar>, piles: [Value; 2], offers: &mut ChoiceSink<Cellar>) {
    let [Some(from), Some(to)] = piles.map(|zone| scene.pile(zone.zone())) else { return };
    let mut cards = scene.cards(from).to_vec();
    cards.sort();
    cards.dedup();
    for card in cards {
        offers.add(scene.seat().unwrap_or_default(), Action::Card(card, from, to));
    }
}

fn answer<const N: usize>(play: &mut Play<Cellar>, _: &[Formula; N], action: Action) -> StepResult {
    match action {
        Action::Go => {}
        Action::Foe(foe) => play.aim(Some(foe)),
        Action::Card(card, from, to) => {
            play.move_card(card, from, to)?;
            let face_up = play.program().zone_of(to).seen_by == SeenBy::Everyone;
            let effects = play.rules().effects[card.index()].filter(|_| face_up);
            if let Some((effects, actor)) = effects.zip(play.scene().actor()) {
                play.then(effects, actor, Some(actor))?;
            }
        }
    }
    Ok(())
}

fn first_played_is_first_card(scene: &Scene<Cellar>) -> bool {
    let program = scene.program();
    let mut piles = program.piles(scene.players());
    let played = piles.find(|pile| program.zone_of(*pile).label.id.as_str() == "played");
    played.and_then(|pile| scene.cards(pile).first()).is_some_and(|card| card.index() == 0)
}

impl Ruleset for Cellar {
    const NAME: &'static str = "cellar";
    type Board = Board;
    type SavedBoard = ([i32; 16], bool);
    type Action = Action;
    type ActionView = serde_json::Value;
    type Event = Hurt;
    type EventView = Hurt;
    type View = serde_json::Map<String, serde_json::Value>;
    type Catalog = ();
    type Outlook = ();

    fn declare(words: &mut Vocabulary<Cellar>) {
        words.verb(Term::new("spawn", ""), [KIND], |play, [kind]| spawn(play, kind, None));
        words.verb(Term::new("seat_heroes", ""), [KIND], |play, [kind]| {
            Seat::all(play.scene().players()).try_for_each(|seat| spawn(play, kind, Some(seat)))
        });
        let args = [Arg::number("amount"), Arg::figure("target", "target")];
        words.verb(Term::new("hurt", "").reads("hurt {target} by {amount}").may_end(), args, hurt);
        words.verb(Term::new("boast", ""), [], |play, []| {
            play.board_mut().boast = first_played_is_first_card(&play.scene());
            Ok(())
        });
        let go = |scene: &Scene<Cellar>, []: [Value; 0], offers: &mut ChoiceSink<Cellar>| {
            offers.add(scene.seat().unwrap_or_default(), Action::Go);
        };
        words.question(Term::new("go", "").private(), [], go, answer);
        let foe = |scene: &Scene<Cellar>, []: [Value; 0], offers: &mut ChoiceSink<Cellar>| {
            for foe in foes(scene) {
                offers.add(scene.seat().unwrap_or_default(), Action::Foe(foe));
            }
        };
        words.question(Term::new("foe", "").aims(), [], foe, answer);
        words.question(Term::new("card", "").private(), PILES, list_cards, answer);
        words.number(Term::new("hp", ""), [Arg::figure("who", "self")], |scene, [who]| {
            scene.in_play(who.figure()).map_or(0, |who| scene.board().hp[who.slot()])
        });
        words.group(Term::new("foe", ""), |scene, lineup| *lineup = foes(scene));
        words.group(Term::new("hero", ""), |scene, lineup| {
            lineup.extend(scene.figures().filter(|figure| scene.owner(*figure).is_some()));
        });
        words.hook(&HURT);
        words.hook(&FELL);
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Cellar {
        let hp =
            sections.figures.iter_mut().map(|it| checker.number_or(it.require("hp"), 1..=99, 1));
        let hp = hp.collect();
        let effects = sections.cards.iter_mut().map(|card| card.get("do_when_picked"));
        Cellar { hp, effects: effects.map(|item| Some(checker.effects(&item?))).collect() }
    }

    fn catalog(&self, _: &Program) {}

    fn describe(scene: &Scene<Cellar>, action: Action) -> ActionDescription<serde_json::Value> {
        let id = match action {
            Action::Go => "go".to_owned(),
            Action::Foe(foe) => scene.tag(foe).to_string(),
            Action::Card(card, ..) => scene.program()[card].label.id.to_string(),
        };
        ActionDescription {
            label: format!("Choose {id}"),
            action: serde_json::json!({ "kind": id }),
            id,
        }
    }

    fn event_view(_: &Scene<Cellar>, hurt: &Hurt) -> Hurt {
        hurt.clone()
    }

    fn narrate(scene: &Scene<Cellar>, hurt: &Hurt, working: &str) -> Narration {
        let text = format!("{} takes {}.", scene.name(hurt.who.figure), hurt.amount);
        Narration::new(text).worked(hurt.amount, working)
    }

    fn view(scene: &Scene<Cellar>) -> Self::View {
        let hp = |figure: Figure| scene.board().hp[figure.slot()].into();
        scene.figures().map(|figure| (scene.tag(figure).to_string(), hp(figure))).collect()
    }

    fn outlook(_: &Determinization<Cellar>) -> Result<(), Fault> {
        Ok(())
    }

    fn misfits(scene: &Scene<Cellar>) -> Option<SeatSet> {
        (scene.board().boast && !first_played_is_first_card(scene))
            .then_some(SeatSet::only(Seat::FIRST))
    }

    fn save(scene: &Scene<Cellar>) -> Self::SavedBoard {
        (scene.board().hp, scene.board().boast)
    }

    fn restore(scene: &Scene<Cellar>, (hp, boast): Self::SavedBoard) -> Result<Board, String> {
        let fits = scene.figures().all(|figure| figure.slot() < hp.len());
        fits.then_some(Board { hp, boast }).ok_or_else(|| "too many figures".to_owned())
    }
}
