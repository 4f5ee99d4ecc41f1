//! Choosing the largest names and scores that fit, by trying every way and weighing each.

use ratatui::layout::Rect;

use super::font::{self, Lettering, SIZES, Size};
use super::paint;
use super::panel::Player;

const SHORTEST_NAME: u16 = 3;
const SHORTEST_LANE: u16 = 14;
const MOST_COLUMNS: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lanes {
    Beside,
    Beneath,
    Hidden,
}

/// A way to lay the players out, in which every score is whole.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub rows: u16,
    /// Of one player's part of the area.
    pub width: u16,
    pub height: u16,
    pub sign_size: Size,
    pub name_size: Size,
    pub score_size: Size,
    pub name_width: u16,
    pub score_width: u16,
    pub lanes: Lanes,
    /// Greater is easier to read.
    pub fitness: i32,
}

impl Plan {
    pub fn sign_width(self) -> u16 {
        match self.sign_size {
            Size::Big { across, .. } => 4 * across + 1,
            _ if self.width < 14 || self.name_size != Size::Plain => 1,
            _ => 2,
        }
    }
}

pub struct Lineup<'a> {
    pub players: &'a [Player],
    pub names: Vec<Lettering>,
    pub scores: Vec<Lettering>,
    /// For each of [`SIZES`].
    score_widths: [Option<u16>; SIZES.len()],
}

pub fn gutter(width: u16) -> u16 {
    (width / 50).clamp(1, 4)
}

/// A name that is too long for the others' size, or has other letters, gets a smaller one.
pub fn size_for(name: &Lettering, wanted: Size, room: u16) -> Size {
    if name.fits(wanted, room, wanted.height()) {
        return wanted;
    }
    name.best_size(room, wanted.height())
}

impl<'a> Lineup<'a> {
    pub fn of(players: &'a [Player]) -> Lineup<'a> {
        let score = |player: &Player| match player.score {
            Some(score) => Lettering::of(&score.to_string()),
            None => Lettering::of("-"),
        };
        let scores: Vec<Lettering> = players.iter().map(score).collect();
        // Room for two figures from the start, so that the board holds still as the scores grow.
        let two_figures = Lettering::of("44");
        Lineup {
            players,
            names: players.iter().map(|player| Lettering::of(&player.name)).collect(),
            score_widths: SIZES.map(|size| font::widest(scores.iter().chain([&two_figures]), size)),
            scores,
        }
    }

    /// The best plan, unless the area is too small for everyone.
    pub fn plan(&self, area: Rect) -> Option<Plan> {
        let count = paint::cells(self.players.len());
        let mut plans = Vec::new();
        for columns in 1..=count.min(MOST_COLUMNS) {
            let rows = count.div_ceil(columns);
            let gutters = (columns - 1) * gutter(area.width);
            let width = area.width.saturating_sub(gutters) / columns;
            let height = area.height / rows;
            for (score_size, score_width) in SIZES.into_iter().zip(self.score_widths) {
                if let Some(score_width) = score_width
                    && score_width < width
                    && score_size.height() <= height
                {
                    let outline = Plan {
                        rows,
                        width,
                        height: height.min(score_size.height() * 5 / 4 + 2),
                        sign_size: Size::Plain,
                        name_size: Size::Plain,
                        score_size,
                        name_width: 0,
                        score_width,
                        lanes: Lanes::Hidden,
                        fitness: score_size.fitness() - 2 * i32::from(columns),
                    };
                    let variants = self.variants(outline).into_iter();
                    plans.extend(variants.filter_map(|plan| self.with_names(plan, area)));
                }
            }
        }
        plans.into_iter().rev().max_by_key(|plan| plan.fitness)
    }

    /// Each size of name that goes with the scores, with each place for the lanes.
    fn variants(&self, outline: Plan) -> Vec<Plan> {
        let tall = outline.score_size.height();
        let mut places = vec![Lanes::Hidden];
        if self.players.iter().any(|player| player.lane.is_some()) {
            places.push(Lanes::Beside);
            if outline.height > tall {
                places.push(Lanes::Beneath);
            }
        }
        let mut variants = Vec::new();
        for name_size in SIZES.into_iter().skip_while(|&size| size != outline.score_size) {
            let is_big = matches!(name_size, Size::Big { .. }) && 2 * name_size.height() >= tall;
            if !is_big && name_size != Size::Plain {
                continue;
            }
            for &lanes in &places {
                let plan = Plan { name_size, lanes, ..outline };
                variants.push(Plan { sign_size: name_size, ..plan });
                // In a crowd, a small sign leaves room for big names.
                if is_big && self.players.len() > 6 {
                    variants.push(Plan { fitness: plan.fitness - 40, ..plan });
                }
            }
        }
        variants
    }

    /// Fits the names into what the rest of a plan leaves, and weighs the result.
    fn with_names(&self, plan: Plan, area: Rect) -> Option<Plan> {
        let lane_width = match plan.lanes {
            Lanes::Beside => SHORTEST_LANE.max(plan.width / 4) + plan.score_size.gap(),
            Lanes::Beneath | Lanes::Hidden => 0,
        };
        let taken = plan.sign_width() + plan.name_size.gap() + plan.score_width + lane_width;
        let room = plan.width.checked_sub(taken).filter(|&room| room >= SHORTEST_NAME)?;
        let mut name_width = 0;
        let mut names_fitness = 0;
        for name in &self.names {
            let size = size_for(name, plan.name_size, room);
            let needed = name.width(size)?;
            name_width = name_width.max(needed.min(room));
            names_fitness += 3 * size.fitness() / 2;
            if size != plan.name_size && name.width(plan.name_size).is_some() {
                names_fitness -= 120;
            }
            if needed > room {
                names_fitness -= 20 + 20 * i32::from(needed.min(12).saturating_sub(room));
            }
        }
        // A race reads best with long, thick lanes, one above the other.
        let length = (room - name_width + lane_width).min(plan.width / 2);
        let lanes_fitness = match plan.lanes {
            Lanes::Beside if plan.score_size == Size::Plain => 35,
            Lanes::Beside => 30 + 90 * u32::from(length) / u32::from(area.width),
            Lanes::Beneath => 20 + 20 * u32::from(plan.width) / u32::from(area.width),
            Lanes::Hidden => 0,
        };
        Some(Plan {
            name_width,
            fitness: plan.fitness + names_fitness / self.names.len() as i32 + lanes_fitness as i32,
            ..plan
        })
    }
}
