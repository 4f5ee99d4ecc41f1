//! A folder with a store in it, and the real binary to run there.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_scorepad");

pub struct Camp {
    folder: tempfile::TempDir,
    environment: Vec<(&'static str, String)>,
    pub scorepad: PathBuf,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Camp {
    pub fn new() -> Camp {
        Camp::within(&std::env::temp_dir())
    }

    pub fn within(parent: &Path) -> Camp {
        let folder = tempfile::tempdir_in(parent).unwrap();
        let mut camp = Camp { folder, environment: Vec::new(), scorepad: BINARY.into() };
        camp.set_time_zone("America/New_York");
        camp
    }

    /// A camp whose store starts as these bytes.
    pub fn with_store(bytes: &[u8]) -> Camp {
        let camp = Camp::new();
        camp.write("camp.db", bytes);
        camp
    }

    /// A camp in which these lines have been played.
    pub fn after(lines: &str) -> Camp {
        let camp = Camp::new();
        camp.play(lines);
        camp
    }

    /// A second laptop, which starts with a backup of this one.
    pub fn copy(&self) -> Camp {
        let copy = Camp::new();
        self.ok(&format!("backup '{}'", copy.store().display()));
        copy
    }

    /// Types commands in the shell, with semicolons between them.
    #[track_caller]
    pub fn each(&self, commands: &str) {
        for command in commands.split(';') {
            self.ok(command);
        }
    }

    pub fn set(&mut self, variable: &'static str, value: impl ToString) {
        self.environment.push((variable, value.to_string()));
    }

    /// This does nothing on Windows, where chrono ignores `TZ`. Wine would obey the variable, and so
    /// hide a test that depends on it.
    pub fn set_time_zone(&mut self, zone: &str) {
        if cfg!(unix) {
            self.set("TZ", zone);
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn store(&self) -> PathBuf {
        self.path("camp.db")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<String> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Any program, with this camp's folder and settings and none of the developer's.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for variable in ["SCOREPAD_SESSION", "COLUMNS", "NO_COLOR"] {
            command.env_remove(variable);
        }
        command
            .current_dir(self.path(""))
            .env("SCOREPAD_DB", self.store())
            .env("HOME", self.path(""))
            .envs(self.environment.iter().cloned());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(&self.scorepad);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]> + Send) -> Ran {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_ref()));
            child.wait_with_output().unwrap().into()
        })
    }

    /// Pipes lines to `play`. Semicolons separate them too.
    #[track_caller]
    pub fn play(&self, lines: &str) {
        let ran = self.pipe("play", lines.replace(';', "\n"));
        assert_eq!(ran.code, Some(0), "{}", ran.err);
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.code, Some(0), "{arguments}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("--json {arguments}"))).unwrap()
    }

    /// The JSON of several commands that only look. They share one process, which is much quicker.
    /// The first that fails is the last to answer.
    pub fn look_at(&self, commands: &[String]) -> Vec<Value> {
        let ran = self.pipe("play --json", commands.join("\n") + "\n");
        let answers = ran.out.lines().take(commands.len());
        answers.map(|answer| serde_json::from_str(answer).unwrap()).collect()
    }

    /// The id of every game that the program has, in its order.
    pub fn games(&self) -> Vec<String> {
        serde_json::from_value(pick(&self.json("games"), "id")).unwrap()
    }

    /// What a command says as it fails with this exit code.
    #[track_caller]
    pub fn fails(&self, code: i32, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!((ran.code, ran.out.as_str()), (Some(code), ""), "{arguments}: {ran:?}");
        ran.err
    }

    /// Runs SQL on the store, as another program might.
    pub fn tamper(&self, sql: &str) {
        rusqlite::Connection::open(self.store()).unwrap().execute_batch(sql).unwrap();
    }
}

/// Follows a dotted path into JSON. A key maps over a list.
pub fn pick(value: &Value, path: &str) -> Value {
    match (value, path.split_once('.').unwrap_or((path, ""))) {
        (_, ("", _)) => value.clone(),
        (Value::Array(items), _) => items.iter().map(|item| pick(item, path)).collect(),
        (_, (key, rest)) => {
            pick(value.get(key).unwrap_or_else(|| panic!("no {key} in {value}")), rest)
        }
    }
}

/// Checks that text has a phrase in it, however it was wrapped.
#[track_caller]
pub fn says(text: &str, phrase: &str) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped.contains(phrase), "no {phrase:?} in:\n{text}");
}

/// The children in a session, in seat order.
pub fn seated(camp: &Camp, session: u32) -> Vec<String> {
    serde_json::from_value(pick(&camp.json(&format!("summary {session}")), "players.name")).unwrap()
}
