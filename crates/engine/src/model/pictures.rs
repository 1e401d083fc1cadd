//! The pictures that a model names. Each path is replaced by a name that stands for the file's contents, so a save
//! shows the picture that it was made with. The bytes are kept elsewhere.

use std::collections::BTreeSet;

use super::{Document, Model, ModelResolver, Node, NodeValue, Problem, SourcePlace};
use crate::limits;

const FOLDER: &str = "pictures/";

/// Whether it is a name that a [`ModelResolver`] gives, and so also a safe path.
pub fn is_picture_name(name: &str) -> bool {
    let is_plain = |part: &str| {
        !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
    };
    let parts = name.strip_prefix(FOLDER).and_then(|file| file.split_once('.'));
    parts.is_some_and(|(stem, kind)| is_plain(stem) && is_plain(kind))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PictureUses {
    /// Where each path is written, with the name that it stands for.
    pub found: Vec<(SourcePlace, String)>,
    pub missing: Vec<Problem>,
    bytes: usize,
}

impl PictureUses {
    /// `home` is the file whose folder the paths start from.
    pub(super) fn find_in(
        &mut self,
        node: &mut Node,
        home: &Document,
        resolver: &dyn ModelResolver,
    ) {
        match &mut node.value {
            NodeValue::List(items) => {
                items.iter_mut().for_each(|it| self.find_in(it, home, resolver))
            }
            NodeValue::Map(entries) => {
                for entry in entries {
                    match entry
                        .node
                        .as_str()
                        .filter(|it| entry.key == "picture" && it.contains('.'))
                    {
                        Some(path) => {
                            entry.node.value = self.look_up(path, entry.node.place, home, resolver)
                        }
                        None => self.find_in(&mut entry.node, home, resolver),
                    }
                }
            }
            _ => {}
        }
    }

    fn look_up(
        &mut self,
        path: &str,
        place: SourcePlace,
        home: &Document,
        resolver: &dyn ModelResolver,
    ) -> NodeValue {
        let too_many =
            || format!("a model's pictures may come to {} MiB", limits::PICTURES_BYTES >> 20);
        let found = if self.bytes > limits::PICTURES_BYTES {
            Err(too_many())
        } else {
            resolver.picture(path, home)
        };
        let counted = found.and_then(|(name, bytes)| {
            self.bytes += if self.found.iter().any(|it| it.1 == name) { 0 } else { bytes };
            if self.bytes > limits::PICTURES_BYTES { Err(too_many()) } else { Ok(name) }
        });
        match counted {
            Ok(name) => {
                self.found.push((place, name.clone()));
                NodeValue::Text(name)
            }
            Err(why) => {
                self.missing.push(Problem::new(place, why).hint("its emblem is shown instead"));
                NodeValue::Null
            }
        }
    }
}

fn gather(node: &Node, names: &mut BTreeSet<String>) {
    match &node.value {
        NodeValue::List(items) => items.iter().for_each(|it| gather(it, names)),
        NodeValue::Map(entries) => {
            let own = node.get("picture").and_then(Node::as_str).filter(|it| is_picture_name(it));
            names.extend(own.map(str::to_owned));
            entries.iter().for_each(|it| gather(&it.node, names));
        }
        _ => {}
    }
}

impl Model {
    /// Those of all that it shows, or that its texts name.
    pub fn picture_names(&self) -> BTreeSet<String> {
        let mut names = self.pictures.found.iter().map(|it| it.1.clone()).collect();
        gather(&self.tree, &mut names);
        names
    }
}
