//! Checking `choose` and `choose_one`, and the conditions and costs of options and abilities.

use super::formulas::Wanted;
use super::sight::{Binding, Typed, Who};
use super::{Checker, Fields, Item, StepContext};
use crate::formula::{Collection, Expr, Source};
use crate::model::Problem;
use crate::program::{
    Among, Asking, ChooseOption, ChooseStep, Cost, Gate, LocalId, Op, Purse, Several, StepId,
};
use crate::state::Role;
use crate::{Formula, Id, Namespace, Program, Type, Value, capitalised, limits};

impl<'m> Checker<'m> {
    pub(super) fn choose(
        &mut self,
        head: &str,
        value: &Item<'m>,
        fields: &mut Fields<'m>,
        next: Option<StepId>,
        at: StepContext,
    ) -> Option<Op> {
        let by = fields.get("by");
        if let Some(by) = by.as_ref().filter(|_| at.private) {
            by.refuse("inside `together`, each player chooses for themselves", "take out `by`");
        }
        let by = by.and_then(|by| self.checked(&by, Wanted::Of(Type::Player), at, false));
        let chooser = by.as_ref().map_or(Who::You, |by| by.access.who);
        let asked = StepContext { reader: Some(chooser), ..at };
        let (asking, is_optional) = (self.asking(fields, None, at), fields.flag("optional"));
        let otherwise = fields.get("else");
        let is_if_able = fields.flag("if_able") || otherwise.is_some();
        let otherwise = self.one_of_lists(2, |it, nth| {
            Some(it.block(otherwise.as_ref().filter(|_| nth == 0)?, at, next))
        });
        let outer = self.reads_secret.replace(false);
        let among = match head {
            "choose" => self.items_to_choose(value, fields, asked),
            _ => Some(self.options(value, is_optional || is_if_able, next, at, asked)),
        };
        let mut choose = ChooseStep {
            asking,
            is_optional,
            by: by.map(|by| by.formula),
            is_if_able,
            otherwise: otherwise[0].unwrap_or_default(),
            is_in_effect: at.used,
            continues: at.has_begun && chooser == Who::You,
            is_secret: self.reads_secret.replace(outer),
            looks_on: false,
            among: among?,
        };
        if choose.asking.prompt.is_empty() {
            let by = choose.by.take();
            let lead = if at.acting && by.is_none() { "{self}: " } else { "" };
            choose.asking.prompt =
                capitalised(&format!("{lead}{}", self.program.prompt_for(&choose)));
            choose.by = by;
        }
        Some(Op::Choose(Box::new(choose)))
    }

    /// Its prompt is empty if the model gives none.
    pub(super) fn asking(
        &mut self,
        fields: &mut Fields<'m>,
        tip: Option<String>,
        at: StepContext,
    ) -> Asking {
        let (prompt, blanks) =
            (self.prose(fields.get("prompt")).unwrap_or_default(), self.blanks_in_reach());
        let written = prompt.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
        let mut numbers = Vec::new();
        for (id, item) in
            written.clone().filter_map(Id::new).zip(fields.get("prompt").iter().cycle())
        {
            let labels = self
                .program
                .counters
                .iter()
                .map(|it| &it.label)
                .chain(self.program.attributes.iter().map(|it| &it.label));
            if labels.map(|it| it.id).chain(self.facts.iter().map(|it| it.id)).any(|it| it == id) {
                let open = StepContext { reader: None, ..at };
                numbers.extend(
                    self.key_formula(id.as_str(), item, Type::Number, open).map(|it| (id, it)),
                );
            }
        }
        let known = || {
            blanks
                .iter()
                .map(|it| it.0.as_str())
                .chain(numbers.iter().map(|it| it.0.as_str()))
                .chain(Role::NAMED.map(|it| it.0))
                .chain(["amount"])
        };
        if let Some((blank, item)) = written
            .into_iter()
            .find(|it| known().all(|known| known != *it))
            .zip(fields.get("prompt"))
        {
            self.program.warnings.push(Problem::unknown(item.place(), "blank", blank, known()));
        }
        Asking {
            prompt,
            blanks,
            numbers,
            tip: self.prose(fields.get("tip")).or(tip),
            is_final: fields.flag("final"),
            rotates: fields.flag("rotates"),
        }
    }

    fn blanks_in_reach(&self) -> Vec<(Id, LocalId)> {
        let blank = |it: &Binding| Id::new(&it.name).zip(it.value.expr.local());
        self.bindings[self.outermost..]
            .iter()
            .rev()
            .take(limits::WORDS)
            .rev()
            .filter_map(blank)
            .collect()
    }

    fn items_to_choose(
        &mut self,
        name: &Item<'m>,
        fields: &mut Fields<'m>,
        at: StepContext,
    ) -> Option<Among> {
        let [filter, count, up_to, so_that] =
            ["where", "count", "up_to", "so_that"].map(|key| fields.get(key));
        let (name, from) = (self.new_name(name), fields.require("from"));
        let Some(from) = from.and_then(|from| self.things(&from, filter, name?.as_str(), at))
        else {
            self.bind_broken(name?);
            return None;
        };
        let name = name?;
        let local = self.new_local(&fields.item.path, name.as_str(), from.holds, from.access);
        let public = StepContext { reader: at.reader.filter(|_| at.private), ..at };
        let [count, up_to] = [count, up_to].map(|it| {
            it.map(|it| self.formula(&it, Type::Number, public, false).unwrap_or_default())
        });
        let is_several = count.is_some() || up_to.is_some();
        let [least, most] = [&count, &up_to].map(|it| it.as_ref()?.root.constant());
        if least.zip(most).is_some_and(|(least, most)| least > most) {
            fields.refuse(
                "`count` is more than `up_to`, so nothing could be chosen",
                "`count` is the fewest, and `up_to` the most",
            );
        }
        if is_several && from.holds == Type::Figure {
            self.expect_use(local, fields.item.place());
        }
        if let Some(so_that) = so_that.as_ref().filter(|_| !is_several) {
            so_that.refuse(
                "`so_that` is for a choice of several",
                "write `where`, or add `count` or `up_to`",
            );
        }
        let so_that = so_that.filter(|_| is_several).and_then(|so_that| {
            let all = Collection {
                source: Source::Candidates(local),
                holds: from.holds,
                filter: None,
                depth: 0,
            };
            let value = Typed { expr: Expr::items(all), holds: from.holds, access: from.access };
            self.bindings.push(Binding { name: name.to_string(), value, is_list: true });
            let so_that = self.formula(&so_that, Type::Truth, at, false);
            self.bindings.pop();
            so_that
        });
        self.bind(name.as_str(), local, is_several);
        let several = up_to.or(count.clone()).map(|most| {
            Box::new(Several {
                least: count.unwrap_or(Formula::of(Expr::Number(0))),
                most,
                so_that,
            })
        });
        Some(Among::Items { local, from: from.formula, several })
    }

    fn options(
        &mut self,
        options: &Item<'m>,
        is_optional: bool,
        next: Option<StepId>,
        at: StepContext,
        asked: StepContext,
    ) -> Among {
        let items = options.components(limits::OPTIONS);
        if options.is_map() && items.is_empty() {
            options.refuse(
                "there is nothing to choose here",
                "list the options by id, each with its steps",
            );
        }
        let inside = StepContext { has_begun: asked.reader == Some(Who::You), ..at };
        // Declining is one more way through, which shows no card.
        let checked = self.one_of_lists(items.len() + usize::from(is_optional), |checker, nth| {
            let (id, item) = items.get(nth)?;
            let is_long =
                ["do", "cost", "only_if", "name"].iter().any(|key| item.node.get(key).is_some());
            let mut fields = if is_long { item.fields() } else { item.no_fields() };
            let (mut label, gate) =
                (checker.label(*id, &mut fields), checker.gate_in(&mut fields, at, asked));
            let list = if is_long { fields.get("do") } else { Some(item.clone()) };
            let steps = list.map(|list| checker.block(&list, inside, next)).unwrap_or_default();
            let says = fields
                .get("says")
                .and_then(|says| checker.list_says(&says, item, steps, Vec::new()));
            if let Some(says) = says.as_ref().filter(|_| steps.is_empty()) {
                label.about = format!("{says} {}", label.about).trim_end().to_owned();
            }
            checker.program.word_list(steps, says);
            Some(ChooseOption { label, path: item.path.clone(), gate, steps })
        });
        Among::Options(checked.into_iter().flatten().collect())
    }

    /// Reads the `only_if` and the `cost` of an ability.
    pub fn gate(&mut self, fields: &mut Fields<'m>) -> Gate {
        self.gate_in(
            fields,
            StepContext::EFFECT,
            StepContext { reader: Some(Who::You), ..StepContext::EFFECT },
        )
    }

    /// Only the chooser learns whether the condition holds, but everyone sees what is paid.
    fn gate_in(&mut self, fields: &mut Fields<'m>, at: StepContext, asked: StepContext) -> Gate {
        let condition =
            fields.get("only_if").and_then(|it| self.formula(&it, Type::Truth, asked, false));
        let costs = fields.get("cost").map(|cost| cost.entries()).unwrap_or_default();
        Gate {
            condition,
            costs: costs.iter().filter_map(|(key, item)| self.cost(key, item, at)).collect(),
        }
    }

    fn cost(&mut self, key: &str, item: &Item<'m>, at: StepContext) -> Option<Cost> {
        let amount = self.formula(item, Type::Number, at, false);
        if amount.as_ref().and_then(|it| it.root.constant()).is_some_and(|it| it < 0) {
            item.refuse("a cost cannot be less than 0", "to gain something, use an `add` step");
        }
        let named =
            |namespace| self.program.labels(namespace).iter().position(|it| it.id.as_str() == key);
        if let Some(status) =
            named(Namespace::Status).filter(|_| named(Namespace::Counter).is_none())
        {
            if !at.acting || at.private {
                item.refuse(
                    "a status can be paid only by a figure that is acting in the open",
                    "pay from a counter",
                );
            }
            let status = Value(status as i32).status();
            return Some(Cost {
                purse: Purse::Status(status),
                amount: amount?,
                name: self.program[status].label.name.clone(),
            });
        }
        let store = self.key_formula(key, item, Type::NumberStore, at)?;
        let name = match store.root {
            Expr::Attribute(attribute, ..) => self.program[attribute].noun.clone(),
            _ => self.program.words(&store),
        };
        Some(Cost { purse: Purse::Store(store), amount: amount?, name })
    }

    /// Marks each choice after which a later one of the same player's may find nothing to choose.
    pub(super) fn link_choices(&mut self) {
        let program = &self.program;
        let may_fail = |_: &Program, op: &Op| matches!(op, Op::Choose(it) if it.continues && !it.is_optional && !it.is_if_able);
        let mut leads_on = vec![None; program.steps.len()];
        let choices =
            (0..program.steps.len()).filter(|it| matches!(program.steps[*it].op, Op::Choose(_)));
        let mut looking = Vec::new();
        for index in choices {
            let step = &program.steps[index];
            let mut later = std::iter::successors(step.next, |id| program[*id].next);
            let is_followed = later.any(|id| {
                *leads_on[id.index()]
                    .get_or_insert_with(|| program.reaches(&program[id].op, &may_fail))
            });
            let holds_one = step
                .op
                .inside()
                .into_iter()
                .flat_map(|it| it.ids())
                .any(|id| program.reaches(&program[id].op, &may_fail));
            looking.extend((is_followed || holds_one).then_some(index));
        }
        for index in looking {
            if let Op::Choose(choose) = &mut self.program.steps[index].op {
                choose.looks_on = true;
            }
        }
    }
}
