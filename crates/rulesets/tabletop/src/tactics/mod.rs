//! What the bots see of a map, and of a model's hints. The engine shows them cards, counters and attributes.

use arrayvec::ArrayVec;
use undercroft_engine::{
    AttributeId, Bearer, Effort, Features, Figure, Game, Holder, Layout, Scene, Seat, Section,
    Table, Tactics, Urgency, ZoneId, columns, limits, ramp, squashed,
};

use crate::Tabletop;

columns! {
    /// One attribute of one place.
    Tokens { some, two, three, amount }
    /// The same over all places, and how near the nearest pawn and the seat's own are to those that have any.
    Spread { some, two, three, near_some, near_two, near_three, own_nearest, here }
    Pawns { own, others, figures }
    /// A card that lies at a place: whether the seat's own pawn is there, and how near it and the nearest are.
    Lying { here, near_own, near_any }
    Hint { some, two, three, below_zero, small, large }
}

pub struct BotData {
    tokens: Vec<(AttributeId, Table<Tokens>, Table<Spread>)>,
    pawns: Table<Pawns>,
    /// For each `per_place` zone, by its first copy.
    lying: Vec<(ZoneId, Table<Lying>)>,
    hints: Vec<Table<Hint>>,
}

impl Tactics for Tabletop {
    const NETWORKS: &'static [&'static str] = &["game"];
    const ROLES: &'static [&'static str] = &["figure"];
    const URGENCY: Urgency = Urgency { worth: 0.5, discount: 0.002 };

    type BotData = BotData;

    fn effort(_: u8) -> Effort {
        Effort { practice: 500, playouts: 48, depth: 7 }
    }

    fn prepare(game: &Game<Tabletop>, layout: &mut Layout) -> BotData {
        let program = game.program();
        let on_places =
            program.attribute_ids().filter(|it| program[*it].of.contains(&Bearer::Places));
        let tokens = on_places.map(|it| {
            let id = program[it].label.id;
            (
                it,
                layout.table(&format!("{id}_at"), Section::Places),
                layout.table(&format!("{id}_in_all"), Section::Game),
            )
        });
        BotData {
            tokens: tokens.collect(),
            pawns: layout.table("pawns", Section::Places),
            lying: program
                .zone_ids()
                .filter_map(|zone| {
                    let (all, _) = program[zone].of_place.as_ref().filter(|it| it.1 == 0)?;
                    Some((zone, layout.table(&format!("lying_in_{}", all.id), Section::Cards)))
                })
                .collect(),
            hints: game
                .rules()
                .hints
                .iter()
                .map(|(id, _)| layout.table(&format!("hint_{id}"), Section::Game))
                .collect(),
        }
    }

    #[inline]
    fn sense(data: &BotData, scene: &Scene<Tabletop>, seat: Seat, features: &mut Features) {
        features.progress = scene.score().map_or(0.0, |score| squashed(score.max(0) as f32, 20.0));
        for (table, (_, hint)) in data.hints.iter().zip(&scene.rules().hints) {
            let value = scene.number_for(hint, seat) as f32;
            let [some, two, three] = [1.0, 2.0, 3.0].map(|it| f32::from(value >= it));
            let (small, large) = (squashed(value, 4.0), squashed(value, 30.0));
            features.add(
                table,
                0,
                Hint { some, two, three, below_zero: f32::from(value < 0.0), small, large },
            );
        }
        if !scene.program().places.is_empty() {
            data.sense_map(scene, seat, features);
        }
    }

    fn holder(_: &BotData, _: &Scene<Tabletop>, _: Figure) -> Holder {
        Holder::default()
    }
}

impl BotData {
    fn sense_map(&self, scene: &Scene<Tabletop>, seat: Seat, features: &mut Features) {
        let (map, own) = (&scene.rules().map, scene.place_of_player(seat));
        let mut pawns = ArrayVec::<usize, { limits::SEATS }>::new();
        for (other, place) in
            Seat::all(scene.players()).filter_map(|it| Some((it, scene.place_of_player(it)?)))
        {
            pawns.push(place);
            features.add(
                &self.pawns,
                place,
                Pawns { own: (other == seat).into(), others: (other != seat).into(), figures: 0.0 },
            );
        }
        for place in scene.figures().filter_map(|it| scene.place_of_figure(it)) {
            features.add(&self.pawns, place, Pawns { figures: 1.0, ..Pawns::default() });
        }
        // From the seat's own pawn, and from the nearest.
        let nearness = |place: usize| {
            let from = |pawn: &usize| ramp(map.distance(*pawn, place).into(), 5.0, 0.0);
            (own.as_ref().map_or(0.0, from), pawns.iter().map(from).fold(0.0, f32::max))
        };
        for (zone, table) in &self.lying {
            for place in 0..map.links.len() {
                for card in scene.seen_at(*zone, place, seat) {
                    let (near_own, near_any) = nearness(place);
                    features.add(
                        table,
                        card.index(),
                        Lying { here: (own == Some(place)).into(), near_own, near_any },
                    );
                }
            }
        }
        for (attribute, each, in_all) in &self.tokens {
            let mut all = Spread::default();
            for (place, held) in scene.at_places(*attribute).enumerate().filter(|it| it.1 != 0) {
                let held = held as f32;
                let [some, two, three] = [1.0, 2.0, 3.0].map(|it| f32::from(held >= it));
                features.add(each, place, Tokens { some, two, three, amount: squashed(held, 6.0) });
                let (own, near) = nearness(place);
                all = Spread {
                    some: all.some + 0.25 * some,
                    two: all.two + 0.5 * two,
                    three: all.three + 0.5 * three,
                    near_some: all.near_some + 0.25 * near * some,
                    near_two: all.near_two + 0.5 * near * two,
                    near_three: all.near_three + 0.5 * near * three,
                    own_nearest: all.own_nearest.max(own),
                    here: all.here + f32::from(own == 1.0) * squashed(held, 2.0),
                };
            }
            features.add(in_all, 0, all);
        }
    }
}
