//! What a game shows of itself: figures, highlights, pictures and the scoreboard.

pub mod highlights;
pub mod picture;
pub mod score_pad;
pub mod scoreboard;
pub mod statistics;
pub mod story;
pub mod summary;
