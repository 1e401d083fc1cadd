//! Working out an expression from its tree. [`super::Code`] is quicker, and leaves to this all that
//! has to do with collections, attributes and named values.

use super::{Aggregate, Collection, Expr, Failure, Fold, Items, Operator, Source, Value};
use crate::program::Bearer;
use crate::state::{CardRef, Role};
use crate::vocabulary::MOST_FACT_ARGS;
use crate::{Figure, Lineup, Ruleset, Scene, Seat, budget, limits};

/// Stands for the owner of a zone that is nobody's, such as an enemy's hand.
const NOBODY: Value = Value(-1);

pub(crate) struct Evaluation<'s, R: Ruleset> {
    scene: &'s Scene<'s, R>,
    rolls: &'s [i32],
    items: [i32; limits::NESTED_COLLECTIONS],
    candidates: &'s [i32],
}

impl<'s, R: Ruleset> Evaluation<'s, R> {
    pub fn new(scene: &'s Scene<'s, R>, rolls: &'s [i32]) -> Evaluation<'s, R> {
        Evaluation { scene, rolls, items: Default::default(), candidates: &[] }
    }

    pub fn with_candidates(self, candidates: &'s [i32]) -> Evaluation<'s, R> {
        Evaluation { candidates, ..self }
    }

    /// With one thing of a collection in hand.
    pub fn at(&self, collection: &Collection, item: i32) -> Evaluation<'s, R> {
        let mut items = self.items;
        items[collection.depth] = item;
        Evaluation { items, ..*self }
    }

    /// The commonest parts need no call.
    #[inline(always)]
    pub fn value(&self, expr: &Expr) -> Result<i32, Failure> {
        match expr {
            Expr::Number(number) | Expr::Named(number, _) => Ok(*number),
            Expr::Item(depth, _) => Ok(self.items[*depth]),
            _ => self.work_out(expr),
        }
    }

    #[inline(never)]
    fn work_out(&self, expr: &Expr) -> Result<i32, Failure> {
        let scene = self.scene;
        budget::look_at(1)?;
        Ok(match expr {
            Expr::Absent => 0,
            Expr::Number(number) | Expr::Named(number, _) => *number,
            Expr::Roll(index) => self.rolls[*index],
            Expr::Role(role) => Figure::pack(scene.roles.get(*role)),
            Expr::OwnTarget => Figure::pack(scene.roles.get(Role::Target)),
            Expr::Amount => scene.roles.amount,
            Expr::Counter(counter) => scene.state.counters[counter.index()],
            Expr::Fact(fact, args) => {
                let mut values = [Value::default(); MOST_FACT_ARGS];
                for (value, arg) in values.iter_mut().zip(args) {
                    *value = Value(self.value(arg)?);
                }
                (scene.game.vocabulary.facts[*fact])(scene, values)
            }
            Expr::Not(inner) => self.value(inner)? ^ 1,
            Expr::Binary(operator, sides) => match (operator, self.value(&sides[0])?) {
                (Operator::And, 0) => 0,
                (Operator::Or, 1) => 1,
                (_, left) => operator.apply(left, self.value(&sides[1])?)?,
            },
            Expr::If(parts) => {
                self.value(&parts[if self.value(&parts[0])? == 0 { 2 } else { 1 }])?
            }
            Expr::Local(local) => scene.locals(*local).next_back().unwrap_or(0),
            Expr::Item(depth, _) => self.items[*depth],
            Expr::You => Value::of_seat(scene.you()).0,
            Expr::Attribute(attribute, Bearer::Cards, card) => {
                let kind = scene.kind_of(CardRef::of(self.value(card)?));
                kind.map_or(0, |kind| scene.program()[kind].printed(*attribute))
            }
            Expr::Attribute(attribute, bearer, holder) => {
                scene.attribute(*attribute, *bearer, Value(self.value(holder)?))
            }
            Expr::Owner(figure) => {
                let figure = Value(self.value(figure)?).figure();
                let is_acting = figure.is_some() && figure == scene.actor_or_fallen();
                let owner = figure.and_then(|figure| scene.owner(figure));
                Value::of_seat(owner.or(scene.seat().filter(|_| is_acting))).0
            }
            Expr::FigureOf(player) => {
                let seat = Value(self.value(player)?).seat();
                Figure::pack(seat.and_then(|seat| scene.state.roster.figure_of(seat)))
            }
            Expr::Neighbour(player, seats) => {
                let players = scene.players();
                let next = |it: Seat| (it.index() as i32 + seats).rem_euclid(players.into());
                Value(self.value(player)?).seat().map_or(0, |seat| next(seat) + 1)
            }
            Expr::ZoneOf(first, place) if scene.program()[*first].of_place.is_some() => {
                let own =
                    Value(self.value(place)?).place().map(|it| i32::from(first.0) + it as i32);
                own.unwrap_or(Value::of_zone(*first, NOBODY).0)
            }
            Expr::ZoneOf(zone, player) => {
                let owner = Some(Value(self.value(player)?)).filter(|it| it.seat().is_some());
                Value::of_zone(*zone, owner.unwrap_or(NOBODY)).0
            }
            Expr::SameCard(cards) => {
                let [one, other] = [self.value(&cards[0])?, self.value(&cards[1])?];
                scene.is_same_card(CardRef::of(one), CardRef::of(other)).into()
            }
            Expr::Over(all) => self.aggregate(all)?,
            Expr::Worded(inner, _) | Expr::Announced(inner) => self.value(inner)?,
        })
    }

    /// All that a collection has before its `where` is applied.
    pub fn unfiltered(&self, collection: &Collection) -> Result<Items, Failure> {
        let (scene, mut items) = (self.scene, Items::new());
        let seats = || Seat::all(scene.players());
        match &collection.source {
            Source::Zone(zone) => scene.list_cards(Value(self.value(zone)?), &mut items),
            Source::Group(index) => {
                let mut lineup = Lineup::new();
                (scene.game.vocabulary.groups[*index])(scene, &mut lineup);
                items.extend(lineup.into_iter().map(|it| Figure::pack(Some(it))));
            }
            Source::Listing(index) => (scene.game.vocabulary.listings[*index])(scene, &mut items),
            Source::Players => items.extend(seats().map(|it| i32::from(it.number()))),
            Source::OtherPlayers => {
                if let Some(own) = scene.you() {
                    let others = seats().cycle().skip(own.index() + 1).take_while(|it| *it != own);
                    items.extend(others.map(|it| i32::from(it.number())));
                }
            }
            Source::Range([least, most]) => {
                items.extend((self.value(least)?..=self.value(most)?).take(limits::ITEMS + 1));
                if items.len() > limits::ITEMS {
                    return Err(Failure::TooManyItems);
                }
            }
            Source::Words(attribute) => {
                items.extend(1..=scene.program()[*attribute].words.len() as i32)
            }
            Source::Chosen(local) => items.extend(scene.locals(*local).take(limits::ITEMS)),
            Source::Candidates(_) => items.extend(self.candidates.iter().copied()),
            Source::Within(inner) => items = self.items(inner)?,
            Source::Listed(listed) => {
                for item in listed {
                    items.push(self.value(item)?);
                }
            }
        }
        if collection.holds.may_be_none() && !matches!(collection.source, Source::Zone(_)) {
            items.retain(|item| *item != 0);
        }
        budget::look_at(items.len() as u32)?;
        Ok(items)
    }

    #[inline(always)]
    pub fn admits(&self, collection: &Collection, item: i32) -> Result<bool, Failure> {
        let Some(filter) = &collection.filter else { return Ok(true) };
        Ok(self.at(collection, item).work_out(filter)? != 0)
    }

    pub fn items(&self, collection: &Collection) -> Result<Items, Failure> {
        let (mut items, mut failed) = (self.unfiltered(collection)?, Ok(()));
        items.retain(|item| {
            self.admits(collection, *item).map_err(|it| failed = Err(it)) == Ok(true)
        });
        failed.map(|()| items)
    }

    #[inline(never)]
    fn aggregate(&self, all: &Aggregate) -> Result<i32, Failure> {
        // Most go through a zone or the words of an attribute, which need no list.
        let span = match all.over.source {
            Source::Zone(ref zone) => self.scene.span_of_cards(Value(self.value(zone)?)),
            Source::Words(of) => Some(1..self.scene.program()[of].words.len() as i32 + 1),
            _ => None,
        };
        let Some(span) = span else {
            let mut items = self.unfiltered(&all.over)?;
            if all.fold == Fold::Top {
                items.reverse();
            }
            return self.fold(all, items.iter().copied());
        };
        budget::look_at(span.len() as u32)?;
        match all.fold {
            Fold::Count if all.over.filter.is_none() => Ok(span.len() as i32),
            Fold::Top => self.fold(all, span.rev()),
            _ => self.fold(all, span),
        }
    }

    /// For its top, `items` come from the top down.
    #[inline]
    fn fold(
        &self,
        Aggregate { fold, of, over }: &Aggregate,
        items: impl Iterator<Item = i32>,
    ) -> Result<i32, Failure> {
        let (mut found, mut best, mut values) = (None, None, Items::new());
        for item in items {
            if !self.admits(over, item)? {
                continue;
            }
            let value = match of {
                Some(of) => self.at(over, item).work_out(of)?,
                None => item,
            };
            let before = found.unwrap_or(0);
            found = Some(match fold {
                Fold::Items | Fold::Count => before + 1,
                Fold::Sum => value.saturating_add(before),
                Fold::Min => value.min(found.unwrap_or(value)),
                Fold::Max => value.max(found.unwrap_or(value)),
                Fold::Any => return Ok(1),
                Fold::All if value == 0 => return Ok(0),
                Fold::First => return Ok(item),
                Fold::Top | Fold::Bottom => return Ok(self.scene.end_of_pile(over, item, *fold)),
                Fold::Highest if best.is_none_or(|best| value > best) => item,
                Fold::Lowest if best.is_none_or(|best| value < best) => item,
                Fold::Different if !values.contains(&value) => {
                    values.push(value);
                    before + 1
                }
                Fold::All | Fold::Highest | Fold::Lowest | Fold::Different => continue,
            });
            best = Some(value);
        }
        Ok(found.unwrap_or(i32::from(*fold == Fold::All)))
    }
}
