//! A climb as features. Wounds and stats are in units of a middling minion's limit.

use undercroft_engine::{
    Features, Figure, Game, Holder, Layout, Scene, Seat, Section, Table, columns, limits, median,
    ramp,
};

use super::dice::{DiceTables, Outlook};
use crate::Lethe;
use crate::data::content::{Side, Stat};
use crate::data::queries::SceneExt;
use crate::data::turn::TurnStage;

columns! {
    Hero { one, life, low, wounds, guard, attack, power, dodge, is_acting, to_act, energy_ahead }
    Ally { one, life, attack, guard }
    Enemy { one, life, frailty, attack, armor, guard, to_attack, is_front, shows_signature }
    Size { one, two, three, four }
    Stage { after_1, after_2, progress, nearly_won, round, late, to_act, not_begun }
    /// `least` is the life of the hero that has least, and `margin` what all have to spare.
    Party { least_1, least_2, least_4, life, margin, allies, ally_life, attack }
    Foes { count, alone, life, boss_life, boss_low, front_life, attack, minion_attack, siege }
    /// The attacks that have yet to be blocked in this cycle.
    Blows { count, sum, greatest, peril, doom }
    /// How many enemies show each of the first few shared intentions.
    Intents { first, second, third, fourth, fifth, sixth }
}

pub struct BotData {
    /// One over the unit.
    per_wound: f32,
    dice: DiceTables,
    hero: Table<Hero>,
    ally: Table<Ally>,
    enemy: Table<Enemy>,
    size: Table<Size>,
    stage: Table<Stage>,
    party: Table<Party>,
    foes: Table<Foes>,
    blows: Table<Blows>,
    intents: Table<Intents>,
}

/// What statuses add to each figure's stats and how much damage they absorb, by slot.
struct Bonuses {
    adds: [[i16; Stat::ALL.len()]; limits::FIGURES],
    guard: [i16; limits::FIGURES],
}

/// A figure's numbers, in units.
#[derive(Clone, Copy)]
struct Numbers {
    life: f32,
    guard: f32,
    attack: f32,
    power: f32,
    armor: f32,
}

/// Sums over the enemies, in units.
#[derive(Default)]
struct Enemies {
    foes: Foes,
    blows: Blows,
}

impl Bonuses {
    #[inline]
    fn of(scene: &Scene<Lethe>) -> Bonuses {
        let mut bonuses =
            Bonuses { adds: [[0; Stat::ALL.len()]; limits::FIGURES], guard: [0; limits::FIGURES] };
        for (holder, status, amount) in scene.all_statuses() {
            let (rules, amount) = (&scene.rules().status_rules[status.index()], amount.min(999));
            for (sum, adds) in bonuses.adds[holder.slot()].iter_mut().zip(rules.adds.0) {
                *sum = sum.saturating_add((adds * amount).clamp(-9999, 9999) as i16);
            }
            if rules.absorbs_damage {
                bonuses.guard[holder.slot()] =
                    bonuses.guard[holder.slot()].saturating_add(amount as i16);
            }
        }
        bonuses
    }
}

impl BotData {
    pub fn new(game: &Game<Lethe>, layout: &mut Layout) -> BotData {
        let (rules, zones) = (game.rules(), game.rules().zones);
        let minions = rules.figures.iter().filter(|it| it.side == Side::Minion);
        let most = game.program().header.max_players;
        layout.describes_zones([zones.bag, zones.tray, zones.spent, zones.allies, zones.supply]);
        layout.describes_zones([
            zones.row,
            zones.equipment,
            zones.potion,
            zones.enemies,
            zones.minions,
        ]);
        layout.describes_zones([
            zones.defeated,
            zones.treasures,
            zones.offer,
            zones.gone,
            zones.boxed,
        ]);
        layout.describes_zones(
            rules.encounters.iter().flat_map(|it| [Some(it.deck), it.packet]).flatten(),
        );
        layout.describes_amounts(|status| {
            let rules = &rules.status_rules[status.index()];
            rules.absorbs_damage || rules.adds.0.iter().any(|adds| *adds != 0)
        });
        BotData {
            per_wound: 1.0 / median(minions.map(|it| it.levels[0].limit.at(most))),
            dice: DiceTables::new(rules, layout),
            hero: layout.table("hero", Section::Figures),
            ally: layout.table("ally", Section::Figures),
            enemy: layout.table("enemy", Section::Figures),
            size: layout.table("size", Section::Game),
            stage: layout.table("stage", Section::Game),
            party: layout.table("party", Section::Game),
            foes: layout.table("foes", Section::Game),
            blows: layout.table("blows", Section::Game),
            intents: layout.table("intents", Section::Game),
        }
    }

    #[inline]
    fn life(&self, scene: &Scene<Lethe>, figure: Figure) -> f32 {
        let piece = scene.board().piece(figure);
        f32::from(piece.limit - piece.wounds) * self.per_wound
    }

    #[inline]
    pub fn holder(&self, scene: &Scene<Lethe>, figure: Figure) -> Holder {
        let side = scene.side(figure);
        if !side.is_enemy() {
            return Holder { role: side as usize, ..Holder::default() };
        }
        let threat = scene.printed(figure, Stat::Attack) as f32 * self.per_wound;
        Holder {
            role: side as usize,
            life: (0.5 * self.life(scene, figure)).min(4.0),
            threat: threat.min(4.0),
        }
    }

    #[inline]
    fn numbers(&self, scene: &Scene<Lethe>, bonuses: &Bonuses, figure: Figure) -> Numbers {
        let (rules, players) = (scene.rules(), scene.players());
        let level =
            &rules.figure_rules(figure).levels[usize::from(scene.board().piece(figure).boosted)];
        let worn = scene.equipment(figure);
        let stat = |stat: Stat| {
            let worn: i32 = worn.iter().map(|it| rules.card(*it).adds.0[stat as usize]).sum();
            let held = i32::from(bonuses.adds[figure.slot()][stat as usize]);
            ((level.stats[stat as usize].at(players) + held + worn).max(0) as f32 * self.per_wound)
                .min(6.0)
        };
        Numbers {
            life: self.life(scene, figure),
            guard: (f32::from(bonuses.guard[figure.slot()]) * self.per_wound).min(4.0),
            attack: stat(Stat::Attack),
            power: stat(Stat::Power),
            armor: stat(Stat::Armor),
        }
    }

    #[inline]
    pub fn sense(&self, scene: &Scene<Lethe>, features: &mut Features) {
        let (board, rules, players) = (scene.board(), scene.rules(), scene.players());
        let is_rolled = board.turn.seat.is_some() && board.turn.stage != TurnStage::Fought;
        let to_act = board.heroes().filter(|hero| scene.is_waiting(*hero)).count() as f32;
        let bonuses = Bonuses::of(scene);
        let enemies = self.sense_enemies(scene, &bonuses, is_rolled || to_act > 0.0, features);
        let is_break = enemies.foes.count == 0.0;

        let encounter = scene.encounter();
        let at_first = encounter.boss_limit.at(players) as f32 * self.per_wound
            + encounter.minions.at(players) as f32;
        let has_begun = !is_break || !scene.cards(scene.shared(rules.zones.defeated)).is_empty();
        let done =
            if has_begun { (1.0 - enemies.foes.life / at_first.max(0.01)).max(0.0) } else { 0.0 };
        let (count, round) = (rules.encounters.len(), scene.round() as f32);
        let after = count - 1 - usize::from(board.encounter);
        features.progress = (f32::from(board.encounter) + done) / count as f32;
        features.network = if is_break { 2 } else { usize::from(is_rolled) };
        let stage = Stage {
            after_1: (after >= 1).into(),
            after_2: (after >= 2).into(),
            progress: done,
            nearly_won: if after == 0 { ramp(done, 0.5, 1.0) } else { 0.0 },
            round: if is_break { 0.0 } else { ramp(round, 1.0, 4.0) },
            late: if is_break { 0.0 } else { ramp(round, 3.0, 8.0) },
            to_act: to_act / 3.0,
            not_begun: (!has_begun).into(),
        };
        features.add(&self.stage, 0, stage);
        let [one, two, three, four] = [1, 2, 3, 4].map(|size| (players.min(4) == size).into());
        features.add(&self.size, 0, Size { one, two, three, four });

        let outlook =
            Outlook { left: 1.0 - features.progress, each: 1.0 / f32::from(players).sqrt() };
        self.sense_party(scene, &bonuses, enemies, outlook, features);
        if is_rolled && !is_break {
            self.dice.sense_tray(scene, features);
        }
    }

    /// `will_intend` says whether they follow their intentions again before these are rolled anew.
    #[inline]
    fn sense_enemies(
        &self,
        scene: &Scene<Lethe>,
        bonuses: &Bonuses,
        will_intend: bool,
        features: &mut Features,
    ) -> Enemies {
        let (board, mut all, mut intents) = (scene.board(), Enemies::default(), [0.0; 6]);
        let Enemies { foes, blows } = &mut all;
        let attacker = scene.actor().filter(|_| scene.question().is_some());
        let is_before_attacks = attacker.is_some_and(|it| scene.side(it).is_enemy())
            && scene.question() == Some("pick");
        for (nth, enemy) in board.enemies().enumerate() {
            let Numbers { life, guard, attack, armor, .. } = self.numbers(scene, bonuses, enemy);
            let to_attack = is_before_attacks || attacker == Some(enemy) || scene.is_waiting(enemy);
            let intention = scene.intention(enemy).filter(|_| will_intend);
            let shared = board
                .piece(enemy)
                .intention
                .map(|face| scene.rules().figure_rules(enemy).die[usize::from(face)]);
            let is_signature = intention.is_some_and(|it| it.label.id.as_str() == "signature");
            if let Some(count) =
                shared.filter(|_| will_intend && !is_signature).and_then(|it| intents.get_mut(it))
            {
                *count += 0.5;
            }
            let columns = Enemy {
                one: 1.0,
                life: (0.5 * life).min(6.0),
                frailty: ramp(life, 0.8, 0.1),
                attack,
                armor: 3.0 * armor,
                guard,
                to_attack: to_attack.into(),
                is_front: (nth == 0).into(),
                shows_signature: is_signature.into(),
            };
            features.add(&self.enemy, enemy.kind().index(), columns);
            foes.count += 1.0;
            foes.life += life;
            foes.attack += attack;
            foes.front_life += if nth == 0 { (life + guard).min(2.0) } else { 0.0 };
            if scene.side(enemy) == Side::Boss {
                (foes.boss_life, foes.boss_low) = ((0.5 * life).min(6.0), ramp(life, 1.5, 0.0));
            } else {
                foes.minion_attack += attack;
            }
            // The harm that they would do if they fell in order.
            foes.siege += attack * foes.life;
            if to_attack {
                (blows.count, blows.sum) = (blows.count + 0.5, blows.sum + attack);
                blows.greatest = blows.greatest.max(attack);
            }
        }
        let [first, second, third, fourth, fifth, sixth] = intents;
        features.add(&self.intents, 0, Intents { first, second, third, fourth, fifth, sixth });
        all
    }

    #[inline]
    fn sense_party(
        &self,
        scene: &Scene<Lethe>,
        bonuses: &Bonuses,
        enemies: Enemies,
        outlook: Outlook,
        features: &mut Features,
    ) {
        let (board, each) = (scene.board(), outlook.each);
        let (mut party, mut least, mut most) = (Party::default(), f32::MAX, 0.01_f32);
        for seat in Seat::all(scene.players()) {
            let Some(hero) = board.hero(seat) else { continue };
            let Numbers { life, guard, attack, power, .. } = self.numbers(scene, bonuses, hero);
            let dodge = scene.printed(hero, Stat::Dodge) > 0;
            let columns = Hero {
                one: each,
                life: (each * life / 3.0).min(4.0),
                low: ramp(life, 2.0, 0.0),
                wounds: each * ramp(f32::from(board.piece(hero).wounds) * self.per_wound, 0.0, 1.0),
                guard: each * guard,
                attack: each * attack,
                power: each * power,
                dodge: if dodge {
                    0.5 * f32::from(bonuses.adds[hero.slot()][Stat::Dodge as usize].clamp(-2, 2))
                } else {
                    0.0
                },
                is_acting: (board.turn.seat == Some(seat)).into(),
                to_act: each * f32::from(scene.is_waiting(hero)),
                energy_ahead: ramp(board.energy_ahead[seat.index()].into(), 0.0, 6.0),
            };
            features.add(&self.hero, hero.kind().index(), columns);
            self.dice.sense_seat(scene, seat, hero.kind().index(), outlook, features);
            (least, most) = (least.min(life), most.max(life + guard));
            party.life += life + guard;
            party.attack += attack;
            for ally in board.allies_of(seat) {
                let Numbers { life, guard, attack, .. } = self.numbers(scene, bonuses, ally);
                let columns =
                    Ally { one: each, life: each * life.min(4.0), attack: each * attack, guard };
                features.add(&self.ally, ally.kind().index(), columns);
                party.allies += 1.0;
                party.ally_life += life;
                party.attack += attack;
            }
        }

        let Enemies { foes, blows } = enemies;
        let (spare, per_hero) = ((party.life + party.ally_life).max(0.01), each * each);
        let unblocked = (blows.sum - party.allies * blows.greatest).max(0.0);
        let blows = Blows {
            count: blows.count,
            sum: (0.5 * blows.sum).min(6.0),
            greatest: 0.5 * blows.greatest,
            peril: (unblocked / spare).min(1.5),
            doom: if party.allies > 0.0 { 0.0 } else { ramp(blows.greatest / most, 0.7, 1.1) },
        };
        let foes = Foes {
            count: 0.3 * foes.count,
            alone: (foes.count == 1.0).into(),
            life: (0.2 * foes.life).min(6.0),
            attack: (0.5 * foes.attack).min(6.0),
            siege: (foes.siege / spare / (1.0 + party.attack * per_hero) / 2.0).min(3.0),
            ..foes
        };
        let party = Party {
            least_1: ramp(least, 1.0, 0.0),
            least_2: ramp(least, 2.0, 1.0),
            least_4: ramp(least, 4.0, 2.0),
            life: (0.3 * party.life * per_hero).min(4.0),
            margin: (0.1 * spare).min(4.0),
            allies: party.allies * per_hero,
            ally_life: (party.ally_life * per_hero).min(4.0),
            attack: party.attack * per_hero,
        };
        features.add(&self.blows, 0, blows);
        features.add(&self.foes, 0, foes);
        features.add(&self.party, 0, party);
    }
}
