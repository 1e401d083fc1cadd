//! What each card's lines are worth to each hero, learnt by trying them in a few practice games.

use undercroft_engine::{
    Block, CardId, Determinization, Figure, Game, KindId, Lookahead, Policy, Rng, Scene, SeatSet,
    Trial, TypicalRolls,
};

use super::planning::best_entry;
use super::score::{count_verbs, gain_of_new_intentions, score_after_turn};
use super::weights::W;
use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{CardSort, Face, Side};
use crate::data::turn::{Die, EntrySource, PlanEntry};

/// The turns that are sampled for each hero, and a bound on the practice for a game that has few.
const SAMPLES: u32 = 200;
const MOST_DECISIONS: u32 = 40_000;
/// More than any line costs.
const PLENTY: i32 = 100;

#[derive(Clone, Default)]
pub struct BotData {
    /// By kind of figure and then by card: the mean gain of its plain line and of its boosted one.
    /// Empty for what is no hero.
    gains: Vec<Vec<[f32; 2]>>,
}

impl BotData {
    pub fn learn(game: &Game<Lethe>, players: u8) -> BotData {
        let (rules, novice) = (game.rules(), BotData::default());
        let heroes = rules.figures.iter().filter(|it| it.side == Side::Hero).count() as u32;
        let mut data = BotData { gains: vec![Vec::new(); rules.figures.len()] };
        let mut samples = vec![0; rules.figures.len()];
        let (mut rng, mut choices, mut left) =
            (Rng::new(0, "practice"), Vec::new(), MOST_DECISIONS);
        while samples.iter().sum::<u32>() < SAMPLES * heroes && left > 0 {
            let Ok(state) = game.start(players, &mut rng, None) else { break };
            let Ok(mut world) = game.observe(&state, SeatSet::ALL).determinize(&mut rng) else {
                break;
            };
            let mut policy = Policy::<Lethe>::new(game, &novice);
            left -= 1;
            while left > 0 && world.decision(&mut choices).is_ok() && !choices.is_empty() {
                left -= 1;
                let hero =
                    planner(&world.scene()).filter(|it| samples[it.kind().index()] < SAMPLES);
                if let Some(hero) = hero {
                    samples[hero.kind().index()] += 1;
                    data.sample(&world, hero.kind(), samples[hero.kind().index()]);
                }
                let chosen = match choices[0].action {
                    Some(Action::Hero(_)) => rng.below(choices.len()),
                    _ => policy.choose(&world, &choices),
                };
                if world.play(choices[chosen], &mut rng).is_err() {
                    break;
                }
            }
        }
        data
    }

    /// Adds the `nth` try of every card that this hero could come by.
    fn sample(&mut self, world: &Determinization<Lethe>, hero: KindId, nth: u32) {
        let scene = world.scene();
        let (rules, gains) = (scene.rules(), &mut self.gains[hero.index()]);
        gains.resize(rules.cards.len(), [0.0; 2]);
        let idle = score_after_turn(&mut world.clone());
        let is_in_a_kit = |card| rules.figures.iter().any(|it| it.kit.contains(&card));
        for id in scene.program().card_ids() {
            let card = rules.card(id);
            if let Some(('B', first)) = card.twin {
                gains[id.index()] = gains[first.index()];
            } else if rules.figures[hero.index()].kit.contains(&id) || !is_in_a_kit(id) {
                for (face, mean) in
                    [Face::Plain, Face::Boosted].into_iter().zip(&mut gains[id.index()])
                {
                    let gain =
                        try_line(world, id, face).map_or(0.0, |score| (score - idle).max(0.0));
                    *mean += (gain - *mean) / nth as f32;
                }
            }
        }
    }

    /// The mean gain of a card's line. Before any practice, its price has to do.
    pub fn gain(&self, rules: &Lethe, hero: Figure, card: CardId, boosted: bool) -> f32 {
        let learnt = self.gains.get(hero.kind().index()).and_then(|gains| gains.get(card.index()));
        let price = rules.card(card).cost + rules.card(card).buy.unwrap_or(0);
        learnt.map_or(W.by_price * price as f32, |gains| gains[usize::from(boosted)])
    }
}

/// The hero whose plan has just been opened.
fn planner(scene: &Scene<Lethe>) -> Option<Figure> {
    let turn = &scene.board().turn;
    let is_fresh =
        turn.may_buy && turn.plan.is_empty() && turn.armed.is_none() && !turn.dice.is_empty();
    scene.board().hero(turn.seat.filter(|_| is_fresh)?)
}

/// The score after a turn in which this card's line came up on one more die, and was used for free.
fn try_line(world: &Determinization<Lethe>, card: CardId, face: Face) -> Option<f32> {
    let printed = world.rules().card(card);
    let face = printed.faces?.iter().position(|it| *it == face)? as u8;
    let mut world = world.clone();
    let turn = &mut world.board_mut().turn;
    (turn.dice[0], turn.energy) = (Die { card, face: Some(face), ..Die::default() }, PLENTY);
    if printed.sort != CardSort::Trick {
        let entry = PlanEntry { source: EntrySource::Die(0), ..PlanEntry::default() };
        return Some(best_entry(&Lookahead::new(&world, &mut world.clone()), &[], entry)?.1);
    }
    let boosted = printed.faces?[usize::from(face)] == Face::Boosted;
    try_trick(world, printed.lines[usize::from(boosted)])
}

/// A trick may change the dice, which no score sees, so what it gives is counted instead.
fn try_trick(mut world: Determinization<Lethe>, line: Block) -> Option<f32> {
    let (before, hero) = (world.scene().board().turn, world.scene().actor()?);
    let rerolls = count_verbs(&world.scene(), line, "reroll");
    let mut spare = world.clone();
    let lookahead = Lookahead::new(&world, &mut spare);
    let intentions = gain_of_new_intentions(&lookahead, line);
    if rerolls > 0.0 || intentions.is_some() {
        let gain = W.reroll * rerolls + intentions.unwrap_or(0.0);
        return Some(lookahead.on_copy(score_after_turn) + gain);
    }
    _ = world.run(Trial::Steps { steps: line, actor: hero }, &mut TypicalRolls::default(), None);
    let now = world.scene().board().turn;
    let (energy, dice) = (now.energy - before.energy, now.dice.len() - before.dice.len());
    Some(score_after_turn(&mut world) + W.trick_energy * energy as f32 + W.extra_die * dice as f32)
}
