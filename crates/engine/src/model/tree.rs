//! A model as a plain tree, in which every key and value knows where it was written.

use serde_json::Value as Json;

use super::source::SourcePlace;

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub place: SourcePlace,
    pub value: NodeValue,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum NodeValue {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Text(String),
    List(Vec<Node>),
    Map(Vec<MapEntry>),
}

#[derive(Clone, Debug)]
pub(crate) struct MapEntry {
    pub key: String,
    pub place: SourcePlace,
    pub node: Node,
}

impl Node {
    /// A map of one entry, whose key stands at `place`.
    pub fn wrapped(key: &str, place: SourcePlace, node: Node) -> Node {
        Node { place, value: NodeValue::Map(vec![MapEntry { key: key.to_owned(), place, node }]) }
    }

    pub fn entries(&self) -> &[MapEntry] {
        match &self.value {
            NodeValue::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().map(|entry| entry.key.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        let entry = self.entries().iter().find(|entry| entry.key == key)?;
        Some(&entry.node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let NodeValue::Map(entries) = &mut self.value else { return None };
        let entry = entries.iter_mut().find(|entry| entry.key == key)?;
        Some(&mut entry.node)
    }

    /// Removes an entry of a map, and gives its value.
    pub fn take(&mut self, key: &str) -> Option<Node> {
        let NodeValue::Map(entries) = &mut self.value else { return None };
        let index = entries.iter().position(|entry| entry.key == key)?;
        Some(entries.remove(index).node)
    }

    /// A list's items. Anything else but nothing counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            NodeValue::List(items) => items,
            NodeValue::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            NodeValue::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// A boolean, quoted or not.
    pub fn as_bool(&self) -> Option<bool> {
        match &self.value {
            NodeValue::Bool(truth) => Some(*truth),
            _ => self.as_str()?.to_lowercase().parse().ok(),
        }
    }

    /// A whole number, quoted or not.
    pub fn as_int(&self) -> Option<i64> {
        match &self.value {
            NodeValue::Int(number) => Some(*number),
            _ => self.as_str()?.parse().ok(),
        }
    }

    /// Any scalar as text, so that a card may be called `10` or `true`.
    pub fn scalar(&self) -> Option<String> {
        match &self.value {
            NodeValue::Bool(truth) => Some(truth.to_string()),
            NodeValue::Int(number) => Some(number.to_string()),
            _ => self.as_str().map(str::to_owned),
        }
    }

    /// The `id` of a step.
    pub fn id(&self) -> Option<&str> {
        self.get("id")?.as_str()
    }

    /// What an error says it found here.
    pub fn described(&self) -> String {
        match &self.value {
            NodeValue::Null => "nothing".to_owned(),
            NodeValue::List(_) => "a list".to_owned(),
            NodeValue::Map(_) => "a map".to_owned(),
            _ => format!("`{}`", self.scalar().unwrap_or_default()),
        }
    }

    /// Empties whatever lies more than `depth` levels down, and says whether there was any.
    pub fn prune(&mut self, depth: usize) -> bool {
        let prune = |pruned, child: &mut Node| child.prune(depth - 1) | pruned;
        match &mut self.value {
            NodeValue::List(items) if depth > 0 => items.iter_mut().fold(false, prune),
            NodeValue::Map(all) if depth > 0 => {
                all.iter_mut().map(|it| &mut it.node).fold(false, prune)
            }
            NodeValue::List(items) => !std::mem::take(items).is_empty(),
            NodeValue::Map(entries) => !std::mem::take(entries).is_empty(),
            _ => false,
        }
    }

    pub fn to_json(&self) -> Json {
        match &self.value {
            NodeValue::Null => Json::Null,
            NodeValue::Bool(truth) => Json::from(*truth),
            NodeValue::Int(number) => Json::from(*number),
            NodeValue::Text(text) => Json::from(text.as_str()),
            NodeValue::List(items) => items.iter().map(Node::to_json).collect(),
            NodeValue::Map(entries) => {
                entries.iter().map(|entry| (&entry.key, entry.node.to_json())).collect()
            }
        }
    }

    pub fn from_json(json: Json) -> Node {
        let place = SourcePlace::default();
        let value = match json {
            Json::Null => NodeValue::Null,
            Json::Bool(truth) => NodeValue::Bool(truth),
            Json::Number(number) => {
                number.as_i64().map_or_else(|| NodeValue::Text(number.to_string()), NodeValue::Int)
            }
            Json::String(text) => NodeValue::Text(text),
            Json::Array(items) => NodeValue::List(items.into_iter().map(Node::from_json).collect()),
            Json::Object(entries) => {
                let entry = |(key, json)| MapEntry { key, place, node: Node::from_json(json) };
                NodeValue::Map(entries.into_iter().map(entry).collect())
            }
        };
        Node { place, value }
    }
}
