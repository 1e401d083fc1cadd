//! The things in a game's box, as the rules page lists them and as they are printed.

use serde::Serialize;
use ts_rs::TS;

use crate::program::{CardId, FigureKind, Program, Status, Zone};
use crate::{Id, Label};

/// What a group of components is made as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ComponentForm {
    Cards,
    /// Round counters, for figures and markers.
    Tokens,
    /// Things that are only a die.
    Dice,
    Maps,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ComponentGroup {
    pub name: String,
    pub make: ComponentForm,
    /// The emblem on the back of its cards.
    pub back: Option<String>,
    pub items: Vec<Component>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Component {
    /// The section of the model that declares it under its id, if any does.
    pub section: Option<&'static str>,
    pub id: Id,
    pub name: String,
    pub emblem: Option<String>,
    pub about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub flavour: Option<String>,
    pub ours: bool,
    /// How many there are in the box.
    pub count: usize,
    /// What sort of thing it is, in a few words.
    pub subtitle: String,
    /// All that is printed on it.
    pub lines: Vec<String>,
    /// The numbers that differ with the size of the party: each name, with a value for 1 player and up.
    pub by_party: Vec<(String, Vec<i32>)>,
    /// The deck that it belongs to, where a card's look depends on that.
    pub deck: Option<Id>,
    /// How many dice go with it, and their faces.
    pub dice: usize,
    pub faces: Vec<DieFace>,
    /// Its figures are told apart by number.
    pub numbered: bool,
    pub map: Option<PrintedMap>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DieFace {
    pub emblem: Option<String>,
    /// A number or a sign that stands on the face.
    pub mark: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PrintedMap {
    /// Hexes have every second column half a step lower. Otherwise the cells are square.
    pub hexes: bool,
    pub cells: Vec<MapCell>,
    /// If the model draws it as rows of symbols under the key `map`: what each one means. The
    /// first stands for no cell at all, and the second for a bare one.
    pub legend: Vec<MapSymbol>,
    /// Lines between cells, by their positions in the list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<[usize; 2]>>")]
    pub links: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MapSymbol {
    pub symbol: char,
    pub text: String,
    pub emblem: Option<String>,
    /// Missing where there is no cell.
    pub terrain: Option<Terrain>,
    /// A map has one of it at most.
    pub single: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MapCell {
    pub name: String,
    pub column: u8,
    pub row: u8,
    pub terrain: Terrain,
    pub emblem: Option<String>,
    /// What it is, or what starts on it.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Floor,
    Shaded,
    Wall,
}

impl Component {
    /// One of it, with its triggers as its text.
    pub fn of(section: &'static str, label: &Label) -> Component {
        Component { section: Some(section), ..Component::labelled(label.clone()) }
    }

    pub fn of_status(status: &Status) -> Component {
        let mut component = Component::of("statuses", &status.label);
        let again = if status.stacks { "It stacks." } else { "It does not stack." };
        component.lines.push(again.to_owned());
        component
    }

    /// As many of a card as a deck starts with.
    pub fn in_deck(program: &Program, card: CardId, deck: &Zone) -> Component {
        Component {
            count: deck.holds.iter().filter(|(held, _)| *held == card).count(),
            deck: Some(deck.label.id),
            subtitle: deck.label.name.clone(),
            ..Component::of("cards", &program[card].label)
        }
    }

    /// The counters that stand for a kind of figure.
    pub fn token_for(kind: &FigureKind) -> Component {
        Component {
            count: kind.count.into(),
            numbered: kind.count > 1,
            about: String::new(),
            lines: Vec::new(),
            ..Component::of("figures", &kind.label)
        }
    }

    /// Something of the ruleset's own, such as a wound counter.
    pub fn marker(id: &str, emblem: &str, count: usize, text: impl Into<String>) -> Component {
        let id = Id::new(id).unwrap_or_default();
        let (name, emblem) = (id.as_name(), Some(emblem.to_owned()));
        let label = Label { id, name, emblem, rules: vec![text.into()], ..Label::default() };
        Component { count, ..Component::labelled(label) }
    }

    fn labelled(Label { id, name, emblem, about, flavour, ours, rules, .. }: Label) -> Component {
        Component {
            section: None,
            id,
            name,
            emblem,
            about,
            flavour,
            ours,
            count: 1,
            subtitle: String::new(),
            lines: rules,
            by_party: Vec::new(),
            deck: None,
            dice: 0,
            faces: Vec::new(),
            numbered: false,
            map: None,
        }
    }

    /// Whether the two are alike on paper, where a map is only its name and its cells, and nothing
    /// is marked as ours.
    pub fn prints_as(&self, other: &Component) -> bool {
        match self.map.as_ref().zip(other.map.as_ref()) {
            Some((map, others)) => self.name == other.name && map.cells == others.cells,
            None => Component { ours: other.ours, ..self.clone() } == *other,
        }
    }

    /// "With 2 players: Attack 4, limit 10.", for each size of party.
    pub fn by_party_in_words(&self) -> Vec<String> {
        let sizes = self.by_party.first().map_or(0, |(_, values)| values.len());
        let sentence = |nth: usize| {
            let numbers =
                self.by_party.iter().map(|(name, values)| format!("{name} {}", values[nth]));
            let (players, numbers) = (nth + 1, numbers.collect::<Vec<_>>().join(", "));
            format!("With {players} player{}: {numbers}.", if players == 1 { "" } else { "s" })
        };
        (0..sizes).map(sentence).collect()
    }

    /// With these lines before the ones that it has.
    pub fn saying(mut self, lines: impl IntoIterator<Item = String>) -> Component {
        self.lines.splice(..0, lines.into_iter().filter(|line| !line.is_empty()));
        self
    }
}

impl ComponentGroup {
    pub fn new(
        name: &str,
        make: ComponentForm,
        items: impl IntoIterator<Item = Component>,
    ) -> ComponentGroup {
        let items = items.into_iter().filter(|item| item.count > 0).collect();
        ComponentGroup { name: name.to_owned(), make, back: None, items }
    }

    pub fn cards(
        name: &str,
        back: &str,
        items: impl IntoIterator<Item = Component>,
    ) -> ComponentGroup {
        ComponentGroup {
            back: Some(back.to_owned()),
            ..ComponentGroup::new(name, ComponentForm::Cards, items)
        }
    }
}
