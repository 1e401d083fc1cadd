//! The steps by which a model asks its own questions, and the conditions and costs of what is chosen.

use super::{Asking, Block, Label, LocalId, StatusId};
use crate::Formula;

/// A `choose` or a `choose_one`.
#[derive(Debug)]
pub(crate) struct ChooseStep {
    pub asking: Asking,
    pub among: Among,
    /// The player who chooses, if that is not the acting one.
    pub by: Option<Formula>,
    pub is_optional: bool,
    /// With nothing to choose, it is passed over.
    pub is_if_able: bool,
    /// What runs then. The last leads on to the step after the choice.
    pub otherwise: Block,
    /// With nothing to choose, the rest of the effect is dropped. In the flow that is a fault.
    pub is_in_effect: bool,
    /// It is part of something that the same player has begun: an effect, or an earlier choice.
    pub continues: bool,
    /// What may be chosen depends on cards that not everyone sees. It is asked even if it can only be
    /// declined, since passing over it would tell the others so.
    pub is_secret: bool,
    /// A later choice continues it, and may find nothing to choose.
    pub looks_on: bool,
}

#[derive(Debug)]
pub(crate) enum Among {
    Items { local: LocalId, from: Formula, several: Option<Box<Several>> },
    Options(Vec<ChooseOption>),
}

/// How many things are chosen, one at a time.
#[derive(Debug)]
pub(crate) struct Several {
    pub least: Formula,
    pub most: Formula,
    /// What must hold for all of them together.
    pub so_that: Option<Formula>,
}

#[derive(Debug)]
pub(crate) struct ChooseOption {
    pub label: Label,
    /// Where it is in the model.
    pub path: String,
    pub gate: Gate,
    /// The last leads on to the step after the `choose_one`.
    pub steps: Block,
}

/// The `only_if` and the `cost` of an option or an ability.
#[derive(Debug, Default)]
pub struct Gate {
    pub(crate) condition: Option<Formula>,
    pub(crate) costs: Vec<Cost>,
}

#[derive(Debug)]
pub(crate) struct Cost {
    pub purse: Purse,
    pub amount: Formula,
    /// What is paid, in words.
    pub name: String,
}

#[derive(Debug)]
pub(crate) enum Purse {
    /// A counter or an attribute.
    Store(Formula),
    /// One of the acting figure's.
    Status(StatusId),
}

impl Gate {
    /// Whether it bars nothing and costs nothing.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.condition.is_none() && self.costs.is_empty()
    }
}

impl ChooseOption {
    /// One on a card counts as part of that card.
    pub fn is_reported(&self) -> bool {
        self.path.starts_with("flow") && !self.steps.is_empty()
    }
}

impl ChooseStep {
    pub fn options(&self) -> &[ChooseOption] {
        match &self.among {
            Among::Items { .. } => &[],
            Among::Options(options) => options,
        }
    }

    pub fn formulas(&self) -> Vec<&Formula> {
        let mut formulas: Vec<&Formula> = self.by.iter().collect();
        if let Among::Items { from, several, .. } = &self.among {
            formulas.push(from);
            if let Some(Several { least, most, so_that }) = several.as_deref() {
                formulas.extend([least, most].into_iter().chain(so_that));
            }
        }
        for Gate { condition, costs } in self.options().iter().map(|option| &option.gate) {
            formulas.extend(condition.iter().chain(costs.iter().map(|cost| &cost.amount)));
        }
        formulas
    }
}
