//! Names that may take arguments: the ruleset's facts, the model's own, and a few that the engine has.

use std::ops::Range;

use super::super::Item;
use super::super::sight::{Binding, Typed};
use super::{FormulaChecker, Wanted};
use crate::formula::syntax::Syntax;
use crate::formula::{Expr, Fold, Operator, fill};
use crate::model::Problem;
use crate::state::Role;
use crate::{Checker, Formula, Id, Namespace, SourcePlace, Type, limits};

/// A procedure, or a fact of the model's own. It is checked afresh wherever it is used.
#[derive(Clone)]
pub(in crate::check) struct Definition<'m> {
    pub id: Id,
    pub name: String,
    pub takes: Vec<(Id, Type)>,
    pub whole: Item<'m>,
    pub body: Item<'m>,
    pub says: Option<Item<'m>>,
}

impl<'m> Checker<'m> {
    /// Checks the body of a definition, in which only its `arguments` have names. `None` if it calls itself.
    pub(in crate::check) fn inside<T>(
        &mut self,
        definition: &Definition<'m>,
        arguments: Vec<Binding>,
        call: SourcePlace,
        check: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let path = &definition.whole.path;
        if let Some(first) = self.calling.iter().position(|it| it.0 == *path) {
            let circle: Vec<&str> = self.calling[first..]
                .iter()
                .map(|it| it.1.as_str())
                .chain([definition.id.as_str()])
                .collect();
            let message = format!("`{}` calls itself: {}", definition.id, circle.join(" → "));
            self.report(
                Problem::new(call, message)
                    .hint("to do something again and again, use `repeat` or `each`"),
            );
            self.has_overflowed = true;
            return None;
        }
        if self.calling.len() == limits::CALL_DEPTH {
            self.report(Problem::new(
                call,
                format!("procedures and facts may call one another {} deep", limits::CALL_DEPTH),
            ));
            self.has_overflowed = true;
        }
        if self.has_overflowed {
            return None;
        }
        self.used_definitions.insert(path.clone());
        self.calling.push((path.clone(), definition.id));
        let outer = std::mem::replace(&mut self.outermost, self.bindings.len());
        let in_hand = std::mem::take(&mut self.in_hand);
        self.bindings.extend(arguments);
        let checked = check(self);
        self.bindings.truncate(std::mem::replace(&mut self.outermost, outer));
        self.in_hand = in_hand;
        self.calling.pop();
        Some(checked)
    }
}

impl FormulaChecker<'_, '_> {
    pub(super) fn is_fact(&self, name: &str) -> bool {
        self.fact_named(name).is_some()
            || self.checker.facts.iter().any(|it| it.id.as_str() == name)
    }

    fn fact_named(&self, name: &str) -> Option<usize> {
        self.checker.program.glossary.facts.iter().position(|(term, _)| term.name == name)
    }

    /// `None` if nothing has this name.
    pub(super) fn call(
        &mut self,
        name: &str,
        args: &[Syntax],
        span: &Range<usize>,
    ) -> Option<Option<Typed>> {
        if let Some(own) = self.checker.facts.iter().position(|it| it.id.as_str() == name) {
            return Some(self.own_fact(own, args, span));
        }
        let is_kind = |it: &str| {
            self.checker.program.labels(Namespace::Figure).iter().any(|kind| kind.id.as_str() == it)
        };
        Some(match (name, Fold::named(name), args) {
            ("count", _, [only])
                if only.bare_name().is_some_and(is_kind) || !self.is_collection(only) =>
            {
                self.fact(self.fact_named(name)?, args, None, span)
            }
            ("min" | "max", _, [only]) if !self.is_collection(only) => self.bound(name, args, span),
            (_, Some(fold), [only]) => self.aggregate(fold, only),
            ("min" | "max", ..) => self.bound(name, args, span),
            ("announced", _, [only]) => self.announced(only, span),
            ("next_player" | "previous_player", _, [player]) => {
                self.expect(player, Type::Player).map(|player| {
                    let seats = if name == "next_player" { 1 } else { -1 };
                    Typed::open(Expr::Neighbour(Box::new(player.expr), seats), Type::Player)
                })
            }
            ("owner", _, [figure]) => self.expect(figure, Type::Player),
            _ => self.fact(self.fact_named(name)?, args, None, span),
        })
    }

    fn bound(&mut self, name: &str, args: &[Syntax], span: &Range<usize>) -> Option<Typed> {
        if args.len() < 2 {
            let hint = "inside { } or [ ], put quotes round an expression with a comma";
            return self.refuse(span, format!("`{name}` takes two or more numbers"), hint);
        }
        let operator = if name == "min" { Operator::Min } else { Operator::Max };
        let args: Vec<_> = args.iter().map(|arg| self.expr(arg, Type::Number)).collect();
        let bound =
            args.into_iter().reduce(|left, right| Some(Expr::binary(operator, left?, right?)));
        Some(Typed::open(bound??, Type::Number))
    }

    fn announced(&mut self, inner: &Syntax, span: &Range<usize>) -> Option<Typed> {
        if self.at.private {
            return self.refuse(
                span,
                "nothing can be announced inside `together`".into(),
                "move this after it",
            );
        }
        let outer = std::mem::replace(&mut self.is_announced, true);
        let inner = self.infer(inner);
        self.is_announced = outer;
        self.checker.program.announces = true;
        inner.map(|inner| Typed { expr: Expr::Announced(Box::new(inner.expr)), ..inner })
    }

    /// For `target.hp`. `None` if there is no such fact about a figure.
    pub(super) fn fact_of(
        &mut self,
        name: &str,
        holder: Typed,
        span: &Range<usize>,
    ) -> Option<Option<Typed>> {
        let takes_one = |fact: &usize| {
            self.checker.program.glossary.facts[*fact]
                .0
                .args
                .iter()
                .any(|it| it.holds == Type::Figure)
        };
        let fact = self.fact_named(name).filter(takes_one)?;
        Some(
            self.convert(holder, Type::Figure, span)
                .and_then(|holder| self.fact(fact, &[], Some(holder.expr), span)),
        )
    }

    /// The first figure that is left out is `about`, or else the figure in hand, or else its default.
    fn fact(
        &mut self,
        fact: usize,
        given: &[Syntax],
        about: Option<Expr>,
        span: &Range<usize>,
    ) -> Option<Typed> {
        let (term, gives) = self.checker.program.glossary.facts[fact].clone();
        let needed = term.args.iter().filter(|arg| arg.default.is_none()).count();
        if !(needed..=term.args.len()).contains(&given.len()) {
            let names: Vec<&str> = term.args.iter().map(|arg| arg.name).collect();
            return self.wrong_count(term.name, &names, span);
        }

        self.checker.check_acting(&term, self.place, self.at);
        let in_hand = self
            .checker
            .in_hand
            .last()
            .filter(|it| it.holds == Type::Figure)
            .map(|it| it.expr.clone());
        let (mut about, mut args) = (about.or(in_hand), Vec::new());
        for (index, arg) in term.args.iter().enumerate() {
            args.push(match given.get(index) {
                Some(syntax) => self.expr(syntax, arg.holds),
                None if arg.holds == Type::Figure && about.is_some() => about.take(),
                None => {
                    let parts = self.checker.parts;
                    let default = self.checker.default_for(arg, self.place, self.at);
                    self.checker.parts += parts;
                    Some(default?.root)
                }
            });
            if matches!((args.last(), arg.holds), (Some(Some(Expr::Item(..))), Type::Figure)) {
                about = None;
            }
        }
        let args: Vec<Expr> = args.into_iter().collect::<Option<_>>()?;
        if let [Expr::OwnTarget, Expr::Role(Role::Actor)] = args[..] {
            let message = format!("`{}` here would be from `self` to itself", term.name);
            let hint =
                format!("name the other end, as in `{}(user)`, or pick a target first", term.name);
            let doubt = Problem::new(self.place(span), message).hint(hint);
            self.checker.program.warnings.push(doubt);
        }
        Some(Typed::open(Expr::Fact(fact, args), gives))
    }

    fn wrong_count<T>(&self, fact: &str, names: &[&str], span: &Range<usize>) -> Option<T> {
        let hint = match names.is_empty() {
            true => format!("write just `{fact}`"),
            false => format!("write `{fact}({})`", names.join(", ").to_uppercase()),
        };
        self.refuse(span, format!("wrong number of arguments to `{fact}`"), &hint)
    }

    fn own_fact(&mut self, index: usize, given: &[Syntax], span: &Range<usize>) -> Option<Typed> {
        let fact = self.checker.facts[index].clone();
        if given.len() != fact.takes.len() {
            let names: Vec<&str> = fact.takes.iter().map(|(name, _)| name.as_str()).collect();
            return self.wrong_count(fact.id.as_str(), &names, span);
        }
        let mut arguments = Vec::new();
        for (syntax, (name, holds)) in given.iter().zip(&fact.takes) {
            let before = self.checker.parts;
            let value = self.expect(syntax, *holds)?;
            // It is written out wherever the fact names it.
            let uses = fact.body.node.scalar().unwrap_or_default().matches(name.as_str()).count();
            self.checker.parts += (self.checker.parts.saturating_sub(before) * uses)
                .min(limits::FORMULA_PARTS.saturating_sub(self.checker.parts));
            arguments.push(Binding {
                name: name.to_string(),
                value,
                is_list: *holds == Type::Cards,
            });
        }
        let words = |it: &Binding| self.checker.program.words(&Formula::of(it.value.expr.clone()));
        let words: Vec<(String, String)> =
            arguments.iter().map(|it| (it.name.clone(), words(it))).collect();
        let text = fact
            .body
            .node
            .scalar()
            .or_else(|| fact.body.expected("an expression", "`count(hand) + 1`"))?;
        let (at, is_announced) = (self.at, self.is_announced);
        let found = self.checker.inside(&fact, arguments, self.place(span), |checker| {
            let inner = FormulaChecker::new(checker, &text, fact.body.place(), at);
            FormulaChecker { is_announced, ..inner }.whole(Wanted::Anything)
        })??;
        if Formula::of(found.expr.clone()).collection().is_some() {
            fact.body.refuse(
                "a fact is one value, and this is a collection",
                "put it inside `count`, `sum`, `any` or `first`",
            );
            return None;
        }
        let Some(says) = self.checker.prose(fact.says.clone()) else { return Some(found) };
        let says =
            fill(&says, |blank| words.iter().find(|it| it.0 == blank).map(|it| it.1.clone()));
        Some(Typed { expr: Expr::Worded(Box::new(found.expr), says.into()), ..found })
    }
}
