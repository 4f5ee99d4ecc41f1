//! Where printed text goes: straight out, a page at a time, or to the scoreboard.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};

use console::Term;

use crate::games::Call;
use crate::ids::SessionId;
use crate::text;

/// A page leaves room for the line that was typed, the note that there is more, and the prompt.
const MARGIN: usize = 3;

#[derive(Default)]
enum Route {
    #[default]
    Straight,
    /// What does not fit in the rows that are left is held back.
    Paged { rows_left: usize, held: VecDeque<String> },
    /// The scoreboard has the terminal, and shows these when it next waits for a line.
    Kept { printed: String, call: Option<(SessionId, Call)> },
}

thread_local! {
    static ROUTE: RefCell<Route> = RefCell::default();
}

fn write_out(bytes: &[u8]) {
    let mut out = io::stdout().lock();
    let printed = out.write_all(bytes).and_then(|()| out.flush());
    if let Err(cause) = printed
        && cause.kind() != io::ErrorKind::BrokenPipe
    {
        write_aside(&format!("Warning: the answer could not be printed: {cause}.\n"));
    }
}

fn write_aside(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

pub fn print(bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    ROUTE.with_borrow_mut(|route| match route {
        Route::Straight => write_out(bytes),
        Route::Paged { rows_left, held } => {
            let text = String::from_utf8_lossy(bytes);
            held.extend(text.split_inclusive('\n').map(String::from));
            print_what_fits(rows_left, held);
        }
        Route::Kept { printed, .. } => printed.push_str(&String::from_utf8_lossy(bytes)),
    });
}

pub fn print_aside(text: &str) {
    ROUTE.with_borrow_mut(|route| match route {
        Route::Kept { printed, .. } => printed.push_str(text),
        Route::Straight | Route::Paged { .. } => write_aside(text),
    });
}

fn print_what_fits(rows_left: &mut usize, held: &mut VecDeque<String>) {
    let width = width();
    let mut page = String::new();
    // A last line takes no more room than the note that would stand in for it.
    while (*rows_left > 0 || held.len() == 1)
        && let Some(line) = held.pop_front()
    {
        let rows = text::width(console::strip_ansi_codes(&line).trim_end()).div_ceil(width);
        *rows_left = rows_left.saturating_sub(rows.max(1));
        page.push_str(&line);
    }
    write_out(page.as_bytes());
}

fn page_height() -> Option<usize> {
    let (rows, _) = Term::stdout().size_checked()?;
    Some(usize::from(rows).saturating_sub(MARGIN).max(1))
}

/// From now on, prints only a screenful. What an earlier answer still held back is dropped.
pub fn start_paging() {
    let held = VecDeque::new();
    let paged = page_height().map(|rows_left| Route::Paged { rows_left, held });
    ROUTE.set(paged.unwrap_or_default());
}

/// Prints whatever is held back, and holds back no more.
pub fn stop_paging() {
    ROUTE.with_borrow_mut(|route| {
        if let Route::Paged { held, .. } = route {
            write_out(held.make_contiguous().concat().as_bytes());
            *route = Route::Straight;
        }
    });
}

pub fn lines_held() -> usize {
    ROUTE.with_borrow(|route| match route {
        Route::Paged { held, .. } => held.len(),
        Route::Straight | Route::Kept { .. } => 0,
    })
}

/// Whether this many more rows would push the top of the page off the screen.
pub fn would_scroll_away(rows: usize) -> bool {
    ROUTE.with_borrow(|route| match route {
        Route::Paged { rows_left, .. } => {
            page_height().is_some_and(|height| *rows_left < height) && rows > rows_left + MARGIN
        }
        Route::Straight | Route::Kept { .. } => false,
    })
}

pub fn is_paging() -> bool {
    ROUTE.with_borrow(|route| matches!(route, Route::Paged { .. }))
}

/// Rubs out a note, and the line that was typed under it.
pub fn rub_out_the_note() {
    Term::stdout().clear_last_lines(2).ok();
}

/// Rubs out the note and the empty prompt under it, so that the answer reads on unbroken.
pub fn turn_the_page() {
    ROUTE.with_borrow_mut(|route| {
        if let Route::Paged { rows_left, held } = route {
            rub_out_the_note();
            *rows_left = page_height().unwrap_or(usize::MAX);
            print_what_fits(rows_left, held);
        }
    });
}

/// Prints past the pager.
pub fn print_note(note: &str) {
    write_out(note.as_bytes());
}

pub fn start_keeping() {
    ROUTE.set(Route::Kept { printed: String::new(), call: None });
}

/// Prints whatever the scoreboard has not shown, and keeps no more.
pub fn stop_keeping() {
    let printed = take_kept();
    ROUTE.set(Route::Straight);
    print(printed);
}

pub fn take_kept() -> String {
    ROUTE.with_borrow_mut(|route| match route {
        Route::Kept { printed, .. } => std::mem::take(printed),
        Route::Straight | Route::Paged { .. } => String::new(),
    })
}

/// Gives a call to the scoreboard, and says whether there is one. A line that makes several calls
/// is read out as one.
pub fn keep_call(id: SessionId, new: &Call) -> bool {
    ROUTE.with_borrow_mut(|route| {
        let Route::Kept { call, .. } = route else {
            return false;
        };
        let mut preface = Vec::new();
        if let Some((_, earlier)) = call.take().filter(|(of, _)| *of == id) {
            preface = [earlier.preface, earlier.happened, earlier.remarks].concat();
        }
        preface.extend_from_slice(&new.preface);
        *call = Some((id, new.with_preface(preface)));
        true
    })
}

pub fn take_call() -> Option<(SessionId, Call)> {
    ROUTE.with_borrow_mut(|route| match route {
        Route::Kept { call, .. } => call.take(),
        Route::Straight | Route::Paged { .. } => None,
    })
}

/// For a pipe or a file, where there is no terminal to measure.
pub const USUAL_WIDTH: usize = 80;

/// `COLUMNS`, or else the terminal's width.
pub fn measure(terminal: &Term) -> Option<usize> {
    let named = std::env::var("COLUMNS").unwrap_or_default();
    let named = named.trim().parse::<u16>().ok().filter(|size| *size > 0);
    let columns = named.or_else(|| terminal.size_checked().map(|(_, columns)| columns));
    columns.map(|columns| usize::from(columns).max(20))
}

pub fn width() -> usize {
    measure(&Term::stdout()).unwrap_or(USUAL_WIDTH)
}
