//! A campaign as features. Hit points and damage are in units of a middling monster's hit points.
//!
//! A hero whose turn is under way is seen as if it had ended. Of another seat's cards, only what
//! all know is seen: its hand and its played cards count as one.

use undercroft_engine::{
    CardId, Features, Figure, Game, Holder, Layout, Scene, Seat, Section, Table, columns, median,
    ramp,
};

use super::distances::{Distances, FAR};
use super::threats::{Bonuses, Exposure, Exposures, Threats, exposures};
use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Goal, Scenario, Stat};
use crate::data::hex::Hex;
use crate::rules::hands;

columns! {
    Health { standing, life, hp_low, hp_middle, hp_high, to_act, is_deciding, resting }
    Danger { now, peril, doom, statuses, next, next_peril, next_doom, nearly }
    Ground { beside, beside_more, at_2, at_3, at_4, steps, far, frailty_near, to_boss, to_friend }
    Way { to_exit, on_exit, haste, too_late, to_key, key_haste, to_coin }
    /// `stamina` is the rounds that its cards can last.
    Cards { hand, must_rest, last_pair, stamina, stamina_low, stamina_spent, stamina_short }
    Stats { melee, ranged, range, steps, shield, frailty }
    Sheet { gold, rich, xp, level, shopping }
    Card { held, lost }
    /// One of the deciding seat's two, and how its hero stands.
    Played { one, leads, beside, near, far, hurt, to_lose }
    Order { initiative, early, late, late_in_danger }
    Item { first_seat, second_seat, later_seat }
    Monsters { count, hp, frailty, last_gasp, engaged, close, shield }
    Stage { for_boss, choosing, after_1, after_2, round, rounds_4, rounds_2, key_found, progress, nearly_won, monsters, monster_hp }
}

/// What a key counts for in progress, beside a scenario.
const KEY: f32 = 0.6;
/// The setback of a lost try. With none, a bot spends its first tries on gathering gold, and keeps
/// that habit in an edited game that has no need of any.
const RETRY: f32 = 0.3;

/// What opening a door counts for, beside defeating a middling monster.
const DOOR: f32 = 1.0;

pub struct BotData {
    /// How many scenarios have one.
    keys: f32,
    /// One over the unit.
    per_hp: f32,
    /// One over a middling price.
    per_gold: f32,
    /// By scenario, with what there is to do at its start.
    distances: Vec<(Distances, f32)>,
    health: Table<Health>,
    danger: Table<Danger>,
    ground: Table<Ground>,
    way: Table<Way>,
    cards: Table<Cards>,
    stats: Table<Stats>,
    sheet: Table<Sheet>,
    card: Table<Card>,
    played: Table<Played>,
    order: Table<Order>,
    item: Table<Item>,
    monsters: Table<Monsters>,
    stage: Table<Stage>,
}

/// The steps that heroes on these hexes have to go to escape. The nearest fetches the key first.
fn steps_to_escape(
    distances: &Distances,
    heroes: impl Iterator<Item = Hex> + Clone,
    key: Option<Hex>,
) -> f32 {
    let detour = |key: Hex| {
        let nearest = heroes.clone().min_by_key(|hex| distances.between(*hex, key).steps)?;
        let by_key = distances.between(nearest, key).steps + distances.to_exit(key);
        Some(f32::from(by_key.saturating_sub(distances.to_exit(nearest))))
    };
    let straight: f32 = heroes.clone().map(|hex| f32::from(distances.to_exit(hex))).sum();
    (straight + key.and_then(detour).unwrap_or(0.0)) / heroes.count().max(1) as f32
}

impl BotData {
    pub fn new(game: &Game<Delve>, layout: &mut Layout) -> BotData {
        let (rules, zones) = (game.rules(), game.rules().zones);
        let per_hp = 1.0
            / median(
                rules
                    .figures
                    .iter()
                    .filter_map(|it| Some(it.monster().filter(|it| !it.is_ally)?.hp)),
            );
        let prepared = |scenario: &Scenario| {
            let distances = Distances::of(scenario);
            let monsters =
                scenario.monsters.iter().filter_map(|it| rules.figures[it.0.index()].monster());
            let to_slay = monsters.filter(|it| it.boss || scenario.goal == Goal::Slay);
            let to_do = match scenario.goal {
                Goal::Escape => {
                    steps_to_escape(&distances, scenario.starts.iter().copied(), scenario.key)
                }
                _ => {
                    to_slay.map(|it| it.hp as f32 * per_hp).sum::<f32>()
                        + DOOR * scenario.doors.len() as f32
                }
            };
            (distances, to_do.max(0.01))
        };
        layout.describes_zones([zones.hand, zones.played, zones.discard, zones.lost]);
        layout.describes_zones(zones.modifiers.into_iter().flat_map(<[_; 2]>::from));
        layout.describes_amounts(|it| {
            rules.status_rules[it.index()].adds.iter().any(|adds| *adds != 0)
        });
        BotData {
            keys: rules.scenarios.iter().filter(|it| it.key.is_some()).count() as f32,
            per_hp,
            per_gold: 1.0 / median(rules.status_rules.iter().filter_map(|it| it.price)),
            distances: rules.scenarios.iter().map(prepared).collect(),
            health: layout.table("health", Section::Figures),
            danger: layout.table("danger", Section::Figures),
            ground: layout.table("ground", Section::Figures),
            way: layout.table("way", Section::Figures),
            cards: layout.table("cards", Section::Figures),
            stats: layout.table("stats", Section::Figures),
            sheet: layout.table("sheet", Section::Figures),
            card: layout.table("card", Section::Cards),
            played: layout.table("played", Section::Cards),
            order: layout.table("order", Section::Figures),
            item: layout.table("item", Section::Statuses),
            monsters: layout.table("monsters", Section::Figures),
            stage: layout.table("stage", Section::Game),
        }
    }

    #[inline]
    pub fn distances(&self, scene: &Scene<Delve>) -> &Distances {
        &self.distances[usize::from(scene.board().scenario)].0
    }

    #[inline]
    fn share(&self, amount: impl Into<i32>) -> f32 {
        amount.into() as f32 * self.per_hp
    }

    #[inline]
    pub fn holder(&self, scene: &Scene<Delve>, figure: Figure) -> Holder {
        let printed = scene.rules().monster(figure).filter(|it| !it.is_ally);
        let Some(printed) = printed else { return Holder::default() };
        let piece = scene.board().piece(figure);
        let is_in_reach = |hero: Figure| {
            let between = self.distances(scene).between(piece.hex, scene.board().hex(hero));
            between.steps_to_hit(printed.range) <= printed.steps
        };
        let attack = if scene.side(true).any(is_in_reach) { printed.attack } else { 0 };
        let role = 1 + usize::from(scene.is_waiting(figure));
        Holder { role, life: self.share(piece.hp).min(4.0), threat: 2.0 * self.share(attack) }
    }

    #[inline]
    pub fn sense(&self, scene: &Scene<Delve>, seat: Seat, features: &mut Features) {
        let (board, scenario, bonuses) = (scene.board(), scene.scenario(), Bonuses::of(scene));
        let (distances, to_do) = &self.distances[usize::from(board.scenario)];
        let mut heroes = exposures(scene);
        let threats = Threats { scene, distances, bonuses: &bonuses };
        let (all, boss_hp) = self.sense_monsters(&threats, &mut heroes, features);
        self.sense_sheets(scene, features);
        let [lurking, lurking_bosses] =
            if board.shut.is_empty() { [0.0; 2] } else { self.behind_doors(scene, &mut heroes) };
        let rounds = (scenario.last_round - scene.round() as i32).max(0) as f32;
        for hero in &heroes {
            self.sense_stats(hero.hero, &bonuses, features);
            if !board.in_town {
                self.sense_hero(scene, hero, seat, features);
                self.sense_place(scene, hero, &heroes, rounds, features);
                self.sense_cards(scene, hero, seat, rounds, features);
            }
        }

        let left = match scenario.goal {
            _ if board.in_town => 0.0,
            _ if heroes.is_empty() && scenario.goal == Goal::Escape => *to_do,
            Goal::Slay => all.hp + lurking,
            Goal::Boss => boss_hp + lurking_bosses,
            Goal::Escape => steps_to_escape(distances, heroes.iter().map(|it| it.hex), board.key),
        };
        let (done, count) = ((1.0 - left / to_do).max(0.0), self.distances.len());
        let after = count - 1 - usize::from(board.scenario);
        let stage = Stage {
            for_boss: (scenario.goal == Goal::Boss).into(),
            choosing: scene.is_together().into(),
            after_1: (after >= 1).into(),
            after_2: (after >= 2).into(),
            round: 1.0 - rounds / scenario.last_round.max(1) as f32,
            rounds_4: ramp(rounds, 5.0, 1.0),
            rounds_2: ramp(rounds, 2.0, 0.0),
            key_found: board.key_found.into(),
            progress: done,
            nearly_won: ramp(done, 0.7, 1.0),
            monsters: 0.3 * all.count,
            monster_hp: 0.3 * all.hp,
        };
        features.add(&self.stage, 0, stage);
        let keys = (f32::from(board.record.keys) + f32::from(board.key_found)).min(self.keys);
        features.progress =
            (f32::from(board.scenario) + done + KEY * keys) / (count as f32 + KEY * self.keys);
        features.setback = RETRY * f32::from(board.record.retries);
        features.network =
            if board.in_town { 2 } else { usize::from(scenario.goal == Goal::Escape) };
    }

    /// What is still to be done behind shut doors: to all monsters, and to bosses. A hero with no monster
    /// to make for is as far from one as from the nearest door.
    #[inline(never)]
    fn behind_doors(&self, scene: &Scene<Delve>, heroes: &mut Exposures) -> [f32; 2] {
        let (board, distances) = (scene.board(), self.distances(scene));
        for hero in heroes {
            let steps = (board.shut - board.dark)
                .iter()
                .map(|door| distances.between(hero.hex, door).steps + 1)
                .min();
            for toward in [&mut hero.steps_to_nearest, &mut hero.steps_to_boss] {
                *toward = steps.filter(|_| *toward == FAR).unwrap_or(*toward);
            }
        }
        let monsters =
            || scene.lurking().filter_map(|kind| scene.rules().figures[kind.index()].monster());
        [false, true].map(|only_bosses| {
            let hp: i32 = monsters().filter(|it| it.boss || !only_bosses).map(|it| it.hp).sum();
            self.share(hp) + DOOR * board.shut.len() as f32
        })
    }

    /// It gives their sums, and the bosses' hit points.
    #[inline]
    fn sense_monsters(
        &self,
        threats: &Threats,
        heroes: &mut Exposures,
        features: &mut Features,
    ) -> (Monsters, f32) {
        let (scene, mut all, mut boss_hp) = (threats.scene, Monsters::default(), 0.0);
        for monster in scene.figures() {
            let Some(printed) = scene.rules().monster(monster) else { continue };
            if printed.is_ally {
                let hp = self.share(scene.board().piece(monster).hp).min(8.0);
                features.add(
                    &self.monsters,
                    monster.kind().index(),
                    Monsters { count: 1.0, hp, ..Monsters::default() },
                );
                continue;
            }
            let (steps, hp) = (
                threats.add(monster, printed, heroes),
                self.share(scene.board().piece(monster).hp),
            );
            let one = Monsters {
                count: 1.0,
                hp: hp.min(8.0),
                frailty: ramp(hp, 0.7, 0.1),
                last_gasp: ramp(hp, 0.4, 0.1),
                engaged: (steps == 0).into(),
                close: (steps <= printed.steps + 1).into(),
                shield: 4.0 * self.share(threats.bonuses.get(monster, Stat::Shield)),
            };
            features.add(&self.monsters, monster.kind().index(), one);
            (all.count, all.hp) = (all.count + 1.0, all.hp + hp);
            boss_hp += if printed.boss { hp } else { 0.0 };
        }
        (all, boss_hp)
    }

    /// What the heroes keep through the campaign, fallen or not.
    #[inline]
    fn sense_sheets(&self, scene: &Scene<Delve>, features: &mut Features) {
        let rules = scene.rules();
        for (seat, kind) in
            Seat::all(scene.players()).filter_map(|seat| Some((seat, scene.hero_of(seat)?)))
        {
            let held = scene.board().sheet(seat);
            let gold = held.gold as f32 * self.per_gold;
            let sheet = Sheet {
                gold: ramp(gold, 0.0, 1.5),
                rich: ramp(gold, 1.5, 4.0),
                xp: (held.xp as f32
                    / rules.levels.last().map_or(f32::MAX, |it| *it.max(&1) as f32))
                .min(1.0),
                level: rules.level(held.xp) as f32 / 4.0,
                shopping: held.shopping.into(),
            };
            features.add(&self.sheet, kind.index(), sheet);
            let [first_seat, second_seat, later_seat] =
                [0, 1, 2].map(|it| (seat.index().min(2) == it).into());
            for item in rules.items_in(held.items) {
                features.add(
                    &self.item,
                    item.index(),
                    Item { first_seat, second_seat, later_seat },
                );
            }
        }
    }

    #[inline]
    fn sense_stats(&self, hero: Figure, bonuses: &Bonuses, features: &mut Features) {
        let amount = |stat| (4.0 * self.share(bonuses.get(hero, stat))).clamp(-4.0, 4.0);
        let hexes = |stat| 0.5 * bonuses.get(hero, stat).clamp(-8, 8) as f32;
        let stats = Stats {
            melee: amount(Stat::Melee),
            ranged: amount(Stat::Ranged),
            range: hexes(Stat::Range),
            steps: hexes(Stat::Move),
            shield: amount(Stat::Shield),
            frailty: amount(Stat::DamageTaken),
        };
        features.add(&self.stats, hero.kind().index(), stats);
    }

    #[inline]
    fn sense_hero(
        &self,
        scene: &Scene<Delve>,
        exposure: &Exposure,
        seat: Seat,
        features: &mut Features,
    ) {
        let (hero, piece) = (exposure.hero, scene.board().piece(exposure.hero));
        let (hp, is_to_act) = (self.share(piece.hp.max(1)), scene.is_waiting(hero));
        let health = Health {
            standing: 1.0,
            life: f32::from(piece.hp) / f32::from(piece.full_hp.max(1)),
            hp_low: ramp(hp, 0.5, 0.0),
            hp_middle: ramp(hp, 1.0, 0.5),
            hp_high: ramp(hp, 1.0, 3.0),
            to_act: is_to_act.into(),
            is_deciding: (scene.is_together() && scene.owner(hero) == Some(seat)).into(),
            resting: (is_to_act && piece.card.is_some()).into(),
        };
        let [now, next, nearly] =
            [exposure.damage_now, exposure.damage_next, exposure.damage_nearly]
                .map(|it| self.share(it));
        let danger = Danger {
            now: (2.0 * now).min(4.0),
            peril: (now / hp).min(1.0),
            doom: ramp(now / hp, 0.6, 1.3),
            statuses: exposure.statuses_now as f32,
            next: (2.0 * next).min(4.0),
            next_peril: (next / hp).min(1.0),
            next_doom: ramp((now + next) / hp, 0.6, 1.5),
            nearly: (2.0 * nearly).min(4.0),
        };
        features.add(&self.health, hero.kind().index(), health);
        features.add(&self.danger, hero.kind().index(), danger);
    }

    /// `rounds` are those that follow this one.
    #[inline]
    fn sense_place(
        &self,
        scene: &Scene<Delve>,
        hero: &Exposure,
        heroes: &Exposures,
        rounds: f32,
        features: &mut Features,
    ) {
        let (board, scenario, distances) = (scene.board(), scene.scenario(), self.distances(scene));
        let steps_to = |hex: Hex| f32::from(distances.between(hero.hex, hex).steps);
        let friends = heroes.iter().filter(|it| it.hero != hero.hero).map(|it| steps_to(it.hex));
        let nearest = f32::from(hero.steps_to_nearest);
        let ground = Ground {
            beside: (hero.at_range[0] > 0).into(),
            beside_more: hero.at_range[0].saturating_sub(1).into(),
            at_2: 0.7 * f32::from(hero.at_range[1]),
            at_3: 0.7 * f32::from(hero.at_range[2]),
            at_4: 0.7 * f32::from(hero.at_range[3]),
            steps: ramp(nearest, 1.0, 4.0),
            far: ramp(nearest, 4.0, 10.0),
            frailty_near: ramp(self.share(hero.least_hp_near), 0.7, 0.1),
            to_boss: if scenario.goal == Goal::Boss {
                ramp(hero.steps_to_boss.into(), 1.0, 8.0)
            } else {
                0.0
            },
            to_friend: friends.reduce(f32::min).map_or(0.0, |steps| ramp(steps, 1.0, 7.0)),
        };
        features.add(&self.ground, hero.hero.kind().index(), ground);

        let turns = rounds + f32::from(scene.is_together() || scene.is_waiting(hero.hero)) + 0.2;
        let coins = scenario.coins.iter().filter(|hex| board.coins[hex.index()] > 0);
        let mut way = Way {
            to_coin: ramp(coins.map(steps_to).fold(9.0, f32::min), 5.0, 0.0),
            ..Way::default()
        };
        if scenario.goal == Goal::Escape {
            let to_exit = f32::from(distances.to_exit(hero.hex));
            (way.to_exit, way.on_exit) = (to_exit / 6.0, (to_exit == 0.0).into());
            (way.haste, way.too_late) =
                (ramp(to_exit / turns, 0.5, 2.5), ramp(to_exit / turns, 2.0, 4.5));
        }
        if let Some(key) = board.key {
            let onward = if scenario.goal == Goal::Escape { distances.to_exit(key) } else { 0 };
            way.to_key = steps_to(key).min(24.0) / 6.0;
            way.key_haste = ramp((steps_to(key) + f32::from(onward)) / turns, 4.5, 1.0);
        }
        features.add(&self.way, hero.hero.kind().index(), way);
    }

    #[inline]
    fn sense_cards(
        &self,
        scene: &Scene<Delve>,
        hero: &Exposure,
        seat: Seat,
        rounds: f32,
        features: &mut Features,
    ) {
        let Some(owner) = scene.owner(hero.hero) else { return };
        let zones = scene.rules().zones;
        let [hand, played, discard, lost] = [zones.hand, zones.played, zones.discard, zones.lost]
            .map(|it| scene.cards(scene.own(it, owner)));
        let is_acting = scene.board().turn.is_some_and(|turn| turn.hero == hero.hero);
        let is_own = owner == seat && !is_acting;
        let unseen: &[CardId] =
            if !is_own && !is_acting && played.len() == 2 { played } else { &[] };
        for card in hand.iter().chain(unseen) {
            features.add(&self.card, card.index(), Card { held: 1.0, lost: 0.0 });
        }
        for card in lost {
            features.add(&self.card, card.index(), Card { held: 0.0, lost: 1.0 });
        }
        if is_own {
            self.sense_played(scene, hero, played, features);
        }

        // While the seats choose, another's choice is taken back.
        let (in_hand, spent) = match (played.len(), is_own || !scene.is_together()) {
            (1, true) => (hand.len() + discard.len(), 0),
            (1, false) => (hand.len(), discard.len() + 1),
            (count, true) => (hand.len(), discard.len() + count),
            (count, false) => (hand.len() + count, discard.len()),
        };
        let stamina = hands::stamina(in_hand, spent).min(30) as f32;
        let cards = Cards {
            hand: (in_hand as f32 / 6.0).min(2.0),
            must_rest: (in_hand < 2).into(),
            last_pair: (in_hand / 2 == 1).into(),
            stamina: stamina / 15.0,
            stamina_low: ramp(stamina, 9.0, 3.0),
            stamina_spent: ramp(stamina, 3.0, 0.0),
            stamina_short: ramp(rounds - stamina, 0.0, 6.0),
        };
        features.add(&self.cards, hero.hero.kind().index(), cards);
    }

    #[inline]
    fn sense_played(
        &self,
        scene: &Scene<Delve>,
        hero: &Exposure,
        played: &[CardId],
        features: &mut Features,
    ) {
        if let [card] = played {
            return features.add(
                &self.played,
                card.index(),
                Played { to_lose: 1.0, ..Played::default() },
            );
        }
        let (piece, nearest) = (scene.board().piece(hero.hero), f32::from(hero.steps_to_nearest));
        for (nth, card) in played.iter().enumerate() {
            let columns = Played {
                one: 1.0,
                leads: (nth == 0).into(),
                beside: f32::from(hero.at_range[0]).sqrt(),
                near: f32::from(hero.at_range[1] + hero.at_range[2]).sqrt(),
                far: ramp(nearest, 2.0, 7.0),
                hurt: 1.0 - f32::from(piece.hp) / f32::from(piece.full_hp.max(1)),
                to_lose: 0.0,
            };
            features.add(&self.played, card.index(), columns);
        }
        if let Some(lead) = played.first().and_then(|card| scene.rules().ability(*card)) {
            let initiative = f32::from(lead.initiative) / 100.0;
            let order = Order {
                initiative,
                early: ramp(initiative, 0.35, 0.05),
                late: ramp(initiative, 0.5, 0.9),
                late_in_danger: initiative * (2.0 * self.share(hero.damage_next)).min(2.0),
            };
            features.add(&self.order, hero.hero.kind().index(), order);
        }
    }
}
