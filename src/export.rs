//! The client's own rules page, print sheets or lab findings, as one HTML file that needs nothing else.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use undercroft_game::Book;
use undercroft_lab::Page;
use undercroft_workshop::Picture;

use crate::embedded::{BOOK_PAGE, Bundle, EMBLEMS, FINDINGS_PAGE, emblem_outline};

/// It loads nothing, from anywhere.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
                      font-src data:; img-src data:";

const OWN_LICENCE: &str = include_str!("../LICENSE-MIT");
const FONTS_LICENCE: &str = include_str!("../LICENSE-FONTS");

/// With no paper, it is the rules page.
pub fn html(book: &Book, paper: Option<&str>, pictures: &[Picture]) -> String {
    let book = json!(book);
    let mut words: Vec<&str> = BOOK_PAGE.script.split(['"', '\'', '`']).collect();
    gather_texts(&book, &mut words);
    words.sort_unstable();
    let named = EMBLEMS.iter().filter(|name| words.binary_search(name).is_ok());
    let emblems: BTreeMap<_, _> = named
        .map(|name| (*name, emblem_outline(name).map(str::to_owned)))
        .chain(pictures.iter().map(|it| (it.name.as_str(), Some(it.data_url()))))
        .collect();
    filled(BOOK_PAGE, json!({ "book": book, "paper": paper, "emblems": emblems }))
}

pub fn findings(page: &Page) -> String {
    filled(FINDINGS_PAGE, json!(page))
}

fn filled(Bundle { script, style, licences }: Bundle, data: Value) -> String {
    // With no `<` in it, no text of a model can close the element.
    let data = data.to_string().replace('<', "\\u003c");
    let script = script.replace("</script", "<\\/script").replace("<!--", "\\x3c!--");
    let licences = format!("{OWN_LICENCE}\n{licences}\n{FONTS_LICENCE}").replace("-->", "-- >");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <title>Undercroft</title>\n<style>{style}</style>\n</head>\n<body>\n\
         <noscript>This page needs JavaScript.</noscript>\n\
         <script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script>{script}</script>\n</body>\n<!--\n{licences}-->\n</html>\n"
    )
}

fn gather_texts<'v>(value: &'v Value, texts: &mut Vec<&'v str>) {
    match value {
        Value::String(text) => texts.push(text),
        Value::Array(items) => items.iter().for_each(|item| gather_texts(item, texts)),
        Value::Object(entries) => entries.values().for_each(|item| gather_texts(item, texts)),
        _ => {}
    }
}
