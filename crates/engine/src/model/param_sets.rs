//! Writing out the parameters that have an `every`, so that each can be set and changed by its own id.

use super::patch;
use super::problem::Problem;
use super::tree::{MapEntry, Node, NodeValue};
use crate::limits;

/// Neighbours with the same `every` are written out together, one value after another.
pub(super) fn write_out(layer: &mut Node, problems: &mut Vec<Problem>) {
    let Some(NodeValue::Map(params)) = layer.get("params").map(|it| it.value.clone()) else {
        return;
    };
    let every = |param: &MapEntry| param.node.get("every").map(Node::to_json);
    let mut all: Vec<MapEntry> = Vec::new();
    for run in params.chunk_by(|one, next| every(one).is_some() && every(one) == every(next)) {
        let written = match run[0].node.get("every") {
            None => Ok(run.to_vec()),
            Some(every) => members(run, every, layer),
        };
        for param in written.map_err(|problem| problems.push(problem)).unwrap_or_default() {
            match all.iter().position(|earlier| earlier.key == param.key) {
                Some(earlier) => patch::merge(&mut all[earlier].node, param.node, problems),
                None if all.len() <= limits::PARAMS => all.push(param),
                None => {}
            }
        }
    }
    layer
        .get_mut("params")
        .into_iter()
        .for_each(|params| params.value = NodeValue::Map(all.clone()));
}

fn members(run: &[MapEntry], every: &Node, layer: &Node) -> Result<Vec<MapEntry>, Problem> {
    let mistake = |place, message: &str| {
        Problem::new(place, message)
            .hint("write something like `\"hero_{seat}\": { every: { seat: 1..4 }, … }`")
    };
    let [MapEntry { key, node: values, .. }] = every.entries() else {
        return Err(mistake(every.place, "a parameter's `every` has one name, with its values"));
    };
    let blank = format!("{{{key}}}");
    if let Some(param) = run.iter().find(|param| !param.key.contains(&blank)) {
        return Err(mistake(param.place, &format!("this id needs `{blank}` in it")));
    }
    let range = values.as_str().and_then(|it| it.split_once(".."));
    let range = range.and_then(|(least, most)| {
        Some(least.trim().parse::<u32>().ok()?..=most.trim().parse().ok()?)
    });
    let values: Vec<String> = match range {
        Some(range) => range.take(limits::WORDS + 1).map(|it| it.to_string()).collect(),
        None => values.items().iter().filter_map(Node::scalar).collect(),
    };
    if !(1..=limits::WORDS).contains(&values.len()) || run.len() > limits::WORDS {
        return Err(mistake(
            every.place,
            &format!("`every` takes from 1 to {} values", limits::WORDS),
        ));
    }
    let member = |param: &MapEntry, value: &str| {
        let mut node = param.node.clone();
        node.take("every");
        if let NodeValue::Map(entries) = &mut node.value {
            for MapEntry { key, node, .. } in entries {
                let filling = if key == "name" { name_of(value, layer) } else { value.to_owned() };
                if let Some(text) = node.as_str().filter(|it| it.contains(&blank)) {
                    let text = text.replacen(&blank, &filling, 4);
                    node.value = text.parse().map_or(NodeValue::Text(text), NodeValue::Int);
                }
            }
        }
        MapEntry { key: param.key.replacen(&blank, value, 1), place: param.place, node }
    };
    Ok(values.iter().flat_map(|value| run.iter().map(|param| member(param, value))).collect())
}

/// That of the component of this file that has the id.
fn name_of(id: &str, layer: &Node) -> String {
    let named = |section| layer.get(section)?.get(id)?.get("name")?.scalar();
    let name = ["figures", "cards", "statuses"].into_iter().find_map(named);
    name.unwrap_or_else(|| crate::capitalised(&id.replace('_', " ")))
}
