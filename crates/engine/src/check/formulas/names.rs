//! What a name in an expression means. Parameters, counters and facts come before the names of zones,
//! cards and words, so that those can hide nothing.

use std::ops::Range;

use super::super::sight::{Access, Typed, Who};
use super::{FormulaChecker, ROLES, nobody_acts};
use crate::formula::syntax::Syntax;
use crate::formula::{Expr, Fold};
use crate::model::Problem;
use crate::program::{AttributeId, Bearer, CardId, CounterId, ZoneId};
use crate::state::{CardRef, Role};
use crate::{Namespace, Type, Value};

fn bearer_of(holds: Type) -> Option<Bearer> {
    match holds {
        Type::Words(AttributeId::PLACE) => Some(Bearer::Places),
        Type::Card => Some(Bearer::Cards),
        Type::Figure => Some(Bearer::Figures),
        Type::Player => Some(Bearer::Players),
        _ => None,
    }
}

impl FormulaChecker<'_, '_> {
    pub(super) fn name(&mut self, name: &str, args: &[Syntax], start: usize) -> Option<Typed> {
        let start = start + self.text[start..].find(name).unwrap_or(0);
        let span = start..start + name.len();
        if let Some(binding) = self.checker.binding(name).filter(|_| args.is_empty()) {
            return if binding.is_list {
                self.not_one_value(&span)
            } else {
                (!binding.is_broken()).then_some(binding.value)
            };
        }
        let is_call = !args.is_empty() && (Fold::named(name).is_some() || self.is_fact(name));
        if let Some(found) = self.variable(name, &span).filter(|_| !is_call) {
            if args.is_empty() {
                return Some(found);
            }
            return self.refuse(&span, format!("`{name}` takes no arguments"), "drop the brackets");
        }
        let attribute = self.attribute_named(name).filter(|_| args.is_empty());
        if let Some((attribute, holder)) =
            attribute.and_then(|it| Some((it, self.implied_holder(it)?)))
        {
            return self.attribute_of(attribute, holder, &span);
        }
        if let Some(called) = self.call(name, args, &span) {
            return called;
        }
        if let Some(thing) = self.thing(name, &span).filter(|_| args.is_empty()) {
            return thing;
        }
        if attribute.is_some() {
            return self.refuse(
                &span,
                format!("nothing here has a `{name}`"),
                &format!(
                    "say whose, as in `NAME.{name}`, or put this inside an `each` or a `where`"
                ),
            );
        }
        let program = &self.checker.program;
        let known = (program.glossary.facts.iter().map(|(term, _)| term.name))
            .chain(program.params.iter().map(|param| param.label.id.as_str()))
            .chain(program.counters.iter().map(|counter| counter.label.id.as_str()))
            .chain(program.attributes.iter().map(|attribute| attribute.label.id.as_str()))
            .chain(
                self.checker.bindings[self.checker.outermost..].iter().map(|it| it.name.as_str()),
            )
            .chain(self.checker.facts.iter().map(|fact| fact.id.as_str()))
            .chain(ROLES.map(|(role, _)| role))
            .chain(["min", "max", "amount"])
            .chain(Fold::ALL.iter().map(|it| it.1).filter(|_| !args.is_empty()));
        self.checker.report(Problem::unknown(self.place(&span), "fact or parameter", name, known));
        None
    }

    fn variable(&self, name: &str, span: &Range<usize>) -> Option<Typed> {
        let truth = |truth: bool| {
            Typed::open(Expr::Named(truth.into(), truth.to_string().into()), Type::Truth)
        };
        let role = ROLES.iter().find(|(role, _)| *role == name).map(|(_, role)| *role);
        if matches!(name, "subject" | "source" | "amount") && !self.at.triggered {
            let message = format!("`{name}` means something only in a trigger");
            self.refuse::<()>(span, message, "elsewhere there are `self` and `target`");
        } else if name == "user" && !self.at.used {
            let message = "`user` means something only in an ability or a trigger".to_owned();
            self.refuse::<()>(span, message, "elsewhere there are `self` and `target`");
        } else if role.is_some() && !self.at.acting && !(name == "target" && self.at.aimed) {
            self.checker.report(nobody_acts(self.place));
        }

        let counters = &self.checker.program.counters;
        let counter = counters.iter().position(|counter| counter.label.id.as_str() == name);
        Some(match (role, self.checker.param(name), counter) {
            // Until something is aimed at, the target here is `self`, and should read so.
            (Some(Role::Target), ..) if self.at.own_target && !self.at.aimed => {
                Typed::open(Expr::OwnTarget, Type::Figure)
            }
            (Some(Role::Actor), ..) => itself(),
            (Some(role), ..) => Typed::open(Expr::Role(role), Type::Figure),
            (_, Some(param), _) if param.is_switch => truth(param.value != 0),
            (_, Some(param), _) => Typed::open(Expr::Number(param.value), Type::Number),
            (.., Some(counter)) => {
                Typed::open(Expr::Counter(CounterId(counter as u8)), Type::Number)
            }
            _ if name == "amount" => Typed::open(Expr::Amount, Type::Number),
            _ => truth(name.parse().ok()?),
        })
    }

    /// `you`, `this`, a zone, a card or a word, if it is one of those.
    fn thing(&mut self, name: &str, span: &Range<usize>) -> Option<Option<Typed>> {
        let program = &self.checker.program;
        let listing =
            |it: &AttributeId| program[*it].words.iter().any(|word| word.as_str() == name);
        Some(match name {
            "you" if self.at.acting => Some(you()),
            "you" => self.refuse(
                span,
                "no player is acting here".into(),
                "use it inside `each: player`, or an effect",
            ),
            "this" => match self.card {
                Some(card) => Some(kind(card, "this card")),
                None => self.refuse(
                    span,
                    "`this` means something only on a card".into(),
                    "name the card by its id",
                ),
            },
            "it" => self.refuse(
                span,
                "`it` means something only inside a collection".into(),
                "as in `count(enemies where hp(it) < 3)`",
            ),
            "none" => {
                self.refuse(span, "`none` cannot stand here".into(), "write it after `==` or `!=`")
            }
            _ if self.is_zone(name) => self.word(span, Type::ZONE),
            _ => match (program.attribute_ids().find(listing), program.card_named(name)) {
                (Some(attribute), _) => self.word_of(attribute, name),
                (_, Some(card)) => Some(kind(card, &program[card].label.name)),
                (None, None) => return None,
            },
        })
    }

    fn word_of(&self, attribute: AttributeId, name: &str) -> Option<Typed> {
        let position =
            self.checker.program[attribute].words.iter().position(|it| it.as_str() == name)?;
        let words =
            self.checker.program.plain_words(Type::Words(attribute), Value(position as i32 + 1));
        Some(Typed::open(Expr::Named(position as i32 + 1, words.into()), Type::Words(attribute)))
    }

    /// A name that means something because a value of this type is wanted, if it is one.
    pub(super) fn constant(&mut self, syntax: &Syntax, wanted: Type) -> Option<Option<Typed>> {
        let name = syntax.bare_name().filter(|name| self.checker.binding(name).is_none())?;
        let program = &self.checker.program;
        Some(match wanted {
            Type::Words(of) if self.word_of(of, name).is_some() => self.word_of(of, name),
            _ if name == "none" && wanted.may_be_none() && self.checker.param(name).is_none() => {
                Some(Typed::open(Expr::Named(0, "none".into()), wanted))
            }
            Type::Words(of)
                if self.attribute_named(name).is_none() && !self.is_fact(name) && name != "it" =>
            {
                let known = program[of].words.iter().map(|word| word.as_str());
                self.checker.report(Problem::unknown(
                    self.place(&syntax.span),
                    &program[of].noun,
                    name,
                    known,
                ));
                None
            }
            Type::Card => {
                program.card_named(name).map(|card| Some(kind(card, &program[card].label.name)))?
            }
            _ => return None,
        })
    }

    pub(super) fn is_value(&self, name: &str) -> bool {
        let is_counter =
            self.checker.program.counters.iter().any(|it| it.label.id.as_str() == name);
        is_counter
            || self.is_fact(name)
            || self.attribute_named(name).is_some()
            || self.checker.param(name).is_some()
    }

    pub(super) fn attribute_named(&self, name: &str) -> Option<AttributeId> {
        let program = &self.checker.program;
        program.attribute_ids().find(|it| program[*it].label.id.as_str() == name)
    }

    /// Whose attribute a bare name means: that of the thing that a `where` is testing, of the card that it stands on, of the
    /// game, of the acting player, or of the acting figure. The game is no holder at all.
    fn implied_holder(&self, attribute: AttributeId) -> Option<Option<Typed>> {
        let of = &self.checker.program[attribute].of;
        let bears = |it: &&Typed| bearer_of(it.holds).is_some_and(|bearer| of.contains(&bearer));
        let own = |bearer, holder: Option<Typed>| holder.filter(|_| of.contains(&bearer));
        let in_hand = self.checker.in_hand.iter().rfind(bears).cloned();
        let holder = in_hand.or(own(Bearer::Cards, self.card.map(|it| kind(it, "this card"))));
        if holder.is_some() || of.contains(&Bearer::Game) {
            return Some(holder);
        }
        own(Bearer::Players, Some(you()))
            .or(own(Bearer::Figures, Some(itself())))
            .or(own(Bearer::Places, Some(your_place())))
            .filter(|_| self.at.acting)
            .map(Some)
    }

    fn attribute_of(
        &mut self,
        id: AttributeId,
        holder: Option<Typed>,
        span: &Range<usize>,
    ) -> Option<Typed> {
        let (program, holds) = (&self.checker.program, self.checker.program[id].holds);
        let Some(holder) = holder else {
            return Some(Typed::open(Expr::Attribute(id, Bearer::Game, Box::default()), holds));
        };
        let of = &program[id].of;
        let holder = match holder.holds {
            Type::Figure if !of.contains(&Bearer::Figures) => {
                self.convert(holder, Type::Player, span)?
            }
            Type::Player if !of.contains(&Bearer::Players) => {
                self.convert(holder, Type::Figure, span)?
            }
            _ => holder,
        };
        let program = &self.checker.program;
        let Some(bearer) = bearer_of(holder.holds).filter(|it| program[id].of.contains(it)) else {
            let message = format!("this has no `{}`", program[id].label.id);
            return self.refuse(span, message, "see what that attribute is `of`");
        };
        if bearer == Bearer::Cards {
            self.read_face(holder.access, span)?;
            if let Some(CardRef::Kind(card)) = holder.expr.constant().map(CardRef::of) {
                let value = program.cards.get(card.index()).map_or(0, |card| card.printed(id));
                let named = Expr::Named(value, program.plain_words(holds, Value(value)).into());
                return Some(Typed::open(
                    if holds == Type::Number { Expr::Number(value) } else { named },
                    holds,
                ));
            }
        }
        Some(Typed::open(Expr::Attribute(id, bearer, Box::new(holder.expr)), holds))
    }

    /// `card.rank`, `friend.hand` or `target.hp`.
    pub(super) fn member(
        &mut self,
        holder: &Syntax,
        name: &str,
        span: &Range<usize>,
    ) -> Option<Typed> {
        let holder = self.infer(holder)?;
        let (attribute, is_card) = (self.attribute_named(name), holder.holds == Type::Card);
        let is_of_cards = |it: &AttributeId| self.checker.program[*it].of == [Bearer::Cards];
        if let Some(attribute) =
            attribute.filter(|it| is_card || !is_of_cards(it) || !self.is_fact(name))
        {
            return self.attribute_of(attribute, Some(holder), span);
        }
        let program = &self.checker.program;
        let is_someone = matches!(holder.holds, Type::Figure | Type::Player);
        let own = program.zone_named(name).filter(|it| is_someone && program[*it].per_player);
        if let Some(zone) = own.or(program.zone_of_places(name)) {
            return self.zone_of(zone, holder, span);
        }
        if is_someone && let Some(fact) = self.fact_of(name, holder, span) {
            return fact;
        }
        let program = &self.checker.program;
        let zones = program
            .zones
            .iter()
            .filter(|it| is_someone && it.per_player)
            .map(|it| it.label.id.as_str());
        let facts = program
            .glossary
            .facts
            .iter()
            .filter(|it| is_someone && it.0.args.iter().any(|it| it.holds == Type::Figure));
        let known = program
            .attributes
            .iter()
            .map(|it| it.label.id.as_str())
            .chain(zones)
            .chain(facts.map(|it| it.0.name));
        self.checker.report(Problem::unknown(self.place(span), "attribute", name, known));
        None
    }

    fn zone_of(&mut self, zone: ZoneId, holder: Typed, span: &Range<usize>) -> Option<Typed> {
        let declared = &self.checker.program[zone];
        let access = Access::of_zone(declared, holder.access.who);
        let wanted = if declared.per_player { Type::Player } else { Type::PLACE };
        let holder = Box::new(self.convert(holder, wanted, span)?.expr);
        Some(Typed { expr: Expr::ZoneOf(zone, holder), holds: Type::ZONE, access })
    }

    /// A bare name of a zone, if it means the copy of the player or the place that a `where` is testing, or of the
    /// acting player's place.
    pub(super) fn implied_zone(&mut self, span: &Range<usize>) -> Option<Option<Typed>> {
        let (program, name) = (&self.checker.program, &self.text[span.clone()]);
        let tested = |holds| self.checker.in_hand.iter().rfind(|it| it.holds == holds).cloned();
        let Some(zone) = program.zone_of_places(name) else {
            let zone = program.zone_named(name).filter(|it| program[*it].per_player)?;
            let player = tested(Type::Player)?;
            return Some(self.zone_of(zone, player, span));
        };
        Some(match tested(Type::PLACE).or(self.at.acting.then(your_place)) {
            Some(place) => self.zone_of(zone, place, span),
            None => self.refuse(
                span,
                format!("each place has a `{name}`"),
                &format!("say which, as in `PLACE.{name}`"),
            ),
        })
    }

    pub(super) fn is_zone(&self, name: &str) -> bool {
        let program = &self.checker.program;
        program.zone_named(name).or(program.zone_of_places(name)).is_some()
    }

    /// Something that can be set.
    pub(super) fn store(&mut self, syntax: &Syntax, wanted: Type) -> Option<Typed> {
        let is_counter = |name: &&str| {
            *name != "amount"
                && self.checker.binding(name).is_none()
                && self.attribute_named(name).is_none()
        };
        if let Some(name) = syntax.bare_name().filter(is_counter) {
            let (index, _) =
                self.checker.look_up(Namespace::Counter, name, self.place(&syntax.span))?;
            return self.if_private(
                Typed::open(Expr::Counter(CounterId(index as u8)), Type::Number),
                &syntax.span,
            );
        }
        let store = self.infer(syntax)?;
        let hint = match (&store.expr, store.holds) {
            (_, holds) if wanted == Type::NumberStore && holds != Type::Number => {
                "only a number can be added to"
            }
            (Expr::Amount, _) if !self.at.is_before && !self.at.may_be_before => {
                "only a `before` trigger can change it"
            }
            (Expr::Attribute(_, Bearer::Cards, _), _) => "a card's attributes are printed on it",
            (Expr::Amount | Expr::Attribute(..), _)
            | (Expr::Local(_), Type::Number | Type::Truth | Type::Words(_)) => {
                return self.if_private(store, &syntax.span);
            }
            _ => {
                "name a counter, an attribute, or a number, a truth or a word that `let` has named"
            }
        };
        self.refuse(
            &syntax.span,
            format!("`{}` cannot be changed here", &self.text[syntax.span.clone()]),
            hint,
        )
    }

    fn if_private(&self, store: Typed, span: &Range<usize>) -> Option<Typed> {
        if self.at.private && !matches!(store.expr, Expr::Local(_)) {
            let message =
                format!("`{}` cannot be changed inside `together`", &self.text[span.clone()]);
            return self.refuse(
                span,
                message,
                "steps there may roll nothing and touch only their own seat's zones",
            );
        }
        Some(store)
    }

    /// Its value is the attribute's index, and its type is what that holds.
    pub(super) fn card_attribute(&mut self, syntax: &Syntax) -> Option<Typed> {
        let (program, name) = (&self.checker.program, &self.text[syntax.span.clone()]);
        let printed =
            || program.attribute_ids().filter(|it| program[*it].of.contains(&Bearer::Cards));
        let Some(id) = printed().find(|it| program[*it].label.id.as_str() == name) else {
            let known = printed().map(|it| program[it].label.id.as_str());
            self.checker.report(Problem::unknown(
                self.place(&syntax.span),
                "attribute of cards",
                name,
                known,
            ));
            return None;
        };
        Some(Typed::open(
            Expr::Named(id.0.into(), program[id].noun.as_str().into()),
            program[id].holds,
        ))
    }
}

fn you() -> Typed {
    Typed { expr: Expr::You, holds: Type::Player, access: Access::of_player(Who::You) }
}

fn your_place() -> Typed {
    Typed::open(
        Expr::Attribute(AttributeId::PLACE, Bearer::Players, Box::new(Expr::You)),
        Type::PLACE,
    )
}

fn itself() -> Typed {
    Typed {
        expr: Expr::Role(Role::Actor),
        holds: Type::Figure,
        access: Access::of_player(Who::You),
    }
}

fn kind(card: CardId, words: &str) -> Typed {
    Typed::open(Expr::Named(CardRef::Kind(card).value(), words.into()), Type::Card)
}
