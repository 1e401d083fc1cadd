//! A model's text stays text in the terminal and in what the command writes.

use crate::program::Desk;

const LOUD: &str = r#"
name: "Red \e[31m\e]0;title\a\r\nnext"
summary: "\e[2J"
figures: { rook: { name: "Rook\u009b2J\x7fé", about: "\e[5m" } }
examples: { "lost": { name: "\e[1m", play: [nothing], expect: { ending: none } } }"#;

#[test]
fn no_control_character_reaches_the_terminal() {
    let desk = Desk::with_changes(LOUD);
    let server = crate::serving::Server::start(&desk, &[]);
    server.send("POST", "api/uploads", &[], desk.read("game.yaml"));
    for command in [
        "games",
        "games --json",
        "check game.yaml",
        "check game.yaml --set figures.rook.hp=\u{1b}[2J",
        "test game.yaml",
        "rules game.yaml",
        "sim game.yaml --games 2",
        "sim game.yaml --games 2 --json",
        "compare black-court game.yaml --bot random --games 2 --watch 1",
    ] {
        let ran = desk.run(command);
        let said = ran.out + &ran.err;
        assert!(
            !said.is_empty() && !said.contains(|it: char| it.is_control() && it != '\n'),
            "{command}: {said:?}"
        );
    }
    assert_eq!(desk.run("games --json").json()[5]["summary"], "\u{1b}[2J");
    assert_eq!(desk.run("games").out.lines().count(), 6);
}

#[test]
fn a_sheet_is_as_excel_reads_it_and_a_page_has_its_licences() {
    let desk = Desk::with_changes(LOUD);
    assert_eq!(desk.run("sim game.yaml --games 2 --csv out.csv --html out.html").status, 0);
    let sheet = desk.read("out.csv");
    assert!(sheet.starts_with("\u{feff}Table,") && sheet.ends_with("\r\n") && sheet.contains('é'));
    assert!(!sheet.replace("\r\n", "").contains(char::is_control));
    let page = desk.read("out.html");
    for notice in
        ["@observablehq/plot", "## svelte", "Permission is hereby granted", "SIL OPEN FONT LICENSE"]
    {
        assert!(page.contains(notice), "{notice}");
    }
}
