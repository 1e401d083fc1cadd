//! The verbs that cards, signatures and traits are made of, and whom they can reach.

use undercroft_engine::{
    Arg, Cause, Figure, Formula, Lineup, Namespace, Play, Scene, Term, Type, Vocabulary,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::Side;
use crate::data::events::{DamageKind, Event};
use crate::data::queries::SceneExt;
use crate::rules::damage::{self, Packet};

type GroupLister = fn(&Scene<Lethe>) -> Lineup;

/// What `to` may say. Each reads on a card as it is written.
const RECIPIENTS: [(&str, GroupLister); 11] = [
    ("yourself", |scene| scene.actor().into_iter().collect()),
    ("every_enemy", |scene| scene.board().enemies().collect()),
    ("every_minion", |scene| scene.board().minions().collect()),
    ("every_hero", |scene| scene.board().heroes().collect()),
    ("every_ally", |scene| scene.board().allies().collect()),
    ("your_allies", |scene| {
        scene.seat().into_iter().flat_map(|it| scene.board().allies_of(it)).collect()
    }),
    ("its_owner", |scene| scene.seat().and_then(|it| scene.board().hero(it)).into_iter().collect()),
    ("the_boss", |scene| scene.board().boss().into_iter().collect()),
    ("the_front_enemy", |scene| scene.board().enemies().take(1).collect()),
    ("the_most_wounded_enemy", |scene| most_wounded(scene, scene.board().enemies())),
    ("the_most_wounded_hero", |scene| most_wounded(scene, scene.board().heroes())),
];

const RECIPIENT: Type = Type::Word(
    "yourself, every_enemy, every_minion, every_hero, every_ally, your_allies, its_owner, the_boss, \
     the_front_enemy, the_most_wounded_enemy or the_most_wounded_hero",
    |word| RECIPIENTS.iter().position(|(name, _)| *name == word).map(|index| index as i32),
);
const TO: Arg = Arg::new("to", RECIPIENT).optional();
const TARGET: Arg = Arg::figure("target", "target");

const AMONG: [(&str, GroupLister); 4] = [
    ("hero", |scene| scene.board().heroes().collect()),
    ("ally", |scene| scene.board().allies().collect()),
    ("hero_or_ally", |scene| scene.board().defenders().collect()),
    ("enemy", |scene| scene.board().enemies().collect()),
];

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new(
            "damage",
            "Deals a packet that cannot be dodged to the target, or to each that `to` names.",
        )
        .reads("deal {amount} damage to [{to}|{target}]")
        .may_end(),
        [Arg::positive("amount"), TO, TARGET],
        |play, [amount, to, target]| {
            let recipients = recipients(play, to, target)?;
            let damage = if recipients.is_empty() { None } else { play.positive(amount)? };
            let (Some(damage), working) = (damage, play.take_working()) else { return Ok(()) };
            for to in recipients {
                let by = play.scene().source_for(to);
                damage::land(play, Packet { by, to, damage, blow: DamageKind::Ability }, &working)?;
            }
            Ok(())
        },
    );
    words.verb(
        Term::new("heal", "Removes wounds from the target, or from each that `to` names.")
            .reads("heal [{to}|{target}] by {amount}"),
        [Arg::positive("amount"), TO, TARGET],
        |play, [amount, to, target]| {
            let (recipients, Some(amount)) =
                (recipients(play, to, target)?, play.positive(amount)?)
            else {
                return Ok(());
            };
            let working = play.take_working();
            let healed = recipients.iter().filter(|it| damage::heal(play, **it, amount, &working));
            match (healed.count(), &recipients[..]) {
                (0, [only]) => play.idle_as(*only, "has no wound to heal"),
                (0, [_, ..]) => play.idle(|_| "none of them has a wound to heal".into()),
                _ => Ok(()),
            }
        },
    );
    words.verb(
        Term::new("grant", "As `give`, to each figure that `to` names.")
            .reads("give [{amount} ]{status} to {to}")
            .may_end(),
        [
            Arg::named("status", Namespace::Status),
            Arg::positive("amount").or("1"),
            Arg::new("to", RECIPIENT),
        ],
        |play, [status, amount, to]| {
            let (status, Some(amount)) = (play.value(status)?.status(), play.positive(amount)?)
            else {
                return Ok(());
            };
            let recipients = recipients(play, to, to)?;
            recipients.into_iter().try_for_each(|it| play.give_status(it, status, amount))
        },
    );
    words.verb(
        Term::new(
            "destroy",
            "An ally or a minion falls, whatever its wounds. Others are not affected.",
        )
        .reads("destroy {target}")
        .may_end(),
        [TARGET],
        |play, [target]| match play.standing(target)? {
            Some(it) if matches!(play.scene().side(it), Side::Ally | Side::Minion) => {
                damage::fall(play, it, play.scene().source_for(it))
            }
            Some(it) => play.idle_as(it, "is neither an ally nor a minion"),
            None => Ok(()),
        },
    );
    declare_pick(words);
}

fn declare_pick(words: &mut Vocabulary<Lethe>) {
    let among = Type::Word("hero, ally, hero_or_ally or enemy", |word| {
        AMONG.iter().position(|(name, _)| *name == word).map(|index| index as i32)
    });
    words.question(
        Term::new("pick", "The lead picks the `target` of the steps that follow.")
            .reads("one {among} the lead picks")
            .names_target()
            .skippable("there is nobody to pick")
            .for_party(),
        [Arg::new("among", among)],
        |scene, [among], offers| {
            let figures = AMONG[among.number() as usize].1(scene);
            figures.into_iter().for_each(|it| offers.add(scene.board().lead, Action::Pick(it)));
        },
        |play, _, action| {
            if let Action::Pick(figure) = action {
                play.aim(Some(figure));
                play.emit(|scene| Event::Picked { figure: scene.tag(figure) });
            }
            Ok(())
        },
    );
}

fn recipients(play: &mut Play<Lethe>, to: &Formula, target: &Formula) -> Result<Lineup, Cause> {
    if !to.is_given() {
        return Ok(play.standing(target)?.into_iter().collect());
    }
    let (name, gather) = RECIPIENTS[play.value(to)?.number() as usize];
    let figures = gather(&play.scene());
    if figures.is_empty() {
        play.idle(|_| format!("there is nobody who counts as {}", name.replace('_', " ")))?;
    }
    Ok(figures)
}

/// Of those with the most wounds, the first.
fn most_wounded(scene: &Scene<Lethe>, figures: impl Iterator<Item = Figure>) -> Lineup {
    let fewest_first = |figure: &Figure| -scene.board().piece(*figure).wounds;
    figures.min_by_key(fewest_first).into_iter().collect()
}
