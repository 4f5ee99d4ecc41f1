//! The file itself: opening it, its format and its safety copies.

pub mod backups;
pub mod connection;
pub mod disk;
pub mod draft;
pub mod file_state;
pub mod format;
pub mod other_file;
pub mod own_file;
pub mod safety_copies;
pub mod schema;
pub mod shared_file;
pub mod verify;
