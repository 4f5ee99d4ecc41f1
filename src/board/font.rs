//! Big letters, in every size from one row to sixteen.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// The terminal's own letters.
    Plain,
    /// Three rows high, for figures only.
    Figures,
    /// An 8 by 8 letter: the dots across that each pixel takes, and the rows that the whole does.
    Big { across: u16, rows: u16 },
}

const fn big(across: u16, rows: u16) -> Size {
    Size::Big { across, rows }
}

/// From the easiest to read to the hardest.
pub const SIZES: [Size; 12] = [
    big(6, 16),
    big(4, 12),
    big(3, 12),
    big(4, 8),
    big(3, 8),
    big(2, 8),
    big(3, 6),
    big(2, 6),
    big(2, 4),
    big(1, 4),
    Size::Figures,
    Size::Plain,
];

impl Size {
    pub fn height(self) -> u16 {
        match self {
            Size::Plain => 1,
            Size::Figures => 3,
            Size::Big { rows, .. } => rows,
        }
    }

    /// How well it reads from afar, for weighing one layout against another.
    pub fn fitness(self) -> i32 {
        match self {
            Size::Plain => 0,
            Size::Figures => 25,
            // Each step up is worth less than the last.
            Size::Big { across, rows } => i32::from(26 + (75 * across * rows).isqrt()),
        }
    }

    /// The columns to leave between two things of this size.
    pub fn gap(self) -> u16 {
        match self {
            Size::Plain | Size::Figures => 1,
            Size::Big { across, .. } => 1 + across,
        }
    }
}

/// A letter's rows from the top, each with its leftmost pixel in the lowest bit.
fn glyph(letter: char) -> Option<[u8; 8]> {
    match letter {
        // The font's own zero is slashed, and from afar looks like an 8.
        '0' => Some([0x1e, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1e, 0]),
        '►' => Some([0, 0x03, 0x0f, 0x3f, 0x0f, 0x03, 0, 0]),
        '*' => Some([0x08, 0x08, 0x7f, 0x3e, 0x1c, 0x36, 0x22, 0]),
        '√' => Some([0, 0x40, 0x60, 0x31, 0x1b, 0x0e, 0x04, 0]),
        '’' => glyph('\''),
        _ => BASIC_FONTS
            .get(letter)
            .or_else(|| LATIN_FONTS.get(letter))
            .or_else(|| GREEK_FONTS.get(letter)),
    }
}

/// The same, three pixels by five.
fn figure(letter: char) -> Option<[u8; 8]> {
    let [a, b, c, d, e] = match letter {
        '0' => [7, 5, 5, 5, 7],
        '1' => [2, 3, 2, 2, 7],
        '2' => [7, 4, 7, 1, 7],
        '3' => [7, 4, 7, 4, 7],
        '4' => [5, 5, 7, 4, 4],
        '5' => [7, 1, 7, 4, 7],
        '6' => [7, 1, 7, 5, 7],
        '7' => [7, 4, 4, 4, 4],
        '8' => [7, 5, 7, 5, 7],
        '9' => [7, 5, 7, 4, 7],
        ':' => [0, 1, 0, 1, 0],
        '+' => [0, 2, 7, 2, 0],
        '-' => [0, 0, 7, 0, 0],
        _ => return None,
    };
    Some([a, b, c, d, e, 0, 0, 0])
}

/// The words as columns of pixels, each with its top in the lowest bit.
fn set_in(font: fn(char) -> Option<[u8; 8]>, words: &str) -> Option<Vec<u8>> {
    let mut columns = Vec::new();
    for letter in words.chars() {
        let rows = font(letter)?;
        let column = |x: u8| (0..8).map(|y| (rows[y] >> x & 1) << y).sum::<u8>();
        let inked = rows.iter().fold(0, |inked, row| inked | row);
        if inked == 0 {
            // A space is two empty columns.
            columns.extend([0, 0]);
        } else {
            // A letter is only as wide as its ink.
            let span = inked.trailing_zeros()..8 - inked.leading_zeros();
            columns.extend(span.map(|x| column(x as u8)));
        }
        columns.push(0);
    }
    columns.pop();
    Some(columns)
}

/// Some words, ready to be measured and drawn in any size that has their letters.
pub struct Lettering {
    words: String,
    big: Option<Vec<u8>>,
    figures: Option<Vec<u8>>,
}

impl Lettering {
    pub fn of(words: &str) -> Lettering {
        Lettering {
            words: words.to_owned(),
            big: set_in(glyph, words),
            figures: set_in(figure, words),
        }
    }

    /// Its pixels, with the dots across for each and the rows for eight.
    fn pixels(&self, size: Size) -> Option<(&[u8], u16, u16)> {
        match size {
            Size::Plain => None,
            Size::Figures => Some((self.figures.as_ref()?, 2, 4)),
            Size::Big { across, rows } => Some((self.big.as_ref()?, across, rows)),
        }
    }

    /// `None` if that size lacks one of the letters.
    pub fn width(&self, size: Size) -> Option<u16> {
        if size == Size::Plain {
            return Some(paint::width(&self.words));
        }
        let (columns, across, _) = self.pixels(size)?;
        let dots = columns.len() * usize::from(across);
        Some(paint::cells(dots.div_ceil(2)))
    }

    pub fn fits(&self, size: Size, width: u16, height: u16) -> bool {
        size.height() <= height && self.width(size).is_some_and(|needed| needed <= width)
    }

    /// The best size that fits. Plain letters are the last resort, and may be shortened.
    pub fn best_size(&self, width: u16, height: u16) -> Size {
        let fitting = SIZES.into_iter().find(|&size| self.fits(size, width, height));
        fitting.unwrap_or(Size::Plain)
    }

    /// At the left of the area, and half way down it.
    pub fn draw(&self, size: Size, style: Style, area: Rect, buffer: &mut Buffer) {
        let area = paint::centered(area, area.width, size.height());
        let Some((columns, across, rows)) = self.pixels(size) else {
            return paint::write(&self.words, style, area, buffer);
        };
        let is_set = |x: u16, y: u16| {
            let column = columns.get(usize::from(x / across));
            // A letter has 8 pixels from top to bottom, and the area 2 dots for each row. This is the
            // pixel at the middle of the dot.
            let pixel = (4 * y + 2) / rows;
            column.is_some_and(|column| (column >> pixel) & 1 == 1)
        };
        paint::dots(is_set, style, area, buffer);
    }

    pub fn draw_right(&self, size: Size, style: Style, mut area: Rect, buffer: &mut Buffer) {
        let end = paint::take_right(&mut area, self.width(size).unwrap_or_default());
        self.draw(size, style, end, buffer);
    }

    pub fn draw_centered(&self, size: Size, style: Style, area: Rect, buffer: &mut Buffer) {
        let middle = paint::centered(area, self.width(size).unwrap_or_default(), area.height);
        self.draw(size, style, middle, buffer);
    }

    /// As large as fits, in the middle of the area.
    pub fn fill(&self, style: Style, area: Rect, buffer: &mut Buffer) {
        self.draw_centered(self.best_size(area.width, area.height), style, area, buffer);
    }
}

/// The width of a column that holds any of these.
pub fn widest<'a>(all: impl IntoIterator<Item = &'a Lettering>, size: Size) -> Option<u16> {
    all.into_iter().try_fold(0, |widest, lettering| Some(lettering.width(size)?.max(widest)))
}
