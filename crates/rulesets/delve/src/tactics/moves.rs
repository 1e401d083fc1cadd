//! Thinning the hexes that a move may end on.
//!
//! Each hex is rated once a turn, for just standing there. Going from the best down, one is kept
//! only if it is nearer to something than all that were kept before it. So for every monster and
//! every range, the best hex to hit it from is among them.

use arrayvec::ArrayVec;
use undercroft_engine::{Choice, ChoiceList, Figure, Lookahead, Scene};

use super::distances::{Distances, FAR};
use crate::Delve;
use crate::data::action::Action;
use crate::data::board::SceneExt;
use crate::data::content::Side;
use crate::data::hex::{COLUMNS, Hex, ROWS};

/// The most figures that nearness is measured to.
const FIGURES: usize = 12;
/// A range above this is as good as none.
const FURTHEST: u8 = 6;

/// How far a hex is from each thing that may be wanted. Less is better.
type Remoteness = [u8; FIGURES + 5];

pub struct MoveThinner<'a> {
    distances: &'a Distances,
    /// By hex, and NaN until it is needed.
    ratings: [f32; COLUMNS * ROWS],
}

fn hex_of(choice: &Choice<Action>) -> Hex {
    match choice.action {
        Some(Action::Move { to, .. }) => to,
        _ => Hex::default(),
    }
}

impl<'a> MoveThinner<'a> {
    pub fn new(distances: &'a Distances) -> MoveThinner<'a> {
        MoveThinner { distances, ratings: [f32::NAN; COLUMNS * ROWS] }
    }

    pub fn thin(&mut self, look: &mut Lookahead<Delve>, choices: &mut ChoiceList<Delve>) {
        let Some(hero) = look.scene().actor().filter(|_| choices.len() > 2) else { return };
        let traps = look.scene().board().traps;
        for hex in choices.iter().map(hex_of) {
            if self.ratings[hex.index()].is_nan() {
                let rating = look.rate_altered(|board| board.shift(hero, Side::Hero, hex));
                self.ratings[hex.index()] = if traps.has(hex) { f32::MIN } else { rating };
            }
        }
        let rating = |choice: &Choice<Action>| self.ratings[hex_of(choice).index()];
        choices.sort_unstable_by(|a, b| {
            rating(b).total_cmp(&rating(a)).then(hex_of(a).cmp(&hex_of(b)))
        });

        let scene = look.scene();
        let others = others(&scene, hero);
        let mut least = [u8::MAX; FIGURES + 5];
        choices.retain(|choice| {
            let remoteness = self.remoteness(&scene, &others, hex_of(choice));
            let is_nearer = remoteness.iter().zip(&least).any(|(own, least)| own < least);
            least = std::array::from_fn(|nth| least[nth].min(remoteness[nth]));
            is_nearer
        });
    }

    fn remoteness(&self, scene: &Scene<Delve>, others: &[Hex], hex: Hex) -> Remoteness {
        let (board, mut remoteness) = (scene.board(), [FAR; FIGURES + 5]);
        let [mut beyond_1, mut beyond_2] = [FAR; 2];
        for (other, remoteness) in others.iter().zip(&mut remoteness) {
            let range = self.distances.between(hex, *other).range;
            *remoteness = range.min(FURTHEST);
            beyond_1 -= u8::from(range <= 1);
            beyond_2 -= u8::from(range <= 2);
        }
        remoteness[FIGURES..].copy_from_slice(&[
            beyond_1,
            beyond_2,
            self.distances.to_exit(hex).min(1),
            board.key.map_or(0, |key| self.distances.between(hex, key).range.min(3)),
            u8::from(board.coins[hex.index()] == 0),
        ]);
        remoteness
    }
}

/// The hexes of the monsters, of the other heroes that are hurt, and of the doors to be opened.
fn others(scene: &Scene<Delve>, hero: Figure) -> ArrayVec<Hex, FIGURES> {
    let board = scene.board();
    let is_hurt = |it: &Figure| *it != hero && board.piece(*it).hp < board.piece(*it).full_hp;
    let others = scene.side(true).filter(is_hurt).chain(scene.side(false));
    others
        .map(|other| board.hex(other))
        .chain((board.shut - board.dark).iter())
        .take(FIGURES)
        .collect()
}
