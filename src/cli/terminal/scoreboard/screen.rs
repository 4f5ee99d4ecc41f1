//! The whole terminal, borrowed, and given back as it was however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal};

use crate::board::{self, Show, Time};
use crate::cli::terminal::keys;
use crate::clock::Moment;
use crate::error::{Error, Result};

/// crossterm sleeps for the whole milliseconds that are left of a wait, and spins through the rest.
/// Without this to spare it would spin for nearly one each time, which is 2% of a core.
const ROUNDING: Duration = Duration::from_micros(100);

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    has_color: bool,
    show: Show,
    started_at: Instant,
    changed_at: Instant,
    /// The show's motion when it was last drawn. `None` if it must be drawn whatever that is.
    drawn: Option<Vec<u32>>,
}

fn unusable(cause: io::Error) -> Error {
    Error::input(format!("The terminal cannot be used: {cause}."))
}

fn restore_terminal() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// A release build aborts on a panic, and so drops nothing.
fn restore_terminal_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore_terminal();
            report(panic);
        }));
    });
}

impl FullScreen {
    pub fn open(has_color: bool) -> Result<FullScreen> {
        restore_terminal_on_panic();
        // Color has been decided already, by --color as well as NO_COLOR.
        style::force_color_output(true);
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = FullScreen {
            terminal: Terminal::new(CrosstermBackend::new(out)).map_err(unusable)?,
            has_color,
            show: Show::Notice(String::new()),
            started_at: Instant::now(),
            changed_at: Instant::now(),
            drawn: None,
        };
        terminal::enable_raw_mode().map_err(unusable)?;
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))
            .map_err(unusable)?;
        Ok(screen)
    }

    pub fn show(&mut self, show: Show) {
        self.show = show;
        self.changed_at = Instant::now();
        self.drawn = None;
    }

    /// Has the next [`FullScreen::draw`] draw, though the show is the same.
    pub fn touch(&mut self) {
        self.drawn = None;
    }

    /// For when something else has written on the terminal.
    pub fn wipe(&mut self) -> Result<()> {
        self.touch();
        let size = self.terminal.size().map_err(unusable)?;
        self.terminal.resize(size.into()).map_err(unusable)
    }

    /// Draws, if anything has changed. `foot` goes first, and gives the area left for the show.
    pub fn draw(&mut self, foot: impl FnOnce(&mut Frame) -> Rect) -> Result<()> {
        let time = Time {
            now: Moment::now(),
            since_change: self.changed_at.elapsed(),
            since_start: self.started_at.elapsed(),
        };
        let motion = Some(self.show.motion(time));
        if motion == self.drawn {
            return Ok(());
        }
        self.drawn = motion;
        let drawn = self.terminal.draw(|frame| {
            let area = foot(frame);
            self.show.draw(time, area, frame.buffer_mut());
            board::finish(self.has_color, frame.buffer_mut());
        });
        drawn.map_err(unusable)?;
        Ok(())
    }

    /// The next key or paste, if one comes in time. A resize is dealt with here.
    pub fn event(&mut self, timeout: Duration) -> Result<Option<Event>> {
        match keys::next(timeout + ROUNDING).map_err(unusable)? {
            Some(Event::Resize(..)) => {
                self.wipe()?;
                Ok(None)
            }
            event => Ok(event),
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore_terminal();
    }
}
