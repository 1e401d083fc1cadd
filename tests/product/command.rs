//! `games`, `check` and `copy`, and how the command ends.

use crate::program::{Desk, ENDLESS, undercroft};

#[test]
fn games_lists_the_built_in_games_and_each_checks() {
    let desk = Desk::new();
    assert!(desk.run("games").out.contains("black-court     Black Court     1–4 players"));
    for game in desk.run("games --json").json().as_array().unwrap() {
        let checked = desk.run(&format!("check {}", game["id"].as_str().unwrap()));
        assert_eq!(checked.out, format!("{} has no errors.\n", game["name"].as_str().unwrap()));
    }
}

#[test]
fn check_gives_every_error_with_its_place_its_line_and_a_hint() {
    let desk = Desk::with_changes(
        "figures:\n  rook: { tuants: true, emblem: chess-rok }\nsteps:\n  aim: { do: pick_traget }",
    );
    let ran = desk.run("check game.yaml");
    for part in [
        "game.yaml:3:11",
        "  rook: { tuants: true",
        "did you mean `taunts`?",
        "game.yaml:3:33",
        "did you mean `chess-rook`?",
        "game.yaml:5:14",
        "did you mean `pick_target`?",
    ] {
        ran.failed(1, part);
    }
}

#[test]
fn check_plays_the_game_to_find_a_loop_with_no_decision() {
    let ran = Desk::with_changes(ENDLESS).run("check .");
    ran.failed(1, "without reaching a decision");
    ran.failed(1, "game.yaml:2:31");
}

#[test]
fn a_game_that_is_not_there_is_named() {
    let desk = Desk::new();
    desk.run("check black-cort").failed(1, "did you mean `black-court`?");
    desk.run("check mine.yaml").failed(1, "there is no file mine.yaml");
    desk.write("empty/notes.txt", "");
    desk.run("check empty").failed(1, "game.yaml");
}

#[test]
fn extends_follows_paths_from_its_own_file_and_refuses_a_cycle() {
    let desk = Desk::new();
    desk.write("parts/tough.yml", "extends: black-court\nname: Tough");
    desk.write("mine/game.yml", "extends: ../parts/tough.yml");
    assert_eq!(desk.run("check mine").out, "Tough has no errors.\n");

    desk.write("parts/tough.yml", "extends: ../mine");
    desk.run("check mine").failed(1, "goes in a cycle");
}

#[test]
fn check_warns_of_a_wording_that_an_edit_has_outgrown() {
    let desk = Desk::new();
    let example = include_str!("../../docs/models.md").split("```yaml\n").nth(1).unwrap();
    desk.write("worded.yaml", example.split("```").next().unwrap());
    assert_eq!(desk.run("check worded.yaml").out, "Gates of Lethe has no errors.\n");
    assert!(desk.run("rules worded.yaml").out.contains("is destroyed, gain 2 Prevention."));

    let checked = desk.run("check worded.yaml --set cards.black_band.when=bought");
    assert_eq!(checked.status, 0);
    for part in ["warning: the rule has changed", "worded.yaml:11:11", "and 1 warning."] {
        assert!(checked.out.contains(part), "{}", checked.out);
    }
}

#[test]
fn a_copy_keeps_the_comments_and_plays_the_same() {
    let desk = Desk::new();
    assert_eq!(desk.run("copy black-court mine").status, 0);
    assert_eq!(
        desk.read("mine/game.yaml"),
        include_str!("../../games/black-court/game.yaml").replace('\r', "")
    );
    let decisions =
        |game| desk.run(&format!("sim {game} --games 50 --json")).json()["decisions"].clone();
    assert_eq!(decisions("mine"), decisions("black-court"));
}

#[test]
fn a_copy_of_an_expansion_holds_all_that_it_extends() {
    let desk = Desk::with_changes("name: Mine");
    desk.run("copy game.yaml whole");
    assert_eq!(desk.read("whole/game.yaml"), "extends: base-1.yaml\nname: Mine");
    assert_eq!(desk.run("check whole").out, "Mine has no errors.\n");
}

#[test]
fn copy_never_writes_over_anything() {
    let desk = Desk::new();
    desk.write("mine/game.yaml", "my work");
    desk.run("copy black-court mine").failed(1, "is not empty");
    assert_eq!(desk.read("mine/game.yaml"), "my work");
}

#[test]
fn wrong_usage_ends_with_status_two() {
    let desk = Desk::new();
    desk.run("simulate").failed(2, "unrecognized subcommand");
    desk.run("sim").failed(2, "<GAME>");
    desk.run("sim black-court --games 0").failed(2, "--games");
    desk.run("sim black-court --bot clever").failed(2, "there is no bot `clever`");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        undercroft(desk.0.path()).args(["sim", "black-court"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}

#[test]
fn the_examples_in_the_manual_work() {
    let manual = include_str!("../../docs/models.md").replace('\r', "");
    let blocks = |language: &'static str| {
        manual
            .split("```")
            .filter_map(move |block| block.strip_prefix(language))
            .collect::<Vec<_>>()
    };
    let desk = Desk::new();
    for line in blocks("sh\n")[0].lines() {
        let ran = desk.run(line.strip_prefix("undercroft ").unwrap());
        assert!(ran.out.contains("Win rate"), "{line}: {}", ran.err);
    }
}

#[test]
fn completions_and_manual_pages_know_the_commands_and_their_options() {
    let desk = Desk::new();
    assert!(desk.run("completions fish").out.contains("-l other-bot"));
    desk.run("completions tcsh").failed(2, "powershell");
    desk.run("manual .");
    assert!(desk.read("undercroft-sim.1").contains("threads"));
}
