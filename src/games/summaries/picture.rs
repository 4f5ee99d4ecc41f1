//! The shapes in which a game can be drawn on a page.

use crate::games::referee::table::Table;
use crate::games::{Face, Seat};
#[derive(Clone, Debug)]
pub struct Picture {
    pub caption: String,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Race(Race),
    Lanes(Lanes),
    Grid(Grid),
}

/// Each player's progress, turn by turn, toward a goal.
#[derive(Clone, Debug)]
pub struct Race {
    pub goal: u32,
    pub turns: u32,
    /// Stretches of the way to shade, from and to.
    pub bands: Vec<(u32, u32)>,
    pub runners: Vec<Runner>,
}

#[derive(Clone, Debug)]
pub struct Runner {
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub turn: u32,
    pub reached: u32,
    /// A setback, drawn as a cross.
    pub crossed: bool,
}

/// Where each player has been, turn by turn.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub turns: u32,
    steps: Vec<(Seat, Step)>,
}

impl Trail {
    pub fn mark(&mut self, seat: Seat, reached: u32) {
        self.steps.push((seat, Step { turn: self.turns, reached, crossed: false }));
    }

    /// The same, for a setback.
    pub fn mark_with_a_cross(&mut self, seat: Seat, reached: u32) {
        self.steps.push((seat, Step { turn: self.turns, reached, crossed: true }));
    }

    pub fn race(&self, table: &Table, goal: u32, bands: &[(u32, u32)]) -> Shape {
        let runner = |seat| {
            let own = self.steps.iter().filter(|(whose, _)| *whose == seat);
            let steps = own.map(|(_, step)| *step).collect();
            let name = table.name(seat).to_owned();
            Runner { name, steps }
        };
        Shape::Race(Race {
            goal,
            turns: self.turns,
            bands: bands.into(),
            runners: table.seats().map(runner).collect(),
        })
    }
}

/// A row of stretches for each player, along one scale.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub length: u32,
    pub line_at: Option<u32>,
    pub lanes: Vec<Lane>,
}

#[derive(Clone, Debug)]
pub struct Lane {
    pub name: String,
    pub note: String,
    pub stretches: Vec<Stretch>,
}

#[derive(Clone, Debug)]
pub struct Stretch {
    pub from: u32,
    pub to: u32,
    pub text: String,
    pub solid: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub column_labels: Vec<String>,
    pub row_labels: Vec<String>,
    pub rows: Vec<Vec<Option<Cell>>>,
    /// What each mark stands for.
    pub legend: Vec<String>,
    /// Whether markers will be moved on it, so that it must fill the page's width.
    pub playable: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: String,
    pub small_text: String,
    pub dice: Vec<Face>,
    /// Cells with the same tint get the same color.
    pub tint: Option<usize>,
}

impl Shape {
    /// A grid's boxes in plain letters. The other shapes are only for pages.
    pub fn in_text(&self, width: usize) -> Vec<String> {
        let Shape::Grid(grid) = self else {
            return Vec::new();
        };
        let drawn = |cell: &Option<Cell>| match cell {
            Some(cell) if cell.text.is_empty() => format!("[{:^3}]", cell.small_text),
            Some(cell) => format!("[{:^3}]", cell.text),
            None => " ".repeat(5),
        };
        let lines = |row: &Vec<_>| crate::text::flow(row.iter().map(drawn), "", width);
        grid.rows.iter().flat_map(lines).collect()
    }
}
