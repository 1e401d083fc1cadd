//! Reading ids, and the words and emblems that players see.

use super::{Checker, Fields, Item, Shape};

use crate::formula::fill;
use crate::model::{Problem, SourcePlace};
use crate::program::Label;
use crate::{Id, Namespace, Value};

impl<'m> Checker<'m> {
    /// The id of something that the model declares.
    pub fn name(&mut self, item: &Item<'m>, namespace: Namespace) -> Option<Value> {
        item.note(Shape::Name(namespace));
        let (index, _) = self.look_up(namespace, &item.text()?, item.place())?;
        Some(Value(index as i32))
    }

    /// The index and the shown name of a declared id.
    pub(super) fn look_up(
        &mut self,
        namespace: Namespace,
        id: &str,
        at: SourcePlace,
    ) -> Option<(usize, String)> {
        let program = &self.program;
        let (what, labels): (_, Vec<&Label>) = match namespace {
            Namespace::Scope => return Some((self.scopes.refer(id, at), id.replace('_', " "))),
            Namespace::Card => ("card", program.cards.iter().map(|it| &it.label).collect()),
            Namespace::Figure => ("figure", program.kinds.iter().map(|it| &it.label).collect()),
            Namespace::Status => ("status", program.statuses.iter().map(|it| &it.label).collect()),
            Namespace::Zone => ("zone", program.zones.iter().map(|it| &it.label).collect()),
            Namespace::Counter => {
                ("counter", program.counters.iter().map(|it| &it.label).collect())
            }
        };
        let ids = || labels.iter().map(|label| label.id.as_str());
        let index = ids().position(|known| known == id);
        if index.is_none() {
            self.report(Problem::unknown(at, what, id, ids()));
        }
        index.map(|index| (index, labels[index].name.clone()))
    }

    /// Text for players, with each `{parameter}` filled in.
    pub fn prose(&self, item: Option<Item<'m>>) -> Option<String> {
        Some(fill(&item?.text()?, |name| Some(self.param(name)?.value.to_string())))
    }

    /// Reads the keys that say how a component is shown.
    pub fn label(&self, id: Id, fields: &mut Fields<'m>) -> Label {
        Label {
            id,
            name: self.prose(fields.get("name")).unwrap_or_else(|| id.as_name()),
            emblem: self.emblem(fields),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            ours: fields.flag("ours"),
            rules: Vec::new(),
            is_worded: false,
        }
    }

    pub(super) fn emblem(&self, fields: &mut Fields<'m>) -> Option<String> {
        let item = fields.get("emblem")?;
        let name = item.text()?;
        if let Some(emblems) = self.emblems.filter(|emblems| !emblems.contains(&name.as_str())) {
            self.report(Problem::unknown(item.place(), "emblem", &name, emblems.iter().copied()));
        }
        Some(name)
    }
}
