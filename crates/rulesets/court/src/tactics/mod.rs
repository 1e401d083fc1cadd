//! Playing a skirmish: each action is rated by the position that it would leave. Abilities are
//! tried on a copy, so they may do anything.

mod position;
mod weights;

use undercroft_engine::{
    Choice, Figure, Game, Lookahead, Playout, Shortlist, Tactics, Trial, TypicalRolls, Verdict,
};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::content::{Aim, FigureRules};
use position::Position;
use weights::W;

/// What a member is for, going by its abilities.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    Healer,
    #[default]
    Shield,
    Striker,
    Shooter,
}

impl Role {
    fn of(piece: &FigureRules) -> Role {
        let has = |aim: Aim| piece.abilities.iter().filter(move |it| it.aim == aim);
        match has(Aim::Enemy).map(|ability| ability.range).max() {
            _ if has(Aim::WoundedAlly).chain(has(Aim::FallenAlly)).count() > 0 => Role::Healer,
            None => Role::Shield,
            Some(..=1) => Role::Striker,
            Some(_) => Role::Shooter,
        }
    }
}

impl Tactics for Court {
    /// By kind of figure.
    type BotData = Vec<Role>;

    fn playouts(_: u8) -> u32 {
        96
    }

    fn prepare(game: &Game<Court>, _: u8) -> Vec<Role> {
        game.rules().figures.iter().map(Role::of).collect()
    }

    fn propose(
        roles: &Vec<Role>,
        lookahead: &Lookahead<Court>,
        choices: &[Choice<Action>],
        best: &mut Shortlist<Action>,
    ) {
        let member_of = |choice: &Choice<Action>| choice.action.map(|action| action.member);
        let position = Position::of(&lookahead.scene(), roles);
        for choices in choices.chunk_by(|one, other| member_of(one) == member_of(other)) {
            let actions = choices.iter().filter_map(|choice| choice.action);
            if let Some(member) = member_of(&choices[0]) {
                rate_actions(roles, lookahead, &position, member, actions, best);
            }
        }
    }

    fn judge(roles: &Vec<Role>, playout: &Playout<Court>) -> Option<f32> {
        let stake = match playout.verdict {
            None if (playout.rounds as f32) < W.rounds_ahead => return None,
            None => 0.0,
            Some(Verdict::Win) => W.stake,
            Some(Verdict::Loss) => -W.stake,
        };
        Some(Position::of(&playout.now, roles).between_rounds() + stake)
    }
}

/// Rates one member's actions by what they gain over standing still.
fn rate_actions(
    roles: &[Role],
    lookahead: &Lookahead<Court>,
    position: &Position,
    member: Figure,
    actions: impl Iterator<Item = Action>,
    best: &mut Shortlist<Action>,
) {
    let here = lookahead.scene().board().tile(member);
    let options = position.options(member);
    let still = options.value_on(here) - W.haste[roles[member.kind().index()] as usize];
    let mut actions = actions.peekable();
    while let Some(action) = actions.next() {
        let ActionKind::Use { ability, step, target } = action.kind else {
            let tile = if let ActionKind::Move(to) = action.kind { to } else { here };
            best.add(options.value_on(tile) - still, [action]);
            continue;
        };
        let position = lookahead.on_copy(|after| {
            _ = after.run(Trial::Action(action), &mut TypicalRolls::default(), None);
            Position::of(&after.scene(), roles)
        });
        let options = position.options(member);
        best.add(options.value_on(step.unwrap_or(here)) - still, [action]);
        // The same use from other tiles is taken to do the same.
        let tile_of = |other: &Action| match other.kind {
            ActionKind::Use { ability: same, step, target: whom }
                if (same, whom) == (ability, target) =>
            {
                Some(step.unwrap_or(here))
            }
            _ => None,
        };
        while let Some(tile) = actions.peek().and_then(tile_of) {
            best.add(options.value_on(tile) - still, actions.next());
        }
    }
}
