//! The delve's words and primitives, as a player learns them.

use undercroft_engine::{Lesson, Program, Vocabulary};

use crate::Delve;
use crate::data::content::Side;

const WORDS: [(&str, &str); 27] = [
    (
        "push",
        "Move it over free hexes, each further away than the last, as straight as it can go. It goes onto a trap if it can, and that stops it and goes off.",
    ),
    (
        "pull",
        "Move it over free hexes, each nearer than the last. It goes onto a trap if it can, and that stops it and goes off.",
    ),
    (
        "set_up",
        "Lay out the map with its monsters, traps and coins. Each hero starts with full hit points, all of its cards in hand and no conditions. Shuffle both modifier decks.",
    ),
    ("go_to_town", "Clear the map. The heroes keep their gold, experience and items."),
    (
        "exhaust_spent_heroes",
        "A hero with fewer than two cards in hand and fewer than two in its discard is exhausted, and leaves the map for this try.",
    ),
    (
        "leading_card",
        "Playing needs two cards in hand, and the first one's initiative is yours for the round. Resting needs two in your discard.",
    ),
    ("second_card", "Lay another card from your hand beside it."),
    ("card_to_lose", "It comes from your discard."),
    (
        "turn_over_behaviours",
        "For each type of monster on the map, shuffle all of its cards and turn one over. It holds for every monster of that type.",
    ),
    (
        "order_by_initiative",
        "The lowest acts first, and a rest counts as {resting}. On a tie heroes go first, by seat; then monsters by type, and within a type by number.",
    ),
    ("figure", "Every hero and monster takes one turn, in the order of initiative."),
    ("hero", "The heroes do this one after the other, by seat."),
    (
        "rest",
        "The card that you chose is lost. Take your other discards back into your hand, and heal {heal}.",
    ),
    ("reveal_cards", "Show your two cards."),
    ("top_card", "Your other card gives its bottom half."),
    (
        "play_halves",
        "Gain the experience on the halves that you chose. A half that moves is carried out first; if both do, the bottom is, and if neither, the top.",
    ),
    (
        "discard_played",
        "Both cards go to your discard, except that one whose used half says Lost is lost.",
    ),
    (
        "approach",
        "Its focus is the hero that it could get into position to hit in the fewest steps. Ties go to the nearer by range, and then to the earlier in the order. It moves as far as it must or can toward that position, through monsters but not heroes.",
    ),
    (
        "strike",
        "If its focus is now in range and sight, it attacks. Its card changes its type's move and attack, to no less than 0.",
    ),
    ("finish_behaviour", "It does the rest of its card, whether or not it attacked."),
    (
        "purchase",
        "There is one of each item, and you may buy as many as your own gold allows. Items work by themselves.",
    ),
    (
        "move",
        "Go up to {steps} steps, through heroes but not monsters, walls or rubble, to an empty hex; or stay. Where you stop, spring any trap and take any coin or key.",
    ),
    (
        "attack",
        "Hit one enemy in range and sight, or an adjacent one if no range is printed. You must if you can. A condition that it names is given even on a miss.",
    ),
    (
        "attack_triangle",
        "Pick three hexes that all touch, one of them in range and sight. Hit each enemy that you can see on them.",
    ),
    ("heal", "Heal yourself, or a hero in range and sight, up to full hit points."),
    ("loot", "Take every coin, and the key, within {range} steps and in sight."),
    (
        "summon",
        "A spare figure comes on the free adjacent hex nearest a foe. It acts from the next round, and leaves no coin.",
    ),
];

pub fn explain(words: &mut Vocabulary<Delve>) {
    for (name, text) in WORDS {
        let term = words.explain(name, text);
        if name == "play_halves" {
            term.leads_to = &[
                ("move", "For a move, unless immobilized: choose where to, or stay"),
                ("attack", "For an attack with someone to hit: choose whom"),
                ("heal", "For a heal: choose whom"),
            ];
        }
    }
}

pub fn lessons(delve: &Delve, program: &Program) -> Vec<Lesson> {
    let [top, bottom] = delve.basics.map(|half| program.text_of(half.effects));
    let levels: Vec<String> = delve.levels.iter().map(i32::to_string).collect();
    let mut lessons = vec![
        Lesson::ruled(
            "Basic actions",
            format!(
                "In place of a top half: {top} In place of a bottom half: {bottom} Neither loses the card or gives experience."
            ),
        ),
        Lesson::ruled(
            "Range and sight",
            "Range is the fewest steps round walls; figures and rubble do not lengthen it. Sight is \
             the straight line between two hexes' centres, and only a wall that it crosses blocks it.",
        ),
        Lesson::ruled(
            "Hits",
            "For each figure hit, draw from the attacker's modifier deck and change the attack by \
             it. Take off the target's shields, to no less than 0, and then add what its conditions \
             add. A miss does no damage at all. A deck is reshuffled at the end of a round in which \
             a card that says so came up, or when it runs out.",
        ),
        Lesson::ruled(
            "Falling",
            format!(
                "A hero at 0 hit points is exhausted. A monster at 0 is defeated and leaves a coin, which is worth {} gold.",
                delve.coin
            ),
        ),
        Lesson::stated(
            "Traps",
            "A trap goes off once, when a hero ends a move on it. Nothing changes its damage.",
        ),
        Lesson::ruled(
            "Experience",
            format!(
                "A hero gains a level, and with it hit points for its next try, at each of these totals: {}.",
                levels.join(", ")
            ),
        ),
    ];
    if delve.scenarios.iter().any(|it| !it.doors.is_empty()) {
        let text = "A hero opens a door by ending a move on it. Only then is the room behind it set up, and its monsters first act in the next round.";
        lessons.push(Lesson::ruled("Doors", text));
    }
    if delve.figures.iter().any(|it| it.side() == Side::Ally) {
        let text = "An ally acts just before the hero who summoned it, as a monster would, and draws the heroes' modifiers. Monsters may focus on it. It leaves the map when its hero does.";
        lessons.push(Lesson::ruled("Allies", text));
    }
    lessons
}
