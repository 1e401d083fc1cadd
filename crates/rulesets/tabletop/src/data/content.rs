//! The ruleset's part of a checked model.

use undercroft_engine::{Checker, Formula, Id, ModelSections};

use crate::data::map::Map;
use crate::data::scenery::Scenery;

const MOST_HINTS: usize = 48;

pub struct Tabletop {
    pub(crate) map: Map,
    pub(crate) scenery: Scenery,
    /// Numbers that the bots see besides all else. They learn what each is worth.
    pub(crate) hints: Vec<(Id, Formula)>,
}

impl Tabletop {
    pub(crate) fn read<'m>(
        checker: &mut Checker<'m>,
        sections: &mut ModelSections<'m>,
    ) -> Tabletop {
        let hints =
            sections.root.get("hints").map(|it| it.components(MOST_HINTS)).unwrap_or_default();
        Tabletop {
            map: Map::read(checker, sections),
            scenery: Scenery::read(checker, &mut sections.root),
            hints: hints
                .iter()
                .filter_map(|(id, item)| Some((*id, checker.own_number(item)?)))
                .collect(),
        }
    }
}
