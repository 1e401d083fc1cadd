//! What a table shows besides the engine's own view.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Id, Scene};

use crate::Tabletop;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "TabletopView")]
pub struct View {
    readouts: Vec<ReadoutView>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ReadoutView {
    id: Id,
    name: String,
    value: i32,
}

impl View {
    /// A readout that cannot be worked out is left off.
    pub fn of(scene: &Scene<Tabletop>) -> View {
        let readouts = scene.rules().scenery.readouts.iter().filter_map(|it| {
            let value = scene.open_number(&it.formula)?;
            Some(ReadoutView { id: it.id, name: it.name.clone(), value })
        });
        View { readouts: readouts.collect() }
    }
}
