//! Ctrl-C, and a window that is closed.

use std::sync::{Mutex, PoisonError};

use dialoguer::console::Term;

use super::output;
use crate::app::App;
use crate::store::Store;

/// What a shell expects of a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

static STORE: Mutex<Option<Store>> = Mutex::new(None);

/// Renews the latest safety copy, and shows the cursor, which a menu hides.
pub fn leave_cleanly() -> ! {
    let mut store = STORE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(store) = store.as_mut() {
        store.keep_latest_copy();
    }
    Term::stderr().show_cursor().ok();
    output::print_aside("\n");
    std::process::exit(INTERRUPTED)
}

pub fn leave_cleanly_on_any(app: &App) {
    *STORE.lock().unwrap_or_else(PoisonError::into_inner) = Some(app.store_for_another_thread());
    // A handler can be set only once. The menus set it, and then so does each prompt.
    if ctrlc::set_handler(|| leave_cleanly()).is_ok() {
        #[cfg(windows)]
        leave_cleanly_when_the_window_closes();
    }
}

/// Windows ends a program as soon as its handler for a closing window returns. ctrlc's handler
/// returns at once, before the copy is made. tokio's never returns, so Windows allows five seconds.
/// The later handler is called first, so this must be set after ctrlc's.
#[cfg(windows)]
fn leave_cleanly_when_the_window_closes() {
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread().build() else { return };
    let Ok(mut closing) = tokio::signal::windows::ctrl_close() else { return };
    std::thread::spawn(move || {
        runtime.block_on(closing.recv());
        leave_cleanly()
    });
}
