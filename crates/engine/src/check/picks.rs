//! Parameters whose value is one of the model's components, such as the figure to start against.

use super::{Checker, Fields, Item};
use crate::model::{MapEntry, Node, Problem};
use crate::program::Param;
use crate::{Id, Namespace, Value};

/// The value of a parameter that picks nothing.
const NONE: &str = "none";

impl<'m> Checker<'m> {
    /// Lists the components of the section `picks` that have the values given under `with`. The
    /// parameter's number is a position in that list, from 1.
    pub(super) fn list_picks(&self, param: &mut Param, fields: &mut Fields<'m>, root: &Node) {
        let sections = [("figures", "figures"), ("cards", "cards")];
        let Some(section) = fields.get("picks").and_then(|it| it.one_of("section", &sections))
        else {
            return;
        };
        let with = fields.get("with").map(|with| with.entries()).unwrap_or_default();
        let fits = |entry: &&MapEntry| {
            with.iter().all(|(key, wanted)| {
                let value = entry.node.get(key).and_then(Node::scalar);
                wanted.node.items().iter().any(|wanted| wanted.scalar() == value)
            })
        };
        param.options = vec![self.prose(fields.get("unset")).unwrap_or_else(|| "None".into())];
        for entry in root.get(section).map_or(&[][..], Node::entries).iter().filter(fits) {
            let Some(id) = Id::new(&entry.key) else { continue };
            let name = entry.node.get("name").and_then(Node::scalar);
            param.options.push(name.unwrap_or_else(|| id.as_name()));
            param.picks.get_or_insert_default().push(id);
        }
        (param.min, param.max) = (0, param.picks.get_or_insert_default().len() as i32);
    }

    /// An id, `none`, or a parameter that picks one. `None` if nothing is picked, or on an error.
    pub fn pick(&mut self, item: &Item<'m>, namespace: Namespace) -> Option<Value> {
        let text = item.text().filter(|text| text != NONE)?;
        let id = match self.param(&text) {
            Some(Param { picks: Some(ids), value, .. }) => {
                ids.get((*value as usize).checked_sub(1)?)?.to_string()
            }
            _ => text,
        };
        Some(Value(self.look_up(namespace, &id, item.place())?.0 as i32))
    }
}

/// The position that `value` names: by an id, by `none`, or as a number.
pub(super) fn position(ids: &[Id], value: &Item) -> Option<i32> {
    if value.node.as_int().is_some() {
        return value.literal(0..=ids.len() as i32);
    }
    let (text, known) = (value.text()?, || [NONE].into_iter().chain(ids.iter().map(Id::as_str)));
    let position = known().position(|id| id == text);
    if position.is_none() {
        value.report(Problem::unknown(value.place(), "choice", &text, known()));
    }
    position.map(|position| position as i32)
}
