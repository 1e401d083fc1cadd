//! Putting events into the story, for those who may know of them.

use super::Play;
use crate::Words;
use crate::story::{Audience, Entry, Event, Happening};
use crate::{Ruleset, Scene, Seats};

impl<R: Ruleset> Play<'_, R> {
    /// Tells of something that has just happened. With nobody listening, `event` is not called.
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce(&Scene<R>) -> R::Event) {
        if let Some(story) = &self.story {
            self.tell_now(story.worded, event);
        }
    }

    #[inline(never)]
    fn tell_now(&mut self, worded: bool, event: impl FnOnce(&Scene<R>) -> R::Event) {
        let working = self.take_working();
        let scene = self.scene();
        let event = event(&scene);
        let words = worded.then(|| R::narrate(&scene, &event, &working));
        self.record(Audience::All, Event::Rules(event), words);
    }

    #[inline]
    pub(super) fn announce(
        &mut self,
        event: impl FnOnce(&Scene<R>) -> Happening,
        words: impl FnOnce(&Scene<R>) -> Words,
    ) {
        self.announce_to(Audience::All, event, words);
    }

    #[inline]
    pub(super) fn announce_to(
        &mut self,
        audience: Audience,
        event: impl FnOnce(&Scene<R>) -> Happening,
        words: impl FnOnce(&Scene<R>) -> Words,
    ) {
        let Some(story) = &self.story else { return };
        let scene = self.scene();
        let (event, words) = (event(&scene), story.worded.then(|| words(&scene)));
        self.record(audience, Event::Engine(event), words);
    }

    fn record(&mut self, audience: Audience, event: Event<R::Event>, words: Option<Words>) {
        let audience = match self.private {
            None => audience,
            Some(seat) if audience.includes(Seats::only(seat)) => Audience::Only(Seats::only(seat)),
            Some(_) => return,
        };
        if let Some(story) = &mut self.story {
            story.entries.push(Entry { event, words: words.unwrap_or_default(), audience });
        }
    }
}
