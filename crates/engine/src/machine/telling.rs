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
        self.record(Entry {
            view: worded.then(|| Event::Rules(R::event_view(&scene, &event))),
            words: if worded { R::narrate(&scene, &event, &working) } else { Words::default() },
            event: Event::Rules(event),
            audience: Audience::All,
        });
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
        let event = event(&scene);
        self.record(Entry {
            view: story.worded.then(|| Event::Engine(event.clone())),
            words: if story.worded { words(&scene) } else { Words::default() },
            event: Event::Engine(event),
            audience,
        });
    }

    fn record(&mut self, entry: Entry<R>) {
        let audience = match self.private {
            None => entry.audience,
            Some(seat) if entry.audience.includes(Seats::only(seat)) => {
                Audience::Only(Seats::only(seat))
            }
            Some(_) => return,
        };
        if let Some(story) = &mut self.story {
            story.entries.push(Entry { audience, ..entry });
        }
    }
}
