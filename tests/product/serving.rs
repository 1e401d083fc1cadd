//! Running `undercroft serve`, and calling it.

use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::{Value, json};
use ureq::http::Request;

use crate::program::{Desk, undercroft};

pub struct Server {
    child: Child,
    pub url: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Server {
    pub fn start(desk: &Desk, games: &[&str]) -> Server {
        let mut command = undercroft(desk.0.path());
        command.args(["serve", "--listen", "127.0.0.1:0", "--data", "saves"]).args(games);
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { child, url: line.rsplit(' ').next().unwrap().to_owned() }
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> (u16, String) {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in headers.iter().chain(&[("content-type", "application/json")]) {
            request = request.header(*name, *value);
        }
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let mut response =
            config.build().new_agent().run(request.body(body.as_ref()).unwrap()).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> (u16, Value) {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let (status, text) = self.send(method, &format!("api/{path}"), &[], &body);
        (status, serde_json::from_str(&text).unwrap())
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        let (status, body) = self.call("GET", path, Value::Null);
        assert_eq!(status, 200, "{body}");
        body
    }

    /// Starts a table of the first Black Court that is listed, and gives its path.
    pub fn table(&self) -> String {
        let games = self.get("games");
        let mut courts =
            games.as_array().unwrap().iter().filter(|it| it["game"]["id"] == "black-court");
        let (_, table) =
            self.call("POST", "tables", json!({ "game": courts.next().unwrap()["key"] }));
        format!("tables/{}", table["id"].as_str().unwrap())
    }

    pub fn choose(&self, table: &str, choice: &str, version: u32) -> (u16, Value) {
        self.call(
            "POST",
            &format!("{table}/choose"),
            json!({ "choice": choice, "version": version }),
        )
    }

    pub fn undo(&self, table: &str, version: u32) -> (u16, Value) {
        self.call("POST", &format!("{table}/undo"), json!({ "version": version }))
    }

    /// Takes the last choice offered, and gives what came of it.
    pub fn step(&self, table: &str) -> Value {
        let position = &self.get(table)["position"];
        let choice = position["ask"]["choices"].as_array().unwrap().last().unwrap()["id"].as_str();
        let (status, advance) =
            self.choose(table, choice.unwrap(), position["version"].as_u64().unwrap() as u32);
        assert_eq!(status, 200, "{advance}");
        advance
    }
}

pub fn database(desk: &Desk) -> rusqlite::Connection {
    rusqlite::Connection::open(desk.0.path().join("saves/undercroft.sqlite")).unwrap()
}
