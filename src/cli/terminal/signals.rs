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
    ctrlc::set_handler(|| leave_cleanly()).ok();
}
