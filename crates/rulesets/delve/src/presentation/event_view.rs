//! Events as they are sent: some bring along the part of the board that they changed.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::Scene;

use crate::Delve;
use crate::data::events::{BoardEvent, Event};
use crate::presentation::view::BoardWithFigures;

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "DelveEvent")]
pub enum EventView {
    Board {
        #[serde(flatten)]
        event: BoardEvent,
        scene: Box<BoardWithFigures>,
    },
    Plain(Event),
}

impl EventView {
    pub(crate) fn of(scene: &Scene<Delve>, event: &Event) -> EventView {
        match event.clone() {
            Event::Board(event) => {
                EventView::Board { event, scene: Box::new(BoardWithFigures::of(scene)) }
            }
            event => EventView::Plain(event),
        }
    }
}
