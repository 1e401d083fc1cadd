//! Events as they are sent: some bring along the part of the board that they changed.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{FigureView, Scene};

use crate::Court;
use crate::data::events::Event;
use crate::presentation::view::PieceView;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "CourtEvent")]
pub enum EventView {
    Placed {
        figure: FigureView,
        piece: PieceView,
    },
    #[serde(untagged)]
    Plain(Event),
}

impl EventView {
    pub(crate) fn of(scene: &Scene<Court>, event: &Event) -> EventView {
        match *event {
            Event::Placed { figure } => EventView::Placed {
                figure: FigureView::of(scene, figure),
                piece: PieceView::of(scene, figure),
            },
            _ => EventView::Plain(event.clone()),
        }
    }
}
