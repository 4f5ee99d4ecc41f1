//! Whole files: importing, backing up, merging, restoring and checking.

pub mod json;
pub mod notices;
pub mod restore;
pub mod sharing;
mod sharing_json;
mod sharing_sentences;
