use super::house_rules;
use super::rules::{GridGame, PastTurn, Square, TurnEnd, column_letter};
use crate::games::facts::house_rules::HouseRules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Cell, Grid, Picture, Shape};
use crate::games::summaries::score_pad::{Rounds, ScorePad};
use crate::games::summaries::statistics::{self, Best, Statistic};
use crate::games::summaries::summary::{Achievement, GameSummary};
use crate::text::{self};

const MOST_BOXES: Best = Best::most("most_boxes", "Most boxes", "collecting {} boxes");
pub const BESTS: &[Best] = &[MOST_BOXES];

pub const STATISTICS: &[Statistic] = &[
    Statistic::total("throws", "Throws"),
    Statistic::share("accuracy", "Accuracy", "claims", "throws"),
];

fn lettered(rows: u32, columns: u32, cell: impl Fn(Square) -> Cell) -> Grid {
    let letters = (1..=columns).map(column_letter);
    let row =
        |row| (1..=columns).map(|column| Some(cell(Square { row, column }))).collect::<Vec<_>>();
    Grid {
        column_labels: letters.map(String::from).collect(),
        row_labels: (1..=rows).map(|row| row.to_string()).collect(),
        rows: (1..=rows).map(row).collect(),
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
    Picture {
        caption: "Chalk this grid. Write initials in each box that is won.".to_owned(),
        shape: Shape::Grid(grid),
    }
}

fn legend(table: &Table, marks: &[String]) -> Vec<String> {
    let line = |seat: Seat| format!("{} = {}", marks[seat.0], table.name(seat));
    table.seats().map(line).collect()
}

impl GameSummary for GridGame {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let marks = table.marks();
        let widths = marks.iter().map(|mark| text::width(mark));
        let cell = widths.fold(2, usize::max) + 1;
        let columns: Vec<u32> = (1..=self.columns).collect();
        let mut lines = Vec::new();
        // A grid wider than the screen is drawn in bands.
        for band in columns.chunks((width.saturating_sub(6) / cell).max(1)) {
            let across = |each: &dyn Fn(u32) -> String| {
                text::joined(band.iter().map(|&column| text::pad(&each(column), cell)), "")
            };
            let edge = "─".repeat(band.len() * cell + 1);
            let letters = across(&|column| column_letter(column).to_string());
            lines.extend([format!("     {letters}"), format!("   ┌{edge}┐")]);
            for row in 1..=self.rows {
                let mark = |column| {
                    let owner = self.owners.get(&Square { row, column });
                    owner.map_or("·", |seat| &marks[seat.0]).to_owned()
                };
                lines.push(format!("{row:>2} │ {}│", across(&mark)));
            }
            lines.push(format!("   └{edge}┘"));
        }
        let mut legend = legend(table, &marks);
        legend.push(format!("{} free", self.free_boxes()));
        let room = width.min((columns.len() * cell + 6).max(36));
        lines.extend(text::flow(legend, "   ", room));
        lines
    }

    fn board_json(&self, table: &Table) -> serde_json::Value {
        let owner =
            |(square, &seat): (&Square, _)| (square.to_string(), table.whole_name(seat).into());
        let boxes: serde_json::Map<_, _> = self.owners.iter().map(owner).collect();
        serde_json::json!({
            "rows": self.rows,
            "columns": self.columns,
            "second_throw": self.second_throw,
            "boxes": boxes,
        })
    }

    fn counts(&self, seat: Seat, _: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![("throws", player.throws), ("claims", player.claims)]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let accuracy = statistics::percent(player.claims, player.throws).unwrap_or_default();
        let text = format!("won a box with {} of {} throws", player.claims, player.throws);
        let on_the_grid =
            statistics::percent(player.on_the_grid, player.throws).unwrap_or_default();
        let landed =
            format!("landed {} of {} throws on the grid", player.on_the_grid, player.throws);
        vec![
            Achievement::count("boxes", player.boxes)
                .titled("Most boxes", "collected {box}")
                .proud_from(5),
            Achievement::overall("accuracy", accuracy)
                .titled("Sharpest thrower", &text)
                .only_if(accuracy >= 40 && player.claims > 2)
                .proud_from(50),
            Achievement::count("longest_run", player.longest_run)
                .titled("Hottest streak", "made {throw} in a row that each won a box")
                .only_if(player.longest_run > 1)
                .proud_from(3),
            Achievement::count("second_throws", player.second_throw_claims)
                .titled("Best second chances", "won {box} with a second throw")
                .proud_from(2),
            Achievement::overall("on_the_grid", on_the_grid)
                .titled("Steadiest arm", &landed)
                .only_if(on_the_grid >= 50 && player.on_the_grid > 2)
                .proud_from(90),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![(&MOST_BOXES, self.players[seat].boxes)]
    }

    fn score_pad(&self, table: &Table) -> Option<ScorePad> {
        let mut rounds = Rounds::of(table);
        for &PastTurn { seat, end, boxes } in &self.past_turns {
            match end {
                TurnEnd::Claimed(square) => rounds.turn(seat, boxes, &square.to_string()),
                TurnEnd::LandedInATakenBox => rounds.turn(seat, boxes, "taken"),
                TurnEnd::Missed => rounds.turn(seat, boxes, "miss"),
                TurnEnd::Skipped => rounds.turn(seat, boxes, "skip"),
                TurnEnd::BoxGiven => rounds.score_set(seat, boxes),
            }
        }
        let key = "Each turn shows how many boxes the child then had, and where the turn's last \
                   throw landed: in a free box, in one that was taken, or off the grid.";
        rounds.pad(|seat| self.players[seat].boxes, key)
    }

    fn picture(&self, table: &Table) -> Picture {
        let marks = table.marks();
        let cell = |square| match self.owners.get(&square) {
            Some(seat) => {
                Cell { text: marks[seat.0].clone(), tint: Some(seat.0), ..Cell::default() }
            }
            None => Cell::default(),
        };
        let grid =
            Grid { legend: legend(table, &marks), ..lettered(self.rows, self.columns, cell) };
        Picture { caption: "Who claimed each box.".to_owned(), shape: Shape::Grid(grid) }
    }
}
