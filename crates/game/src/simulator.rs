//! One thread's means of playing whole games with a bot. Game `i` depends only on the seed and `i`.

use std::ops::RangeInclusive;

use undercroft_bots::{Bot, BotKind, Subject, Weights};
use undercroft_engine::{
    Ban, ChoiceList, Fault, Game, Luck, Metric, Refusal, ReportWords, SeatSet, State, Tactics,
    UsageRecorder, Verdict, budget, derive_seed,
};

use crate::tally::{ComponentName, Tally, TallyNames, Usage, add_rows};

/// A game that takes more decisions than this is counted as unfinished.
pub const MOST_DECISIONS: u64 = 100_000;

/// A tally has an entry for each score, so any further from 0 counts as this.
const MOST_SCORE: i32 = 9999;

/// What shows that a component has come into a game.
const ACTS: [Metric; 4] = [Metric::Used, Metric::Triggered, Metric::Dealt, Metric::Suffered];

#[derive(Clone, Debug)]
pub struct SimOptions {
    pub bot: BotKind,
    pub seed: u64,
    /// Games go round these numbers of players.
    pub players: RangeInclusive<u8>,
    /// The position of a component that the bot must do without.
    pub banned: Option<usize>,
    /// Only results and endings are counted.
    pub is_bare: bool,
}

impl SimOptions {
    /// Which of so many bots plays a game. It goes by the game's seed, and so has nothing to do with
    /// the size of the party or with a choice that rotates.
    pub fn bot_of(&self, index: u64, bots: usize) -> usize {
        ((derive_seed(self.seed, index) >> 16) % bots as u64) as usize
    }
}

/// A simulated game, as a table can play it again.
pub struct Transcript {
    pub players: u8,
    pub seed: u64,
    pub choices: Vec<String>,
    /// By component, how many choices had been made once it had first done anything.
    pub first_uses: Vec<Option<usize>>,
}

pub trait Simulator {
    /// Plays the game with this index, from 0, and gives its verdict unless it was unfinished.
    fn play(&mut self, index: u64, tally: &mut Tally) -> Result<Option<Verdict>, Refusal>;

    /// At most this many choices of the game with this index.
    fn transcript(&mut self, index: u64, most: usize) -> Result<Transcript, Refusal>;
}

pub(crate) fn subject<R: Tactics>(game: &Game<R>) -> TallyNames {
    let program = game.program();
    let components = game.reported().into_iter().map(|it| ComponentName {
        group: it.group.to_owned(),
        name: it.name.to_owned(),
        path: it.path,
        can_be_banned: it.ban.is_some(),
        ban_bars_taking: it.ban.is_some_and(|ban| ban.bars_taking),
    });
    TallyNames {
        id: program.header.id.clone(),
        name: program.header.name.clone(),
        endings: program.endings.iter().map(|it| (it.id, it.says.clone())).collect(),
        figures: program.kinds.iter().map(|it| (it.label.id, it.label.name.clone())).collect(),
        components: components.collect(),
        counters: program
            .counters
            .iter()
            .filter(|_| R::IS_OPEN_ENDED)
            .map(|it| (it.label.id, it.label.name.clone()))
            .collect(),
        words: ReportWords {
            member: R::REPORT_WORDS.member.to_owned(),
            unit: R::REPORT_WORDS.unit.to_owned(),
        },
    }
}

pub(crate) struct BotSimulator<'a, R: Tactics> {
    game: &'a Game<R>,
    subject: &'a Subject<R>,
    weights: &'a Weights,
    options: SimOptions,
    ban: Option<Ban>,
    luck: Luck,
    choices: ChoiceList<R>,
    recorder: Option<UsageRecorder>,
    /// The latest game's state before its first step, and after its last.
    spare: Option<[Box<State<R>>; 2]>,
}

/// A game under way.
struct Episode<'a, R: Tactics> {
    first: Box<State<R>>,
    state: Box<State<R>>,
    /// It goes with its game, since a sweep has hundreds of simulators.
    bot: Box<dyn Bot<R> + 'a>,
    /// Which of those in the weights it is.
    nth: usize,
    /// What is left of the game's index, read as a number with one digit for the size of the party
    /// and one for each question that rotates.
    digits: u64,
    decisions: u64,
    real_decisions: u64,
}

impl<'a, R: Tactics> BotSimulator<'a, R> {
    pub fn new(
        subject: &'a Subject<R>,
        weights: &'a Weights,
        options: SimOptions,
    ) -> BotSimulator<'a, R> {
        let game = &subject.game;
        let reported = game.reported();
        BotSimulator {
            ban: options.banned.and_then(|position| reported.get(position)?.ban),
            recorder: (!options.is_bare).then(|| UsageRecorder::new(game.program(), &reported)),
            luck: Luck::new(game.program(), 0),
            choices: Vec::new(),
            spare: None,
            game,
            subject,
            weights,
            options,
        }
    }

    fn begin(&mut self, index: u64) -> Result<Episode<'a, R>, Refusal> {
        let SimOptions { bot, seed, ref players, .. } = self.options;
        let (seed, sizes) = (derive_seed(seed, index), players.len() as u64);
        let players = players.start() + (index % sizes) as u8;
        self.luck.reseed(seed);
        let [first, mut state] =
            match self.spare.take().filter(|[first, _]| first.players() == players) {
                Some(spare) => spare,
                None => [self.game.boxed(players)?, self.game.boxed(players)?].map(Box::new),
            };
        self.game.restart(&mut state, &first, &mut self.luck, self.recorder.as_mut())?;
        state.forbid(self.ban);
        let nth = self.options.bot_of(index, self.weights.bots());
        let mut bot = self.subject.bot(bot, self.weights, nth, players);
        bot.begin(seed);
        Ok(Episode {
            first,
            state,
            bot,
            nth,
            digits: index / sizes,
            decisions: 0,
            real_decisions: 0,
        })
    }

    /// A game that runs out of steps is left unfinished. One that is stopped is refused.
    fn within_budget(
        &mut self,
        play: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        budget::within(self.options.bot.steps_for_a_game(), || {
            let played = play(self);
            if budget::is_spent() && !budget::is_stopped() { Ok(()) } else { played }
        })
    }

    /// Lists the choices, and gives the index of the one to take.
    #[inline]
    fn decide(&mut self, episode: &mut Episode<R>) -> Result<usize, Refusal> {
        let observation = self.game.decision(&episode.state, SeatSet::ALL, &mut self.choices)?;
        let count = self.choices.len() as u64;
        if self.game.rotates(&episode.state) {
            let digit = episode.digits % count;
            episode.digits /= count;
            return Ok(digit as usize);
        }
        episode.decisions += 1;
        episode.real_decisions += u64::from(count > 1);
        Ok(episode.bot.choose(&observation, &self.choices))
    }

    #[inline]
    fn take(&mut self, state: &mut State<R>, chosen: usize) -> Result<(), Fault> {
        match &mut self.recorder {
            Some(recorder) => {
                self.game.play_recording(state, &self.choices, chosen, &mut self.luck, recorder)
            }
            None => self.game.play(state, self.choices[chosen], &mut self.luck, None).map(drop),
        }
    }

    fn note_details(
        &self,
        state: &State<R>,
        verdict: Option<Verdict>,
        number: u64,
        to: &mut Tally,
    ) {
        let Some(recorder) = &self.recorder else { return };
        to.components.resize(recorder.rows.len(), Usage::default());
        for ((usage, row), halves) in
            to.components.iter_mut().zip(&recorder.rows).zip(&recorder.halves)
        {
            if *halves != [[0; 2]; 2] {
                add_rows(&mut usage.halves, halves);
            }
            usage.counts.iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
            if [Metric::Taken, Metric::Usable, Metric::Entered]
                .iter()
                .any(|it| row[*it as usize] > 0)
            {
                usage.seen.note(number);
            }
        }
        let standing = self.game.standing(state);
        to.parties.entry(state.players()).or_default().note(verdict, number);
        for member in standing.cast {
            to.cast.entry(member.index()).or_default().note(verdict, number);
        }
        let Some(result) = verdict else { return };
        to.lengths.entry(state.rounds()).or_default().note(verdict, number);
        if let Some([left, all]) =
            if result == Verdict::Win { standing.won_by } else { standing.lost_by }
        {
            let tenths = (10 * left.max(0) as u64).div_ceil(all.max(1) as u64).min(10);
            to.margins.entry(tenths as u8).or_default().note(verdict, number);
        }
        let counts = self.game.reported_counts(state);
        to.counts.resize(counts.len(), [0; 2]);
        for (sums, count) in to.counts.iter_mut().zip(counts) {
            sums[usize::from(result == Verdict::Loss)] += i64::from(*count);
        }
        if let Some(score) = self.game.score(state) {
            to.scores
                .entry(score.clamp(-MOST_SCORE, MOST_SCORE))
                .or_default()
                .note(verdict, number);
        }
        if let Some((stage, label)) = standing.stage {
            let opponent = standing.opponent.map_or(0, |it| it.index() + 1);
            to.places.entry(stage).or_default().entry(opponent).or_default().note(verdict, number);
            to.stages.entry(stage).or_insert_with(|| label.name.clone());
        }
    }
}

impl<R: Tactics> Simulator for BotSimulator<'_, R> {
    fn play(&mut self, index: u64, tally: &mut Tally) -> Result<Option<Verdict>, Refusal> {
        let mut episode = self.begin(index)?;
        self.within_budget(|this| {
            for _ in 0..MOST_DECISIONS {
                if episode.state.ending().is_some() {
                    break;
                }
                let chosen = this.decide(&mut episode)?;
                this.take(&mut episode.state, chosen)?;
            }
            Ok(())
        })?;
        let (ending, number) = (episode.state.ending(), index + 1);
        let verdict = ending.map(|ending| self.game.program()[ending].verdict);
        tally.results.note(verdict, number);
        tally.note_bot(episode.nth, self.weights.bots(), verdict);
        if let Some(ending) = ending {
            tally.endings.entry(ending.index()).or_default().note(verdict, number);
        }
        tally.rounds += u64::from(episode.state.rounds());
        tally.decisions += episode.decisions;
        tally.real_decisions += episode.real_decisions;
        self.note_details(&episode.state, verdict, number, tally);
        self.spare = Some([episode.first, episode.state]);
        Ok(verdict)
    }

    fn transcript(&mut self, index: u64, most: usize) -> Result<Transcript, Refusal> {
        let (mut episode, mut choices) = (self.begin(index)?, Vec::new());
        let mut first_uses = vec![None; self.recorder.as_ref().map_or(0, |it| it.rows.len())];
        self.within_budget(|this| {
            while episode.state.ending().is_none() && choices.len() < most {
                let chosen = this.decide(&mut episode)?;
                let choice = this.choices[chosen];
                let asked =
                    this.game.observe(&episode.state, SeatSet::only(choice.seat)).asked()?;
                let mut offers = asked.into_iter().flat_map(|asked| asked.offers);
                choices.extend(offers.find(|offer| offer.choice == choice).map(|offer| offer.id));
                this.take(&mut episode.state, chosen)?;
                let rows = this.recorder.iter().flat_map(|it| &it.rows);
                for (first, row) in first_uses.iter_mut().zip(rows) {
                    let has_acted = ACTS.iter().any(|metric| row[*metric as usize] > 0);
                    *first = first.or(has_acted.then_some(choices.len()));
                }
            }
            Ok(())
        })?;
        let seed = derive_seed(self.options.seed, index);
        Ok(Transcript { players: episode.state.players(), seed, choices, first_uses })
    }
}
