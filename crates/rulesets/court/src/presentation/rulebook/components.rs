//! A skirmish's cards, pieces and board.

use undercroft_engine::{
    Component, ComponentForm, ComponentGroup, MapCell, PrintedMap, Program, Terrain,
};

use crate::Court;
use crate::data::content::{FigureRules, Side};
use crate::data::tile::TileSet;
use crate::presentation::view::ability_text;

pub fn components(court: &Court, program: &Program) -> Vec<ComponentGroup> {
    let kinds = || program.kinds.iter().zip(&court.figures);
    let sheets = |side: Side| {
        kinds().filter(move |(_, piece)| piece.side == side).map(move |(kind, piece)| {
            let subtitle =
                if side == Side::Party { "Member of the party" } else { "Enemy" }.to_owned();
            Component { subtitle, ..Component::of("figures", &kind.label) }
                .saying(piece_text(piece, program))
        })
    };
    let tokens = kinds().map(|(kind, piece)| Component {
        count: usize::from(kind.count).max(1),
        subtitle: if piece.side == Side::Party { "White" } else { "Black" }.to_owned(),
        ..Component::token_for(kind)
    });
    let statuses =
        program.statuses.iter().map(|it| Component { count: 4, ..Component::of_status(it) });
    let walls = program.argument("lay_walls", "most").unwrap_or(0).clamp(0, 32) as usize;
    let wall = Component::marker("wall", "stone-wall", walls, "It blocks steps and sight.");

    let mut groups = vec![
        ComponentGroup::cards("The party", "chess-king", sheets(Side::Party)),
        ComponentGroup::cards("The enemies", "crowned-skull", sheets(Side::Enemy)),
    ];
    groups.extend(decks(court, program));
    groups.push(ComponentGroup::new("Pieces", ComponentForm::Tokens, tokens));
    groups.push(ComponentGroup::new(
        "Markers",
        ComponentForm::Tokens,
        [wall].into_iter().chain(statuses),
    ));
    groups.push(ComponentGroup::new("The board", ComponentForm::Maps, [board(court)]));
    groups
}

fn piece_text(piece: &FigureRules, program: &Program) -> Vec<String> {
    let mut stats = format!("{} hit points. Speed {}.", piece.hp, piece.speed);
    let shoots =
        piece.ranged || piece.abilities.iter().any(|it| program.reads(it.effects, "falloff"));
    match piece.falloff {
        _ if !shoots => {}
        0 => stats += " It shoots at full strength over any distance.",
        lost => stats += &format!(" It shoots, with a falloff of {lost} for each tile between."),
    }
    if piece.taunts {
        stats += " Enemies prefer it to others that are as near.";
    }
    if let Some(deck) = piece.deck {
        stats += &format!(" Its deck is {}.", program[deck].label.name);
    }
    let abilities = piece.abilities.iter();
    let abilities =
        abilities.map(|it| format!("{}: {}", it.label.name, ability_text(it, program).join(" ")));
    [stats].into_iter().chain(abilities).collect()
}

fn decks<'p>(court: &'p Court, program: &'p Program) -> impl Iterator<Item = ComponentGroup> + 'p {
    program.zones.iter().map(|zone| {
        let cards = program.card_ids().map(|card| {
            let printed = &court.cards[card.index()];
            let worth = printed.has_value.then(|| format!("Worth {}.", printed.value));
            let copies = Component::in_deck(program, card, zone).saying(worth);
            let is_for_all = zone.holds.contains(&(card, None)) && zone.per_player;
            let seats = if is_for_all { program.header.max_players.into() } else { 1 };
            Component {
                count: copies.count * seats,
                deck: copies.deck.filter(|_| printed.has_value),
                ..copies
            }
        });
        ComponentGroup::cards(
            &zone.label.name,
            zone.label.emblem.as_deref().unwrap_or("card-random"),
            cards,
        )
    })
}

fn board(court: &Court) -> Component {
    let cells = TileSet::ALL.iter().map(|tile| {
        let name = tile.to_string();
        let (column, row) = (name.as_bytes()[0] - b'A', b'8' - name.as_bytes()[1]);
        let is_corner = court.start_area.has(tile);
        MapCell {
            name,
            column,
            row,
            terrain: if (column + row) % 2 == 1 { Terrain::Shaded } else { Terrain::Floor },
            emblem: is_corner.then(|| "flying-flag".to_owned()),
            text: if is_corner { "The party's corner" } else { "Tile" }.to_owned(),
        }
    });
    let text = "Any chessboard will do. Keep hit points on paper, and have two six-sided dice.";
    let board =
        Component::marker("board", court.picture.as_deref().unwrap_or("empty-chessboard"), 1, text);
    Component {
        map: Some(PrintedMap {
            hexes: false,
            cells: cells.collect(),
            legend: Vec::new(),
            links: Vec::new(),
        }),
        ..board
    }
}
