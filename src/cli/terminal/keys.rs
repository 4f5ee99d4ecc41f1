//! Reading keys the same on every system. Windows also sends each key's release, even in a paste.

use std::cell::RefCell;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};

thread_local! {
    static KEYS_DOWN: RefCell<KeysDown> = RefCell::default();
}

/// The next event that is no release, if one comes in time.
pub fn next(timeout: Duration) -> io::Result<Option<Event>> {
    let start = Instant::now();
    while event::poll(timeout.saturating_sub(start.elapsed()))? {
        match event::read()? {
            Event::Key(key) => {
                if let Some(key) = KEYS_DOWN.with_borrow_mut(|down| down.as_a_press(key)) {
                    return Ok(Some(Event::Key(key)));
                }
            }
            other => return Ok(Some(other)),
        }
    }
    Ok(None)
}

/// The characters whose keys have been pressed and not yet released, earliest first. A quick typist
/// has two down at once.
#[derive(Default)]
struct KeysDown(Vec<char>);

impl KeysDown {
    /// What the event types, if anything. A letter typed by its Alt code comes only as a release.
    fn as_a_press(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let is_a_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(character) = key.code else {
            return if is_a_release { None } else { Some(key) };
        };
        let place = self.0.iter().position(|down| *down == character);
        if !is_a_release {
            // A key that is held repeats its press, and is released once.
            if place.is_none() {
                self.0.push(character);
            }
            return Some(key);
        }
        if !self.0.is_empty() {
            // A release may not match its press. On a French keyboard, the key that was pressed as
            // `2` is released as `é` if Shift is let go first.
            self.0.remove(place.unwrap_or(0));
            return None;
        }
        let is_an_alt_code = character.is_alphabetic() && !character.is_ascii();
        is_an_alt_code.then(|| key.code.into())
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// `+a` is a press and `-a` is a release.
    fn typed(events: &str) -> String {
        let mut keys = KeysDown::default();
        let mut typed = String::new();
        for event in events.split(' ') {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(event.chars().nth(1).unwrap());
            let press = keys.as_a_press(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
            typed.extend(press.and_then(|key| key.code.as_char()));
        }
        typed
    }

    #[test]
    fn a_release_types_a_letter_only_when_no_key_is_down() {
        for (what, events, expected) in [
            ("an Alt code", "+o -o -ë", "oë"),
            ("a letter with a key of its own", "+é -é", "é"),
            ("Shift is let go first", "+3 -3 +2 -é", "32"),
            ("the same, with both keys down", "+3 +2 -3 -é", "32"),
            ("the same, for both keys", "+7 +2 -è -é", "72"),
            ("an Alt code after that", "+2 -é -é", "2é"),
            ("an Alt code after a dead key's letter", "+ê -e -é", "êé"),
            ("an Alt code after a key that repeats", "+a +a -a -é", "aaé"),
            ("the key that started the program", "-y", ""),
        ] {
            assert_eq!(typed(events), expected, "{what}");
        }
    }
}
