//! A person at a table, through the routes and the socket.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::serving::Server;

/// Somebody with a key, at one table.
pub struct Player<'s> {
    pub server: &'s Server,
    pub table: String,
    pub key: String,
}

impl<'s> Player<'s> {
    pub fn host(server: &'s Server, key: &str, new: Value) -> Player<'s> {
        let (status, table) = server.call_with(key, "POST", "tables", new);
        assert_eq!(status, 200, "{table}");
        Player {
            server,
            table: format!("tables/{}", table["id"].as_str().unwrap()),
            key: key.to_owned(),
        }
    }

    pub fn with_key(&self, link: Value) -> Player<'s> {
        Player {
            server: self.server,
            table: self.table.clone(),
            key: link["key"].as_str().unwrap().to_owned(),
        }
    }

    pub fn call(&self, method: &str, rest: &str, body: Value) -> (u16, Value) {
        self.server.call_with(&self.key, method, &format!("{}{rest}", self.table), body)
    }

    pub fn invite(&self) -> Player<'s> {
        self.with_key(self.call("POST", "/invitation", json!({ "text": "Hal" })).1)
    }

    pub fn try_joining(&self, name: &str, seats: &[u8]) -> (u16, Value) {
        self.server.call_with(
            &self.key,
            "POST",
            "invitation",
            json!({ "name": name, "seats": seats }),
        )
    }

    pub fn join(&self, name: &str, seats: &[u8]) -> Player<'s> {
        self.with_key(self.try_joining(name, seats).1)
    }

    pub fn position(&self) -> Value {
        self.call("GET", "", Value::Null).1["position"].take()
    }

    pub fn choose(&self, choice: &Value, position: &Value) -> (u16, Value) {
        self.call("POST", "/choose", json!({ "choice": choice, "version": position["version"] }))
    }

    pub fn connect(&self) -> Socket {
        let address = self.server.url.trim_start_matches("http://").trim_end_matches('/');
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        let (mut socket, _) =
            tungstenite::client(format!("ws://{address}/api/{}/socket", self.table), stream)
                .unwrap();
        socket.send(json!({ "kind": "hello", "key": self.key }).to_string().into()).unwrap();
        Socket(socket)
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn next(&mut self, kind: &str) -> Value {
        let texts = std::iter::from_fn(|| self.0.read().ok()).filter(|it| it.is_text());
        let mut notices =
            texts.map(|it| serde_json::from_str::<Value>(it.to_text().unwrap()).unwrap());
        notices.find(|notice| notice["kind"] == kind).unwrap()
    }
}
