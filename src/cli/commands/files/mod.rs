//! Whole files: importing, backing up, merging, restoring and checking.

pub mod backup;
pub mod check;
pub mod file_kind;
pub mod import;
pub mod merge;
pub mod new_summer;
pub mod restore;
