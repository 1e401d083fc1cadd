//! Putting events into the log, for those who may know of them.

use super::Play;
use crate::events::{Audience, EngineEvent, Event, LogEntry};
use crate::state::Role;
use crate::{Figure, Narration, Ruleset, Scene, SeatSet};

impl<R: Ruleset> Play<'_, R> {
    /// Whether anything is listening for events.
    pub fn is_told(&self) -> bool {
        self.log.is_some()
    }

    /// Tells of something that has just happened. With nobody listening, `event` is not called.
    #[inline]
    pub fn emit(&mut self, event: impl FnOnce(&Scene<R>) -> R::Event) {
        if let Some(log) = &self.log {
            self.emit_now(log.worded, event);
        }
    }

    #[inline(never)]
    fn emit_now(&mut self, worded: bool, event: impl FnOnce(&Scene<R>) -> R::Event) {
        let working = self.take_working();
        let scene = self.scene();
        let event = event(&scene);
        self.record(LogEntry {
            view: worded.then(|| Event::Rules(R::event_view(&scene, &event))),
            narration: if worded {
                R::narrate(&scene, &event, &working)
            } else {
                Narration::default()
            },
            event: Event::Rules(event),
            audience: Audience::All,
            turn_of: self.turn_of(),
        });
    }

    #[inline]
    pub(super) fn announce(
        &mut self,
        event: impl FnOnce(&Scene<R>) -> EngineEvent,
        words: impl FnOnce(&Scene<R>) -> Narration,
    ) {
        self.announce_to(Audience::All, event, words);
    }

    #[inline]
    pub(super) fn announce_to(
        &mut self,
        audience: Audience,
        event: impl FnOnce(&Scene<R>) -> EngineEvent,
        words: impl FnOnce(&Scene<R>) -> Narration,
    ) {
        let Some(log) = &self.log else { return };
        let scene = self.scene();
        let event = event(&scene);
        self.record(LogEntry {
            view: log.worded.then(|| Event::Engine(event.clone())),
            narration: if log.worded { words(&scene) } else { Narration::default() },
            event: Event::Engine(event),
            audience,
            turn_of: self.turn_of(),
        });
    }

    fn turn_of(&self) -> Option<Figure> {
        self.state.flow.frames.iter().find_map(|frame| frame.roles.get(Role::Actor))
    }

    fn record(&mut self, entry: LogEntry<R>) {
        let audience = match self.private {
            None => entry.audience,
            Some(seat) if entry.audience.includes(SeatSet::only(seat)) => {
                Audience::Only(SeatSet::only(seat))
            }
            Some(_) => return,
        };
        if let Some(log) = &mut self.log {
            log.entries.push(LogEntry { audience, ..entry });
        }
    }
}
