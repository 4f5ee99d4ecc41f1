//! Whole files: importing, backing up, merging, restoring and checking.

pub mod check;
pub mod import;
mod merge;
pub mod merged;
mod own_file;
pub mod restore;
pub mod sync;
