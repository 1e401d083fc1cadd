//! Playing a climb. Nearly everything is rated by trying it on a copy, so a card may do anything.

mod answers;
mod bag;
mod lore;
mod odds;
mod planning;
mod score;
mod weights;

use undercroft_engine::{Bench, Choice, Game, Intentions, Playout, Tactics, Verdict};

use crate::Lethe;
use crate::data::action::Action;
use answers::Rater;
use lore::Lore;
use weights::W;

impl Tactics for Lethe {
    type Lore = Lore;

    /// A small party has fewer decisions and quicker playouts, so it can afford more of them.
    fn playouts(players: u8) -> u32 {
        [800, 280, 72, 40][usize::from(players - 1).min(3)]
    }

    fn study(game: &Game<Lethe>, players: u8) -> Lore {
        Lore::learn(game, players)
    }

    fn propose(
        lore: &Lore,
        bench: &Bench<Lethe>,
        choices: &[Choice<Action>],
        best: &mut Intentions<Action>,
    ) {
        let scene = bench.scene();
        let actions = choices.iter().filter_map(|choice| choice.action);
        let Some((last, seat)) = choices.last().and_then(|it| Some((it.action?, it.seat))) else {
            return;
        };
        let Some(hero) = scene.board().hero(seat) else { return };
        let rate = |action| Rater { lore, bench, scene: &scene, hero, seat }.rate(action);
        match last {
            Action::Fight => planning::propose_plans(lore, bench, hero, seat, actions, best),
            Action::Aim(_) => planning::propose_aims(bench, actions, best),
            // What these lead to lies beyond any playout, so only the best is proposed.
            Action::Take(_) | Action::LetGo(_) => best.add_best(actions, rate),
            _ => actions.for_each(|action| best.add(rate(action), [action])),
        }
    }

    fn judge(lore: &Lore, Playout { start, now, rounds, verdict }: &Playout<Lethe>) -> Option<f32> {
        let has_moved_on = now.board().encounter != start.board().encounter;
        let is_cleared = now.board().enemies().next().is_none() || has_moved_on;
        let odds = match verdict {
            Some(verdict) => f32::from(*verdict == Verdict::Win),
            None if is_cleared || *rounds as f32 >= W.rounds_ahead => odds::odds(lore, now),
            None => return None,
        };
        Some(W.stake * odds)
    }
}
