//! Checking collections, and the words that make one value of a collection.

use super::super::sight::{Access, Binding, Sight, Typed, Who};
use super::super::{Item, StepContext};
use super::{Checked, FormulaChecker, Wanted};
use crate::formula::syntax::{Syntax, SyntaxKind};
use crate::formula::{Aggregate, Collection, Expr, Fold, Operator, Source};
use crate::model::{NodeValue, Problem};
use crate::prose::plural;
use crate::{Checker, Formula, Type, limits};

/// A collection, with what is known of each of its things and any name that they go by.
struct Things {
    all: Collection,
    access: Access,
    name: Option<String>,
}

impl<'m> Checker<'m> {
    /// Checks something with one thing of a collection in hand, as `it` and under any `name`.
    fn with_item<T>(
        &mut self,
        all: &Collection,
        access: Access,
        name: Option<&str>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (bindings, depth) =
            (self.bindings.len(), std::mem::replace(&mut self.depth, all.depth + 1));
        let item = |words: String| Typed {
            expr: Expr::Item(all.depth, words.into()),
            holds: all.holds,
            access,
        };
        // An outer `it` goes out of reach, and its name then says which is meant.
        let named = name.map(|name| {
            (
                name,
                if all.depth == 0 && depth == 0 {
                    "it".to_owned()
                } else {
                    format!("that {}", name.replace('_', " "))
                },
            )
        });
        for (name, words) in [("it", "it".to_owned())].into_iter().chain(named) {
            self.bindings.push(Binding {
                name: name.to_owned(),
                value: item(words),
                is_list: false,
            });
        }
        self.in_hand.push(item("it".to_owned()));
        let checked = check(self);
        self.in_hand.pop();
        self.bindings.truncate(bindings);
        self.depth = depth;
        checked
    }

    /// The things of a `choose` or an `each`, which `name` stands for in its `where`.
    pub(in crate::check) fn things(
        &mut self,
        from: &Item<'m>,
        filter: Option<Item<'m>>,
        name: &str,
        at: StepContext,
    ) -> Option<Checked> {
        let mut checked = match from.node.value {
            NodeValue::List(_) => self.listed(from, at)?,
            _ => self.checked(from, Wanted::Collection, at, false)?,
        };
        let mut all = checked.formula.collection()?.clone();
        if checked.holds == Type::Card
            && checked.access.is_shuffled
            && !checked.access.sight.includes(at.reader)
        {
            from.refuse(
                "these cards are shuffled and hidden, so there is nothing to tell them apart by",
                "`draw` instead, or first move them to a zone that is not `shuffled`",
            );
            return None;
        }
        if let Source::Range([least, most]) = &all.source
            && let Some((least, most)) = least.constant().zip(most.constant())
            && !(1..=limits::ITEMS as i64).contains(&(i64::from(most) - i64::from(least) + 1))
            && !from.node.scalar()?.contains(char::is_alphabetic)
        {
            from.refuse(
                format!("a range has from 1 to {} numbers", limits::ITEMS),
                "the lower number goes first, as in `1..6`",
            );
            return None;
        }
        if let Some(filter) = filter {
            let more = self.with_item(&all, checked.access, Some(name), |it| {
                it.formula(&filter, Type::Truth, at, false)
            })?;
            all.filter = all
                .filter
                .into_iter()
                .chain([more.root])
                .reduce(|one, other| Expr::binary(Operator::And, one, other));
            let source = format!("{} where {}", checked.formula.source, more.source).into();
            checked.formula = Formula { source, ..Formula::of(Expr::items(all)) };
        }
        Some(checked)
    }

    /// A YAML list of values of one type.
    fn listed(&mut self, list: &Item<'m>, at: StepContext) -> Option<Checked> {
        let items = list.list();
        if !(1..=limits::WORDS).contains(&items.len()) {
            list.refuse(
                format!("a list to choose from has from 1 to {} things", limits::WORDS),
                "or write a range, as in `1..6`",
            );
            return None;
        }
        let is_zone =
            items[0].node.scalar().is_some_and(|it| self.program.zone_named(&it).is_some());
        let first = self.checked(
            &items[0],
            if is_zone { Wanted::Of(Type::ZONE) } else { Wanted::One },
            at,
            false,
        )?;
        let (holds, mut access, mut exprs) = (first.holds, first.access, vec![first.formula.root]);
        for item in &items[1..] {
            let next = self.checked(item, Wanted::Of(holds), at, false)?;
            access = access.either(next.access);
            exprs.push(next.formula.root);
        }
        let all = Collection { source: Source::Listed(exprs), holds, filter: None, depth: 0 };
        let source = items.iter().filter_map(Item::text).collect::<Vec<_>>().join(", ").into();
        Some(Checked {
            formula: Formula { source, ..Formula::of(Expr::items(all)) },
            holds,
            access,
        })
    }
}

impl FormulaChecker<'_, '_> {
    /// What a name means where a collection is wanted, if it is not a zone.
    fn source_named(&self, name: &str) -> Option<(Source, Type, Access)> {
        let (program, open) = (&self.checker.program, Access::default());
        if let Some(binding) = self.checker.binding(name) {
            let Expr::Over(all) = binding.value.expr else { return None };
            return Some((
                Source::Within(Box::new(all.over)),
                binding.value.holds,
                binding.value.access,
            ))
            .filter(|_| binding.is_list);
        }
        let is_it = |noun: &str| name == noun || name == plural(noun);
        if self.is_zone(name) && !self.is_word_of_ruleset(&is_it) {
            return None;
        }
        let listing = program.glossary.listings.iter().position(|it| is_it(it.term.name));
        let words = program.attribute_ids().find(|it| is_it(program[*it].label.id.as_str()));
        Some(match (program.glossary.groups.iter().position(|it| is_it(it.name)), listing) {
            (Some(group), _) => (Source::Group(group), Type::Figure, open),
            (_, Some(index)) => {
                (Source::Listing(index), program.glossary.listings[index].holds, open)
            }
            _ if is_it("player") => (Source::Players, Type::Player, open),
            _ if is_it("other_player") => {
                (Source::OtherPlayers, Type::Player, Access::of_player(Who::Another))
            }
            _ => match program[words?].holds {
                holds @ Type::Words(of) => (Source::Words(of), holds, open),
                _ => return None,
            },
        })
    }

    fn is_word_of_ruleset(&self, is_it: &dyn Fn(&str) -> bool) -> bool {
        let glossary = &self.checker.program.glossary;
        let terms = glossary.groups.iter().chain(glossary.listings.iter().map(|it| &it.term));
        terms.map(|it| it.name).chain(["player", "other_player"]).any(is_it)
    }

    /// Whether it could be nothing but a collection, or is one if it is only a name.
    pub(super) fn is_collection(&self, syntax: &Syntax) -> bool {
        let is_zone = |name| self.is_zone(name);
        match &syntax.form {
            SyntaxKind::Range(_) | SyntaxKind::Filtered { .. } | SyntaxKind::Of(_) => true,
            SyntaxKind::Member(_, name) => is_zone(name),
            SyntaxKind::Name(name, args) if args.is_empty() => match self.checker.binding(name) {
                Some(binding) => {
                    binding.is_list || binding.is_broken() || binding.value.holds == Type::ZONE
                }
                None => is_zone(name) || self.source_named(name).is_some(),
            },
            _ => false,
        }
    }

    fn things(&mut self, syntax: &Syntax) -> Option<Things> {
        let depth = self.checker.depth;
        if depth == limits::NESTED_COLLECTIONS {
            return self.refuse(
                &syntax.span,
                format!("collections may nest {depth} deep"),
                "name a part of this with `let`",
            );
        }
        let (source, holds, access) = match &syntax.form {
            SyntaxKind::Filtered { name, source, filter } => {
                let mut things = self.things(source)?;
                things.name = name.map(str::to_owned).or(things.name);
                if let Some(filter) = filter {
                    let more = self.for_each(&things, filter, Some(Type::Truth))?.expr;
                    let both = things.all.filter.take().into_iter().chain([more]);
                    things.all.filter =
                        both.reduce(|one, other| Expr::binary(Operator::And, one, other));
                }
                return Some(things);
            }
            SyntaxKind::Range(ends) => {
                let [least, most] = ends.each_ref().map(|end| self.expr(end, Type::Number));
                (Source::Range([least?, most?]), Type::Number, Access::default())
            }
            _ => match syntax.bare_name().and_then(|name| self.source_named(name)) {
                Some((Source::OtherPlayers, ..)) if !self.at.acting => {
                    return self.refuse(
                        &syntax.span,
                        "no player is acting here".into(),
                        "use `players`",
                    );
                }
                Some((Source::Within(inner), holds, access)) if inner.filter.is_none() => {
                    (inner.source, holds, access)
                }
                Some(found) => found,
                None if self.is_collection(syntax) && !matches!(syntax.form, SyntaxKind::Of(_)) => {
                    let zone = self.expect(syntax, Type::ZONE)?;
                    (Source::Zone(zone.expr), Type::Card, zone.access)
                }
                None => return self.no_collection(syntax),
            },
        };
        Some(Things { all: Collection { source, holds, filter: None, depth }, access, name: None })
    }

    fn no_collection<T>(&self, syntax: &Syntax) -> Option<T> {
        let (program, text) = (&self.checker.program, &self.text[syntax.span.clone()]);
        let words = program
            .glossary
            .groups
            .iter()
            .chain(program.glossary.listings.iter().map(|it| &it.term));
        let mut known: Vec<String> =
            words.map(|it| it.name).chain(["player", "other_player"]).map(plural).collect();
        known.extend(program.zones.iter().map(|zone| zone.label.id.to_string()));
        self.checker.report(Problem::unknown(
            self.place(&syntax.span),
            "zone or collection",
            text,
            known.iter().map(String::as_str),
        ));
        None
    }

    /// Checks what is worked out for each of some things. Its dice would be rolled only once.
    fn for_each(
        &mut self,
        things: &Things,
        syntax: &Syntax,
        wanted: Option<Type>,
    ) -> Option<Typed> {
        let FormulaChecker { text, place, at, card, is_announced, .. } = *self;
        self.checker.with_item(&things.all, things.access, things.name.as_deref(), |checker| {
            let mut inner = FormulaChecker {
                is_announced,
                ..FormulaChecker::new(checker, text, place, at).on_card(card)
            };
            match wanted {
                Some(wanted) => inner.expect(syntax, wanted),
                None => inner.infer(syntax),
            }
        })
    }

    /// A collection as a whole.
    pub(super) fn items(&mut self, syntax: &Syntax) -> Option<Typed> {
        let may_roll = std::mem::take(&mut self.may_roll);
        let things = self.things(syntax);
        self.may_roll = may_roll;
        things.map(|Things { all, access, .. }| Typed {
            holds: all.holds,
            expr: Expr::items(all),
            access,
        })
    }

    /// One card, or a collection of them.
    pub(super) fn cards(&mut self, syntax: &Syntax) -> Option<Typed> {
        self.checker.program.tracks_cards = true;
        if !self.is_collection(syntax) {
            let Typed { expr, holds, access } = self.expect(syntax, Type::Card)?;
            let all =
                Collection { source: Source::Listed(vec![expr]), holds, filter: None, depth: 0 };
            return Some(Typed { expr: Expr::items(all), holds, access });
        }
        let found = self.items(syntax)?;
        let is_filtered = matches!(&found.expr, Expr::Over(it) if it.over.filter.is_some());
        if is_filtered && found.access.is_shuffled && found.access.sight != Sight::All {
            return self.unordered(syntax);
        }
        self.convert(found, Type::Card, &syntax.span)
    }

    fn unordered<T>(&self, syntax: &Syntax) -> Option<T> {
        let message = "single cards cannot be picked out of a hidden, shuffled zone".to_owned();
        self.refuse(&syntax.span, message, "first move them to a zone that is not `shuffled`")
    }

    pub(super) fn aggregate(&mut self, fold: Fold, argument: &Syntax) -> Option<Typed> {
        let (of, over) = match &argument.form {
            SyntaxKind::Of(parts) => (Some(&parts[0]), &parts[1]),
            _ => (None, argument),
        };
        let mut things = self.things(over)?;
        let measures =
            matches!(fold, Fold::Sum | Fold::Min | Fold::Max | Fold::Highest | Fold::Lowest);
        let name = Fold::ALL.iter().find(|it| it.0 == fold).map_or("", |it| it.1);
        let of = match (of, fold) {
            (Some(of), Fold::Different) => Some(self.for_each(&things, of, None)?.expr),
            (Some(of), _) if measures => Some(self.for_each(&things, of, Some(Type::Number))?.expr),
            (Some(of), _) => {
                return self.refuse(
                    &of.span,
                    format!("`{name}` takes no `of`"),
                    &format!("write `{name}(COLLECTION where …)`"),
                );
            }
            (None, Fold::All) if things.all.filter.is_some() => things.all.filter.take(),
            (None, Fold::All) => {
                return self.refuse(
                    &over.span,
                    "`all` needs a `where`".into(),
                    "write `all(hand where rank > 3)`",
                );
            }
            (None, _)
                if (measures || fold == Fold::Different) && things.all.holds != Type::Number =>
            {
                return self.refuse(
                    &over.span,
                    format!("`{name}` needs to be told of what"),
                    &format!("write `{name}(rank of hand)`"),
                );
            }
            (None, _) => None,
        };
        let Things { all: over_all, mut access, .. } = things;
        let is_end = matches!(fold, Fold::Top | Fold::Bottom);
        let holds = match fold {
            Fold::Any | Fold::All => Type::Truth,
            Fold::Highest | Fold::Lowest | Fold::First | Fold::Top | Fold::Bottom => over_all.holds,
            _ => Type::Number,
        };
        if holds == Type::Card && access.is_shuffled {
            match (is_end, &over_all.filter) {
                (true, None) => access.sight = Sight::Unsettled,
                (false, _) if access.sight == Sight::All => {}
                _ => return self.unordered(argument),
            }
        }
        let access = if holds == over_all.holds {
            Access { is_shuffled: false, ..access }
        } else {
            Access::default()
        };
        Some(Typed {
            expr: Expr::Over(Box::new(Aggregate { fold, of, over: over_all })),
            holds,
            access,
        })
    }
}
