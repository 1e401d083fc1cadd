//! A game played with scripted rolls, for tests that read like the rule.

use serde_json::Value;
use undercroft_engine::{Game, Luck, Refusal, Ruleset, Script, Seats, State, Story, Turn};

/// After every choice the state goes through a save, so each test also plays on from one.
pub struct Table<R: Ruleset> {
    pub game: Game<R>,
    pub state: State<R>,
    thawed: Game<R>,
    /// The events since the latest choice, or since the start.
    pub story: Story<R>,
}

impl<R: Ruleset> Table<R> {
    /// `script` has the die faces and cards that come up, and must be used up exactly.
    #[track_caller]
    pub fn start(game: Game<R>, players: u8, script: &str) -> Table<R> {
        let mut story = Story::worded();
        let mut chance = Script::new(game.program(), script);
        let state = game.start(players, &mut chance, Some(&mut story)).expect("the game starts");
        chance.finish().expect("the script fits the start");
        let thawed = crate::thawed(&game);
        let state = crate::through_a_save(&game, &thawed, &state);
        Table { game, state, thawed, story }
    }

    /// Takes the choice with this id. `script` is as for [`Table::start`].
    #[track_caller]
    pub fn choose(&mut self, id: &str, script: &str) -> Turn {
        let choice = match self.game.known(&self.state, Seats::ALL).choice(id) {
            Ok(choice) => choice,
            Err(refusal) => panic!("{id} was refused: {refusal}\nlegal: {:?}", self.ids()),
        };
        self.story = Story::worded();
        let mut chance = Script::new(self.game.program(), script);
        let turn = self.game.play(&mut self.state, choice, &mut chance, Some(&mut self.story));
        if let Err(mistake) = chance.finish() {
            panic!("after {id}: {mistake}\n{:#?}", self.log());
        }
        self.state = crate::through_a_save(&self.game, &self.thawed, &self.state);
        turn.expect("the model has no fault")
    }

    /// Why a choice is refused. It must be, and must leave the game as it was.
    #[track_caller]
    pub fn refusal(&mut self, id: &str) -> Refusal {
        let (before, mut story) = (self.state.clone(), Story::worded());
        let mut luck = Luck::new(self.game.program(), 1);
        let outcome = self.game.choose(&mut self.state, Seats::ALL, id, &mut luck, &mut story);
        let refusal = outcome.expect_err("the choice is refused");
        assert!(before == self.state, "the refusal changed the state");
        assert!(story.entries.is_empty(), "the refusal left events");
        refusal
    }

    /// The ids of all legal choices.
    pub fn ids(&self) -> Vec<String> {
        let asked =
            self.game.known(&self.state, Seats::ALL).asked().expect("choices can be listed");
        asked.into_iter().flat_map(|asked| asked.offers).map(|offer| offer.id).collect()
    }

    pub fn view(&self, seats: Seats) -> Value {
        serde_json::to_value(self.game.known(&self.state, seats).view()).expect("a view is JSON")
    }

    pub fn outlook(&self) -> Value {
        let outlook = self.game.known(&self.state, Seats::ALL).outlook().expect("no fault");
        serde_json::to_value(outlook).expect("an outlook is JSON")
    }

    /// The text of the events since the latest choice, as one who holds every seat reads them.
    pub fn log(&self) -> Vec<&str> {
        self.log_for(Seats::ALL)
    }

    pub fn log_for(&self, seats: Seats) -> Vec<&str> {
        let entries = self.story.entries.iter().filter(|entry| entry.audience.includes(seats));
        entries.map(|entry| entry.words.text.as_str()).collect()
    }

    /// The reasons for the event with this text.
    #[track_caller]
    pub fn why(&self, text: &str) -> &[String] {
        match self.story.entries.iter().find(|entry| entry.words.text == text) {
            Some(entry) => &entry.words.why,
            None => panic!("no event says {text:?}: {:#?}", self.log()),
        }
    }

    /// The id of the ending that the game came to.
    pub fn ending(&self) -> Option<&str> {
        self.state.ending().map(|ending| self.game.program()[ending].id.as_str())
    }
}
