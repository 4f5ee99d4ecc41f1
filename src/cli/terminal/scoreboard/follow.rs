//! `board`: the scoreboard with no prompt.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::screen::FullScreen;
use crate::app::{BoardSnapshot, Watcher};
use crate::board::{Panel, Show};
use crate::error::Result;

/// An entry waits for at most two of these: one to be noticed, and one to be drawn.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

fn show_of(snapshot: Result<BoardSnapshot>) -> Show {
    match snapshot {
        Ok(BoardSnapshot { tables, table_numbers, medals }) => {
            let panels = tables
                .iter()
                .map(|(id, session)| Panel::of(*id, table_numbers.get(id).copied(), session))
                .collect();
            match medals {
                Some(medals) => Show::Olympics(medals, panels),
                None => Show::Tables(panels),
            }
        }
        Err(error) => Show::Notice(format!("{error} The board is waiting. Press q to leave.")),
    }
}

/// On a thread of its own, so that keys and the clock go on while the store is busy.
fn watch(mut watcher: Watcher) -> Receiver<Show> {
    let (sender, shows) = mpsc::channel();
    thread::spawn(move || {
        loop {
            if let Some(snapshot) = watcher.next_snapshot()
                && sender.send(show_of(snapshot)).is_err()
            {
                return;
            }
            thread::sleep(POLL_INTERVAL);
        }
    });
    shows
}

fn is_to_leave(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => true,
        KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
        _ => false,
    }
}

pub fn follow(watcher: Watcher, has_color: bool) -> Result<()> {
    let shows = watch(watcher);
    let mut screen = FullScreen::open(has_color)?;
    loop {
        if let Some(show) = shows.try_iter().last() {
            screen.show(show);
        }
        screen.draw(|frame| frame.area())?;
        if let Some(Event::Key(key)) = screen.event(POLL_INTERVAL)?
            && is_to_leave(key)
        {
            return Ok(());
        }
    }
}
