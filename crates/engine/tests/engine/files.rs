//! Models as editors really save them, and the limits on a file.

use undercroft_engine::{Document, Game, Model, ModelErrors};
use undercroft_harness::errors;

use crate::cellar::{self, BASE, Cellar};

fn load(bytes: impl Into<Vec<u8>>) -> Result<Game<Cellar>, ModelErrors> {
    let document = Document { bytes: bytes.into(), ..Document::new("game.yaml", "") };
    Game::new(Model::read(&document, &[])?, None)
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = format!("{BASE}name: Kellergewölbe 地下室\n");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let variants: [Vec<u8>; 6] = [
        text.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        marked.into(),
    ];
    let clean = load(text).unwrap().model().freeze();
    for bytes in variants {
        assert_eq!(load(bytes).unwrap().model().freeze(), clean);
    }
}

#[test]
fn quoted_numbers_and_awkward_names_are_taken_as_meant() {
    let game =
        cellar::load("params: { rat_hp: '007' }\ncards: { jab: { name: No }, kick: { name: 10 } }");
    assert_eq!(game.program().params[0].value, 7);
    assert_eq!([0, 1].map(|card| game.program().cards[card].label.name.as_str()), ["No", "10"]);
}

#[test]
fn a_file_that_cannot_be_read_names_the_cause_and_the_line() {
    let cases: [(&[u8], &str); 7] = [
        (b"id: a\nname:\xc2\xa0b\nflow: []\n", "game.yaml:2:6: this is a no-break space"),
        (b"```yaml\nid: a\n```\n", "game.yaml:1:1: this is a Markdown fence"),
        (b"cards:\n\tjab: {}\n", "game.yaml:2:2: this line is indented with a tab"),
        (b"id: a\nid: b\n", "game.yaml:2:1: duplicate"),
        (b"id: a\nname: Caf\xe9\n", "game.yaml:2:10: this character is not valid UTF-8"),
        (b"", "game.yaml:1:1: expected a model, found nothing"),
        (b"id: a\nflow: [\n", "game.yaml:2:"),
    ];
    for (bytes, start) in cases {
        let found = errors(load(bytes));
        assert!(found[0].starts_with(start), "{found:?}");
    }
}

#[test]
fn files_past_the_limits_are_refused() {
    assert!(errors(load(vec![b'#'; 2 << 20]))[0].contains("larger than the limit"));
    assert!(
        errors(load(format!("a: {}{}", "[".repeat(200), "]".repeat(200))))[0].contains("nest 32")
    );
    let keys: String = (0..4001).map(|n| format!("k{n}: 1\n")).collect();
    assert!(errors(load(keys))[0].contains("at most 4000 keys"));
    let doubling = (0..30).map(|n| format!("a{}: &a{} [*a{n}, *a{n}]\n", n + 1, n + 1));
    assert!(load(format!("a0: &a0 x\n{}", doubling.collect::<String>())).is_err());
    let deep = format!("figures: {{ rat: {{ hp: {}1{} }} }}", "(".repeat(99), ")".repeat(99));
    assert!(cellar::errors(&deep)[0].contains("may nest 24 deep"));
}
