//! Trying the pairs of cards in a hand, and their halves, without trying any twice.

use undercroft_engine::{CardId, ChoiceList, Lookahead};

use crate::Delve;
use crate::data::action::Action;
use crate::data::events::HalfSide;

/// So many of the best pairs are also tried with their slower card leading.
const SWAPPED: usize = 3;

/// Rates each pair with its quicker card leading, and any rest.
pub fn propose(look: &mut Lookahead<Delve>, choices: &ChoiceList<Delve>) {
    let may_lead = |card| choices.iter().any(|choice| choice.action == Some(Action::Lead(card)));
    let mut best: [Option<(f32, [CardId; 2])>; SWAPPED] = [None; SWAPPED];
    for action in choices.iter().filter_map(|choice| choice.action) {
        let Action::Lead(lead) = action else {
            look.after(action, finish);
            continue;
        };
        with_seconds(look, lead, |look, second| {
            let rules = look.scene().rules();
            let initiatives = |card: CardId| (rules.ability(card).map(|it| it.initiative), card);
            if initiatives(lead) > initiatives(second) && may_lead(second) {
                return;
            }
            let mut pair = Some((look.after(Action::Second(second), finish), [lead, second]));
            for kept in &mut best {
                if pair.map(|it| it.0) > kept.map(|it| it.0) {
                    std::mem::swap(kept, &mut pair);
                }
            }
        });
    }
    for (_, [quick, slow]) in best.into_iter().flatten() {
        if may_lead(slow) {
            with_seconds(look, slow, |look, second| {
                if second == quick {
                    look.after(Action::Second(second), finish);
                }
            });
        }
    }
}

fn finish(look: &mut Lookahead<Delve>) -> f32 {
    look.finish(&mut |_, _| ())
}

/// Calls `each` with every card that may follow a lead. A model that asks for none is walked whole.
fn with_seconds(
    look: &mut Lookahead<Delve>,
    lead: CardId,
    mut each: impl FnMut(&mut Lookahead<Delve>, CardId),
) {
    look.after(Action::Lead(lead), |look| {
        look.with_choices(|look, choices| {
            let is_second =
                matches!(choices.first().and_then(|it| it.action), Some(Action::Second(_)));
            if !(is_second && look.goes_on()) {
                finish(look);
                return;
            }
            for choice in choices.iter() {
                if let Some(Action::Second(second)) = choice.action {
                    each(look, second);
                }
            }
        })
    });
}

/// Two basic actions are the same whichever card is on top.
pub fn drop_repeat(look: &Lookahead<Delve>, choices: &mut ChoiceList<Delve>) {
    let is_repeat = look.scene().board().turn.is_some_and(|turn| turn.swapped && !turn.chosen[0]);
    if is_repeat && look.path().len() >= 2 && choices.len() > 1 {
        choices
            .retain(|it| it.action != Some(Action::Half { side: HalfSide::Bottom, basic: true }));
    }
}
