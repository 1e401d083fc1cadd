//! One thread's means of playing whole games with a bot. Game `i` depends only on the seed and `i`.

use std::ops::RangeInclusive;

use undercroft_bots::{Bot, BotKind, Studies};
use undercroft_engine::{Ban, Choices, Count, Counts, Game, Luck, Refusal, Seats, State, Tactics};
use undercroft_engine::{Verdict, derive_seed, limits};

use crate::tally::{ComponentName, Subject, Tally, Usage};

/// A game that takes more decisions than this is counted as unfinished.
pub const MOST_DECISIONS: u64 = 100_000;

#[derive(Clone, Debug)]
pub struct Playing {
    pub bot: BotKind,
    pub seed: u64,
    /// Games go round these numbers of players.
    pub players: RangeInclusive<u8>,
    /// The position of a component that the bot must do without.
    pub banned: Option<usize>,
    /// Only results and endings are counted.
    pub is_bare: bool,
}

/// A simulated game, as a table can play it again.
pub struct Script {
    pub players: u8,
    pub seed: u64,
    pub choices: Vec<String>,
}

pub trait Simulator {
    /// Plays the game with this index, from 0, and gives its verdict unless it was unfinished.
    fn play(&mut self, index: u64, tally: &mut Tally) -> Result<Option<Verdict>, Refusal>;

    /// At most this many choices of the game with this index.
    fn script(&mut self, index: u64, most: usize) -> Result<Script, Refusal>;
}

pub(crate) fn subject<R: Tactics>(game: &Game<R>) -> Subject {
    let program = game.program();
    let components = game.counted().into_iter().map(|it| ComponentName {
        group: it.group.to_owned(),
        name: it.name.to_owned(),
        path: it.path,
        can_be_banned: it.ban.is_some(),
        ban_bars_taking: it.ban.is_some_and(|ban| ban.bars_taking),
    });
    Subject {
        id: program.header.id.clone(),
        name: program.header.name.clone(),
        endings: program.endings.iter().map(|it| (it.id, it.says.clone())).collect(),
        figures: program.kinds.iter().map(|it| (it.label.id, it.label.name.clone())).collect(),
        components: components.collect(),
    }
}

/// It is kept from game to game, so that a decision allocates nothing.
pub(crate) struct Player<'a, R: Tactics> {
    game: &'a Game<R>,
    studies: &'a Studies<R>,
    playing: Playing,
    ban: Option<Ban>,
    /// By the number of players, from 1.
    bots: [Option<Box<dyn Bot<R> + 'a>>; limits::SEATS],
    luck: Luck,
    choices: Choices<R>,
    counts: Option<Counts>,
}

/// A game under way.
struct Going<R: Tactics> {
    state: State<R>,
    /// What is left of the game's index, read as a number with one digit for the size of the party
    /// and one for each question that rotates.
    digits: u64,
    decisions: u64,
    real_decisions: u64,
}

impl<'a, R: Tactics> Player<'a, R> {
    pub fn new(game: &'a Game<R>, studies: &'a Studies<R>, playing: Playing) -> Player<'a, R> {
        let counted = game.counted();
        Player {
            ban: playing.banned.and_then(|position| counted.get(position)?.ban),
            counts: (!playing.is_bare).then(|| Counts::new(game.program(), &counted)),
            luck: Luck::new(game.program(), 0),
            bots: Default::default(),
            choices: Vec::new(),
            game,
            studies,
            playing,
        }
    }

    fn begin(&mut self, index: u64) -> Result<Going<R>, Refusal> {
        let Playing { bot, seed, ref players, .. } = self.playing;
        let (seed, sizes) = (derive_seed(seed, index), players.len() as u64);
        let players = players.start() + (index % sizes) as u8;
        self.luck.reseed(seed);
        let mut state = match &mut self.counts {
            Some(counts) => self.game.start_counting(players, &mut self.luck, counts)?,
            None => self.game.start(players, &mut self.luck, None)?,
        };
        state.forbid(self.ban);
        let seated = &mut self.bots[usize::from(players) - 1];
        seated.get_or_insert_with(|| self.studies.bot(bot, self.game, players)).begin(seed);
        Ok(Going { state, digits: index / sizes, decisions: 0, real_decisions: 0 })
    }

    /// Lists the choices, and gives the index of the one to take.
    #[inline]
    fn decide(&mut self, going: &mut Going<R>) -> Result<usize, Refusal> {
        let known = self.game.decision(&going.state, Seats::ALL, &mut self.choices)?;
        let count = self.choices.len() as u64;
        match &mut self.bots[usize::from(going.state.players()) - 1] {
            Some(bot) if !self.game.rotates(&going.state) => {
                going.decisions += 1;
                going.real_decisions += u64::from(count > 1);
                Ok(bot.choose(&known, &self.choices))
            }
            _ => {
                let digit = going.digits % count;
                going.digits /= count;
                Ok(digit as usize)
            }
        }
    }

    fn note_details(
        &self,
        state: &State<R>,
        verdict: Option<Verdict>,
        number: u64,
        to: &mut Tally,
    ) {
        let Some(counts) = &self.counts else { return };
        to.components.resize(counts.rows.len(), Usage::default());
        for (usage, row) in to.components.iter_mut().zip(&counts.rows) {
            usage.counts.iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
            if [Count::Taken, Count::Usable, Count::Entered].iter().any(|it| row[*it as usize] > 0)
            {
                usage.seen.note(number);
            }
        }
        let standing = self.game.standing(state);
        to.parties.entry(state.players()).or_default().note(verdict, number);
        for hero in standing.heroes {
            to.heroes.entry(hero.index()).or_default().note(verdict, number);
        }
        let Some(result) = verdict else { return };
        to.lengths.entry(state.rounds()).or_default().note(verdict, number);
        let [left, all] = if result == Verdict::Win { standing.party } else { standing.enemies };
        let tenths = (10 * left.max(0) as u64).div_ceil(all.max(1) as u64).min(10);
        to.margins.entry(tenths as u8).or_default().note(verdict, number);
        if let Some((stage, label)) = standing.stage {
            let boss = standing.boss.map_or(0, |boss| boss.index() + 1);
            to.places.entry(stage).or_default().entry(boss).or_default().note(verdict, number);
            to.stages.entry(stage).or_insert_with(|| label.name.clone());
        }
    }
}

impl<R: Tactics> Simulator for Player<'_, R> {
    fn play(&mut self, index: u64, tally: &mut Tally) -> Result<Option<Verdict>, Refusal> {
        let mut going = self.begin(index)?;
        for _ in 0..MOST_DECISIONS {
            if going.state.ending().is_some() {
                break;
            }
            let chosen = self.decide(&mut going)?;
            let (state, luck) = (&mut going.state, &mut self.luck);
            match &mut self.counts {
                Some(counts) => {
                    self.game.play_counting(state, &self.choices, chosen, luck, counts)?
                }
                None => _ = self.game.play(state, self.choices[chosen], luck, None)?,
            }
        }
        let (ending, number) = (going.state.ending(), index + 1);
        let verdict = ending.map(|ending| self.game.program()[ending].verdict);
        tally.results.note(verdict, number);
        if let Some(ending) = ending {
            tally.endings.entry(ending.index()).or_default().note(verdict, number);
        }
        tally.rounds += u64::from(going.state.rounds());
        tally.decisions += going.decisions;
        tally.real_decisions += going.real_decisions;
        self.note_details(&going.state, verdict, number, tally);
        Ok(verdict)
    }

    fn script(&mut self, index: u64, most: usize) -> Result<Script, Refusal> {
        let (mut going, mut choices) = (self.begin(index)?, Vec::new());
        while going.state.ending().is_none() && choices.len() < most {
            let chosen = self.decide(&mut going)?;
            let choice = self.choices[chosen];
            let asked = self.game.known(&going.state, Seats::only(choice.seat)).asked()?;
            let mut offers = asked.into_iter().flat_map(|asked| asked.offers);
            choices.extend(offers.find(|offer| offer.choice == choice).map(|offer| offer.id));
            self.game.play(&mut going.state, choice, &mut self.luck, None)?;
        }
        let seed = derive_seed(self.playing.seed, index);
        Ok(Script { players: going.state.players(), seed, choices })
    }
}
