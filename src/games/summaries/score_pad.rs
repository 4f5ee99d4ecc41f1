//! The table that a pencil would have made of a game.

use crate::games::referee::seat::Seat;
use crate::games::referee::table::{Known, State, Status, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct ScorePad {
    /// Over the rows' labels.
    pub corner: &'static str,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// Says what is in the boxes.
    pub key: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// One for each column.
    pub boxes: Vec<String>,
}

/// Fills in a pad that has a column for each child, and a row for each time round the table.
pub struct Rounds<'a> {
    table: &'a Table,
    /// From whoever started.
    seats: Vec<Seat>,
    /// For a score that was set before the child's first turn.
    before_the_start: Vec<String>,
    rounds: Vec<Vec<String>>,
    /// The column of the latest turn.
    latest: Option<usize>,
}

impl<'a> Rounds<'a> {
    pub fn of(table: &'a Table) -> Rounds<'a> {
        Rounds {
            table,
            seats: table.seats_from(table.starter).collect(),
            before_the_start: vec![String::new(); table.size()],
            rounds: Vec::new(),
            latest: None,
        }
    }

    fn column(&self, seat: Seat) -> usize {
        self.seats.iter().position(|&other| other == seat).unwrap_or_default()
    }

    /// A child's score after their turn, and a word or two on the turn.
    pub fn turn(&mut self, seat: Seat, score: u32, mark: &str) {
        let column = self.column(seat);
        if self.latest.is_none_or(|latest| column <= latest) {
            self.rounds.push(vec![String::new(); self.seats.len()]);
        }
        self.latest = Some(column);
        if let Some(round) = self.rounds.last_mut() {
            round[column] = filled_box(score, mark);
        }
    }

    /// The counselor set a child's score. That is written after the child's latest turn.
    pub fn score_set(&mut self, seat: Seat, score: u32) {
        let column = self.column(seat);
        let mut boxes = self.rounds.iter_mut().rev().map(|round| &mut round[column]);
        match boxes.find(|filled| !filled.is_empty()) {
            Some(latest) => *latest += &format!(", set to {score}"),
            None => self.before_the_start[column] = filled_box(score, "set"),
        }
    }

    /// Adds a last row with each child's score. There is no pad until someone has had a turn.
    pub fn pad(self, score: impl Fn(Seat) -> u32, key: &'static str) -> Option<ScorePad> {
        self.latest?;
        let table = self.table;
        let mut rows = Vec::new();
        if self.before_the_start.iter().any(|filled| !filled.is_empty()) {
            rows.push(Row { label: "Start".to_owned(), boxes: self.before_the_start });
        }
        for (number, boxes) in (1..).zip(self.rounds) {
            rows.push(Row { label: number.to_string(), boxes });
        }
        let last_box = |&seat: &Seat| {
            let mark = match table.state(seat) {
                _ if table.winners.contains(&seat) => "won",
                State::In | State::Passed => "",
                state => state.name(),
            };
            filled_box(score(seat), mark)
        };
        if table.has_scores() {
            let label = match table.status {
                Status::Open => "Now",
                Status::Abandoned => "Stopped",
                Status::Finished if table.known == Known::EveryMove => "Final",
                Status::Finished => "Result",
            };
            rows.push(Row {
                label: label.to_owned(),
                boxes: self.seats.iter().map(last_box).collect(),
            });
        }
        let columns = self.seats.iter().map(|&seat| table.name(seat).to_owned()).collect();
        Some(ScorePad { corner: "Turn", columns, rows, key })
    }
}

/// The scores of one column line up, whatever follows them.
fn filled_box(score: u32, mark: &str) -> String {
    format!("{score:>3} {mark}").trim_end().to_owned()
}
