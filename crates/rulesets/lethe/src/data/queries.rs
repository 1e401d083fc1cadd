//! What verbs, questions and views all ask of a scene.

use undercroft_engine::{CardId, Cause, Figure, Play, Scene, Seat};

use crate::Lethe;
use crate::data::content::{Encounter, Intention, Side, Stat};
use crate::data::turn::EntrySource;

pub trait SceneExt<'a> {
    fn encounter(&self) -> &'a Encounter;

    fn side(&self, figure: Figure) -> Side;

    fn printed(&self, figure: Figure, stat: Stat) -> i32;

    /// A hero's equipment. Nobody else has any.
    fn equipment(&self, figure: Figure) -> &'a [CardId];

    /// What a figure's statuses and equipment add to a stat.
    fn bonus(&self, figure: Figure, stat: Stat) -> i32;

    /// As printed with its bonus, and never below 0.
    fn stat(&self, figure: Figure, stat: Stat) -> i32;

    /// The lowest roll that dodges, bonuses counted, if the figure has Dodge.
    fn dodges_on(&self, figure: Figure) -> Option<u16>;

    fn intention(&self, enemy: Figure) -> Option<&'a Intention>;

    /// The card of a die in the tray, or of the potion of the hero whose turn it is.
    fn card_of(&self, source: EntrySource) -> Option<CardId>;

    /// Whether that hero meets its card's condition, and can pay its cost.
    fn may_use(&self, source: EntrySource) -> bool;

    /// Why it could not pay that as well as the costs of what it has planned.
    fn why_too_dear_to_plan(&self, source: EntrySource) -> Option<String>;
}

impl<'a> SceneExt<'a> for Scene<'a, Lethe> {
    fn encounter(&self) -> &'a Encounter {
        &self.rules().encounters[usize::from(self.board().encounter)]
    }

    #[inline]
    fn side(&self, figure: Figure) -> Side {
        self.rules().figure_rules(figure).side
    }

    #[inline]
    fn printed(&self, figure: Figure, stat: Stat) -> i32 {
        let boosted = self.in_play(Some(figure)).is_some() && self.board().piece(figure).boosted;
        let level = &self.rules().figure_rules(figure).levels[usize::from(boosted)];
        level.stats[stat as usize].at(self.players())
    }

    #[inline]
    fn equipment(&self, figure: Figure) -> &'a [CardId] {
        let seat = self.owner(figure).filter(|_| self.side(figure) == Side::Hero);
        seat.map_or(&[], |seat| self.cards(self.own(self.rules().zones.equipment, seat)))
    }

    fn bonus(&self, figure: Figure, stat: Stat) -> i32 {
        let rules = self.rules();
        let held = self.statuses(figure).map(|(status, amount)| {
            rules.status_rules[status.index()].adds.0[stat as usize].saturating_mul(amount)
        });
        let worn = self.equipment(figure).iter().map(|it| rules.card(*it).adds.0[stat as usize]);
        held.chain(worn).fold(0, i32::saturating_add)
    }

    #[inline]
    fn stat(&self, figure: Figure, stat: Stat) -> i32 {
        self.printed(figure, stat).saturating_add(self.bonus(figure, stat)).max(0)
    }

    fn dodges_on(&self, figure: Figure) -> Option<u16> {
        let printed = Some(self.printed(figure, Stat::Dodge)).filter(|printed| *printed > 0)?;
        let bonus = self.bonus(figure, Stat::Dodge).min(self.rules().numbers.most_dodge_bonus);
        // A natural 1 always fails, and a natural 6 always succeeds.
        Some(printed.saturating_sub(bonus).clamp(2, 6) as u16)
    }

    fn intention(&self, enemy: Figure) -> Option<&'a Intention> {
        let (rules, face) = (self.rules(), self.board().piece(enemy).intention?);
        rules.intentions.get(rules.figure_rules(enemy).die[usize::from(face)])
    }

    #[inline]
    fn why_too_dear_to_plan(&self, source: EntrySource) -> Option<String> {
        let (turn, gate) = (&self.board().turn, |source| self.rules().gate(self.card_of(source)?));
        self.why_too_dear(
            gate(source)?,
            turn.plan.iter().filter_map(|it| gate(it.source)),
            self.board().hero(turn.seat?)?,
        )
    }

    #[inline]
    fn may_use(&self, source: EntrySource) -> bool {
        let Some(gate) = self.card_of(source).and_then(|card| self.rules().gate(card)) else {
            return true;
        };
        let hero = self.board().turn.seat.and_then(|seat| self.board().hero(seat));
        hero.is_some_and(|hero| self.allows(gate, hero, Some(hero)))
    }

    #[inline]
    fn card_of(&self, source: EntrySource) -> Option<CardId> {
        let turn = &self.board().turn;
        match source {
            EntrySource::Die(index) => Some(turn.dice.get(usize::from(index))?.card),
            EntrySource::Potion => {
                self.cards(self.own(self.rules().zones.potion, turn.seat?)).last().copied()
            }
        }
    }
}

/// The seat whose steps these are: a hero's own, or an ally's owner's.
pub fn acting_seat(play: &Play<Lethe>) -> Result<Seat, Cause> {
    play.scene().seat().ok_or(Cause::Misuse(&"only a hero or an ally can do this"))
}
