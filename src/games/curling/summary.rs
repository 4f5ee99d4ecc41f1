use super::position::Curling;
use super::target::{Side, Sides, Target};
use crate::games::referee::dice::Face;
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Cell, Grid, Picture, Shape};
use crate::games::summaries::score_pad::{Row, ScorePad};
use crate::games::summaries::statistics::{Best, Statistic};
use crate::games::summaries::summary::{Achievement, GameSummary};
use crate::text::{self, counted};

const MOST_POINTS: Best = Best::most("most_points", "Most points", "scoring {} points");
pub const BESTS: &[Best] = &[MOST_POINTS];

pub const STATISTICS: &[Statistic] = &[
    Statistic::total("skill_shots", "Skill shots"),
    Statistic::total("power_shots", "Power shots"),
    Statistic::total("dice_placed", "Dice in"),
];

impl Curling {
    /// The target as a row for each side, with a column for each value.
    fn draw_target(&self, labels: &Sides<String>) -> Vec<String> {
        let over = self.end_just_over();
        let target = over.map_or(&self.target, |(_, target)| target);
        let across = |cell: &dyn Fn(Face) -> String| -> String {
            let faces = Face::ALL.into_iter().rev();
            faces.map(|face| format!("{:<3}", cell(face))).collect()
        };
        let row = |side| {
            let dice = across(&|face| match target.count(side, face) {
                0 => "·".to_owned(),
                count @ 1..=2 => "●".repeat(count as usize),
                count => format!("{count}●"),
            });
            let label = &labels[side];
            let hand = self.hands[side];
            let turns = self.turns[side];
            match over {
                Some(_) => format!("{label} {}", dice.trim_end()),
                None => format!("{label} {dice}{hand:>3}  {turns}/{}", self.turns_each),
            }
        };
        let heading = text::pad("Target", text::width(&labels.0[0]));
        let values = across(&|face| face.to_string());
        let [one, other] = Side::BOTH.map(row);
        let in_play = if over.is_some() { "" } else { " Hand Turns" };
        vec![format!("{heading} {}{in_play}", values.trim_end()), one, other]
    }

    fn draw_line_score(&self, labels: &Sides<String>, width: usize) -> Vec<String> {
        let column = text::width(&labels.0[0]);
        let ends = self.line_score.len();
        let across = width.saturating_sub(column + 7) / 3;
        let mut lines = Vec::new();
        for band in (0..ends).collect::<Vec<_>>().chunks(across.max(1)) {
            let row = |label: &str, cell: &dyn Fn(usize) -> u32, total: &str| {
                let cells = text::joined(band.iter().map(|&end| format!("{:<3}", cell(end))), "");
                let total = if band.contains(&(ends - 1)) { total } else { "" };
                format!("{} {cells}{total:>5}", text::pad(label, column))
            };
            lines.push(row("End", &|end| end as u32 + 1, "Total"));
            for side in Side::BOTH {
                let points = |end: usize| self.line_score[end].0[side];
                lines.push(row(&labels[side], &points, &self.points[side].to_string()));
            }
        }
        lines
    }
}

impl GameSummary for Curling {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let names = Side::BOTH.map(|side| self.side_name(side, table));
        let longest = text::width(&names[0]).max(text::width(&names[1])).max(6);
        let column = longest.min(width.saturating_sub(29).clamp(6, 24));
        let labels = Sides(names.map(|name| text::pad(&name, column)));
        let over = self.end_just_over();
        let title = match (over, self.end) {
            (Some((end, _)), _) => format!("End {end} is over"),
            (None, end) if end > self.ends => format!("End {end}, an extra end"),
            (None, end) => format!("End {end} of {}", self.ends),
        };
        let scorers = over.map(|(_, target)| self.dice_that_scored(target, table) + ".");
        let scorers =
            scorers.map(|sentence| text::wrap(&sentence, width, "", "")).unwrap_or_default();
        let line_score = self.draw_line_score(&labels, width);
        [vec![title], self.draw_target(&labels), scorers, line_score].concat()
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        let pips = |side| self.target.dice(side).iter().map(|face| face.pips()).collect::<Vec<_>>();
        let target = Side::BOTH.map(pips);
        let line_score: Vec<_> = self.line_score.iter().map(|(points, _)| points.0).collect();
        serde_json::json!({
            "end": self.end,
            "hands": self.hands.0,
            "turns": self.turns.0,
            "target": target,
            "line_score": line_score,
        })
    }

    fn counts(&self, seat: Seat, _: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![
            ("skill_shots", player.skill_shots),
            ("power_shots", player.power_shots),
            ("dice_placed", player.placed),
        ]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let shots = player.skill_shots + player.power_shots;
        let gains = self.line_score.iter().map(|end| end.0[Side::of(seat)]);
        let scored = gains.filter(|&points| shots > 0 && points > 0).count();
        vec![
            Achievement::count("power_hits", player.power_hits)
                .titled("Hardest hitter", "hit dice in the target with {power shot}")
                .proud_from(2),
            Achievement::count("dice_placed", player.placed)
                .titled("Surest hand", "slid {die} into the target")
                .proud_from(6),
            Achievement::count("fives", player.fives)
                .titled("Most fives", "slid {five} into the target")
                .only_if(player.fives > 1)
                .proud_from(3),
            Achievement::count("ends_scored", scored as u32)
                .titled("Steadiest scorer", "scored in {round} of the game")
                .proud_from(2),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![(&MOST_POINTS, self.score(seat))]
    }

    fn score_pad(&self, table: &Table) -> Option<ScorePad> {
        if self.line_score.is_empty() {
            return None;
        }
        let row = |side: Side| {
            let ends = self.line_score.iter().map(|(points, _)| points[side]);
            let total = table.has_scores().then_some(self.points[side]);
            let mut boxes: Vec<_> = ends.map(|points| points.to_string()).collect();
            boxes.push(total.map(|total| total.to_string()).unwrap_or_default());
            Row { label: self.side_name(side, table), boxes }
        };
        let ends = (1..=self.line_score.len()).map(|end| end.to_string());
        Some(ScorePad {
            corner: "End",
            columns: ends.chain(["Total".to_owned()]).collect(),
            rows: Side::BOTH.map(row).into(),
            key: "Each box has the points that the side scored in that end.",
        })
    }

    fn picture(&self, table: &Table) -> Picture {
        let completed = self.line_score.iter().map(|end| (Some(&end.0), &end.1));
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
            let total = Cell { text: self.points[side].to_string(), ..Cell::default() };
            ends.iter().map(cell).chain([total]).map(Some).collect()
        };
        let mut sides = Side::BOTH;
        sides.sort_by_key(|&side| std::cmp::Reverse(self.points[side]));
        let labels = (1..=ends.len()).map(|end| format!("End {end}"));
        let grid = Grid {
            column_labels: labels.chain(["Total".to_owned()]).collect(),
            row_labels: sides.map(|side| self.side_name(side, table)).into(),
            rows: sides.map(row).into(),
            ..Grid::default()
        };
        let played = counted(self.line_score.len(), "end");
        let caption =
            format!("The points after {played}, under the dice that each side had in the target.");
        Picture { caption, shape: Shape::Grid(grid) }
    }
}
