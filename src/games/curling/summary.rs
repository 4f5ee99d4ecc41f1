use super::position::Curling;
use super::target::{Side, Sides, Target};
use crate::games::referee::dice::Face;
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Cell, Grid, Picture, Shape};
use crate::games::summaries::summary::{Achievement, Best, Figure, GameSummary};
use crate::text::{self, counted};

const MOST_POINTS: Best = Best::most("most_points", "Most points");
pub const BESTS: &[Best] = &[MOST_POINTS];

impl Curling {
    /// The target as a row for each side, with a column for each value.
    fn draw_target(&self, labels: &Sides<String>) -> Vec<String> {
        let across = |cell: &dyn Fn(Face) -> String| -> String {
            Face::ALL
                .into_iter()
                .rev()
                .map(|face| format!("{:<3}", cell(face)))
                .collect()
        };
        let row = |side| {
            let dice = across(&|face| match self.target.count(side, face) {
                0 => "·".to_owned(),
                count @ 1..=2 => "●".repeat(count as usize),
                count => format!("{count}●"),
            });
            format!(
                "{} {dice}{:>3}  {}/{}",
                labels[side], self.hands[side], self.turns[side], self.turns_each
            )
        };
        let heading = text::pad("Target", text::width(&labels.0[0]));
        let values = format!(
            "{heading} {}Hand Turns",
            across(&|face| face.to_string()).trim_end().to_owned() + " "
        );
        [values].into_iter().chain(Side::BOTH.map(row)).collect()
    }

    fn draw_line_score(&self, labels: &Sides<String>, width: usize) -> Vec<String> {
        let column = text::width(&labels.0[0]);
        let ends: Vec<(usize, Sides<u32>)> = (1..)
            .zip(self.line_score.iter().map(|(points, _)| *points))
            .collect();
        let bands: Vec<_> = ends
            .chunks((width.saturating_sub(column + 7) / 3).max(1))
            .collect();
        let mut lines = Vec::new();
        for (place, band) in bands.iter().enumerate() {
            let mut row =
                |label: &str, cell: &dyn Fn(usize, Sides<u32>) -> String, total: String| {
                    let cells: String = band
                        .iter()
                        .map(|&(end, points)| format!("{:<3}", cell(end, points)))
                        .collect();
                    let total = if place + 1 == bands.len() {
                        total
                    } else {
                        String::new()
                    };
                    lines.push(format!("{} {cells}{total:>5}", text::pad(label, column)));
                };
            row("End", &|end, _| end.to_string(), "Total".to_owned());
            for side in Side::BOTH {
                row(
                    &labels[side],
                    &|_, points| points[side].to_string(),
                    self.points[side].to_string(),
                );
            }
        }
        lines
    }
}

impl GameSummary for Curling {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let names = Side::BOTH.map(|side| self.side_name(side, table));
        let longest = names
            .iter()
            .map(|name| text::width(name))
            .fold(6, usize::max);
        let column = longest.min(width.saturating_sub(29).clamp(6, 24));
        let labels = Sides(names.map(|name| text::pad(&name, column)));
        let title = match self.end {
            end if end > self.ends => format!("End {end}, an extra end"),
            end => format!("End {end} of {}", self.ends),
        };
        [title]
            .into_iter()
            .chain(self.draw_target(&labels))
            .chain(self.draw_line_score(&labels, width))
            .collect()
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        let target = Side::BOTH.map(|side| {
            self.target
                .dice(side)
                .iter()
                .map(|face| face.pips())
                .collect::<Vec<_>>()
        });
        let line_score: Vec<_> = self.line_score.iter().map(|(points, _)| points.0).collect();
        serde_json::json!({
            "end": self.end,
            "hands": self.hands.0,
            "turns": self.turns.0,
            "target": target,
            "line_score": line_score,
        })
    }

    fn figures(&self, seat: Seat, _: &Table) -> Vec<Figure> {
        let player = &self.players[seat];
        vec![
            Figure::count("skill_shots", "Skill", player.skill_shots),
            Figure::count("power_shots", "Power", player.power_shots),
            Figure::count("dice_placed", "Dice in", player.placed),
        ]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let shots = player.skill_shots + player.power_shots;
        let scored = self
            .line_score
            .iter()
            .filter(|(points, _)| shots > 0 && points[Side::of(seat)] > 0)
            .count();
        vec![
            Achievement::counting(
                "power_hits",
                "Hardest hitter",
                "struck home with {}",
                player.power_hits,
                "power shot",
            ),
            Achievement::counting(
                "dice_placed",
                "Surest hand",
                "slid {} into the target",
                player.placed,
                "die",
            ),
            Achievement::counting(
                "fives",
                "Most fives",
                "placed {} with skill shots",
                player.fives,
                "five",
            ),
            Achievement::counting(
                "ends_scored",
                "Steadiest scorer",
                "scored in {}",
                scored as u32,
                "end",
            ),
            Achievement::counting("shots", "", "had {} on the ice", shots, "turn"),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![(&MOST_POINTS, self.score(seat))]
    }

    fn picture(&self, table: &Table) -> Picture {
        let completed = self
            .line_score
            .iter()
            .map(|(points, target)| (Some(points), target));
        let mut ends: Vec<(Option<&Sides<u32>>, &Target)> = completed.collect();
        if ends.len() < self.end as usize {
            ends.push((None, &self.target));
        }
        let row = |side: Side| {
            let tint = Some(side.first_seat().0);
            let cell = |&(points, target): &(Option<&Sides<u32>>, &Target)| Cell {
                text: points.map_or("-".to_owned(), |points| points[side].to_string()),
                dice: target.dice(side).to_vec(),
                small_text: String::new(),
                tint: tint.filter(|_| points.is_some_and(|points| points[side] > 0)),
            };
            let total = Cell {
                text: self.points[side].to_string(),
                ..Cell::default()
            };
            ends.iter().map(cell).chain([total]).map(Some).collect()
        };
        let mut sides = Side::BOTH;
        sides.sort_by_key(|&side| std::cmp::Reverse(self.points[side]));
        let grid = Grid {
            column_labels: (1..=ends.len())
                .map(|end| format!("End {end}"))
                .chain(["Total".to_owned()])
                .collect(),
            row_labels: sides.map(|side| self.side_name(side, table)).into(),
            rows: sides.map(row).into(),
            ..Grid::default()
        };
        let played = counted(self.line_score.len(), "end");
        let caption =
            format!("The points after {played}, under the dice that each side had in the target.");
        Picture {
            caption,
            shape: Shape::Grid(grid),
        }
    }
}
