//! The climb's words and primitives, as a player learns them.

use undercroft_engine::{Lesson, Program, Vocabulary};

use crate::Lethe;
use crate::data::content::CardSort;
use crate::presentation::texts::line_text;

const WORDS: [(&str, &str); 21] = [
    (
        "hero",
        "Lay its kit cards in your row, each with its dice on it. Put your Energy dice in your bag, and take a potion.",
    ),
    (
        "set_casters_aside",
        "Shuffle the minions. For each encounter that has a packet, draw until you find a caster, and put it there with its die.",
    ),
    ("reveal_boss", "Draw a boss from this encounter's deck, and stand it behind the frontline."),
    (
        "deploy",
        "Each takes the first free slot from the left. A caster that was set aside for this encounter comes before any other.",
    ),
    ("hero_from_lead", "Each hero does this, in seat order from the lead."),
    ("roll_dice", "If your bag runs out, put your whole spent heap into it and go on drawing."),
    (
        "trick",
        "A trick is used once, and its cost is a debt that the energy showing must cover. No reroll may put that at risk.",
    ),
    (
        "keep_roll",
        "Bank every Energy face that shows, on any die, less your debt. Those dice and your tricks are spent; abilities and summons stay.",
    ),
    (
        "open_plan",
        "You may take an entry back, or put back a die that you had picked up, {allowance} times in a turn.",
    ),
    (
        "plan",
        "Until you plan a die, you may buy one from a card in your row, into your bag. Plan abilities, summons and your potion in any order, with targets as the earlier entries would leave them, for no more than the energy banked. Then Fight.",
    ),
    (
        "resolve_entry",
        "Pay its cost, carry out its line, and spend its die. A summon's die takes your first free ally slot instead. An entry that would do nothing costs nothing.",
    ),
    (
        "attacker",
        "Your hero goes first, and then your allies in slot order, even those just summoned.",
    ),
    (
        "strike",
        "It deals its Attack, for no energy, to the leftmost minion, or to the boss if there is none.",
    ),
    (
        "ready_enemy",
        "The frontline goes from the left, and then the boss. One that was summoned this round waits.",
    ),
    ("follow_intention", "Look up the face of its die on its card."),
    (
        "blocker",
        "The lead picks any hero or ally to take the whole attack. A blocker does not strike back, and may block again. An Attack of 0 needs none.",
    ),
    ("end_turn", "Dice still in your tray are spent, and energy left over is lost."),
    (
        "draft",
        "A treasure joins your row with its dice on it, if there is room. Equipment is worn at once, and puts what you wore before out of the game.",
    ),
    (
        "let_go",
        "A card's die goes back onto its card, and can be bought again. An Energy die leaves the game.",
    ),
    (
        "summon_minion",
        "It comes from the reserve into the first free slot, and acts from the next round. With no slot or no card left, nothing comes.",
    ),
    ("bring_back", "Take one of its dice from your spent heap into a free ally slot, for nothing."),
];

pub fn explain(words: &mut Vocabulary<Lethe>) {
    WORDS.into_iter().for_each(|(name, text)| _ = words.explain(name, text));
}

pub fn lessons(lethe: &Lethe, program: &Program) -> Vec<Lesson> {
    let numbers = &lethe.numbers;
    let supply: Vec<String> =
        numbers.supply.iter().map(|(cost, dice)| format!("{dice} at a cost of {cost}")).collect();
    let mut lessons = vec![
        Lesson::stated(
            "Energy",
            "It pays for everything in a turn: a die that you buy, and each ability and summon. What you do not spend is lost.",
        ),
        Lesson::stated(
            "Your row",
            "Your cards lie in a row, and are never played. Each holds dice that you can buy for your bag, and says what those dice do.",
        ),
        Lesson::stated(
            "Dice",
            format!(
                "A face shows energy, a card's plain line, or its boosted line with a star. A card holds its own dice: {}.",
                supply.join(", ")
            ),
        ),
        Lesson::stated(
            "Abilities, summons and tricks",
            "These are the three kinds of die. An ability does what its line says. A summon becomes an ally, who attacks after you and can block; its boosted line is Level 2. A trick is used on the roll itself, before you keep it.",
        ),
        Lesson::stated(
            "Empower",
            format!(
                "For {} more energy, a planned ability or summon uses its boosted line.",
                numbers.empower
            ),
        ),
        Lesson::stated(
            "Attack",
            "The damage that a figure deals with its standard attack, which is free.",
        ),
        Lesson::stated(
            "Damage, Armor and Prevention",
            "Each time that a figure takes damage, take its Armor off, and then use up its Prevention. The rest are wounds, which stay until healed.",
        ),
        Lesson::stated(
            "Limit",
            "The wounds at which a figure falls. An enemy is then defeated for good, and an ally is destroyed and its die spent.",
        ),
        Lesson::stated(
            "Minions and the boss",
            "Minions stand in the frontline, and the boss behind it. Each is a fighter or a caster, with a die of that kind. The face that it shows is its intention: what it does in every enemy cycle of this round.",
        ),
        Lesson::stated(
            "The lead",
            "One player has it. That hero goes first in a round, and that player makes the choices that belong to the whole party.",
        ),
        Lesson::stated(
            "Dodge",
            format!(
                "Against a standard attack, roll a d6: the number printed or more cancels all of it. All bonuses together count for at most {}. A 1 always fails, and a 6 always works. Abilities and splash cannot be dodged.",
                numbers.most_dodge_bonus
            ),
        ),
        Lesson::ruled(
            "Trample",
            "Damage past a figure's limit is lost, unless the attacker has Trample. Then it goes on to \
             the next enemy, or to a blocking ally's owner, against that one's own Dodge and Armor.",
        ),
        Lesson::stated(
            "Splash",
            "If the attack wounds, the enemy that stood next after its target takes this much damage.",
        ),
        Lesson::stated(
            "Party size",
            "Where a card has a table, use the column for your number of players.",
        ),
        Lesson::stated("Power", "It counts only where a line names it."),
        Lesson::ruled(
            "Places",
            format!(
                "The frontline has {} slots, and each hero has {} for allies. Nobody slides into a gap. Allies stay, with their wounds, from one encounter to the next. A frontline enemy is any minion, or the boss once none is left.",
                numbers.frontline_slots, numbers.ally_slots
            ),
        ),
    ];
    for card in program.card_ids().filter(|card| lethe.card(*card).sort == CardSort::Potion) {
        let (effect, cost) = (line_text(lethe, program, card, false), lethe.card(card).cost);
        let cost = if cost == 0 { "no".to_owned() } else { cost.to_string() };
        let text = format!(
            "Plan it in your own turn, as you would an ability, for {cost} energy. {effect} It is then gone for the rest of the game, unless it did nothing."
        );
        lessons.push(Lesson::stated(&program[card].label.name, text));
    }
    lessons
}
