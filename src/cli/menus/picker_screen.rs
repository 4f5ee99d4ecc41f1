//! Drawing a picker, and reading its keys.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute};
use dialoguer::theme::Theme;

use super::picker::{Picked, Picker};
use crate::cli::terminal::{keys, output};
use crate::text;

/// The question, ten rows, how many more there are, the guidance and the line that is typed.
pub const MOST_ROWS: usize = 14;

/// Keys that come faster than this are a paste.
const BURST: Duration = Duration::from_millis(10);

const LINE_FEED: KeyEvent = KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL);

/// A line that wrapped would not be rubbed out when the menu is drawn again.
pub fn fitted(label: impl ToString) -> String {
    text::shorten(&text::printable(&label.to_string()), output::width() - 7)
}

fn lines(picker: &Picker, question: &str, look: &dyn Theme) -> Vec<String> {
    let chosen = picker.chosen_names();
    let wrapped = |words: &str| text::wrap(&text::printable(words), output::width() - 2, "", "  ");
    let mut below = Vec::new();
    if !chosen.is_empty() {
        below = wrapped(&format!("Chosen ({}): {}", chosen.len(), chosen.join(", ")));
        // Of a long list, the count and the latest are what matter.
        below.drain(1..below.len().saturating_sub(2).max(1));
    }
    below.extend(wrapped(&picker.guidance()).into_iter().take(3));
    let height = terminal::size().map_or(24, |(_, rows)| usize::from(rows));
    let mut lines = vec![String::new()];
    look.format_select_prompt(&mut lines[0], &fitted(question)).ok();
    for (label, is_pointed_at) in picker.shown(height.saturating_sub(10).clamp(1, 10)) {
        let mut line = String::new();
        look.format_select_prompt_item(&mut line, &fitted(label), is_pointed_at).ok();
        lines.push(line);
    }
    [lines, below].concat()
}

/// Waits for a key, and takes all that come with it.
fn read_keys() -> io::Result<VecDeque<KeyEvent>> {
    let mut keys: VecDeque<KeyEvent> = VecDeque::new();
    loop {
        let patience = keys.front().map_or(Duration::from_secs(3600), |_| BURST);
        match keys::next(patience)? {
            // A pasted line may end in a line feed, with a carriage return or without.
            Some(Event::Key(key))
                if key == LINE_FEED && keys.back() == Some(&KeyCode::Enter.into()) => {}
            Some(Event::Key(key)) if key == LINE_FEED => keys.push_back(KeyCode::Enter.into()),
            Some(Event::Key(key)) => keys.push_back(key),
            None if !keys.is_empty() => return Ok(keys),
            _ => {}
        }
    }
}

pub fn run(
    picker: &mut Picker,
    question: &str,
    prompt: &str,
    look: &dyn Theme,
) -> io::Result<Picked> {
    let mut follow = || loop {
        let above = lines(picker, question, look);
        let (line, column) = picker.editor.view(prompt, output::width());
        let mut screen = io::stderr();
        let line = text::shorten(&line, output::width() - 1);
        write!(screen, "{}\r\n{line}", above.join("\r\n"))?;
        execute!(screen, cursor::MoveToColumn(column as u16))?;
        let mut keys = read_keys()?;
        let back = cursor::MoveToPreviousLine(above.len() as u16);
        execute!(screen, back, Clear(ClearType::FromCursorDown))?;
        while let Some(key) = keys.pop_front() {
            if key == KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let is_pasted = keys.iter().any(|key| {
                matches!(key.code, KeyCode::Char(_)) && key.modifiers != KeyModifiers::CONTROL
            });
            if let Some(picked) = picker.press(key, is_pasted) {
                return Ok(picked);
            }
            if picker.is_one_line && key.code == KeyCode::Enter && picker.editor.text().is_empty() {
                return Ok(Picked::Done);
            }
        }
    };
    terminal::enable_raw_mode()?;
    let picked = follow();
    terminal::disable_raw_mode()?;
    picked
}
