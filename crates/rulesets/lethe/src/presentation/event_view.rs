//! Events as they are sent: some bring along the part of the board that they changed.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::Scene;

use crate::Lethe;
use crate::data::events::{BoardEvent, Event, TurnEvent};
use crate::presentation::view::{BoardWithFigures, TurnView};

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "LetheEvent")]
pub enum EventView {
    Board {
        #[serde(flatten)]
        event: BoardEvent,
        scene: Box<BoardWithFigures>,
    },
    Turn {
        #[serde(flatten)]
        event: TurnEvent,
        turn: TurnView,
    },
    Plain(Event),
}

impl EventView {
    pub(crate) fn of(scene: &Scene<Lethe>, event: &Event) -> EventView {
        match event.clone() {
            Event::Board(event) => {
                EventView::Board { event, scene: Box::new(BoardWithFigures::of(scene)) }
            }
            Event::Turn(event) => EventView::Turn { event, turn: TurnView::of(scene) },
            event => EventView::Plain(event),
        }
    }
}
