//! Bringing enemies into play: the boss, the frontline, and those summoned later.

use undercroft_engine::{
    Arg, CardId, Cause, Formula, Namespace, Pile, Play, Scene, StepResult, Term, TriggerContext,
    Type, Vocabulary,
};

use crate::Lethe;
use crate::data::board::{Piece, Place};
use crate::data::content::{MinionRole, Side};
use crate::data::events::{BoardEvent, Event};
use crate::data::queries::SceneExt;

static ENTERED: Term =
    Term::new("entered", "A boss or a minion comes into play.").reads("{subject} enters play");

const ROLES: [(&str, Option<MinionRole>); 3] =
    [("any", None), ("fighter", Some(MinionRole::Fighter)), ("caster", Some(MinionRole::Caster))];
const ROLE: Type = Type::Word("fighter, caster or any", |word| {
    ROLES.iter().position(|(name, _)| *name == word).map(|index| index as i32)
});

pub fn declare(words: &mut Vocabulary<Lethe>) {
    words.verb(
        Term::new(
            "set_casters_aside",
            "Draws a caster from the minions into each encounter's `packet`.",
        )
        .for_flow()
        .reads("set a caster aside for each later encounter"),
        [],
        set_casters_aside,
    );
    words.verb(
        Term::new(
            "reveal_boss",
            "Begins the encounter with this number, from 1, and draws its boss or takes the one that \
             `start` names.",
        ).for_flow()
        .reads("reveal the encounter's boss"),
        [Arg::number("encounter")],
        reveal_boss,
    );
    words.verb(
        Term::new(
            "deploy",
            "Draws minions of a role into the first free slots. A caster comes from the encounter's \
             `packet` if one is there.",
        )
        .reads("draw {count} of the minions ({role}) into the frontline"),
        [Arg::new("role", ROLE), Arg::number("count").or("1")],
        |play, [role, count]| {
            let (_, role) = ROLES[play.value(role)?.number() as usize];
            let count = play.number(count)?.min(play.rules().numbers.frontline_slots as i32);
            (0..count).try_for_each(|_| deploy(play, role))
        },
    );
    words.verb(
        Term::new(
            "summon_minion",
            "Takes a minion from the reserve into the first free slot. It has no intention until \
             they are next rolled.",
        )
        .reads("summon one {minion}"),
        [Arg::named("minion", Namespace::Figure)],
        summon,
    );
    words.hook(&ENTERED);
}

fn has_role(rules: &Lethe, card: CardId, role: Option<MinionRole>) -> bool {
    let figure_rules = rules.card(card).figure.map(|kind| &rules.figures[kind.index()]);
    figure_rules.is_some_and(|it| it.side == Side::Minion && (role.is_none() || it.role == role))
}

fn set_casters_aside(play: &mut Play<Lethe>, _: &[Formula; 0]) -> StepResult {
    let rules = play.rules();
    for encounter in &rules.encounters {
        let Some(packet) = encounter.packet else { continue };
        let (reserve, aside) =
            (play.scene().shared(rules.zones.minions), play.scene().shared(packet));
        if let Some(card) =
            play.draw_among(reserve, aside, |it| has_role(rules, it, Some(MinionRole::Caster)))?
        {
            let encounter = encounter.label.id;
            play.emit(|scene| Event::SetAside { card: scene.program()[card].label.id, encounter });
        }
    }
    Ok(())
}

fn reveal_boss(play: &mut Play<Lethe>, [number]: &[Formula; 1]) -> StepResult {
    let (rules, index) = (play.rules(), usize::try_from(play.value(number)?.number() as i64 - 1));
    let index = index.ok().filter(|index| *index < rules.encounters.len());
    let index = index.ok_or(Cause::Misuse(&"there is no encounter with this number"))?;
    if play.board().boss().is_some() {
        return Err(Cause::Misuse(&"a boss is still in play"));
    }
    let encounter = &rules.encounters[index];
    play.board_mut().encounter = index as u8;
    play.emit(|_| Event::Encounter { encounter: encounter.label.id });

    let scene = play.scene();
    let (bosses, enemies) = (scene.shared(encounter.deck), scene.shared(rules.zones.enemies));
    let card = match chosen_boss(&scene, index) {
        Some((card, deck)) => play.move_card(card, deck, enemies).map(|()| Some(card))?,
        None => play.draw_among(bosses, enemies, |card| {
            rules.card(card).figure.is_some_and(|it| rules.figures[it.index()].side == Side::Boss)
        })?,
    };
    enter(
        play,
        card.ok_or(Cause::Misuse(&"this encounter's deck has no boss left"))?,
        Place::Boss,
        false,
    )
}

/// The boss that `start` names comes in its own encounter, or at once if that is not still ahead.
fn chosen_boss(scene: &Scene<Lethe>, encounter: usize) -> Option<(CardId, Pile)> {
    let rules = scene.rules();
    let boss = &rules.figures[rules.start.boss?.index()];
    let (card, deck) = (boss.card?, boss.deck?);
    let comes_in = rules.encounters[encounter..].iter().position(|it| it.deck == deck);
    let is_due = comes_in.is_none_or(|later| later == 0);
    let deck = scene.shared(deck);
    (is_due && scene.cards(deck).contains(&card)).then_some((card, deck))
}

fn free_slot(scene: &Scene<Lethe>) -> Option<Place> {
    let frontline = &scene.board().enemies[..scene.rules().numbers.frontline_slots];
    Some(Place::Front(frontline.iter().position(Option::is_none)? as u8))
}

fn deploy(play: &mut Play<Lethe>, role: Option<MinionRole>) -> StepResult {
    let (scene, rules) = (play.scene(), play.rules());
    let Some(place) = free_slot(&scene) else {
        return play.idle(|_| "the frontline is full".into());
    };
    let packet = scene.encounter().packet.filter(|_| role == Some(MinionRole::Caster));
    let packet = packet.map(|zone| scene.shared(zone));
    let packed = packet.and_then(|pile| Some((pile, *scene.cards(pile).first()?)));
    let (reserve, enemies) = (scene.shared(rules.zones.minions), scene.shared(rules.zones.enemies));
    let card = match packed.filter(|(_, card)| has_role(rules, *card, role)) {
        Some((packet, card)) => play.move_card(card, packet, enemies).map(|()| Some(card))?,
        None => play.draw_among(reserve, enemies, |card| has_role(rules, card, role))?,
    };
    match card {
        Some(card) => enter(play, card, place, false),
        None => {
            play.emit(|_| Event::NoMinion { minion: None, by: None, is_full: false });
            Ok(())
        }
    }
}

fn summon(play: &mut Play<Lethe>, [minion]: &[Formula; 1]) -> StepResult {
    let (kind, rules) = (play.value(minion)?.kind(), play.rules());
    let card = rules.figures[kind.index()].card.filter(|card| has_role(rules, *card, None));
    let card = card.ok_or(Cause::Misuse(&"only a minion can be summoned to the frontline"))?;
    let scene = play.scene();
    let (reserve, enemies) = (scene.shared(rules.zones.minions), scene.shared(rules.zones.enemies));
    let place = free_slot(&scene);
    if let Some(place) = place.filter(|_| scene.cards(reserve).contains(&card)) {
        play.move_card(card, reserve, enemies)?;
        return enter(play, card, place, true);
    }
    play.emit(|scene| Event::NoMinion {
        minion: Some(scene.program()[kind].label.id),
        by: scene.actor().map(|it| scene.tag(it)),
        is_full: place.is_none(),
    });
    Ok(())
}

/// Stands up the enemy whose card has just come into play.
fn enter(play: &mut Play<Lethe>, card: CardId, place: Place, summoned: bool) -> StepResult {
    let Some(kind) = play.rules().card(card).figure else { return Ok(()) };
    let enemy = play.enter(kind, None)?;
    let scene = play.scene();
    let limit = match scene.rules().figure_rules(enemy).levels[0].limit.at(scene.players()) {
        0 => scene.encounter().boss_limit.at(scene.players()),
        own => own,
    };
    let piece = Piece { place, limit: limit as i16, card: Some(card), ..Piece::default() };
    play.board_mut().put(enemy, piece);
    play.emit(|scene| Event::Board(BoardEvent::Entered { enemy: scene.tag(enemy), summoned }));
    play.fire(&ENTERED, TriggerContext { subject: Some(enemy), ..TriggerContext::default() })
}
