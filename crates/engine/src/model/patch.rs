//! Laying one file over another: maps merge by key, steps are found by id, all else is replaced.

use super::patch_mistakes::drop_slips;
use super::problem::Problem;
use super::tree::{MapEntry, Node, NodeValue};
use crate::limits;

pub(super) fn lay_over(base: &mut Node, mut layer: Node, problems: &mut Vec<Problem>) {
    spell_out_params(&mut layer);
    super::param_sets::write_out(&mut layer, problems);
    let steps = layer.take("steps").unwrap_or_default();
    let place = layer.place;
    drop_slips(base, &mut layer, problems);
    merge(base, layer, problems);
    base.place = place;
    match steps.value {
        NodeValue::Null => {}
        NodeValue::Map(changes) => {
            for change in changes {
                if let Err(problem) = change_step(base, change, problems) {
                    problems.push(problem);
                }
            }
        }
        _ => problems.push(
            Problem::new(steps.place, "`steps` here must be a map from a step's id to its change")
                .hint("a game's own list of steps goes under `flow`"),
        ),
    }
}

/// `rook_hp: 40` is short for `rook_hp: { value: 40 }`, and so keeps the bounds beneath it.
fn spell_out_params(layer: &mut Node) {
    let Some(Node { value: NodeValue::Map(params), .. }) = layer.get_mut("params") else { return };
    for param in params.iter_mut().filter(|param| param.node.scalar().is_some()) {
        param.node = Node::wrapped("value", param.node.place, std::mem::take(&mut param.node));
    }
}

pub(super) fn merge(base: &mut Node, patch: Node, problems: &mut Vec<Problem>) {
    match (&mut base.value, patch.value) {
        (NodeValue::Map(entries), NodeValue::Map(changes)) => {
            for change in changes {
                if let Err(problem) = merge_entry(entries, change, problems) {
                    problems.push(problem);
                }
            }
        }
        // A heading with nothing under it yet changes nothing.
        (NodeValue::Map(_), NodeValue::Null) => {}
        (_, value) => *base = Node { place: patch.place, value },
    }
}

fn merge_entry(
    entries: &mut Vec<MapEntry>,
    mut change: MapEntry,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let position = |entries: &[MapEntry], key: &str, place| {
        let keys = || entries.iter().map(|entry| entry.key.as_str());
        let found = keys().position(|known| known == key);
        found.ok_or_else(|| Problem::unknown(place, "entry", key, keys()))
    };
    if removes(&mut change.node)? {
        entries.remove(position(entries, &change.key, change.place)?);
        return Ok(());
    }
    let before = change.node.take("list_before");
    let index = match entries.iter().position(|entry| entry.key == change.key) {
        Some(index) => {
            // An error in a list as a whole is shown at its key, which must be the one that gave it.
            if matches!(change.node.value, NodeValue::List(_)) {
                entries[index].place = change.place;
            }
            merge(&mut entries[index].node, change.node, problems);
            index
        }
        None => {
            entries.push(change);
            entries.len() - 1
        }
    };
    if let Some(before) = before {
        let other = position(entries, &before.scalar().unwrap_or_default(), before.place)?;
        let entry = entries.remove(index);
        entries.insert(other - usize::from(index < other), entry);
    }
    Ok(())
}

fn removes(change: &mut Node) -> Result<bool, Problem> {
    let Some(remove) = change.take("remove") else { return Ok(false) };
    remove.as_bool().ok_or_else(|| {
        Problem::new(remove.place, format!("expected true or false, found {}", remove.described()))
    })
}

pub(super) fn change_step(
    root: &mut Node,
    change: MapEntry,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let MapEntry { key: id, place, node: mut change } = change;
    if !matches!(change.value, NodeValue::Map(_) | NodeValue::Null) {
        let message = format!("expected a change to this step, found {}", change.described());
        return Err(Problem::new(change.place, message)
            .hint("to put other steps in its place, write `replace_with: [...]`"));
    }
    let mut listed = |key| change.take(key).map(|steps| steps.items().to_vec());
    let before = listed("add_before").unwrap_or_default();
    let after = listed("add_after").unwrap_or_default();
    let replacement = listed("replace_with");
    let replacement = if removes(&mut change)? { Some(Vec::new()) } else { replacement };
    let beside = [("move_before", 0), ("move_after", 1)];
    let beside = beside.into_iter().find_map(|(key, offset)| Some((change.take(key)?, offset)));

    if let Some(idle) = change.entries().first().filter(|_| replacement.is_some()) {
        return Err(Problem::new(
            idle.place,
            format!("`{}` changes a step that is taken out", idle.key),
        ));
    }

    let (list, index) = find_step(root, &id, place)?;
    let mut step = list.remove(index);
    merge(&mut step, change, problems);
    let steps = [before, replacement.unwrap_or_else(|| vec![step]), after].concat();
    let (list, index) = match beside {
        None => (list, index),
        Some((other, offset)) => {
            let (list, index) = find_step(root, &other.scalar().unwrap_or_default(), other.place)?;
            (list, index + offset)
        }
    };
    list.splice(index..index, steps);

    if root.prune(limits::YAML_DEPTH) {
        let message = format!("this change nests the model more than {} deep", limits::YAML_DEPTH);
        return Err(Problem::new(place, message));
    }
    Ok(())
}

/// The list that holds the step with this id, and its index there.
pub(super) fn find_step<'n>(
    root: &'n mut Node,
    id: &str,
    place: super::SourcePlace,
) -> Result<(&'n mut Vec<Node>, usize), Problem> {
    let mut known = Vec::new();
    search(root, id, &mut known)
        .ok_or_else(|| Problem::unknown(place, "step", id, known.iter().map(String::as_str)))
}

fn search<'n>(
    node: &'n mut Node,
    id: &str,
    passed: &mut Vec<String>,
) -> Option<(&'n mut Vec<Node>, usize)> {
    match &mut node.value {
        NodeValue::List(items) => match items.iter().position(|item| item.id() == Some(id)) {
            Some(index) => Some((items, index)),
            None => {
                passed.extend(items.iter().filter_map(Node::id).map(str::to_owned));
                items.iter_mut().find_map(|item| search(item, id, passed))
            }
        },
        NodeValue::Map(entries) => entries.iter_mut().find_map(|entry| {
            // A lone step may stand where a list of steps is expected.
            if entry.node.id().is_some() {
                let step = std::mem::take(&mut entry.node);
                entry.node = Node { place: step.place, value: NodeValue::List(vec![step]) };
            }
            search(&mut entry.node, id, passed)
        }),
        _ => None,
    }
}
