//! What a bot sees of single cards: which lie where, what a zone's have in common, and what clues have told.

use smallvec::SmallVec;

use super::{Features, Layout, Section, Table};
use crate::program::{AttributeId, Bearer};
use crate::{
    CardId, Program, Ruleset, Scene, Seat, SeatSet, SeenBy, Type, ZoneId, columns, limits,
};

/// Cards get features in so many zones.
const ZONES: usize = 12;
/// A number that is printed on cards is tallied by value below this.
const VALUES: usize = limits::WORDS + 1;

columns! {
    /// In the seat's own copy of a zone or a shared one, or in another's.
    Card { own, others, on_top }
    /// One attribute over the cards of a zone. `pairs` counts those that are alike in it.
    Trait { pairs, different, sum, most, least, top }
    /// How many of them have each of its words. Those past the eighth share these.
    Words { first, second, third, fourth, fifth, sixth, seventh, eighth }
    /// A card in another's hand that its holder has seen, or has been told one or two things of.
    Told { seen, once, twice }
    /// In the seat's own hand or in others': the cards that their holders have been told one thing of, two things,
    /// or only what they are not.
    Clued { once, twice, only_not, others_once, others_twice, others_only_not }
}

struct ZoneTables {
    zone: ZoneId,
    cards: Table<Card>,
    /// For the seat's own copy or a shared one, and for others'.
    traits: Vec<(Table<Trait>, Table<Words>)>,
}

pub(super) struct CardSenses {
    zones: Vec<ZoneTables>,
    /// Each attribute of cards. A number has what makes its largest value 1.
    attributes: Vec<(AttributeId, Option<f32>)>,
    /// Where players may not see their own cards.
    clues: Option<(Table<Told>, Table<Clued>)>,
}

impl CardSenses {
    pub fn of(program: &Program, layout: &mut Layout) -> CardSenses {
        let zones = program
            .zone_ids()
            .filter(|it| program.tracks_cards && !layout.described_zones.contains(it))
            .filter(|it| program[*it].of_place.is_none());
        let zones: Vec<ZoneId> = zones.take(ZONES).collect();
        let mut tables = |zone: ZoneId| {
            let id = program[zone].label.id;
            let cards = layout.table(&format!("in_{id}"), Section::Cards);
            let mut traits = |whose: &str| {
                let traits = layout.table(&format!("traits_of_{whose}_{id}"), Section::Attributes);
                (traits, layout.table(&format!("words_of_{whose}_{id}"), Section::Attributes))
            };
            let holders = if program[zone].per_player { &["own", "others"][..] } else { &["own"] };
            ZoneTables { zone, cards, traits: holders.iter().map(|it| traits(it)).collect() }
        };
        let scaled = |it: AttributeId| {
            let largest =
                program.cards.iter().map(|card| card.printed(it).unsigned_abs()).fold(1, u32::max);
            (it, (program[it].holds == Type::Number).then_some(1.0 / largest as f32))
        };
        let is_printed = |it: &AttributeId| {
            let is_place = *it == AttributeId::PLACE && !program.places.is_empty();
            program[*it].of.contains(&Bearer::Cards) && !is_place
        };
        CardSenses {
            zones: zones.into_iter().map(&mut tables).collect(),
            attributes: program.attribute_ids().filter(is_printed).map(scaled).collect(),
            clues: program.zones.iter().any(|it| it.seen_by == SeenBy::Others).then(|| {
                (layout.table("told", Section::Cards), layout.table("clued", Section::Game))
            }),
        }
    }

    pub fn has(&self, zone: ZoneId) -> bool {
        self.zones.iter().any(|it| it.zone == zone)
    }

    pub fn sense<R: Ruleset>(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        let (program, piles, eyes) = (scene.program(), &scene.state.piles, SeatSet::only(seat));
        let mut seen = SmallVec::<[CardId; 128]>::new();
        for ZoneTables { zone, cards, traits } in &self.zones {
            let declared = &program[*zone];
            for owner in Seat::all(if declared.per_player { scene.players() } else { 1 }) {
                let (pile, is_own) =
                    (scene.own(*zone, owner), !declared.per_player || owner == seat);
                let (all, is_open) =
                    (piles.range(pile), program.seers(pile, scene.players()).meets(eyes));
                seen.clear();
                for position in
                    all.clone().filter(|it| is_open || piles.marks[*it].seen.meets(eyes))
                {
                    let is_on_top = position + 1 == all.end
                        && !declared.per_player
                        && (!declared.shuffled || piles.layer_at(position).len() == 1);
                    let card = Card {
                        own: is_own.into(),
                        others: (!is_own).into(),
                        on_top: is_on_top.into(),
                    };
                    features.add(cards, piles.all()[position].index(), card);
                    seen.push(piles.all()[position]);
                }
                if !seen.is_empty() {
                    self.sense_traits(program, &seen, &traits[usize::from(!is_own)], features);
                }
            }
        }
        self.sense_clues(scene, seat, features);
    }

    fn sense_traits(
        &self,
        program: &Program,
        cards: &[CardId],
        (traits, words): &(Table<Trait>, Table<Words>),
        features: &mut Features,
    ) {
        for &(attribute, scale) in &self.attributes {
            let (mut tally, mut by_word) = ([0_u16; VALUES], [0.0; 8]);
            let mut all = Trait { least: f32::MAX, most: f32::MIN, ..Trait::default() };
            let values = cards.iter().map(|card| program[*card].printed(attribute));
            for value in values.filter(|it| *it != 0) {
                let alike = &mut tally[value.unsigned_abs() as usize % VALUES];
                (all.pairs, all.different) =
                    (all.pairs + f32::from(*alike), all.different + f32::from(*alike == 0));
                *alike += 1;
                by_word[(value - 1) as usize % 8] += 1.0;
                all.top = value as f32 * scale.unwrap_or(0.0);
                (all.sum, all.most, all.least) =
                    (all.sum + all.top, all.most.max(all.top), all.least.min(all.top));
            }
            if all.different == 0.0 {
                continue;
            }
            // Each grows with the zone, and must stay small in a large one.
            let share = 1.0 / (program.cards.len() as f32).sqrt().max(3.0);
            let (pairs, different, sum) =
                (2.0 * share * all.pairs.sqrt(), share * all.different, 2.0 * share * all.sum);
            features.add(traits, attribute.index(), Trait { pairs, different, sum, ..all });
            if scale.is_none() {
                let [first, second, third, fourth, fifth, sixth, seventh, eighth] =
                    by_word.map(|it| it * share);
                features.add(
                    words,
                    attribute.index(),
                    Words { first, second, third, fourth, fifth, sixth, seventh, eighth },
                );
            }
        }
    }

    fn sense_clues<R: Ruleset>(&self, scene: &Scene<R>, seat: Seat, features: &mut Features) {
        let Some((each, in_all)) = &self.clues else { return };
        let (program, piles, mut all) = (scene.program(), &scene.state.piles, [[0.0; 3]; 2]);
        for zone in program.zone_ids().filter(|it| program[*it].seen_by == SeenBy::Others) {
            for holder in Seat::all(scene.players()) {
                for position in piles.range(scene.own(zone, holder)) {
                    let clues =
                        piles.clues.iter().filter(|it| usize::from(it.position) == position);
                    let told = clues.clone().filter(|it| it.holds).count();
                    let counts = [told >= 1, told >= 2, told == 0 && clues.count() > 0];
                    let sums = all[usize::from(holder != seat)].iter_mut();
                    sums.zip(counts).for_each(|(sum, is)| *sum += 0.3 * f32::from(is));
                    let seen = scene.is_seen(position, SeatSet::only(holder));
                    if holder != seat && (seen || told > 0) {
                        let told = Told {
                            seen: seen.into(),
                            once: counts[0].into(),
                            twice: counts[1].into(),
                        };
                        features.add(each, piles.all()[position].index(), told);
                    }
                }
            }
        }
        let [[once, twice, only_not], [others_once, others_twice, others_only_not]] = all;
        features.add(
            in_all,
            0,
            Clued { once, twice, only_not, others_once, others_twice, others_only_not },
        );
    }
}
