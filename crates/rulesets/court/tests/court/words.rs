//! The hooks, facts and corners of verbs that the printed game makes no use of.

use crate::position::{Board, NO_ENEMY_PHASE, changed};

#[test]
fn damaged_and_healed_are_heard_only_when_hit_points_change() {
    let heard = |hook: &str, step: &str| {
        let changes = format!(
            "  enemy_turn: {{ steps: [{step}] }}
triggers: {{ listener: {{ when: {hook}, if: is_enemy(subject), do: [{{ each: member, steps: [{{ attack: amount + 1, target: self }}] }}] }} }}"
        );
        let mut table = changed("king A1, black_queen H8 38", &changes);
        table.enemy_phase("");
        20 - table.hp("king")
    };
    assert_eq!(heard("damaged", "{ attack: 3, target: self }"), 4);
    assert_eq!(heard("damaged", "{ attack: 0, target: self }"), 0);
    assert_eq!(heard("healed", "{ heal: 5, target: self }"), 3);
    assert_eq!(heard("healed", "{ heal: 0, target: self }"), 0);
}

#[test]
fn a_member_that_falls_before_it_acts_next_lets_the_others_act() {
    let changes = format!(
        "{NO_ENEMY_PHASE}figures: {{ king: {{ abilities: {{ revive: {{ do: [{{ revive: 1 }}, act_next, {{ attack: 1 }}] }} }} }} }}"
    );
    let mut table = changed("king A1, knight A2 0, rook H1, black_queen H8", &changes);
    table.choose("king:revive:knight", "");
    assert!(table.ids().iter().all(|id| id.starts_with("rook:")));
}

#[test]
fn in_sight_and_is_member_tell_of_the_target() {
    let gaze = "  enemy_turn: { steps: [] }
figures:
  black_queen:
    when: start_of(enemy_phase)
    do: [{ each: member, steps: [{ if: is_member and in_sight(user), then: [{ attack: 1, target: self }] }] }]";
    let mut table = changed("king A1, knight H1, rook B1, wall H4, black_queen H8", gaze);
    table.enemy_phase("");
    assert_eq!(["king", "knight", "rook"].map(|id| table.hp(id)), [19, 20, 30]);
}

#[test]
fn an_advance_of_no_steps_or_from_next_to_the_target_goes_nowhere() {
    for (from, steps) in [("A4", 0), ("A2", 1)] {
        let advance = format!("  hunt_or_wander: {{ then: [{{ advance: {steps} }}] }}");
        let mut table = changed(&format!("king A1, black_queen {from}"), &advance);
        table.enemy_phase("");
        assert_eq!(table.tile("black_queen"), from);
    }
}

#[test]
fn a_member_that_steps_away_opens_the_line_behind_it_unless_another_stays_there() {
    let sidestep = format!(
        "{NO_ENEMY_PHASE}figures: {{ bishop: {{ abilities: {{ shoot: {{ after_a_step: true }} }} }} }}"
    );
    for (others, is_open) in [("king H1", true), ("king H1, rook H1", true), ("king A2", false)] {
        let table = changed(&format!("bishop A2, {others}, black_queen A8"), &sidestep);
        let steps = table.options("bishop:shoot:black_queen:");
        assert_eq!(steps.contains(&"A1".to_owned()), is_open, "{others}");
    }
}
