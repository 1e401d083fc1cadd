//! Models as people really save them, and models that go too far, sent from the browser.

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::Server;

const CLEAN: &str = "extends: black-court
name: Cœur 黒の宮廷
params:
  rook_hp: 40
cards:
  two:
    name: 'No'
    value: 3
  three:
    value: 3
";

fn upload(server: &Server, bytes: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&server.send("POST", "api/uploads", &[], bytes).1).unwrap()
}

#[test]
fn however_it_is_saved_it_is_the_same_game() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let clean = upload(&server, CLEAN)["book"]["rules"].take();
    assert_eq!(clean["name"], "Cœur 黒の宮廷");
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let variants: [Vec<u8>; 5] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        CLEAN.replace('\n', " # note\n").replace("'No'", "No").replace("40", "\"40\"").into(),
        CLEAN.replacen("value: 3", "value: &v 3", 1).replace("value: 3", "value: *v").into(),
        "{ extends: black-court, name: Cœur 黒の宮廷, params: { rook_hp: 40 },
           cards: { two: { name: No, value: 3 }, three: { value: 3 } } }"
            .into(),
    ];
    for bytes in variants {
        let draft = upload(&server, &bytes);
        assert_eq!(draft["book"]["rules"], clean, "{}", draft["problems"]);
        let download = format!("api/games/{}/download", draft["id"].as_str().unwrap());
        assert_eq!(
            upload(&server, server.send("GET", &download, &[], "").1)["book"]["rules"],
            clean
        );
        desk.write("mine/game.yml", "");
        std::fs::write(desk.0.path().join("mine/game.yml"), bytes).unwrap();
        assert_eq!(desk.run("rules mine --format json").json(), clean);
    }
}

#[test]
fn an_upload_keeps_the_id_that_it_gives_itself() {
    let server = Server::start(&Desk::new(), &[]);
    let own = "extends: black-court\nid: siege\nname: The Long Siege";
    let ids = [own, own, &own.replace("id: siege", "")].map(|it| upload(&server, it)["id"].take());
    assert_eq!(ids, ["siege", "siege-2", "the-long-siege"]);
}

#[test]
fn a_slip_or_an_excess_is_named_and_the_text_is_kept() {
    let server = Server::start(&Desk::new(), &[]);
    let doubling = (0..30).map(|n| format!("a{}: &a{} [*a{n}, *a{n}]\n", n + 1, n + 1));
    let cases = [
        (CLEAN.replace("  rook_hp", "\trook_hp"), "indented with a tab"),
        (format!("{CLEAN}name: Again"), "duplicate"),
        (CLEAN.replace("40", "“40”"), "typographic"),
        (format!("format: 2\n{CLEAN}"), "this release reads 1"),
        (format!("a: {}{}", "[".repeat(200), "]".repeat(200)), "nest 32"),
        (format!("a0: &a0 x\n{}", doubling.collect::<String>()), "alias"),
    ];
    for (text, cause) in cases {
        let draft = upload(&server, &text);
        assert!(draft["problems"][0].to_string().contains(cause), "{cause}: {}", draft["problems"]);
        assert!(text.contains(draft["text"].as_str().unwrap().trim()) && draft["book"].is_null());
    }
    let refusal = upload(&server, vec![b'#'; (1 << 20) + 1]);
    assert!(refusal["message"].as_str().unwrap().contains("limit of 1 MiB"), "{refusal}");
}

#[test]
fn an_upload_reads_no_file() {
    let desk = Desk::with_changes("summary: The secret");
    desk.write("secret/game.yaml", &desk.read("game.yaml"));
    let server = Server::start(&desk, &["game.yaml"]);
    let whole = desk.0.path().join("game.yaml").display().to_string();
    for name in ["game.yaml", "./secret", "secret", "black-court-2", &whole] {
        let inner = json!({ "extends": name }).to_string();
        for model in
            [inner.clone(), json!({ "extends": "in", "includes": { "in": inner } }).to_string()]
        {
            let draft = upload(&server, model);
            assert!(
                draft["book"].is_null() && !draft.to_string().contains("The secret"),
                "{draft}"
            );
            let ran = desk.run(&format!("rules {}", draft["id"].as_str().unwrap()));
            assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        }
    }
}
