//! Pictures: beside a model, in the saves, and in all that carries a game elsewhere.

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::Server;

/// The start of a PNG, which is all that is read of one.
fn png(width: u32, height: u32) -> Vec<u8> {
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    [&start[..], &width.to_be_bytes(), &height.to_be_bytes(), &[8, 2, 0, 0, 0, 0, 0, 0, 0]].concat()
}

fn desk_with(picture: &str) -> Desk {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.0.path().join("mine/art")).unwrap();
    for (file, bytes) in [
        ("mine/art/rook.png", png(2, 3)),
        ("mine/vast.png", png(9000, 1)),
        ("outside.png", png(1, 1)),
    ] {
        std::fs::write(desk.0.path().join(file), bytes).unwrap();
    }
    desk.write("mine/game.yaml", &format!("id: mine\nextends: black-court\nfigures: {{ rook: {{ picture: {picture}, flavour: Stone. }} }}"));
    desk
}

fn rook(book: &Value) -> &Value {
    book["game"]["figures"].as_array().unwrap().iter().find(|it| it["id"] == "rook").unwrap()
}

#[test]
fn a_picture_travels_in_downloads_replays_backups_and_pages() {
    let desk = desk_with("art/rook.png");
    let server = Server::start(&desk, &["mine"]);
    let book = server.get("games/mine");
    assert_eq!(rook(&book)["flavour"], "Stone.");
    let name = rook(&book)["emblem"].as_str().unwrap();
    let has_it =
        |server: &Server| server.exchange("GET", name, &[], &[]).unwrap() == (200, png(2, 3));
    assert!(has_it(&server));

    let table = server.table_of(json!({ "game": "mine" }));
    for (from, to) in
        [("games/mine/download".to_owned(), "uploads"), (format!("{table}/export"), "replays")]
    {
        let (file, other) = (server.fetch("", "GET", &from, &[]).1, Desk::new());
        let other = Server::start(&other, &[]);
        assert!(!has_it(&other));
        assert!(other.fetch("", "POST", to, &file).0 < 300);
        assert!(has_it(&other), "{from}");
    }

    assert_eq!(desk.run("backup kept.sqlite").status, 0);
    let other = Desk::new();
    std::fs::copy(desk.0.path().join("kept.sqlite"), other.0.path().join("kept.sqlite")).unwrap();
    assert_eq!(other.run("restore kept.sqlite").status, 0);
    assert!(has_it(&Server::start(&other, &[])));
    assert!(desk.run("rules mine --format html").out.contains("data:image/png;base64,iVBOR"));
}

#[test]
fn one_that_is_missing_too_large_or_outside_the_folder_gives_way_to_the_emblem() {
    for (path, cause) in [
        ("gone.png", "gone.png"),
        ("vast.png", "4096"),
        ("../outside.png", "folder"),
        ("game.yaml", "no PNG"),
    ] {
        let desk = desk_with(path);
        let checked = desk.run("check mine");
        assert_eq!(checked.status, 0);
        let said = checked.out + &checked.err;
        assert!(said.contains("warning") && said.contains(cause), "{said}");
        assert!(!desk.run("rules mine --format json").out.contains("pictures/"));
    }
}
