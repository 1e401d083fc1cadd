//! The encounters of a climb, and whether the box holds enough enemies for them.

use undercroft_engine::{Checker, Fields, Id, Item, Label, ZoneId};

use super::by_players::ByPlayers;
use super::figures::{FigureRules, MinionRole, Side};
use super::limits::MOST;
use super::numbers::RuleNumbers;
use super::zones;

const MOST_ENCOUNTERS: usize = 20;

pub struct Encounter {
    pub label: Label,
    pub deck: ZoneId,
    /// Where its caster is set aside, if one is.
    pub packet: Option<ZoneId>,
    pub boss_limit: ByPlayers,
    pub minions: ByPlayers,
}

/// The minions that the encounters so far may have used up, with the most players.
#[derive(Default)]
struct UsedMinions {
    all: i32,
    /// By role.
    roles: [i32; 2],
}

pub fn read<'m>(
    checker: &mut Checker<'m>,
    root: &mut Fields<'m>,
    figures: &[FigureRules],
    numbers: &RuleNumbers,
) -> Vec<Encounter> {
    let Some(section) = root.require("encounters") else { return Vec::new() };
    let items = section.components(MOST_ENCOUNTERS);
    if items.is_empty() {
        section.refuse("a climb needs an encounter", "add one by id");
    }
    let read = |(id, item): &(Id, Item<'m>)| Encounter::read(checker, *id, item, numbers);
    let (encounters, places): (Vec<Encounter>, Vec<Item>) = items.iter().map(read).unzip();

    let packets = encounters.iter().filter(|it| it.packet.is_some()).count() as i32;
    let mut used = UsedMinions { all: packets, roles: [0, packets] };
    for (nth, (encounter, place)) in encounters.iter().zip(&places).enumerate() {
        let bosses = figures.iter().zip(&checker.program().kinds);
        let bosses = bosses.filter(|(it, _)| it.deck == Some(encounter.deck));
        let earlier = encounters[..nth].iter().filter(|it| it.deck == encounter.deck).count();
        if bosses.map(|(_, kind)| usize::from(kind.count)).sum::<usize>() <= earlier {
            items[nth]
                .1
                .refuse("this encounter's deck has no boss for it", "give a boss that `deck`");
        }
        if let Some(shortage) = encounter.shortage(checker, figures, &mut used) {
            place.refuse(shortage, "add minions, raise their `count`, or deal fewer");
            break;
        }
    }
    encounters
}

impl Encounter {
    /// It also gives the place at which to report too few minions.
    fn read<'m>(
        checker: &mut Checker<'m>,
        id: Id,
        item: &Item<'m>,
        numbers: &RuleNumbers,
    ) -> (Encounter, Item<'m>) {
        let mut fields = item.fields();
        let minions = fields.require("minions");
        let encounter = Encounter {
            label: checker.label(id, &mut fields),
            deck: fields
                .require("deck")
                .and_then(|it| zones::deck(checker, &it))
                .unwrap_or_default(),
            packet: fields.get("packet").and_then(|it| zones::shared(checker, &it)),
            boss_limit: ByPlayers::read(checker, fields.require("boss_limit"), 1..=MOST),
            minions: ByPlayers::read(checker, minions.clone(), 0..=numbers.frontline_slots as i32),
        };
        (encounter, minions.unwrap_or_else(|| item.clone()))
    }

    /// What could be missing when it is revealed, after the unluckiest draws before it.
    fn shortage(
        &self,
        checker: &Checker,
        figures: &[FigureRules],
        used: &mut UsedMinions,
    ) -> Option<String> {
        let program = checker.program();
        let boxed = |role: Option<MinionRole>| -> i32 {
            let kinds = figures.iter().zip(&program.kinds);
            let minions = kinds.filter(|(it, _)| it.side == Side::Minion);
            let minions = minions.filter(|(it, _)| role.is_none() || it.role == role);
            minions.map(|(_, kind)| i32::from(kind.count)).sum()
        };
        let players = program.header.max_players;
        let due = (1..=players).map(|players| self.minions.at(players)).max().unwrap_or(0);
        let (extras, unpacked) = ((due - 2).max(0), i32::from(self.packet.is_none()));
        used.all += extras + 1 + unpacked;
        let needs = [
            ("minions", used.all, boxed(None)),
            ("fighters", used.roles[0] + 1, boxed(Some(MinionRole::Fighter))),
            ("casters", (used.roles[1] + extras + 1) * unpacked, boxed(Some(MinionRole::Caster))),
        ];
        used.roles = [used.roles[0] + 1 + extras, used.roles[1] + unpacked + extras];
        let (what, needed, boxed) = needs.into_iter().find(|(_, needed, boxed)| needed > boxed)?;
        Some(format!(
            "too few {what} for a party of {players}: by here it may need {needed}, and there are {boxed}"
        ))
    }
}
