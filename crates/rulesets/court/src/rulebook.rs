//! What the rules page and the printed game say: the words explained, and all that is in the box.

use undercroft_engine::{Cell, Component, ComponentGroup, Lesson, Make, MapSheet, Program};
use undercroft_engine::{Terrain, Vocabulary};

use crate::Court;
use crate::rules::{Piece, Side};
use crate::tile::{Direction, Tiles};
use crate::view::ability_text;

pub fn explain(words: &mut Vocabulary<Court>) {
    words.explain(
        "lay_walls",
        "Read the board from H8 leftward, and rank by rank down. Roll {gap}, leave that many tiles \
         empty, and put a wall on the next. A wall that would share an edge with another, or stand \
         in the party's corner, moves on to the next tile that will do. Stop at {most} walls, or at \
         the end of the board.",
    );
    words.explain(
        "place_enemies",
        "The first enemy stands on {first}. For each other, in the order of their cards, roll \
         {further} and count on from the one before in the same reading order, walls included. If \
         that tile is taken or in the party's corner, use the next free one. After A1 comes H8.",
    );
    words.explain("place_party", "The members are dealt round the players, and all start on {at}.");
    words.explain(
        "member_action",
        "Pick a member that has yet to act. It moves up to its speed, uses one of its abilities, or \
         holds. A member that shares its tile with one that has acted must use its action to leave.",
    );
    words.explain(
        "pick_target",
        "It picks the nearest standing member that it can see. Of those that are equally near it \
         prefers one that taunts; otherwise roll a d{die}, with the faces shared evenly among them.",
    );
    words.explain(
        "advance",
        "It steps along its line of sight as far as its speed allows, and stops short of any piece. \
         If a fallen member blocks its first step, it turns counter-clockwise and takes one step.",
    );
    words.explain(
        "wander",
        "Roll {hour} for an hour of the clock, and take {steps} step that way. If the tile is \
         blocked, turn counter-clockwise until one is free.",
    );
    words.explain(
        "flip",
        "Choose the target first. Then turn over the top card of the member's own deck, and use its \
         value. Flipped cards stay face up until a flip finds the deck empty, and are then reshuffled.",
    );
    words.explain("heal", "A piece regains hit points, up to its full number.");
    words.explain("revive", "A fallen member stands up again on its tile.");
}

pub fn lessons(court: &Court) -> Vec<Lesson> {
    let hours = |direction: Direction| {
        let hours = (1..=12).filter(|hour| court.clock[hour % 12] == direction);
        let hours: Vec<String> = hours.map(|hour| hour.to_string()).collect();
        (!hours.is_empty()).then(|| format!("{} is {direction}", hours.join(" or ")))
    };
    let clock: Vec<String> = Direction::ALL.into_iter().filter_map(hours).collect();
    vec![
        Lesson::ruled(
            "Steps",
            "A step goes to any of the eight tiles round a piece, even diagonally between two walls, \
             but not onto a wall or a piece, fallen or standing. Distance is counted in such steps, \
             as if the board were empty.",
        ),
        Lesson::ruled(
            "Sight",
            "A piece sees along its rank, its file and its diagonals. Walls and standing pieces on \
             the line block it; fallen members do not.",
        ),
        Lesson::ruled(
            "Falling",
            "An enemy at 0 hit points leaves the board. A member at 0 lies on its tile: it takes no \
             action and is not targeted.",
        ),
        Lesson::ruled(
            "The clock",
            format!("North is toward rank 8. An hour of {}.", clock.join("; ")),
        ),
    ]
}

pub fn components(court: &Court, program: &Program) -> Vec<ComponentGroup> {
    let kinds = || program.kinds.iter().zip(&court.pieces);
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
        numbered: kind.count > 1,
        subtitle: if piece.side == Side::Party { "White" } else { "Black" }.to_owned(),
        about: String::new(),
        lines: Vec::new(),
        ..Component::of("figures", &kind.label)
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
    groups.push(ComponentGroup::new("Pieces", Make::Tokens, tokens));
    groups.push(ComponentGroup::new("Markers", Make::Tokens, [wall].into_iter().chain(statuses)));
    groups.push(ComponentGroup::new("The board", Make::Maps, [board(court)]));
    groups
}

fn piece_text(piece: &Piece, program: &Program) -> Vec<String> {
    let mut stats = format!("{} hit points. Speed {}.", piece.hp, piece.speed);
    let shoots = piece.ranged || piece.abilities.iter().any(|ability| ability.range > 1);
    if shoots {
        stats += &format!(" Ranged, with a falloff of {}.", piece.falloff);
    }
    if piece.taunts {
        stats += " It taunts.";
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
            Component {
                count: zone.holds.iter().filter(|(held, _)| *held == card).count(),
                deck: Some(zone.label.id),
                subtitle: zone.label.name.clone(),
                ..Component::of("cards", &program[card].label)
            }
            .saying([format!("Worth {}.", printed.value)])
        });
        ComponentGroup::cards(
            &zone.label.name,
            zone.label.emblem.as_deref().unwrap_or("card-random"),
            cards,
        )
    })
}

fn board(court: &Court) -> Component {
    let cells = Tiles::ALL.iter().map(|tile| {
        let name = tile.to_string();
        let (column, row) = (name.as_bytes()[0] - b'A', b'8' - name.as_bytes()[1]);
        let is_corner = court.start_area.has(tile);
        Cell {
            name,
            column,
            row,
            terrain: if (column + row) % 2 == 1 { Terrain::Shaded } else { Terrain::Floor },
            emblem: is_corner.then(|| "flying-flag".to_owned()),
            text: if is_corner { "The party's corner" } else { "Tile" }.to_owned(),
        }
    });
    let text = "Any chessboard will do. Keep hit points on paper, and have two six-sided dice.";
    let board = Component::marker("board", "empty-chessboard", 1, text);
    Component {
        map: Some(MapSheet { hexes: false, cells: cells.collect(), legend: Vec::new() }),
        ..board
    }
}
