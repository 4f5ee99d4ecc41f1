//! The windows that need care on Windows: one that closes with the program, and Git Bash's.

use std::io::{self, IsTerminal, Read};

use super::keyboard;
use super::output::{self, Output};

const HOW_TO_GET_THE_PROMPT: &str = "This window cannot show the menus or the prompt. \
    In Git Bash, put `winpty` first, as in `winpty scorepad play`, or use Windows Terminal.";

/// A shell would have moved the cursor, with its prompt and the typed command. One that has just
/// cleared the screen is taken for a double-click, which costs an Enter after an error.
fn is_a_double_click(is_interactive: bool, cursor: Option<(i16, i16)>) -> bool {
    is_interactive && cursor == Some((0, 0))
}

/// Whether the window was opened for this program, and so closes with it.
pub fn is_our_own() -> bool {
    is_a_double_click(keyboard::is_interactive(), console::cursor())
}

/// Keeps the window open until what is in it has been read.
pub fn hold() {
    output::print_aside("Press Enter to close this window.\n");
    // One byte, since a panic at the prompt leaves the console in a mode where lines never end.
    io::stdin().read_exact(&mut [0]).ok();
}

/// A hook, since a release build does not unwind.
pub fn hold_after_a_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        hold();
    }));
}

/// Git Bash's mintty gives a pipe whose name passes for a terminal, though no keys can be read from
/// it. A real pipe does not pass.
pub fn is_mintty() -> bool {
    console::is_missing() && io::stdin().is_terminal()
}

pub fn say_how_to_get_the_prompt(output: Output) {
    if is_mintty() {
        output.warn([HOW_TO_GET_THE_PROMPT]);
    }
}

#[cfg(windows)]
mod console {
    use winapi_util::{HandleRef, console};

    pub fn cursor() -> Option<(i16, i16)> {
        let screen = console::screen_buffer_info(HandleRef::stdout()).ok()?;
        Some(screen.cursor_position())
    }

    pub fn is_missing() -> bool {
        console::mode(HandleRef::stdin()).is_err()
    }
}

/// Elsewhere a terminal needs no console, and the Mac's stays open after a double-click.
#[cfg(not(windows))]
mod console {
    pub fn cursor() -> Option<(i16, i16)> {
        None
    }

    pub fn is_missing() -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_untouched_console_with_someone_at_it_is_a_double_click() {
        for (is_interactive, cursor, expected) in [
            (true, Some((0, 0)), true),
            (true, Some((0, 1)), false),
            (true, Some((4, 0)), false),
            (true, None, false),
            (false, Some((0, 0)), false),
        ] {
            assert_eq!(is_a_double_click(is_interactive, cursor), expected);
        }
    }
}
