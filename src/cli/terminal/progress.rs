//! Showing that a slow job is still going.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// A quicker job is over before a spinner could be read.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// The job must neither print nor ask.
pub fn during<T>(doing: &'static str, job: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return job();
    }
    let (running, watched) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let outlasts = |time| watched.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if outlasts(PATIENCE) {
                let style = ProgressStyle::default_spinner().tick_chars(r"|/-\ ");
                let spinner = ProgressBar::new_spinner().with_style(style).with_message(doing);
                spinner.tick();
                while outlasts(TICK) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        let done = job();
        drop(running);
        done
    })
}
