//! Catching the changes to a base that would silently do something else than was meant.

use super::problem::Problem;
use super::tree::{MapEntry, Node, NodeValue};

/// Whether a section lists components by id. A new preset or example replaces nothing in play, so
/// any id will do for one.
fn lists_components(key: &str, known: &Node) -> bool {
    let is_component = |it: &MapEntry| matches!(it.node.value, NodeValue::Map(_) | NodeValue::Null);
    !matches!(key, "presets" | "examples") && known.entries().iter().all(is_component)
}

/// Takes them out of `layer`, and reports them.
pub(super) fn drop_slips(base: &Node, layer: &mut Node, problems: &mut Vec<Problem>) {
    let NodeValue::Map(sections) = &mut layer.value else { return };
    for section in sections {
        let known = base.get(&section.key).filter(|known| lists_components(&section.key, known));
        let (Some(known), NodeValue::Map(entries)) = (known, &mut section.node.value) else {
            continue;
        };
        let is_named = section.key == "triggers";
        entries.retain_mut(|entry| {
            let slip = match known.get(&entry.key) {
                Some(old) if !is_named && has_trigger(old) && has_trigger(&entry.node) => Some(
                    Problem::new(
                        entry.place,
                        format!("`{}` already has a `when` and a `do`", entry.key),
                    )
                    .hint("to add another trigger, give it an id under `triggers`"),
                ),
                Some(old) => {
                    drop_slips(old, &mut entry.node, problems);
                    None
                }
                None => misspelt(entry, known),
            };
            problems.extend(slip.clone());
            slip.is_none()
        });
    }
}

fn has_trigger(component: &Node) -> bool {
    component.get("when").is_some() && component.get("do").is_some()
}

/// A new id that is one slip of the fingers from an old one, and that has no name of its own.
fn misspelt(new: &MapEntry, known: &Node) -> Option<Problem> {
    let unnamed = new.node.get("name").is_none();
    let meant = known.keys().find(|old| unnamed && strsim::osa_distance(old, &new.key) == 1)?;
    let hint = format!("did you mean `{meant}`? To add a new one, give it a `name`");
    Some(Problem::new(new.place, format!("there is no `{}` to change", new.key)).hint(hint))
}
