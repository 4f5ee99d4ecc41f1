//! Importing, backing up, merging, restoring, and a store at fault.

mod crashes;
#[cfg(unix)]
mod file_changes;
mod frozen_format_1;
mod frozen_format_2;
mod importing_again;
mod merging;
mod restoring;
pub mod store_errors;
mod transcripts;
