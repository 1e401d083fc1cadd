//! Having a table's bots practise its game while it is played: one game at a time, and only when
//! nothing else wants the processor.

use std::sync::{Arc, Mutex, Weak, mpsc};

use undercroft_game::Game;
use undercroft_lab::{BotOptions, Practice, Workers};

use crate::locked;

/// A game that finds no room is asked for again at its next hint or bot's move.
const MOST_WAITING: usize = 4;

pub struct PracticeQueue {
    bot_options: BotOptions,
    jobs: mpsc::SyncSender<Practice>,
    /// Those that have been taken on, for as long as any table may have them.
    taken: Mutex<Vec<Weak<dyn Game>>>,
}

impl PracticeQueue {
    pub fn start(bot_options: BotOptions) -> PracticeQueue {
        let ((jobs, queue), cache) =
            (mpsc::sync_channel::<Practice>(MOST_WAITING), bot_options.cache.clone());
        std::thread::spawn(move || {
            let workers = Workers { threads: 1, in_background: true, stop: &Default::default() };
            for practice in queue {
                practice
                    .bots(&cache, workers, &mut |_| ())
                    .inspect(|it| practice.games[0].adopt(it));
            }
        });
        PracticeQueue { bot_options, jobs, taken: Mutex::default() }
    }

    /// It returns at once. The game's bots get better when their practice is over.
    pub fn request(&self, game: &Arc<dyn Game>, players: u8) {
        let Some(practice) = self.bot_options.for_table(game, players) else { return };
        let mut taken = locked(&self.taken);
        taken.retain(|it| it.strong_count() > 0);
        let is_new = !taken.iter().any(|it| it.ptr_eq(&Arc::downgrade(game)));
        if is_new && self.jobs.try_send(practice).is_ok() {
            taken.push(Arc::downgrade(game));
        }
    }
}
