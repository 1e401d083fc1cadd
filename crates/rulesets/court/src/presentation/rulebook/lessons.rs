//! The court's words and primitives, as a player learns them.

use undercroft_engine::{Lesson, Vocabulary};

use crate::Court;
use crate::data::tile::Direction;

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
