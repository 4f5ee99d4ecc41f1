use super::course::{END, RANGES, Square};
use super::position::{Biathlon, Deed, PastTurn};
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Picture, Trail};
use crate::games::summaries::score_pad::{Rounds, ScorePad};
use crate::games::summaries::statistics::{self, Best, Figure, Statistic, Value};
use crate::games::summaries::summary::{self, Achievement, GameSummary};

const FEWEST_TURNS: Best = Best {
    fewest: true,
    ..Best::most("fewest_turns", "Fewest turns to End", "finishing the course in {} turns")
};
const FURTHEST: Best = Best {
    makes_a_record: false,
    ..Best::most("furthest_square", "Furthest square", "reaching square {}")
};
pub const BESTS: &[Best] = &[FEWEST_TURNS, FURTHEST];

pub const STATISTICS: &[Statistic] = &[
    Statistic::share("hit_rate", "Fives", "hits", "shots"),
    Statistic::total("range_1_turns", "First Xs"),
    Statistic::total("range_2_turns", "Second Xs"),
    Statistic::total("attacks", "Attacks"),
    Statistic::total("turns", "Turns"),
];

pub const STATISTICS_EXPLAINED: &str = "Only a 5 moves a skier along the Xs. Fives is the share of their dice there that showed a 5. \
     First Xs and Second Xs are the turns spent on each stretch. An attack is a turn spent \
     slowing a rival.";

/// The course with one marker on it, at `step` squares to a character.
fn track(marker: Square, step: u32) -> String {
    let cell = |first: u32| match Square(first) {
        _ if (first..first + step).contains(&marker.0) => '●',
        Square(0) => 'S',
        END => 'E',
        square if square.range().is_some() => 'x',
        _ => '·',
    };
    (0..=END.0).step_by(step as usize).map(cell).collect()
}

impl GameSummary for Biathlon {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        // A full-size course needs 57 columns. With less room, a character is two squares.
        let step = if width >= 76 { 1 } else { 2 };
        let length = (END.0 / step + 1) as usize;
        let column = summary::name_column(table, width.saturating_sub(length + 11).clamp(5, 16));
        let mut lines = Vec::new();
        for (seat, player) in self.players.iter() {
            let label = |column| summary::board_label(table, seat, self.actor(table), column);
            let piles = player
                .piles
                .map_or("-".to_owned(), |piles| format!("{}/{}", piles.ski, piles.shoot));
            let note = Some(summary::state_note(table, seat)).filter(|note| !note.is_empty());
            let note = note.unwrap_or(format!(" {piles}"));
            let track = track(player.square, step);
            let place = format!("{:>2}{note}", player.square.0);
            if width >= column + length + 11 {
                lines.push(format!("{} {track} {place}", label(column)));
            } else {
                let wide = summary::name_column(table, width.saturating_sub(12));
                lines.extend([format!("{} {place}", label(wide)), format!("  {track}")]);
            }
        }
        lines.push("  (square, then ski/shoot dice)".to_owned());
        lines
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        serde_json::json!({})
    }

    fn state_figures(&self) -> &'static [&'static str] {
        &["ski", "shoot"]
    }

    fn counts(&self, seat: Seat, _: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![
            ("hits", player.hits),
            ("shots", player.shots),
            ("range_1_turns", player.range_turns[0]),
            ("range_2_turns", player.range_turns[1]),
            ("attacks", player.attacks),
            ("turns", player.turns),
        ]
    }

    fn position_figures(&self, seat: Seat) -> Vec<Figure> {
        let player = &self.players[seat];
        let pile = |count| player.piles.map_or(Value::Blank, |_| Value::Count(count));
        vec![
            Figure::new("ski", "Ski", pile(player.piles().ski)),
            Figure::new("shoot", "Shoot", pile(player.piles().shoot)),
        ]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let rate = statistics::percent(player.hits, player.shots).unwrap_or_default();
        let text = format!("hit the target with {} of {} shots", player.hits, player.shots);
        vec![
            Achievement::overall("hit_rate", rate)
                .titled("Luckiest dice", &text)
                // One die in six shows a 5 with no luck at all.
                .only_if(rate >= 25 && player.hits > 1)
                .proud_from(25),
            Achievement::count("longest_ski", player.longest_ski)
                .titled("Fastest skier", "skied {square} in one turn")
                .proud_from(12),
            Achievement::count("attacks_landed", player.attacks_landed)
                .titled("Best tactician", "slowed a rival down {time}")
                .proud_from(2),
            Achievement::count("hits", player.hits)
                .titled("Most fives", "scored {hit} at the shooting ranges")
                .proud_from(8),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        let player = &self.players[seat];
        let mut bests = Vec::new();
        if player.square == END && !player.was_moved {
            bests.push((&FEWEST_TURNS, player.turns));
        }
        bests.push((&FURTHEST, player.square.0));
        bests
    }

    fn picture(&self, table: &Table) -> Picture {
        let mut trail = Trail::default();
        for &PastTurn { seat, deed, square } in &self.past_turns {
            trail.turns += u32::from(!matches!(deed, Deed::Skipped | Deed::MarkerMoved));
            trail.mark(seat, square.0);
            if let Deed::Attacked { victim, victims_square, dice_lost: 1.. } = deed {
                trail.mark_with_a_cross(victim, victims_square.0);
            }
        }
        let caption = "The race along the course. Gray bands are the Xs, and a cross is dice lost \
                       to an attack.";
        Picture { caption: caption.to_owned(), shape: trail.race(table, END.0, &RANGES) }
    }

    fn score_pad(&self, table: &Table) -> Option<ScorePad> {
        let mut rounds = Rounds::of(table);
        for &PastTurn { seat, deed, square: Square(square) } in &self.past_turns {
            match deed {
                Deed::Skied => rounds.turn(seat, square, "ski"),
                Deed::Shot => rounds.turn(seat, square, "shoot"),
                Deed::Attacked { dice_lost: 0, .. } => rounds.turn(seat, square, "attack"),
                Deed::Attacked { victim, .. } => {
                    rounds.turn(seat, square, &format!("hit {}", table.name(victim)));
                }
                Deed::Skipped => rounds.turn(seat, square, "skip"),
                Deed::MarkerMoved => rounds.score_set(seat, square),
            }
        }
        let key = "Each box has the square after that turn. A hit is an attack that cost a rival \
                   some dice.";
        rounds.pad(|seat| self.score(seat), key)
    }
}
