//! The real binary in a pseudo-terminal, with its screen read through an emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::camp::{BINARY, Camp};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const DOWN: &str = "\x1b[B";
pub const UP: &str = "\x1b[A";

pub struct Terminal {
    pub emulator: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    shown: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn open(camp: &Camp, arguments: &str) -> Terminal {
        Terminal::sized(camp, arguments, 24, 80)
    }

    pub fn sized(camp: &Camp, arguments: &str, rows: u16, columns: u16) -> Terminal {
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(arguments).unwrap());
        Terminal::running(camp, command, rows, columns)
    }

    /// Runs a line of `sh`, in which `"$0"` is the program.
    #[cfg(unix)]
    pub fn in_a_shell(camp: &Camp, script: &str) -> Terminal {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, BINARY]);
        Terminal::running(camp, command, 24, 80)
    }

    fn running(camp: &Camp, mut command: CommandBuilder, rows: u16, columns: u16) -> Terminal {
        let pair = native_pty_system()
            .openpty(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        command.cwd(camp.path(""));
        command.env("TERM", "xterm-256color");
        for (variable, value) in camp.command("").get_envs() {
            match value {
                Some(value) => command.env(variable, value),
                None => command.env_remove(variable),
            }
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut screen = pair.master.try_clone_reader().unwrap();
        let (sender, shown) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            // Linux can report the end just as a program's last words arrive, so look once more.
            for _ in 0..2 {
                while let Ok(count @ 1..) = screen.read(&mut bytes) {
                    sender.send(bytes[..count].to_vec()).ok();
                }
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Terminal { emulator, child, master: pair.master, keys, shown }
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Terminal {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let size = PtySize { rows, cols: columns, ..PtySize::default() };
        self.master.resize(size).unwrap();
        self
    }

    /// Whether the terminal has its usual modes, as a shell expects to find it.
    fn is_cooked(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, is_there: impl Fn(&Terminal) -> bool) -> &mut Terminal {
        let start = Instant::now();
        while !is_there(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what:?} on:\n{}", self.screen());
            if let Ok(bytes) = self.shown.recv_timeout(Duration::from_millis(10)) {
                self.emulator.process(&bytes);
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, phrase: &str) -> &mut Terminal {
        self.wait(phrase, |terminal| {
            terminal.screen().split_whitespace().collect::<Vec<_>>().join(" ").contains(phrase)
        })
    }

    /// Waits until the last line on the screen ends with this.
    #[track_caller]
    pub fn asks(&mut self, prompt: &str) -> &mut Terminal {
        self.wait(prompt, |terminal| terminal.screen().trim_end().ends_with(prompt))
    }

    /// Types once the program is reading keys, since Ctrl-C before that is a signal.
    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.wait("raw mode", |terminal| !terminal.is_cooked());
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Pastes text for a program that is reading its standard input as a file, and then ends that.
    pub fn paste_and_end_input(&mut self, text: &str) -> &mut Terminal {
        self.keys.write_all(format!("{text}\x04").as_bytes()).unwrap();
        self
    }

    pub fn enter(&mut self, line: &str) -> &mut Terminal {
        self.press(&format!("{line}\r"))
    }

    pub fn close_the_window(&mut self) {
        let hang_up = format!("kill -HUP {}", self.child.process_id().unwrap());
        std::process::Command::new("sh").args(["-c", &hang_up]).status().unwrap();
        self.child.wait().unwrap();
    }

    /// Waits for the end, checks that the terminal was left clean, and gives the exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        loop {
            match self.shown.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.screen()),
            }
        }
        assert!(
            self.is_cooked()
                && !self.emulator.screen().hide_cursor()
                && !self.emulator.screen().alternate_screen(),
            "{}",
            self.screen()
        );
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
