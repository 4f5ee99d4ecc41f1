//! Whole files: importing, backing up, merging, restoring and checking.

pub mod json;
pub mod merge;
pub mod notices;
pub mod restore;
