//! Colors, and putting text and dots into a buffer without ever leaving an area.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use crate::games::Seat;
use crate::text;

/// The board brings its own background, so that its colors hold in a light terminal too.
const NIGHT: Color = Color::Indexed(233);
const WHITE: Color = Color::Indexed(231);

pub const PLAIN: Style = Style::new().fg(WHITE);
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const QUIET: Style = Style::new().fg(Color::Indexed(248));
pub const GOLD: Style = bold(220);
pub const ALARM: Style = bold(210);
/// For a title bar, which is drawn reversed.
pub const TITLE: Style = bold(25).bg(WHITE);
/// Behind whoever is up.
pub const SPOTLIGHT: Style = Style::new().bg(Color::Indexed(236));

const TINTS: [u8; 10] = [81, 215, 120, 212, 227, 147, 203, 50, 223, 177];

pub const fn bold(color: u8) -> Style {
    Style::new().fg(Color::Indexed(color)).add_modifier(Modifier::BOLD)
}

/// For what lies behind the rest. Without color, it is shaded instead.
pub const fn faint(color: u8) -> Style {
    Style::new().fg(Color::Indexed(color)).add_modifier(Modifier::DIM)
}

pub fn tint(seat: Seat) -> Style {
    bold(TINTS[seat.0 % TINTS.len()])
}

pub fn reversed(style: Style) -> Style {
    style.add_modifier(Modifier::REVERSED)
}

/// The last step of every drawing: fills in the background, or takes all color out.
pub fn finish(has_color: bool, buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let is_faint = cell.modifier.contains(Modifier::DIM);
        cell.modifier.remove(Modifier::DIM);
        if has_color {
            if cell.bg == Color::Reset {
                cell.bg = NIGHT;
            }
            continue;
        }
        cell.fg = Color::Reset;
        cell.bg = Color::Reset;
        if is_faint && cell.symbol().starts_with(&QUADRANTS[1..]) {
            cell.set_char('░');
        }
    }
}

pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

pub fn width(words: &str) -> u16 {
    cells(text::width(words))
}

/// The part of an area that starts so far across and down it, and is at most so big.
pub fn part(area: Rect, across: u16, down: u16, width: u16, height: u16) -> Rect {
    let across = across.min(area.width);
    let down = down.min(area.height);
    Rect {
        x: area.x + across,
        y: area.y + down,
        width: width.min(area.width - across),
        height: height.min(area.height - down),
    }
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let across = area.width.saturating_sub(width) / 2;
    let down = area.height.saturating_sub(height) / 2;
    part(area, across, down, width, height)
}

/// Cuts rows off the top of an area, and gives them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = part(*area, 0, 0, area.width, rows);
    *area = part(*area, 0, rows, area.width, area.height);
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let kept = take_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, kept)
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = part(*area, 0, 0, columns, area.height);
    *area = part(*area, columns, 0, area.width, area.height);
    taken
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let kept = take_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, kept)
}

/// One line, at the top of the area.
pub fn write(words: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let room = usize::from(area.width);
    let words = text::shorten(&text::printable(words), room);
    let style = style.remove_modifier(Modifier::DIM - style.add_modifier);
    buffer.set_stringn(area.x, area.y, words, room, style);
}

pub fn write_centered(words: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    write(words, style, centered(area, width(words), 1), buffer);
}

pub fn fill(symbol: char, style: Style, area: Rect, buffer: &mut Buffer) {
    let style = style.remove_modifier(Modifier::DIM - style.add_modifier);
    for position in area.positions() {
        buffer[position].set_char(symbol).set_style(style);
    }
}

/// A bar with as many of the parts on its left as fit, and a label on its right.
pub fn title_bar(parts: &[&str], label: &str, style: Style, mut area: Rect, buffer: &mut Buffer) {
    let style = reversed(style);
    fill(' ', style, area, buffer);
    take_left(&mut area, 1);
    let end = take_right(&mut area, width(label) + 1);
    write(label, style, end, buffer);
    let parts = parts.iter().filter(|part| !part.is_empty());
    let room = usize::from(area.width.saturating_sub(1));
    let lines = text::flow(parts.map(|part| part.to_string()), " · ", room);
    if let Some(line) = lines.first() {
        write(line, style, area, buffer);
    }
}

/// Indexed by a bit for each quarter of a cell: top left, top right, bottom left, bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Draws in dots, two across and two down to a cell. Cells with no dot are left as they are.
pub fn dots(is_set: impl Fn(u16, u16) -> bool, style: Style, area: Rect, buffer: &mut Buffer) {
    for Position { x, y } in area.positions() {
        let across = 2 * (x - area.x);
        let down = 2 * (y - area.y);
        let quarter = |bit: u16| usize::from(is_set(across + bit % 2, down + bit / 2)) << bit;
        let quarters: usize = (0..4).map(quarter).sum();
        if quarters > 0 {
            fill(QUADRANTS[quarters], style, Rect::new(x, y, 1, 1), buffer);
        }
    }
}
