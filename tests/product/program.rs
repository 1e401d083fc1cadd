//! Running the built program.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub fn undercroft(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
    command.env("UNDERCROFT_DATA", folder.join("saves"));
    // A test of what practice learns asks for more.
    command.env("UNDERCROFT_PRACTICE", "4");
    command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        serde_json::from_str(&self.out).expect("the output is JSON")
    }

    /// Holds that it ended with `status`, printed no result, and said `cause`.
    #[track_caller]
    pub fn failed(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.err);
        assert!(self.err.contains(cause), "expected {cause:?} in:\n{}", self.err);
    }
}

/// A scratch folder to run in.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    /// A desk on which `game.yaml` is Black Court with these changes.
    pub fn with_changes(changes: &str) -> Desk {
        let desk = Desk::new();
        desk.write("game.yaml", &format!("extends: black-court\n{changes}"));
        desk
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// `args` are split at spaces.
    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, b"")
    }

    pub fn feed(&self, args: &str, input: &[u8]) -> Ran {
        let mut child = undercroft(self.0.path()).args(args.split(' ')).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// After the first action, the flow loops for ever.
pub const ENDLESS: &str = "steps: { act: { add_after: [{ id: spin, repeat: Spin, steps: [] }] } }";
