//! Choosing the largest type that fits a page. A page has no scripts, so this is worked out here,
//! from the widest font that a browser is likely to use.

use super::document::Card;
use crate::text;

/// The width that every page has to write in, in millimeters.
pub const PAGE_WIDTH: f64 = 182.0;

/// The average width of a letter, as a share of the size of its type.
const PLAIN_LETTER: f64 = 0.55;
const BOLD_LETTER: f64 = 0.69;

/// The height of a line, as a share of the size of its type.
const LINE: f64 = 1.22;

const SMALLEST: f64 = 2.0;

fn lines(words: &str, width: f64, letter: f64) -> f64 {
    let letters = ((width / letter) as usize).max(1);
    text::wrap(words, letters, "", "").len() as f64
}

/// The height of a paragraph in plain type. All three lengths are in millimeters.
pub fn height(words: &str, size: f64, width: f64) -> f64 {
    lines(words, width, size * PLAIN_LETTER) * size * LINE
}

pub fn bold_height(words: &str, size: f64, width: f64) -> f64 {
    lines(words, width, size * BOLD_LETTER) * size * LINE
}

/// The largest size up to `most` that fits, to a tenth of a millimeter.
pub fn largest(most: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let sizes = (0..=(10.0 * (most - SMALLEST)) as u32)
        .rev()
        .map(|tenths| SMALLEST + f64::from(tenths) / 10.0);
    sizes.into_iter().find(|&size| fits(size)).unwrap_or(SMALLEST)
}

/// How the wall's cards are set. The shares of the type's size are those of `.cards` in `page.css`.
pub struct CardLayout {
    pub across: usize,
    pub size: f64,
}

impl CardLayout {
    /// What the banner and the games leave of the shortest page.
    const HEIGHT: f64 = 172.0;
    const NAME: f64 = 1.7;
    const BADGE: f64 = 2.8;
    /// Padding, and the gap to the next card.
    const SPACE_ACROSS: f64 = 2.0;
    const SPACE_DOWN: f64 = 0.9;

    /// A longer name than this is set no larger than its words.
    pub const LONG_NAME: usize = 22;

    pub fn of(cards: &[Card]) -> CardLayout {
        let layout = |across| CardLayout {
            across,
            size: largest(11.0, |size| Self::fits(cards, across, size)),
        };
        let layouts = (1..=5).rev().map(layout);
        layouts.max_by(|one, other| one.size.total_cmp(&other.size)).unwrap_or(layout(1))
    }

    fn fits(cards: &[Card], across: usize, size: f64) -> bool {
        let width = PAGE_WIDTH / across as f64 - (Self::BADGE + Self::SPACE_ACROSS) * size;
        let name_size = |card: &Card| {
            if text::width(&card.title) > Self::LONG_NAME { size } else { Self::NAME * size }
        };
        let breaks_a_name = |card: &Card| {
            let longest = card.title.split(' ').map(text::width).max().unwrap_or_default();
            text::width(&card.title) <= Self::LONG_NAME
                && longest as f64 * BOLD_LETTER * name_size(card) > width
        };
        let card_height = |card: &Card| {
            let words =
                bold_height(&card.title, name_size(card), width) + height(&card.words, size, width);
            words.max(Self::BADGE * size) + Self::SPACE_DOWN * size
        };
        let rows = cards.chunks(across).map(|row| row.iter().map(card_height).fold(0.0, f64::max));
        !cards.iter().any(breaks_a_name) && rows.sum::<f64>() <= Self::HEIGHT
    }
}
