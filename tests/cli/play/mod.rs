//! Opening a game, recording it and correcting it.

mod absent;
#[cfg(unix)]
mod board;
mod cases;
mod corrections;
#[cfg(unix)]
mod pager;
#[cfg(unix)]
mod plain_words;
#[cfg(unix)]
mod prompt;
mod results;
#[cfg(unix)]
mod same_children;
mod sheets;
mod times;
mod why;

mod teaching;
