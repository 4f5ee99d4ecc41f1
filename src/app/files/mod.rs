//! Whole files: importing, backing up, syncing, merging, restoring and checking.

pub mod check;
pub mod import;
pub mod new_summer;
mod own_file;
pub mod restore;
pub mod sharing;
