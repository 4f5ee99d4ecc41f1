//! Reading keys the same on every system. Windows also sends each key's release, even in a paste.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};

thread_local! {
    /// The letters outside ASCII that are pressed and not yet released, in lower case.
    static HELD: RefCell<HashSet<String>> = RefCell::default();
}

/// The next event that is no release, if one comes in time.
pub fn next(timeout: Duration) -> io::Result<Option<Event>> {
    let start = Instant::now();
    while event::poll(timeout.saturating_sub(start.elapsed()))? {
        match event::read()? {
            Event::Key(key) => {
                if let Some(key) = as_a_press(key) {
                    return Ok(Some(Event::Key(key)));
                }
            }
            other => return Ok(Some(other)),
        }
    }
    Ok(None)
}

/// A letter typed by its Alt code comes only as a release.
fn as_a_press(key: KeyEvent) -> Option<KeyEvent> {
    let is_released = key.kind == KeyEventKind::Release;
    if let KeyCode::Char(letter) = key.code
        && letter.is_alphabetic()
        && !letter.is_ascii()
    {
        let held = letter.to_lowercase().to_string();
        if !is_released {
            HELD.with_borrow_mut(|all| all.insert(held));
        } else if !HELD.with_borrow_mut(|all| all.remove(&held)) {
            return Some(key.code.into());
        }
    }
    (!is_released).then_some(key)
}
