//! Playing a climb. Nearly everything is rated by trying it on a copy, so a card may do anything.

mod answers;
mod bag;
mod bot_data;
mod odds;
mod planning;
mod score;
mod weights;

use undercroft_engine::{Choice, Game, Lookahead, Playout, Shortlist, Tactics, Verdict};

use crate::Lethe;
use crate::data::action::Action;
use answers::Rater;
use bot_data::BotData;
use weights::W;

impl Tactics for Lethe {
    type BotData = BotData;

    /// A small party has fewer decisions and quicker playouts, so it can afford more of them.
    fn playouts(players: u8) -> u32 {
        [800, 280, 72, 40][usize::from(players - 1).min(3)]
    }

    fn prepare(game: &Game<Lethe>, players: u8) -> BotData {
        BotData::learn(game, players)
    }

    fn propose(
        data: &BotData,
        lookahead: &Lookahead<Lethe>,
        choices: &[Choice<Action>],
        best: &mut Shortlist<Action>,
    ) {
        let scene = lookahead.scene();
        let actions = choices.iter().filter_map(|choice| choice.action);
        let Some((last, seat)) = choices.last().and_then(|it| Some((it.action?, it.seat))) else {
            return;
        };
        let Some(hero) = scene.board().hero(seat) else { return };
        let rate = |action| Rater { data, lookahead, scene: &scene, hero, seat }.rate(action);
        match last {
            Action::Fight => planning::propose_plans(data, lookahead, hero, seat, actions, best),
            Action::Aim(_) => planning::propose_aims(lookahead, actions, best),
            // What these lead to lies beyond any playout, so only the best is proposed.
            Action::Take(_) | Action::LetGo(_) => best.add_best(actions, rate),
            _ => actions.for_each(|action| best.add(rate(action), [action])),
        }
    }

    fn judge(
        data: &BotData,
        Playout { start, now, rounds, verdict }: &Playout<Lethe>,
    ) -> Option<f32> {
        let has_moved_on = now.board().encounter != start.board().encounter;
        let is_cleared = now.board().enemies().next().is_none() || has_moved_on;
        let odds = match verdict {
            Some(verdict) => f32::from(*verdict == Verdict::Win),
            None if is_cleared || *rounds as f32 >= W.rounds_ahead => odds::odds(data, now),
            None => return None,
        };
        Some(W.stake * odds)
    }
}
