//! A game played with scripted rolls, for tests that read like the rule.

use serde_json::Value;
use undercroft_engine::{
    ChoiceResult, EventLog, Game, Luck, Refusal, Ruleset, ScriptedChance, SeatSet, State,
};

/// After every choice the state goes through a save, so each test also plays on from one.
pub struct TestTable<R: Ruleset> {
    pub game: Game<R>,
    pub state: State<R>,
    thawed: Game<R>,
    /// The events since the latest choice, or since the start.
    pub log: EventLog<R>,
}

impl<R: Ruleset> TestTable<R> {
    /// `script` has the die faces and cards that come up, and must be used up exactly.
    #[track_caller]
    pub fn start(game: Game<R>, players: u8, script: &str) -> TestTable<R> {
        let mut log = EventLog::worded();
        let mut chance = ScriptedChance::new(game.program(), script);
        let state = game.start(players, &mut chance, Some(&mut log)).expect("the game starts");
        chance.finish().expect("the script fits the start");
        let thawed = crate::thawed(&game);
        let state = crate::through_a_save(&game, &thawed, &state);
        TestTable { game, state, thawed, log }
    }

    /// Takes the choice with this id. `script` is as for [`TestTable::start`].
    #[track_caller]
    pub fn choose(&mut self, id: &str, script: &str) -> ChoiceResult {
        let choice = match self.game.observe(&self.state, SeatSet::ALL).choice(id) {
            Ok(choice) => choice,
            Err(refusal) => panic!("{id} was refused: {refusal}\nlegal: {:?}", self.ids()),
        };
        self.log = EventLog::worded();
        let mut chance = ScriptedChance::new(self.game.program(), script);
        let result = self.game.play(&mut self.state, choice, &mut chance, Some(&mut self.log));
        if let Err(mistake) = chance.finish() {
            panic!("after {id}: {mistake}\n{:#?}", self.log());
        }
        self.state = crate::through_a_save(&self.game, &self.thawed, &self.state);
        result.expect("the model has no fault")
    }

    /// Why a choice is refused. It must be, and must leave the game as it was.
    #[track_caller]
    pub fn refusal(&mut self, id: &str) -> Refusal {
        let (before, mut log) = (self.state.clone(), EventLog::worded());
        let mut luck = Luck::new(self.game.program(), 1);
        let outcome = self.game.choose(&mut self.state, SeatSet::ALL, id, &mut luck, &mut log);
        let refusal = outcome.expect_err("the choice is refused");
        assert!(before == self.state, "the refusal changed the state");
        assert!(log.entries.is_empty(), "the refusal left events");
        refusal
    }

    pub fn prompt(&self) -> String {
        self.game.observe(&self.state, SeatSet::ALL).asked().unwrap().unwrap().prompt
    }

    /// The ids of all legal choices.
    pub fn ids(&self) -> Vec<String> {
        let asked =
            self.game.observe(&self.state, SeatSet::ALL).asked().expect("choices can be listed");
        asked.into_iter().flat_map(|asked| asked.offers).map(|offer| offer.id).collect()
    }

    pub fn view(&self, seats: SeatSet) -> Value {
        serde_json::to_value(self.game.observe(&self.state, seats).view()).expect("a view is JSON")
    }

    pub fn outlook(&self) -> Value {
        let outlook = self.game.observe(&self.state, SeatSet::ALL).outlook().expect("no fault");
        serde_json::to_value(outlook).expect("an outlook is JSON")
    }

    /// The text of the events since the latest choice, as one who holds every seat reads them.
    pub fn log(&self) -> Vec<&str> {
        self.log_for(SeatSet::ALL)
    }

    pub fn log_for(&self, seats: SeatSet) -> Vec<&str> {
        let entries = self.log.entries.iter().filter(|entry| entry.audience.includes(seats));
        entries.map(|entry| entry.narration.text.as_str()).collect()
    }

    /// The reasons for the event with this text.
    #[track_caller]
    pub fn why(&self, text: &str) -> &[String] {
        match self.log.entries.iter().find(|entry| entry.narration.text == text) {
            Some(entry) => &entry.narration.why,
            None => panic!("no event says {text:?}: {:#?}", self.log()),
        }
    }

    /// The id of the ending that the game came to.
    pub fn ending(&self) -> Option<&str> {
        self.state.ending().map(|ending| self.game.program()[ending].id.as_str())
    }
}
