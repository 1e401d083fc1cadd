//! Running `undercroft serve`, and calling it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use serde_json::{Value, json};
use ureq::http::Request;

use crate::program::{Desk, undercroft};

pub struct Server {
    child: Mutex<Child>,
    pub url: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

type Response<T> = Result<(u16, T), ureq::Error>;

impl Server {
    pub fn start(desk: &Desk, options: &[&str]) -> Server {
        let mut command = undercroft(desk.0.path());
        command.args(["serve", "--listen", "127.0.0.1:0", "--data", "saves"]).args(options);
        Server::spawn(command)
    }

    pub fn spawn(mut command: Command) -> Server {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { child: Mutex::new(child), url: line.rsplit(' ').next().unwrap().to_owned() }
    }

    /// With SIGKILL, where there is such a thing.
    pub fn kill(&self) {
        let mut child = self.child.lock().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
    }

    /// Sends it a signal, and gives whether it then ended well.
    pub fn ends_at(&self, signal: &str) -> bool {
        let mut child = self.child.lock().unwrap();
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait().unwrap().success()
    }

    pub fn exchange(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response<Vec<u8>> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in headers.iter().chain(&[("content-type", "application/json")]) {
            request = request.header(*name, *value);
        }
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let mut response = config.build().new_agent().run(request.body(body).unwrap())?;
        Ok((
            response.status().as_u16(),
            response.body_mut().with_config().limit(64 << 20).read_to_vec()?,
        ))
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> (u16, String) {
        let (status, bytes) = self.exchange(method, path, headers, body.as_ref()).unwrap();
        (status, String::from_utf8(bytes).unwrap())
    }

    fn try_fetch(&self, key: &str, method: &str, path: &str, body: &[u8]) -> Response<Vec<u8>> {
        self.exchange(
            method,
            &format!("api/{path}"),
            &[("authorization", &format!("Bearer {key}"))],
            body,
        )
    }

    pub fn fetch(&self, key: &str, method: &str, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
        self.try_fetch(key, method, path, body).unwrap()
    }

    pub fn try_call(&self, key: &str, method: &str, path: &str, body: Value) -> Response<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let (status, bytes) = self.try_fetch(key, method, path, body.as_bytes())?;
        Ok((status, serde_json::from_slice(&bytes).unwrap_or_default()))
    }

    pub fn call_with(&self, key: &str, method: &str, path: &str, body: Value) -> (u16, Value) {
        self.try_call(key, method, path, body).unwrap()
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> (u16, Value) {
        self.call_with("", method, path, body)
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

    /// Starts a table of a game, and gives its path.
    pub fn table_of(&self, new: Value) -> String {
        let (status, table) = self.call("POST", "tables", new);
        assert_eq!(status, 200, "{table}");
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

    /// Takes the last choice that takes nothing back, and gives what came of it.
    pub fn step(&self, table: &str) -> Value {
        let position = &self.get(table)["position"];
        let choices = position["ask"]["choices"].as_array().unwrap();
        let choice = choices.iter().rfind(|it| it["edit"] == false).unwrap()["id"].as_str();
        let (status, advance) =
            self.choose(table, choice.unwrap(), position["version"].as_u64().unwrap() as u32);
        assert_eq!(status, 200, "{advance}");
        advance
    }
}

pub fn database(desk: &Desk) -> rusqlite::Connection {
    rusqlite::Connection::open(desk.0.path().join("saves/undercroft.sqlite")).unwrap()
}
