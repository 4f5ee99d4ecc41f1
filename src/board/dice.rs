//! Dice with pips.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint;
use crate::games::Face;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DieSize {
    /// The number, on one row.
    Numeral,
    /// Three rows, with a character for each pip.
    Small,
    /// Drawn in square pixels: so many for a pip, and for the space round it.
    Drawn { pip: u16, space: u16 },
}

const SIZES: [DieSize; 6] = [
    DieSize::Drawn { pip: 4, space: 2 },
    DieSize::Drawn { pip: 2, space: 2 },
    DieSize::Drawn { pip: 2, space: 1 },
    DieSize::Drawn { pip: 1, space: 1 },
    DieSize::Small,
    DieSize::Numeral,
];

fn has_pip(face: Face, column: u16, row: u16) -> bool {
    face.pip_places().any(|pip| pip == (column.into(), row.into()))
}

impl DieSize {
    /// The largest at which so many dice fit in a row.
    pub fn fitting(dice: usize, width: u16, height: u16) -> Option<DieSize> {
        SIZES.into_iter().find(|size| size.height() <= height && size.row_width(dice) <= width)
    }

    fn width(self) -> u16 {
        match self {
            DieSize::Numeral => 3,
            DieSize::Small => 7,
            DieSize::Drawn { pip, space } => 3 * pip + 4 * space,
        }
    }

    pub fn height(self) -> u16 {
        match self {
            DieSize::Numeral => 1,
            DieSize::Small => 3,
            DieSize::Drawn { .. } => self.width().div_ceil(2),
        }
    }

    fn gap(self) -> u16 {
        1 + self.width() / 10
    }

    pub fn row_width(self, dice: usize) -> u16 {
        (paint::cells(dice) * (self.width() + self.gap())).saturating_sub(self.gap())
    }

    /// From the left of the area, and half way down it.
    pub fn draw_row(self, faces: &[Face], style: Style, area: Rect, buffer: &mut Buffer) {
        let mut row = paint::centered(area, area.width, self.height());
        for &face in faces {
            let own = paint::take_left(&mut row, self.width());
            self.draw(face, style, own, buffer);
            paint::take_left(&mut row, self.gap());
        }
    }

    fn draw(self, face: Face, style: Style, area: Rect, buffer: &mut Buffer) {
        paint::fill(' ', style, area, buffer);
        match self {
            DieSize::Numeral => {
                paint::write(&format!(" {face} "), paint::reversed(style), area, buffer);
            }
            DieSize::Small => {
                for (row, line) in (0..).zip(area.rows()) {
                    let pip = |x| if has_pip(face, x, row) { '●' } else { ' ' };
                    let pips = format!(" {} {} {} ", pip(0), pip(1), pip(2));
                    paint::write(&pips, paint::reversed(style), line, buffer);
                }
            }
            DieSize::Drawn { pip, space } => {
                let side = self.width();
                let pip_at =
                    |pixel: u16| (pixel % (pip + space) >= space).then(|| pixel / (pip + space));
                let is_set = |dot: u16, y: u16| {
                    let is_corner = (dot == 0 || dot == 2 * side - 1) && (y == 0 || y == side - 1);
                    let place = pip_at(dot / 2).zip(pip_at(y));
                    let is_pip = place.is_some_and(|(column, row)| has_pip(face, column, row));
                    y < side && !is_pip && !(is_corner && pip > 1)
                };
                paint::dots(is_set, style, area, buffer);
            }
        }
    }
}
