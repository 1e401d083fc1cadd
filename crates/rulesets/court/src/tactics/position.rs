//! What a position is worth, with one member free to stand on any tile.
//!
//! It expects each enemy to attack the nearest member in its sight if it can. Where a model has
//! them do otherwise, only a search finds that out.

use arrayvec::ArrayVec;
use undercroft_engine::{Figure, Scene};

use super::Role;
use super::weights::W;
use crate::Court;
use crate::data::board::figures;
use crate::data::tile::{Tile, TileSet};

/// Pieces past these are left out of the reckoning.
const MEMBERS: usize = 8;
const ENEMIES: usize = 24;

struct Member {
    figure: Figure,
    role: Role,
    tile: Tile,
    hp: f32,
    /// Damage that statuses would take first.
    guard: f32,
    /// From 0 when unhurt to 1 when down.
    hurt: f32,
    taunts: bool,
    is_to_act: bool,
}

struct Enemy {
    tile: Tile,
    /// Missing for one that must be adjacent to attack.
    falloff: Option<f32>,
}

pub struct Position {
    members: ArrayVec<Member, MEMBERS>,
    enemies: ArrayVec<Enemy, ENEMIES>,
    /// The walls and the enemies.
    screens: TileSet,
    walls: TileSet,
    enemy_tiles: TileSet,
    /// The enemies' strength as a loss, and statuses as a gain.
    material: f32,
    impatience: f32,
}

/// Whom an enemy goes for: an index into the members, and its rank, where less is nearer.
type Prey = Option<(usize, i32)>;

pub struct Options<'p> {
    position: &'p Position,
    /// Missing if it has left the reckoning.
    mover: Option<usize>,
    screens: TileSet,
    /// By enemy, among the other members.
    prey: ArrayVec<Prey, ENEMIES>,
}

impl Member {
    fn life(&self, damage: f32) -> f32 {
        let hp = self.hp - (damage - self.guard).max(0.0);
        let standing = if self.hp > 0.0 { (0.5 + hp / W.spread).clamp(0.0, 1.0) } else { 0.0 };
        let points = hp.max(0.0) + W.low_hp * hp.clamp(0.0, W.low);
        W.member[self.role as usize] * (W.standing * standing + points)
    }

    fn rank(&self, distance: i32) -> i32 {
        2 * distance - i32::from(self.taunts)
    }
}

impl Enemy {
    /// The damage to a member of this rank, or `None` if it can only come nearer.
    fn blow(&self, rank: i32) -> Option<f32> {
        let gap = ((rank + 1) / 2 - 1) as f32;
        let shot = self.falloff.map(|falloff| (W.blow - falloff * gap).max(0.5));
        shot.or((gap <= 0.0).then_some(W.blow))
    }
}

impl Position {
    pub fn of(scene: &Scene<Court>, roles: &[Role]) -> Position {
        let (board, rules) = (scene.board(), scene.rules());
        let mut position = Position {
            members: ArrayVec::new(),
            enemies: ArrayVec::new(),
            screens: board.walls | board.enemy_tiles(),
            walls: board.walls,
            enemy_tiles: board.enemy_tiles(),
            material: 0.0,
            impatience: W.impatience * scene.round() as f32,
        };
        for figure in figures(scene, board.party()).take(MEMBERS) {
            let (piece, hp, mut guard) = (rules.figure_rules(figure), board.hp(figure) as f32, 0.0);
            for (status, amount) in scene.statuses(figure) {
                match rules.absorbers.contains(&status) {
                    true => guard += amount as f32,
                    false => position.material += W.status,
                }
            }
            position.members.push(Member {
                figure,
                role: roles[figure.kind().index()],
                tile: board.tile(figure),
                hp,
                guard,
                hurt: 1.0 - hp / piece.hp as f32,
                taunts: piece.taunts,
                is_to_act: board.to_act.has(figure.into()),
            });
        }
        for figure in figures(scene, board.enemies()) {
            let (piece, hp) = (rules.figure_rules(figure), board.hp(figure) as f32);
            let strength = W.enemy + W.enemy_hp * hp + W.enemy_root * hp.sqrt();
            position.material -= strength * if piece.ranged { W.ranged_enemy } else { 1.0 };
            position.material += W.status * scene.statuses(figure).count() as f32;
            let falloff = piece.ranged.then_some(piece.falloff as f32);
            _ = position.enemies.try_push(Enemy { tile: board.tile(figure), falloff });
        }
        position
    }

    pub fn options(&self, member: Figure) -> Options<'_> {
        self.options_of(self.members.iter().position(|it| it.figure == member && it.hp > 0.0))
    }

    fn options_of(&self, mover: Option<usize>) -> Options<'_> {
        let others = || {
            let members = self.members.iter().enumerate();
            members.filter(move |(index, it)| Some(*index) != mover && it.hp > 0.0)
        };
        let screens = self.screens | others().map(|(_, it)| it.tile).collect();
        let prey = |enemy: &Enemy| {
            let seen = others().filter(|(_, it)| enemy.tile.sees(it.tile, screens));
            let ranked = seen.map(|(index, it)| (index, it.rank(enemy.tile.distance(it.tile))));
            ranked.min_by_key(|(_, rank)| *rank)
        };
        Options { position: self, mover, screens, prey: self.enemies.iter().map(prey).collect() }
    }

    /// Its worth with every member yet to act.
    pub fn between_rounds(&self) -> f32 {
        let options = self.options_of(None);
        let standing = self.members.iter().filter(|member| member.hp > 0.0);
        let stances: f32 = standing.map(|it| self.stance(it, it.tile, options.screens)).sum();
        self.material + options.lives(None, W.threat_ahead) + W.stance_ahead * stances
    }

    /// What a tile promises a member for the rounds to come.
    fn stance(&self, member: &Member, tile: Tile, screens: TileSet) -> f32 {
        let role = member.role as usize;
        let nearest = self.enemies.iter().map(|it| it.tile.distance(tile)).min().unwrap_or(0);
        let far = W.far_fit[role] + (W.far_hurt[role] - W.far_fit[role]) * member.hurt;
        let open = (TileSet::only(tile).grown() - self.walls).len();
        let sight = tile.sight(screens);
        let has_aim = match member.role {
            Role::Striker => nearest <= 2,
            _ => !(sight & self.enemy_tiles).is_empty(),
        };
        let lurking = ((sight - self.walls).grown() & self.enemy_tiles).len();
        let mut stance = W.aim[role] * f32::from(has_aim)
            - (far + self.impatience) * nearest as f32
            - W.cover[role] * open as f32
            - W.exposed[role] * lurking as f32;
        for other in self.members.iter().filter(|other| other.figure != member.figure) {
            let gap = (other.tile.distance(tile) - 1).max(0) as f32;
            let care = match (member.role, other.role) {
                (Role::Healer, _) if other.hp == 0.0 => W.from_fallen,
                (Role::Healer, _) => W.from_care * other.hurt,
                (_, Role::Healer) if other.hp > 0.0 => W.from_care * member.hurt,
                _ => 0.0,
            };
            stance -= gap * (care + W.from_party[role] / 3.0);
        }
        stance
    }
}

impl Options<'_> {
    pub fn value_on(&self, tile: Tile) -> f32 {
        let position = self.position;
        let stance = |mover: usize| position.stance(&position.members[mover], tile, self.screens);
        position.material
            + self.lives(self.mover.map(|mover| (mover, tile)), W.avoidable)
            + self.mover.map_or(0.0, stance)
    }

    /// What the members will be worth once the enemies have acted.
    fn lives(&self, moved: Option<(usize, Tile)>, avoidable: f32) -> f32 {
        let Position { members, enemies, .. } = self.position;
        let (mut damage, mut chased) = ([0.0; MEMBERS], 0.0);
        for (enemy, prey) in enemies.iter().zip(&self.prey) {
            let seen = moved.filter(|(_, tile)| enemy.tile.sees(*tile, self.screens));
            let seen = seen.map(|(it, tile)| (it, members[it].rank(enemy.tile.distance(tile))));
            let nearer = seen.filter(|(_, rank)| prey.is_none_or(|(_, other)| *rank <= other));
            let Some((index, rank)) = nearer.or(*prey) else { continue };
            match enemy.blow(rank) {
                Some(blow) => damage[index] += blow,
                None => chased += W.chased[members[index].role as usize],
            }
        }
        let life = |(index, member): (usize, &Member)| {
            let can_avoid = member.is_to_act && Some(index) != self.mover;
            member.life(damage[index] * if can_avoid { avoidable } else { 1.0 })
        };
        members.iter().enumerate().map(life).sum::<f32>() - chased
    }
}
