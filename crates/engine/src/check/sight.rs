//! Who may know what an expression reads, and the names that steps give to values.

use super::Checker;
use crate::formula::Expr;
use crate::model::Problem;
use crate::program::{Local, LocalId, SeenBy, Zone};
use crate::{Id, Item, SourcePlace, Type, limits};

/// A player, as far as that is known on load.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Who {
    You,
    /// `is_other` if it cannot be the acting one.
    Named {
        local: LocalId,
        is_other: bool,
    },
    Another,
    #[default]
    Unknown,
}

impl Who {
    fn is_other(self) -> bool {
        matches!(self, Who::Another | Who::Named { is_other: true, .. })
    }
}

/// Who can see the face of a card, or of the cards in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Sight {
    #[default]
    All,
    Only(Who),
    AllBut(Who),
    Nobody,
    /// It is an end of a shuffled pile, which is no card yet.
    Unsettled,
}

impl Sight {
    /// With no reader, it is everyone that would learn of it.
    pub fn includes(self, reader: Option<Who>) -> bool {
        match (self, reader) {
            (Sight::All, _) => true,
            (Sight::Only(who @ (Who::You | Who::Named { .. })), Some(reader)) => who == reader,
            (Sight::AllBut(who), Some(reader)) => {
                (reader == Who::You && who.is_other()) || (who == Who::You && reader.is_other())
            }
            _ => false,
        }
    }

    /// For a card that may be either.
    pub fn either(self, other: Sight) -> Sight {
        match (self, other) {
            (Sight::All, sight) | (sight, Sight::All) => sight,
            (Sight::Unsettled, _) | (_, Sight::Unsettled) => Sight::Unsettled,
            _ if self == other => self,
            _ => Sight::Nobody,
        }
    }

    /// For a card that has now also been where `other` see it.
    pub fn and_then(self, other: Sight) -> Sight {
        match (self, other) {
            (Sight::All, _) | (_, Sight::All) => Sight::All,
            (_, Sight::Only(Who::You)) => other,
            (Sight::Nobody | Sight::Unsettled, sight) | (sight, _) => sight,
        }
    }
}

/// What is known on load of a value, besides its type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Access {
    /// Of a card or a zone.
    pub sight: Sight,
    pub is_shuffled: bool,
    /// Of a player or a figure.
    pub who: Who,
}

impl Access {
    pub fn of_zone(zone: &Zone, owner: Who) -> Access {
        let sight = match zone.seen_by {
            SeenBy::Everyone => Sight::All,
            SeenBy::Owner => Sight::Only(owner),
            SeenBy::Others => Sight::AllBut(owner),
            SeenBy::Nobody => Sight::Nobody,
        };
        Access { sight, is_shuffled: zone.shuffled, who: Who::Unknown }
    }

    pub fn of_player(who: Who) -> Access {
        Access { who, ..Access::default() }
    }

    pub fn either(self, other: Access) -> Access {
        let who = if self.who == other.who { self.who } else { Who::Unknown };
        Access {
            sight: self.sight.either(other.sight),
            is_shuffled: self.is_shuffled || other.is_shuffled,
            who,
        }
    }

    /// For steps in which `you` is someone else.
    pub fn for_another(self) -> Access {
        let who = |who| match who {
            Who::Named { local, .. } => Who::Named { local, is_other: false },
            _ => Who::Unknown,
        };
        let sight = match self.sight {
            Sight::Only(it) => Sight::Only(who(it)),
            Sight::AllBut(it) => Sight::AllBut(who(it)),
            sight => sight,
        };
        Access { sight, who: who(self.who), ..self }
    }
}

/// A checked part of an expression.
#[derive(Clone, Debug)]
pub(super) struct Typed {
    pub expr: Expr,
    pub holds: Type,
    pub access: Access,
}

impl Typed {
    pub fn open(expr: Expr, holds: Type) -> Typed {
        Typed { expr, holds, access: Access::default() }
    }
}

/// A name that means something in the steps or the expression being checked.
#[derive(Clone, Debug)]
pub(super) struct Binding {
    pub name: String,
    /// For a local, its access is in [`Checker::accesses`], since later steps may show its card.
    pub value: Typed,
    /// It names the things of a collection, and `value` is the [`Expr::Over`] of them.
    pub is_list: bool,
}

impl Binding {
    pub fn is_broken(&self) -> bool {
        matches!(self.value.expr, Expr::Absent)
    }
}

impl<'m> Checker<'m> {
    pub(super) fn binding(&self, name: &str) -> Option<Binding> {
        let mut binding =
            self.bindings[self.outermost..].iter().rfind(|it| it.name == name)?.clone();
        if let Some(local) = binding.value.expr.local() {
            binding.value.access = self.accesses[local.index()];
            self.unused.borrow_mut().retain(|(unused, _)| *unused != local);
        }
        Some(binding)
    }

    /// The id that `item` gives to a value.
    pub(super) fn new_name(&self, item: &Item<'m>) -> Option<Id> {
        let id = item.id_at(&item.text()?, item.place())?;
        self.is_free(id, item.place()).then_some(id)
    }

    pub(super) fn is_free(&self, id: Id, place: SourcePlace) -> bool {
        let name = id.as_str();
        let is_taken = super::formulas::is_reserved(name)
            || ["it", "you", "this", "none"].contains(&name)
            || self.param(name).is_some()
            || self.program.counters.iter().any(|it| it.label.id == id)
            || self.program.attributes.iter().any(|it| it.label.id == id);
        if is_taken {
            let message = format!("`{id}` already means something in expressions");
            self.report(Problem::new(place, message).hint("choose another name"));
        }
        !is_taken
    }

    /// `step` is the one that names it.
    pub(super) fn new_local(
        &mut self,
        step: &str,
        name: &str,
        holds: Type,
        access: Access,
    ) -> LocalId {
        let local = LocalId(self.program.locals.len().min(u16::MAX.into()) as u16);
        let who = match access.who {
            Who::You => Who::You,
            who => Who::Named { local, is_other: who.is_other() },
        };
        self.program.tracks_cards |= holds == Type::Card && local != LocalId::IN_HAND;
        self.accesses.push(Access { who, ..access });
        // "The n" and "the to" cannot be read aloud.
        let noun = match holds {
            Type::Card => "card",
            Type::Player => "player",
            Type::Figure => "figure",
            Type::Number => "number",
            Type::Words(of) => &self.program[of].noun,
            _ => "value",
        };
        let words = match name {
            "to" => "destination".to_owned(),
            _ if (1..=2).contains(&name.len()) => format!("{noun} {}", name.to_uppercase()),
            _ => name.replace('_', " "),
        };
        self.program.locals.push(Local { name: words, path: format!("{step}:{name}"), holds });
        local
    }

    /// For figures that get a name but do not become the `target`. Steps that never say the name are likely meant for them.
    pub(super) fn expect_use(&self, local: LocalId, place: SourcePlace) {
        self.unused.borrow_mut().push((local, place));
    }

    pub(super) fn warn_of_unused_names(&mut self) {
        for (local, place) in self.unused.take() {
            let name = self.program[local].path.rsplit(':').next().unwrap_or_default();
            let problem = Problem::new(
                place,
                format!("nothing uses `{name}`, and this step does not change the `target`"),
            );
            self.program.warnings.push(
                problem.hint(
                    "go through figures with `each: NAME`, and give its steps `target: NAME`",
                ),
            );
        }
    }

    /// Lets the steps that follow use a local.
    pub(super) fn bind(&mut self, name: &str, local: LocalId, is_list: bool) {
        let holds = self.program[local].holds;
        let expr = if is_list { Expr::chosen(local, holds) } else { Expr::Local(local) };
        self.bindings.push(Binding {
            name: name.to_owned(),
            value: Typed::open(expr, holds),
            is_list,
        });
    }

    /// For a name whose step has an error. Its uses would only echo that, so they are let pass in silence.
    pub(super) fn bind_broken(&mut self, name: Id) {
        self.bindings.push(Binding {
            name: name.to_string(),
            value: Typed::open(Expr::Absent, Type::Held),
            is_list: false,
        });
    }

    /// Checks lists of steps of which just one will run. A card counts as shown if all of them show it.
    pub(super) fn one_of_lists<T>(
        &mut self,
        count: usize,
        mut check: impl FnMut(&mut Self, usize) -> T,
    ) -> Vec<T> {
        let before = self.accesses_in_scope();
        let mut after: Option<Vec<(LocalId, Access)>> = None;
        let mut checked = Vec::new();
        for nth in 0..count {
            self.restore_accesses(&before);
            checked.push(check(self, nth));
            let now = self.accesses_in_scope().into_iter();
            after = Some(match after {
                None => now.collect(),
                Some(earlier) => now
                    .zip(earlier)
                    .map(|((local, one), (_, other))| (local, one.either(other)))
                    .collect(),
            });
        }
        self.restore_accesses(&after.unwrap_or(before));
        checked
    }

    pub(super) fn accesses_in_scope(&self) -> Vec<(LocalId, Access)> {
        let locals = self.bindings.iter().filter_map(|binding| binding.value.expr.local());
        locals.take(limits::LOCALS).map(|local| (local, self.accesses[local.index()])).collect()
    }

    pub(super) fn restore_accesses(&mut self, accesses: &[(LocalId, Access)]) {
        accesses.iter().for_each(|(local, access)| self.accesses[local.index()] = *access);
    }
}
