//! What must be true of the bots in any game.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use undercroft_bots::{Bot, BotKind, Subject, Weights};
use undercroft_engine::{ChoiceList, EventLog, Game, Luck, Rng, SeatSet, State, Tactics, Verdict};

use crate::TestTable;

const KINDS: [BotKind; 3] = [BotKind::Random, BotKind::Greedy, BotKind::Search(Some(8))];

/// The weights that ship with a ruleset's game: those akin to this one, if there are several.
pub(crate) fn shipped<R: Tactics>(subject: &Subject<R>) -> &'static Arc<Weights> {
    static ALL: LazyLock<Vec<Arc<Weights>>> = LazyLock::new(|| {
        let games =
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games")).unwrap();
        let texts =
            games.flat_map(|it| fs::read_to_string(it.unwrap().path().join("weights.json")));
        texts.map(|text| Arc::new(Weights::from_text(&text).expect("whole weights"))).collect()
    });
    let own = ALL.iter().filter(|it| it.ruleset() == R::NAME);
    own.max_by_key(|it| it.are_akin_to(&subject.shape()))
        .expect("a game of each ruleset has weights")
}

/// Makes the bots of one game, with the weights that ship for its ruleset.
struct BotFactory<R: Tactics>(Subject<R>, Arc<Weights>);

impl<R: Tactics> BotFactory<R> {
    fn of(game: &Game<R>) -> BotFactory<R> {
        let subject = Subject::new(crate::thawed(game));
        let weights = shipped(&subject).fitted(&subject.shape());
        BotFactory(subject, weights)
    }

    fn bot(&self, kind: BotKind, players: u8) -> Box<dyn Bot<R> + '_> {
        self.0.bot(kind, &self.1, 0, players)
    }
}

/// One bot, with all that it needs from game to game.
struct BotPlayer<'g, R: Tactics> {
    game: &'g Game<R>,
    bot: Box<dyn Bot<R> + 'g>,
    luck: Luck,
    choices: ChoiceList<R>,
    log: Option<EventLog<R>>,
    /// A game before its first step, and the latest one. Their lists have grown as long as they need.
    spare: Option<[State<R>; 2]>,
}

impl<'g, R: Tactics> BotPlayer<'g, R> {
    fn new(game: &'g Game<R>, bot: Box<dyn Bot<R> + 'g>) -> BotPlayer<'g, R> {
        BotPlayer {
            game,
            bot,
            luck: Luck::new(game.program(), 0),
            choices: Vec::with_capacity(1000),
            log: None,
            spare: None,
        }
    }

    /// Whether it wins. `watch` sees the state at every decision.
    fn play(&mut self, players: u8, seed: u64, mut watch: impl FnMut(&State<R>)) -> bool {
        self.luck.reseed(seed);
        self.bot.begin(seed);
        let boxed = || self.game.boxed(players).expect("it seats so many");
        let [first, state] = self.spare.get_or_insert_with(|| [boxed(), boxed()]);
        self.game.restart(state, first, &mut self.luck, None).expect("the game starts");
        for _ in 0..20_000 {
            if let Some(ending) = state.ending() {
                return self.game.program()[ending].verdict == Verdict::Win;
            }
            watch(state);
            let observation =
                self.game.decision(state, SeatSet::ALL, &mut self.choices).expect("no fault");
            let choice = self.choices[self.bot.choose(&observation, &self.choices)];
            self.game.play(state, choice, &mut self.luck, self.log.as_mut()).expect("no fault");
        }
        panic!("the game with seed {seed} did not end");
    }
}

/// How many of the first `games` seeds a bot wins.
pub fn wins<R: Tactics>(game: &Game<R>, kind: BotKind, players: u8, games: u64) -> usize {
    let factory = BotFactory::of(game);
    let mut player = BotPlayer::new(game, factory.bot(kind, players));
    (0..games).filter(|seed| player.play(players, *seed, |_| ())).count()
}

/// Greedy, with the shipped weights and no practice, brings about an event with these words.
#[track_caller]
pub fn greedy_brings_about<R: Tactics>(game: &Game<R>, players: u8, words: &str) {
    let factory = BotFactory::of(game);
    let mut player = BotPlayer::new(game, factory.bot(BotKind::Greedy, players));
    let does_it = |seed| {
        player.log = Some(EventLog::worded());
        player.play(players, seed, |_| ());
        let mut told = player.log.iter().flat_map(|log| &log.entries).map(|it| &it.narration);
        told.any(|it| it.text.contains(words) || it.why.iter().any(|why| why.contains(words)))
    };
    assert!((0..40).any(does_it), "in 40 games, nothing says {words:?}");
}

/// At each decision of a game, every bot must choose alike in the true state and in one with all
/// that the deciding seats cannot see dealt afresh. It gives how many such twins differed.
pub fn bots_cannot_peek<R: Tactics>(game: &Game<R>, players: u8) -> usize {
    let (factory, mut rng, mut differing) = (BotFactory::of(game), Rng::new(0, "twin"), 0);
    let mut player = BotPlayer::new(game, factory.bot(BotKind::Greedy, players));
    player.play(players, 1, |state| {
        let observation = game.decision(state, SeatSet::ALL, &mut Vec::new()).expect("no fault");
        let twin = observation.determinize(&mut rng).expect("a state can be drawn");
        differing += usize::from(twin.state() != state);
        for kind in KINDS {
            let [one, other] = [state, twin.state()].map(|state| {
                let (mut bot, mut choices) = (factory.bot(kind, players), Vec::new());
                let observation =
                    game.decision(state, SeatSet::ALL, &mut choices).expect("no fault");
                bot.begin(7);
                (choices[bot.choose(&observation, &choices)], bot.intended())
            });
            assert_eq!(one, other, "{kind} chose by something that it cannot see");
        }
    });
    differing
}

/// Once a bot has played a game, it plays that game again with no allocation.
pub fn bots_allocate_nothing<R: Tactics>(game: &Game<R>, players: u8) {
    let factory = BotFactory::of(game);
    for kind in KINDS {
        let mut player = BotPlayer::new(game, factory.bot(kind, players));
        // Spare states take turns, so it takes a few games for the lists of each to grow.
        (0..3).for_each(|_| _ = player.play(players, 1, |_| ()));
        let counted = allocation_counter::measure(|| _ = player.play(players, 1, |_| ()));
        assert_eq!(counted.count_total, 0, "{kind} allocates");
    }
}

impl<R: Tactics> TestTable<R> {
    /// The ids of what greedy would do next, as one intention.
    pub fn greedy(&self) -> String {
        let (game, factory, mut choices) = (&self.game, BotFactory::of(&self.game), Vec::new());
        let mut bot = factory.bot(BotKind::Greedy, self.state.players());
        let observation = game.decision(&self.state, SeatSet::ALL, &mut choices).expect("no fault");
        let first = choices[bot.choose(&observation, &choices)];
        let (mut state, mut rng) = (self.state.clone(), Rng::new(0, "test"));
        let ids = first.answer().into_iter().chain(bot.intended()).map(|answer| {
            let asked = game.observe(&state, SeatSet::only(first.seat)).asked().unwrap().unwrap();
            let offer = asked.offers.into_iter().find(|it| it.choice.answer() == Some(answer));
            let offer = offer.expect("it intends what is legal");
            game.play(&mut state, offer.choice, &mut rng, None).expect("no fault");
            offer.id
        });
        ids.collect::<Vec<_>>().join(" ")
    }
}
