//! Reading ids, and the words and emblems that players see.

use super::{Checker, Fields, Item, Shape};

use crate::formula::fill;
use crate::model::{Problem, SourcePlace};
use crate::program::{Label, ZoneId};
use crate::{Id, Namespace, Value};

impl<'m> Checker<'m> {
    /// The id of something that the model declares.
    pub fn name(&mut self, item: &Item<'m>, namespace: Namespace) -> Option<Value> {
        item.note(Shape::Name(namespace));
        let (index, _) = self.look_up(namespace, &item.text()?, item.place())?;
        self.rulesets_zones.borrow_mut().extend(
            (namespace == Namespace::Zone && self.is_ruleset_reading)
                .then_some(ZoneId(index as u8)),
        );
        Some(Value(index as i32))
    }

    /// The index and the shown name of a declared id.
    pub(super) fn look_up(
        &mut self,
        namespace: Namespace,
        id: &str,
        at: SourcePlace,
    ) -> Option<(usize, String)> {
        let what = match namespace {
            Namespace::Scope => return Some((self.scopes.refer(id, at), id.replace('_', " "))),
            Namespace::Card => "card",
            Namespace::Figure => "figure",
            Namespace::Status => "status",
            Namespace::Zone => "zone",
            Namespace::Counter => "counter",
        };
        let labels = self.program.labels(namespace);
        let ids = || labels.iter().map(|label| label.id.as_str());
        let index = ids().position(|known| known == id);
        if index.is_none() {
            self.report(Problem::unknown(at, what, id, ids()));
        }
        index.map(|index| (index, labels[index].name.clone()))
    }

    /// Text for players, with each `{parameter}` and `{attribute}` filled in.
    pub fn prose(&self, item: Option<Item<'m>>) -> Option<String> {
        let item = item?;
        Some(fill(&item.text()?, |name| self.blank(name, &item)))
    }

    /// The value of a parameter, or of an attribute of the card in whose text `item` stands.
    pub(super) fn blank(&self, name: &str, item: &Item<'m>) -> Option<String> {
        let program = &self.program;
        let printed = || {
            let id = program.attribute_ids().find(|it| program[*it].label.id.as_str() == name)?;
            Some(program.plain_words(program[id].holds, Value(program[item.card?].printed(id))))
        };
        self.param(name).map(|param| param.value.to_string()).or_else(printed)
    }

    /// Reads the keys that say how a component is shown.
    pub fn label(&self, id: Id, fields: &mut Fields<'m>) -> Label {
        Label {
            id,
            name: self.prose(fields.get("name")).unwrap_or_else(|| id.as_name()),
            emblem: self.emblem(fields),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            flavour: self.prose(fields.get("flavour")),
            ours: fields.flag("ours"),
            rules: Vec::new(),
            is_worded: false,
        }
    }

    /// Its picture, or else its icon.
    pub fn emblem(&self, fields: &mut Fields<'m>) -> Option<String> {
        let icon = self.icon(fields);
        self.picture(fields).or(icon)
    }

    pub fn picture(&self, fields: &mut Fields<'m>) -> Option<String> {
        let item = fields.get("picture")?;
        let name = item.text()?;
        if !crate::is_picture_name(&name) {
            let problem = Problem::new(item.place(), format!("`{name}` names no picture"));
            item.findings
                .warnings
                .borrow_mut()
                .push(problem.hint("write the path of a file in the model's own text"));
            return None;
        }
        Some(name)
    }

    fn icon(&self, fields: &mut Fields<'m>) -> Option<String> {
        let item = fields.get("emblem")?;
        let name = item.text()?;
        if let Some(emblems) = self.emblems.filter(|emblems| !emblems.contains(&name.as_str())) {
            self.report(Problem::unknown(item.place(), "emblem", &name, emblems.iter().copied()));
        }
        Some(name)
    }
}
