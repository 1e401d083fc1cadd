//! Doing what is rated best, and keeping to it for as long as it stays legal.

use undercroft_engine::{Answer, Choice, Determinization, Judge, MacroAction, Tactics, Workspace};

use crate::Subject;

pub struct Policy<'g, R: Tactics> {
    pub space: Workspace<'g, R>,
    /// The next one last.
    intended: Vec<Answer<R::Action>>,
}

impl<'g, R: Tactics> Policy<'g, R> {
    /// `room` is for so many macro-actions on its shortlist.
    pub fn new(subject: &'g Subject<R>, room: usize) -> Policy<'g, R> {
        let space = Workspace::new(&subject.game, subject.senses(), room);
        Policy { space, intended: Vec::new() }
    }

    /// Drops any macro-action, and takes up these actions.
    pub fn intend(&mut self, actions: &[Answer<R::Action>]) {
        self.intended.clear();
        self.intended.extend(actions.iter().rev());
    }

    /// The actions that it means to take next, in order.
    pub fn intended(&self) -> impl Iterator<Item = Answer<R::Action>> {
        self.intended.iter().rev().copied()
    }

    /// The index of the choice that needs no thought: the intended one, or the only one.
    pub fn settled(&mut self, choices: &[Choice<R::Action>]) -> Option<usize> {
        let next = self.intended.pop();
        let index = next.and_then(|next| choices.iter().position(|it| it.answer() == Some(next)));
        if index.is_none() {
            self.intended.clear();
        }
        index.or((choices.len() == 1).then_some(0))
    }

    /// The best that is on the shortlist.
    pub fn best(&self) -> Option<&MacroAction<Answer<R::Action>>> {
        self.space.best().all().first()
    }

    /// Takes up one of the shortlist, and gives the index of its first choice.
    pub fn adopt(&mut self, nth: usize, choices: &[Choice<R::Action>]) -> usize {
        self.intended.clear();
        let actions = self.space.best().all().get(nth).into_iter().flat_map(|it| &it.actions);
        self.intended.extend(actions.rev());
        self.settled(choices).unwrap_or(0)
    }

    /// Chooses in a game that is only imagined, and so has no secret to keep.
    pub fn choose(
        &mut self,
        world: &Determinization<'g, R>,
        choices: &[Choice<R::Action>],
        judge: &mut dyn Judge,
    ) -> usize {
        self.settled(choices).unwrap_or_else(|| {
            self.space.world_mut().clone_from(world);
            self.space.propose(choices, judge);
            self.adopt(0, choices)
        })
    }
}
