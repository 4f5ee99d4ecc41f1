//! Whole files: importing, backing up, merging, restoring and checking.

pub mod check;
pub mod import;
pub mod merge;
pub mod restore;
