//! The zones that this ruleset moves cards and dice between. A model must declare them all.

use undercroft_engine::{Checker, Fields, Item, Namespace, SeenBy, Zone, ZoneId};

#[derive(Clone, Copy, Default)]
pub struct ZoneIds {
    pub bag: ZoneId,
    pub tray: ZoneId,
    pub spent: ZoneId,
    pub allies: ZoneId,
    pub supply: ZoneId,
    pub row: ZoneId,
    pub equipment: ZoneId,
    pub potion: ZoneId,
    pub enemies: ZoneId,
    pub minions: ZoneId,
    pub defeated: ZoneId,
    pub treasures: ZoneId,
    pub offer: ZoneId,
    pub gone: ZoneId,
    pub boxed: ZoneId,
}

impl ZoneIds {
    pub fn find(checker: &Checker, root: &Fields) -> ZoneIds {
        let zone = |id, per_player| checker.needed_zone(root, id, per_player, true);
        ZoneIds {
            bag: zone("bag", true),
            tray: zone("tray", true),
            spent: zone("spent", true),
            allies: zone("allies", true),
            supply: zone("supply", true),
            row: zone("row", true),
            equipment: zone("equipment", true),
            potion: zone("potion", true),
            enemies: zone("enemies", false),
            minions: zone("minions", false),
            defeated: zone("defeated", false),
            treasures: zone("treasures", false),
            offer: zone("offer", false),
            gone: zone("gone", false),
            boxed: zone("box", false),
        }
    }

    /// Those whose contents follow the board, so that a model's own steps must leave them alone.
    pub fn kept(&self) -> [ZoneId; 3] {
        [self.tray, self.allies, self.enemies]
    }
}

/// A shared zone that a model names, such as an encounter's deck.
pub fn shared<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> Option<ZoneId> {
    let zone = checker.name(item, Namespace::Zone)?.zone();
    let declared = &checker.program()[zone];
    if declared.per_player || declared.seen_by != SeenBy::Everyone {
        item.refuse("this must be a shared zone that everyone sees", "name another zone");
        return None;
    }
    Some(zone)
}

/// A deck of bosses: a shuffled zone that the ruleset has no other use for.
pub fn deck<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> Option<ZoneId> {
    let program = checker.program();
    let is_deck = |zone: &&Zone| {
        zone.shuffled
            && !zone.per_player
            && !["minions", "treasures"].contains(&zone.label.id.as_str())
    };
    let decks: Vec<&str> =
        program.zones.iter().filter(is_deck).map(|it| it.label.id.as_str()).collect();
    if item.text().is_some_and(|named| !decks.contains(&named.as_str())) {
        let hint = format!("name one of {}, or add a shuffled zone", decks.join(", "));
        item.refuse("this is not a deck of bosses", hint);
        return None;
    }
    shared(checker, item)
}
