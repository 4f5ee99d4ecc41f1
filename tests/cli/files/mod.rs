//! Importing, backing up, merging, restoring, and a store at fault.

mod any_command;
mod crashes;
#[cfg(unix)]
mod file_changes;
mod frozen_format_1;
mod frozen_format_2;
mod frozen_format_3;
mod frozen_format_4;
mod importing_again;
mod merging;
mod removing;
mod restoring;
mod reverting;
pub mod store_errors;
mod syncing;
mod transcripts;

mod new_summer;
mod sync_conflicts;
mod sync_damage;
mod sync_report;
mod sync_sticks;
mod typed_on_both;

mod removing_on_two_laptops;
