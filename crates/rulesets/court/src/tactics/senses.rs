//! A skirmish as features. Hit points are in units of a middling enemy's.
//!
//! An enemy's prey is the nearest member in its sight. What it then does to its prey is in the
//! model, and is for the bots to learn.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Features, Figure, Game, Holder, Layout, Scene, Section, Table, columns, median, ramp,
};

use crate::Court;
use crate::data::board::figures;
use crate::data::content::Side;
use crate::data::tile::{Tile, TileSet};

/// Members past these are not seen.
const MEMBERS: usize = 8;
/// The size of blow, in units, by which danger is measured.
const BLOW: f32 = 0.25;

columns! {
    Health { standing, life, hp_low, hp_middle, hp_high, guard, to_act }
    /// The enemies whose prey it is.
    Danger { beside, shots, chasers, close_chasers, unguarded, peril, doom, avoidable }
    Ground {
        /// The nearest enemy is within so many steps.
        within_1, within_2, within_3, distance,
        sees_enemy, nearness_of_seen, frailty_of_seen,
        open_sides,
        /// Enemies that one step would bring into sight.
        lurkers, lurking_shooters,
    }
    Company { gap_to_nearest, gap_to_all, hurt_beside, gap_to_hurt, gap_to_fallen }
    Enemies { count, hp, frailty, hunting, beside }
    Skirmish { round, late, party_life, enemies, enemy_hp, few_enemies, hunting, frailty }
}

pub struct BotData {
    /// One over the unit.
    per_hp: f32,
    /// Of the enemies that the game starts with, in units.
    all_enemy_hp: f32,
    health: Table<Health>,
    danger: Table<Danger>,
    ground: Table<Ground>,
    company: Table<Company>,
    enemies: Table<Enemies>,
    skirmish: Table<Skirmish>,
}

struct Member {
    figure: Figure,
    tile: Tile,
    /// From 0 when unhurt to 1 when down.
    hurt: f32,
    is_standing: bool,
    taunts: bool,
    danger: Danger,
    ground: Ground,
    /// Nothing, if it is down.
    sight: TileSet,
}

impl BotData {
    pub fn new(game: &Game<Court>, layout: &mut Layout) -> BotData {
        let (rules, program) = (game.rules(), game.program());
        let kinds = rules.figures.iter().zip(&program.kinds);
        let enemies = kinds.filter(|(it, _)| it.side == Side::Enemy);
        let per_hp = 1.0 / median(enemies.clone().map(|(it, _)| it.hp));
        let all: i32 = enemies.map(|(it, kind)| it.hp * i32::from(kind.count)).sum();
        let decks = program.zone_ids().filter_map(|deck| Some([deck, program[deck].refill_from?]));
        layout.describes_zones(decks.flatten());
        layout.describes_amounts(|status| rules.absorbers.contains(&status));
        BotData {
            per_hp,
            all_enemy_hp: (all as f32 * per_hp).max(1.0),
            health: layout.table("health", Section::Figures),
            danger: layout.table("danger", Section::Figures),
            ground: layout.table("ground", Section::Figures),
            company: layout.table("company", Section::Figures),
            enemies: layout.table("enemies", Section::Figures),
            skirmish: layout.table("skirmish", Section::Game),
        }
    }

    pub fn holder(&self, scene: &Scene<Court>, figure: Figure) -> Holder {
        let board = scene.board();
        if !board.enemies().has(figure.into()) {
            return Holder::default();
        }
        let is_hunting = !board.seen_from(board.tile(figure), board.standing()).is_empty();
        Holder { role: 1, life: board.hp(figure) as f32 * self.per_hp, threat: is_hunting.into() }
    }

    #[inline]
    pub fn sense(&self, scene: &Scene<Court>, features: &mut Features) {
        let (board, rules) = (scene.board(), scene.rules());
        let mut members: ArrayVec<Member, MEMBERS> = ArrayVec::new();
        let screens = board.screens();
        for figure in figures(scene, board.party()).take(MEMBERS) {
            let (piece, hp) = (rules.figure_rules(figure), board.hp(figure));
            members.push(Member {
                figure,
                tile: board.tile(figure),
                hurt: 1.0 - hp as f32 / piece.hp as f32,
                is_standing: hp > 0,
                taunts: piece.taunts,
                danger: Danger::default(),
                ground: Ground::default(),
                sight: if hp > 0 { board.tile(figure).sight(screens) } else { TileSet::default() },
            });
        }
        let (all, shooters) = self.sense_enemies(scene, &mut members, features);
        for member in members.iter().filter(|member| member.is_standing) {
            self.sense_member(scene, member, shooters, features);
            features.add(&self.company, member.figure.kind().index(), company(member, &members));
        }
        let round = scene.round() as f32;
        let life: f32 = members.iter().map(|member| 1.0 - member.hurt).sum();
        let skirmish = Skirmish {
            round: ramp(round, 0.0, 50.0),
            late: ramp(round, 50.0, 100.0),
            party_life: life / members.len().max(1) as f32,
            enemies: 0.25 * all.count,
            enemy_hp: 0.25 * all.hp,
            few_enemies: ramp(all.count, 4.0, 0.0),
            hunting: 0.5 * all.hunting,
            frailty: all.frailty,
        };
        features.add(&self.skirmish, 0, skirmish);
        features.progress = (1.0 - all.hp / self.all_enemy_hp).max(0.0);
    }

    /// Notes on each member what it faces. It gives the enemies' sums, and the tiles of those that
    /// shoot.
    #[inline]
    fn sense_enemies(
        &self,
        scene: &Scene<Court>,
        members: &mut [Member],
        features: &mut Features,
    ) -> (Enemies, TileSet) {
        let (board, rules) = (scene.board(), scene.rules());
        let seen = members.iter().fold(TileSet::default(), |seen, member| seen | member.sight);
        let mut shooters = TileSet::default();
        let (mut all, mut alike) = (Enemies::default(), Enemies::default());
        let mut enemies = figures(scene, board.enemies()).peekable();
        while let Some(enemy) = enemies.next() {
            let (piece, tile) = (rules.figure_rules(enemy), board.tile(enemy));
            let hp = board.hp(enemy) as f32 * self.per_hp;
            let frailty = ramp(hp, 0.6, 0.0);
            let mut prey: Option<(usize, i32)> = None;
            let watchers = if seen.has(tile) { &mut *members } else { &mut [] };
            for (nth, member) in watchers.iter_mut().enumerate() {
                if member.sight.has(tile) {
                    let distance = tile.distance(member.tile);
                    let (rank, ground) =
                        (2 * distance - i32::from(member.taunts), &mut member.ground);
                    prey = prey.filter(|(_, best)| *best <= rank).or(Some((nth, rank)));
                    ground.sees_enemy = 1.0;
                    ground.nearness_of_seen =
                        ground.nearness_of_seen.max(1.0 - distance as f32 / 7.0);
                    ground.frailty_of_seen = ground.frailty_of_seen.max(frailty);
                }
            }
            if piece.ranged {
                shooters.add(tile);
            }
            let gap = prey.map(|(_, rank)| (rank + 1) / 2 - 1);
            if let Some(((nth, _), gap)) = prey.zip(gap) {
                let danger = &mut members[nth].danger;
                let falloff = (piece.falloff * gap) as f32 * self.per_hp;
                match piece.ranged {
                    true => danger.shots += (1.0 - falloff / BLOW).max(0.1),
                    false if gap <= 0 => danger.beside += 1.0,
                    false if gap <= piece.speed => danger.close_chasers += 1.0,
                    false => danger.chasers += 1.0,
                }
            }
            for sums in [&mut all, &mut alike] {
                sums.count += 1.0;
                sums.hp += hp;
                sums.frailty += frailty;
                sums.hunting += f32::from(prey.is_some());
                sums.beside += f32::from(gap == Some(0));
            }
            if enemies.peek().is_none_or(|next| next.kind() != enemy.kind()) {
                features.add(&self.enemies, enemy.kind().index(), std::mem::take(&mut alike));
            }
        }
        (all, shooters)
    }

    #[inline]
    fn sense_member(
        &self,
        scene: &Scene<Court>,
        member: &Member,
        shooters: TileSet,
        features: &mut Features,
    ) {
        let (board, &Member { figure, tile, sight, .. }) = (scene.board(), member);
        let absorbed = scene.rules().absorbers.iter().map(|it| scene.status(figure, *it) as f32);
        let guard = absorbed.sum::<f32>() * self.per_hp;
        let (hp, is_to_act) =
            (board.hp(figure) as f32 * self.per_hp, board.to_act.has(figure.into()));
        let health = Health {
            standing: 1.0,
            life: 1.0 - member.hurt,
            hp_low: ramp(hp, BLOW, 0.0),
            hp_middle: ramp(hp, 2.0 * BLOW, BLOW),
            hp_high: ramp(hp, 2.0 * BLOW, 8.0 * BLOW),
            guard: ramp(guard, 0.0, 2.0 * BLOW),
            to_act: is_to_act.into(),
        };

        let blows = member.danger.beside + member.danger.shots;
        let unguarded = (blows - guard / BLOW).max(0.0);
        let share = unguarded * BLOW / hp;
        let danger = match is_to_act {
            true => Danger { avoidable: share.min(1.0), ..member.danger },
            false => Danger {
                unguarded,
                peril: share.min(1.0),
                doom: ramp(share, 0.6, 1.6),
                ..member.danger
            },
        };

        let nearest = tile.distance_to(board.enemy_tiles());
        let lurkers = ((sight - board.walls).grown() - sight) & board.enemy_tiles();
        let ground = Ground {
            within_1: (nearest <= 1).into(),
            within_2: (nearest <= 2).into(),
            within_3: (nearest <= 3).into(),
            distance: nearest as f32 / 7.0,
            open_sides: (TileSet::only(tile).grown() - board.walls).len() as f32 / 9.0,
            lurkers: 0.5 * (lurkers - shooters).len() as f32,
            lurking_shooters: 0.5 * (lurkers & shooters).len() as f32,
            ..member.ground
        };
        let row = figure.kind().index();
        features.add(&self.health, row, health);
        features.add(&self.danger, row, danger);
        features.add(&self.ground, row, ground);
    }
}

#[inline]
fn company(member: &Member, members: &[Member]) -> Company {
    let mut company = Company { gap_to_nearest: 1.0, ..Company::default() };
    for other in members.iter().filter(|other| other.figure != member.figure) {
        let gap = (other.tile.distance(member.tile) - 1).max(0) as f32 / 4.0;
        if !other.is_standing {
            company.gap_to_fallen += gap + if gap > 0.0 { 0.25 } else { 0.0 };
            continue;
        }
        company.gap_to_nearest = company.gap_to_nearest.min(gap);
        company.gap_to_all += 0.5 * gap;
        company.gap_to_hurt += gap * other.hurt;
        company.hurt_beside = company.hurt_beside.max(if gap == 0.0 { other.hurt } else { 0.0 });
    }
    company
}
