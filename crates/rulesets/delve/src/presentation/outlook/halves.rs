//! What the halves of a turn's cards could do: each alone, and each beside the other that is played.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Block, ChangeStats, Determinization, EventLog, Fault, Figure, Id, LowestRolls, Tag, Trial,
};

use super::outcome::TrialOutcome;
use crate::Delve;
use crate::data::action::Action;
use crate::data::board::Turn;
use crate::data::events::Event;
use crate::rules::{targeting, turn};

/// A half may ask without end, so it is followed through no more questions than this.
const MOST_QUESTIONS: usize = 4;

#[derive(Clone, Debug, Serialize, TS)]
pub struct HalfPreview {
    /// What it does before it asks anything. Empty if that depends on where a move ends.
    effects: Vec<ChangeStats>,
    /// The figures that it could be aimed at, or hit after a move.
    targets: Vec<Tag>,
    /// It would change nothing and ask nothing, wherever a move before it ends.
    is_idle: bool,
    /// A move comes before it, or is the start of it.
    follows_move: bool,
}

/// One way to play a turn.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TurnPreview {
    top_card: Id,
    /// For the top and the bottom: whether the basic action takes its place.
    basic: [bool; 2],
    /// The top's, then the bottom's.
    halves: [HalfPreview; 2],
    is_bottom_first: bool,
}

/// Where a half may leave the game, with the hero on another hex in each.
type Ends<'a> = Vec<Determinization<'a, Delve>>;

impl TurnPreview {
    /// The four with this card on top.
    pub fn all(world: &Determinization<Delve>, turn: Turn) -> Result<Vec<TurnPreview>, Fault> {
        let one = |basic: [bool; 2]| {
            let turn = Turn { chosen: basic.map(|it| !it), ..turn };
            let (halves, [first, second]) = turn::halves_in_order(world.rules(), &turn);
            let start = std::slice::from_ref(world);
            let (earlier, ends) = HalfPreview::of(start, halves[first].effects, turn.hero)?;
            let (later, _) = HalfPreview::of(&ends, halves[second].effects, turn.hero)?;
            Ok(TurnPreview {
                top_card: world.scene().program()[turn.card_for(0)].label.id,
                basic,
                halves: if first == 0 { [earlier, later] } else { [later, earlier] },
                is_bottom_first: first == 1,
            })
        };
        [[false, false], [false, true], [true, false], [true, true]].into_iter().map(one).collect()
    }
}

impl HalfPreview {
    pub fn from_here(
        world: &Determinization<Delve>,
        steps: Block,
        hero: Figure,
    ) -> Result<HalfPreview, Fault> {
        Ok(HalfPreview::of(std::slice::from_ref(world), steps, hero)?.0)
    }

    fn of<'a>(
        starts: &[Determinization<'a, Delve>],
        steps: Block,
        hero: Figure,
    ) -> Result<(HalfPreview, Ends<'a>), Fault> {
        let half = Trial::Steps { steps, actor: hero };
        let mut walk =
            Walk { hero, targets: Vec::new(), ends: Vec::new(), has_moved: starts.len() > 1 };
        let mut is_idle = true;
        for start in starts.iter().filter(|it| it.scene().in_play(Some(hero)).is_some()) {
            let mut copy = start.clone();
            let is_finished = walk.run(&mut copy, half)?;
            is_idle &= copy.state() == start.state();
            walk.follow(copy, is_finished, MOST_QUESTIONS)?;
        }
        let effects = match starts {
            [start] => {
                start.odds(half, |log| TrialOutcome::of(&log.entries))?.effects(|it| &it.changes)
            }
            _ => Vec::new(),
        };
        let Walk { targets, ends, has_moved: follows_move, .. } = walk;
        Ok((HalfPreview { effects, targets, is_idle, follows_move }, ends))
    }
}

/// Going through a half's moves on copies.
struct Walk<'a> {
    hero: Figure,
    targets: Vec<Tag>,
    ends: Ends<'a>,
    has_moved: bool,
}

impl<'a> Walk<'a> {
    /// Whether the half is over.
    fn run(
        &mut self,
        copy: &mut Determinization<Delve>,
        trial: Trial<Action>,
    ) -> Result<bool, Fault> {
        let mut log = EventLog::bare();
        let is_finished = copy.run(trial, &mut LowestRolls, Some(&mut log))?.finished;
        for event in log.of_rules() {
            match event {
                Event::Attacked { target, .. } if self.has_moved => self.note(*target),
                _ => {}
            }
        }
        Ok(is_finished)
    }

    fn note(&mut self, target: Tag) {
        if !self.targets.contains(&target) {
            self.targets.push(target);
        }
    }

    fn follow(
        &mut self,
        world: Determinization<'a, Delve>,
        is_finished: bool,
        questions: usize,
    ) -> Result<(), Fault> {
        let choices = if is_finished || questions == 0 { Vec::new() } else { world.choices()? };
        let (scene, mut is_end) = (world.scene(), true);
        for action in choices.into_iter().filter_map(|choice| choice.action) {
            match action {
                Action::Attack { target, .. } | Action::Heal { target, .. } => {
                    self.note(scene.tag(target));
                }
                Action::Triangle { hexes, .. } => {
                    let foes = targeting::foes_in(&scene, self.hero, hexes.into_iter().collect());
                    foes.into_iter().for_each(|foe| self.note(scene.tag(foe)));
                }
                Action::Move { to, .. } => {
                    (self.has_moved, is_end) = (true, false);
                    if self.ends.iter().all(|end| end.scene().board().hex(self.hero) != to) {
                        let mut copy = world.clone();
                        let is_finished = self.run(&mut copy, Trial::Action(action))?;
                        self.follow(copy, is_finished, questions - 1)?;
                    }
                }
                _ => {}
            }
        }
        if is_end {
            self.ends.push(world);
        }
        Ok(())
    }
}
