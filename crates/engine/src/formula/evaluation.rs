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

    #[inline(never)]
    pub fn value(&self, expr: &Expr) -> Result<i32, Failure> {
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
                for number in self.value(least)?..=self.value(most)? {
                    items.try_push(number).map_err(|_| Failure::TooManyItems)?;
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

    pub fn admits(&self, collection: &Collection, item: i32) -> Result<bool, Failure> {
        let filter = collection.filter.as_ref();
        filter.map_or(Ok(true), |filter| Ok(self.at(collection, item).value(filter)? != 0))
    }

    pub fn items(&self, collection: &Collection) -> Result<Items, Failure> {
        let (mut items, mut failed) = (self.unfiltered(collection)?, Ok(()));
        items.retain(|item| {
            self.admits(collection, *item).map_err(|it| failed = Err(it)) == Ok(true)
        });
        failed.map(|()| items)
    }

    #[inline(never)]
    fn aggregate(&self, Aggregate { fold, of, over }: &Aggregate) -> Result<i32, Failure> {
        let items = self.items(over)?;
        let mut values = items.clone();
        for (value, of) in values.iter_mut().zip(of.iter().cycle()) {
            *value = self.at(over, *value).value(of)?;
        }
        let with =
            |value: Option<&i32>| Some(items[values.iter().position(|it| Some(it) == value)?]);
        let end = |card: Option<&i32>| card.map(|it| self.scene.end_of_pile(over, *it, *fold));
        let found = match fold {
            Fold::Items | Fold::Count => Some(items.len() as i32),
            Fold::Sum => values.iter().copied().reduce(i32::saturating_add),
            Fold::Min => values.iter().copied().min(),
            Fold::Max => values.iter().copied().max(),
            Fold::Any => Some(i32::from(!items.is_empty())),
            Fold::All => Some(i32::from(!values.contains(&0))),
            Fold::Highest => with(values.iter().max()),
            Fold::Lowest => with(values.iter().min()),
            Fold::First => items.first().copied(),
            Fold::Top => end(items.last()),
            Fold::Bottom => end(items.first()),
            Fold::Different => {
                values.sort_unstable();
                Some(values.chunk_by(i32::eq).count() as i32)
            }
        };
        Ok(found.unwrap_or(0))
    }
}
