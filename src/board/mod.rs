//! The scoreboard, drawn from plain data to fit any area. Nothing here touches a terminal.

mod banner;
mod dice;
mod font;
mod footer;
mod lane;
mod medals;
mod paint;
mod panel;
mod players;
mod playing_areas;
mod sizes;
mod table;
mod tiles;

#[cfg(test)]
mod tests;

pub use paint::{ALARM, GOLD, PLAIN, QUIET, finish, write};
pub use panel::{Panel, Time};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::MedalTable;
use crate::text;

#[derive(Clone, Debug)]
pub enum Show {
    /// One table, or several side by side.
    Tables(Vec<Panel>),
    /// The medal table, and the round in play.
    Olympics(MedalTable, Vec<Panel>),
    /// Why there is nothing else to show.
    Notice(String),
}

impl Show {
    pub fn draw(&self, time: Time, area: Rect, buffer: &mut Buffer) {
        match self {
            Show::Tables(panels) => tiles::draw(panels, time, area, buffer),
            Show::Olympics(medals, round) => medals::draw(medals, round, time, area, buffer),
            Show::Notice(words) => {
                let room = usize::from(area.width.max(1));
                let lines = text::wrap(&text::printable(words), room, "", "");
                let middle = paint::centered(area, area.width, paint::cells(lines.len()));
                for (line, row) in lines.iter().zip(middle.rows()) {
                    paint::write_centered(line, PLAIN, row, buffer);
                }
            }
        }
    }

    /// What time alone changes. Until this differs, the same show need not be drawn again.
    pub fn motion(&self, time: Time) -> Vec<u32> {
        let (panels, has_pages) = match self {
            Show::Tables(panels) => (&panels[..], panels.len() > 1),
            Show::Olympics(_, round) => (&round[..], true),
            Show::Notice(_) => (&[][..], false),
        };
        let mut motion = Vec::new();
        if has_pages {
            motion.push(tiles::pages_turned(time));
        }
        for panel in panels {
            motion.extend(panel.clock(time.now).map(|clock| clock.0));
            if panel.is_won() {
                motion.push(banner::fallen(time));
            }
        }
        motion
    }
}
