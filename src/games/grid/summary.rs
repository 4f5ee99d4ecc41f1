use super::house_rules;
use super::rules::{GridGame, Square, column_letter};
use crate::games::facts::house_rules::HouseRules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Cell, Grid, Picture, Shape};
use crate::games::summaries::summary::{self, Achievement, Best, Figure, GameSummary, Value};
use crate::text::{self, counted};

const MOST_BOXES: Best = Best::most("most_boxes", "Most boxes");
pub const BESTS: &[Best] = &[MOST_BOXES];

fn lettered(rows: u32, columns: u32, cell: impl Fn(Square) -> Cell) -> Grid {
    Grid {
        column_labels: (1..=columns)
            .map(|column| column_letter(column).to_string())
            .collect(),
        row_labels: (1..=rows).map(|row| row.to_string()).collect(),
        rows: (1..=rows)
            .map(|row| {
                (1..=columns)
                    .map(|column| Some(cell(Square { row, column })))
                    .collect()
            })
            .collect(),
        ..Grid::default()
    }
}

pub fn grid_to_chalk(house: &HouseRules) -> Picture {
    let rows = house.number(&house_rules::ROWS);
    let columns = house.number(&house_rules::COLUMNS);
    let grid = lettered(rows, columns, |square| Cell {
        small_text: square.to_string(),
        ..Cell::default()
    });
    let caption = format!(
        "Chalk this grid: {} by {}.",
        counted(rows, "row"),
        counted(columns, "column")
    );
    Picture {
        caption,
        shape: Shape::Grid(grid),
    }
}

impl GridGame {
    fn legend(&self, table: &Table, marks: &[String]) -> Vec<String> {
        table
            .seats()
            .map(|seat| format!("{} = {}", marks[seat.0], table.name(seat)))
            .collect()
    }
}

impl GameSummary for GridGame {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let marks = table.marks();
        let cell = marks
            .iter()
            .map(|mark| text::width(mark))
            .max()
            .unwrap_or_default()
            .max(2)
            + 1;
        let columns: Vec<u32> = (1..=self.columns).collect();
        let mut lines = Vec::new();
        // A grid wider than the screen is drawn in bands.
        for band in columns.chunks((width.saturating_sub(6) / cell).max(1)) {
            let across = |each: &dyn Fn(u32) -> String| -> String {
                band.iter()
                    .map(|&column| text::pad(&each(column), cell))
                    .collect()
            };
            let edge = "─".repeat(band.len() * cell + 1);
            lines.push(format!(
                "     {}",
                across(&|column| column_letter(column).to_string())
            ));
            lines.push(format!("   ┌{edge}┐"));
            for row in 1..=self.rows {
                let mark = |column| {
                    self.owners
                        .get(&Square { row, column })
                        .map_or("·", |seat| &marks[seat.0])
                        .to_owned()
                };
                lines.push(format!("{row:>2} │ {}│", across(&mark)));
            }
            lines.push(format!("   └{edge}┘"));
        }
        let legend = self
            .legend(table, &marks)
            .into_iter()
            .chain([format!("{} free", self.free_boxes())]);
        lines.extend(text::flow(
            legend,
            "   ",
            width.min((columns.len() * cell + 6).max(36)),
        ));
        lines
    }

    fn board_json(&self, table: &Table) -> serde_json::Value {
        let owners = self
            .owners
            .iter()
            .map(|(square, &seat)| (square.to_string(), table.whole_name(seat).into()));
        let boxes: serde_json::Map<_, _> = owners.collect();
        serde_json::json!({
            "rows": self.rows,
            "columns": self.columns,
            "second_throw": self.second_throw,
            "boxes": boxes,
        })
    }

    fn figures(&self, seat: Seat, _: &Table) -> Vec<Figure> {
        let player = &self.players[seat];
        vec![
            Figure::count("throws", "Throws", player.throws),
            Figure::new(
                "accuracy",
                "Accuracy",
                Value::share(player.claims, player.throws),
            ),
        ]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let accuracy = summary::percent(player.claims, player.throws).unwrap_or_default();
        let text = format!("claimed a box with {accuracy}% of throws");
        vec![
            Achievement::counting("boxes", "Most boxes", "collected {}", player.boxes, "box"),
            Achievement::overall("accuracy", "Sharpest thrower", accuracy, text)
                .only_if(accuracy >= 40 && player.claims > 1),
            Achievement::counting(
                "longest_run",
                "Hottest streak",
                "claimed a box with {} in a row",
                player.longest_run,
                "throw",
            )
            .only_if(player.longest_run > 1),
            Achievement::counting(
                "second_throws",
                "Best second chances",
                "won {} with a second throw",
                player.second_throw_claims,
                "box",
            ),
            Achievement::counting(
                "on_the_grid",
                "Steadiest arm",
                "landed {} on the grid",
                player.on_the_grid,
                "throw",
            ),
            Achievement::counting("throws", "", "stepped up for {}", player.throws, "throw"),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![(&MOST_BOXES, self.players[seat].boxes)]
    }

    fn picture(&self, table: &Table) -> Picture {
        let marks = table.marks();
        let cell = |square| match self.owners.get(&square) {
            Some(seat) => Cell {
                text: marks[seat.0].clone(),
                tint: Some(seat.0),
                ..Cell::default()
            },
            None => Cell::default(),
        };
        let grid = Grid {
            legend: self.legend(table, &marks),
            ..lettered(self.rows, self.columns, cell)
        };
        Picture {
            caption: "Who claimed each box.".to_owned(),
            shape: Shape::Grid(grid),
        }
    }
}
