//! Sending a page to the screen, a file or the browser.

pub mod browser;
pub mod destination;
pub mod temp_folder;
