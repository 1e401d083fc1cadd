//! Remembering what stood beside each of a designer's own wordings when it was written, so that the
//! checker can tell when a later file or setting has changed the rule and left the words.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::source::SourcePlace;
use super::tree::{Node, NodeValue};
use super::{Model, settings};

/// By the place of a wording, the map that held it. One under a YAML anchor has several.
pub(super) type AsWritten = Vec<(SourcePlace, Arc<Node>)>;

impl Model {
    /// Notes the wordings that have come since the last call.
    pub(super) fn note_wordings(&mut self) {
        let known = self.as_written.iter().map(|(place, _)| *place).collect();
        note(&self.tree, &known, &mut self.as_written);
    }

    /// What held the wording at a place, as it then was. A thawed model has no such memory.
    pub(crate) fn holders_as_written(&self, wording: SourcePlace) -> impl Iterator<Item = &Node> {
        self.as_written.iter().filter(move |(place, _)| *place == wording).map(|(_, it)| &**it)
    }

    /// Takes out the value at a path that the checker gave.
    pub(crate) fn forget(&mut self, path: &str) {
        let Some((holder, key)) = path.rsplit_once('.') else { return };
        let holder = holder.split('.').try_fold(&mut self.tree, |node, key| {
            // A lone step stands for a list of one.
            if node.id() == Some(key) || (key == "0" && !matches!(node.value, NodeValue::List(_))) {
                return Some(node);
            }
            settings::child(node, key, SourcePlace::default()).ok()
        });
        holder.and_then(|holder| holder.take(key));
    }
}

fn note(node: &Node, known: &BTreeSet<SourcePlace>, noted: &mut AsWritten) {
    let title = node.get("title").filter(|_| node.get("if").is_some());
    let says = node.get("says");
    let by_key = says.into_iter().flat_map(Node::entries).map(|entry| &entry.node);
    let texts = title.into_iter().chain(says).chain(by_key).filter(|it| it.scalar().is_some());
    let mut holder = None;
    for text in texts.filter(|it| !known.contains(&it.place)) {
        noted.push((text.place, holder.get_or_insert_with(|| Arc::new(node.clone())).clone()));
    }
    match &node.value {
        NodeValue::List(items) => items.iter().for_each(|item| note(item, known, noted)),
        _ => node.entries().iter().for_each(|entry| note(&entry.node, known, noted)),
    }
}
