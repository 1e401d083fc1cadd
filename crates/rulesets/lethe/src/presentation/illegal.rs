//! Why a press that is not among the choices breaks a rule.

use undercroft_engine::{Scene, Seat};

use crate::Lethe;
use crate::data::content::{Aim, CardSort};
use crate::data::queries::SceneExt;
use crate::data::turn::{DieState, EntrySource, TurnStage};
use crate::rules::trials::after_plan;
use crate::rules::tricks::{self, Unusable};
use crate::rules::{draft, plan};

pub fn why_not(scene: &Scene<Lethe>, id: &str) -> Option<String> {
    let (verb, what) = id.split_once(':').unwrap_or((id, ""));
    let turn = &scene.board().turn;
    let source = || EntrySource::try_from(what.to_owned()).ok();
    match verb {
        "trick" | "reroll" => rolling(scene, verb, source()?),
        "take" => {
            let (card, seat) = (scene.program().card_named(what)?, scene.seat()?);
            let is_offered = scene.cards(scene.shared(scene.rules().zones.offer)).contains(&card);
            (is_offered && !draft::can_take(scene, seat, card))
                .then(|| "your row is full".to_owned())
        }
        "block" => {
            let is_enemy = scene.side(scene.figure_tagged(what)?).is_enemy();
            Some(
                if is_enemy { "only a hero or an ally can block" } else { "no enemy is attacking" }
                    .into(),
            )
        }
        "buy" | "use" | "empower" | "remove" | "cancel" | "aim"
            if turn.stage != TurnStage::Planning =>
        {
            Some(
                "that is done in the Abilities, after keeping the roll and before the Fight".into(),
            )
        }
        "aim" => aiming(scene, what),
        "cancel" | "remove" if turn.edits_left == 0 => {
            Some("this turn's edits are used up, but the plan can still grow and be fought".into())
        }
        "buy" | "use" | "empower" | "remove" | "fight" if turn.armed.is_some() => {
            Some("choose a target for the armed source first, or put it back".into())
        }
        "buy" => buying(scene, turn.seat?, what),
        "use" => using(scene, source()?),
        "empower" if !plan::can_empower(scene, source()?) => {
            Some("only an unboosted ability or summon can be empowered".into())
        }
        "empower" if turn.entry(source()?).is_none() => Some("plan that die first".into()),
        "empower" => Some(too_dear(scene, scene.rules().numbers.empower)),
        _ => None,
    }
}

fn barred(scene: &Scene<Lethe>, source: EntrySource) -> Option<String> {
    let hero = scene.board().hero(scene.board().turn.seat?)?;
    scene.why_barred(scene.rules().gate(scene.card_of(source)?)?, hero, Some(hero))
}

fn too_dear(scene: &Scene<Lethe>, cost: i32) -> String {
    format!("that costs {cost} energy, and you have {} to spare", plan::spare_energy(scene))
}

fn rolling(scene: &Scene<Lethe>, verb: &str, source: EntrySource) -> Option<String> {
    let (EntrySource::Die(index), turn) = (source, &scene.board().turn) else { return None };
    let die = turn.dice.get(usize::from(index))?;
    let reason = match (verb, tricks::check_trick(scene, index.into())) {
        _ if turn.stage != TurnStage::Rolling => "the roll has been kept",
        _ if die.state == DieState::Used => "a trick is used once, and cannot be rerolled after",
        ("reroll", _) if !tricks::can_reroll(scene, die) => "its energy is needed to pay the debt",
        ("reroll", _) => "use a trick that rerolls first",
        (_, None) => "that die shows no trick",
        (_, Some(Err(Unusable::Unpaid))) => "the energy showing would not cover its cost",
        (_, Some(Err(Unusable::Barred))) => return barred(scene, source),
        (_, Some(Err(Unusable::Pointless))) => "that trick would do nothing now",
        (_, Some(Ok(()))) => "finish the trick in hand first",
    };
    Some(reason.to_owned())
}

fn buying(scene: &Scene<Lethe>, seat: Seat, id: &str) -> Option<String> {
    let (card, zones) = (scene.program().card_named(id)?, &scene.rules().zones);
    Some(if !scene.cards(scene.own(zones.row, seat)).contains(&card) {
        "you can buy only from your own row".into()
    } else if !plan::can_buy(scene, seat, card, i32::MAX) {
        "that card is sold out".into()
    } else if !scene.board().turn.may_buy {
        "buying is closed: one die a turn, and none after planning a die".into()
    } else {
        too_dear(scene, scene.rules().card(card).buy?)
    })
}

fn using(scene: &Scene<Lethe>, source: EntrySource) -> Option<String> {
    let Some((card, _)) = plan::usable(scene, source) else {
        return Some(match scene.card_of(source).map(|card| scene.rules().card(card).sort) {
            None if source == EntrySource::Potion => "your potion has been used".into(),
            None => return None,
            Some(CardSort::Trick) => "that die was spent when the roll was kept".into(),
            Some(_) => "that die's energy has been banked".into(),
        });
    };
    Some(if scene.board().turn.entry(source).is_some() {
        "that is in the plan already".into()
    } else if let Some(why) = barred(scene, source).or_else(|| scene.why_too_dear_to_plan(source)) {
        why
    } else if card.cost > plan::spare_energy(scene) {
        too_dear(scene, card.cost)
    } else {
        format!("it needs {}, and as planned there is none", card.aim?.words())
    })
}

fn aiming(scene: &Scene<Lethe>, tag: &str) -> Option<String> {
    let figure = scene.figure_tagged(tag)?;
    let Some(source) = scene.board().turn.armed else {
        return Some("press a die first, and then its target".into());
    };
    let aim = plan::usable(scene, source)?.0.aim?;
    Some(if after_plan(scene, |ahead| ahead.in_play(Some(figure)).is_none()) {
        format!("an earlier entry takes {} out of play", scene.name(figure))
    } else if aim == Aim::Frontline && scene.side(figure).is_enemy() {
        "this must hit the frontline while there is one".into()
    } else {
        format!("this needs {}", aim.words().replace("any ", "a target that is any "))
    })
}
