//! The story of a Grid Game.

use super::rules::{GridGame, PastTurn, TurnEnd};
use crate::games::referee::rules::Rules;
use crate::games::referee::table::Table;
use crate::games::summaries::story::{self, Story};
use crate::text::counted;

/// Any fewer boxes in a row are an ordinary start, while the grid is still empty.
const LONG_RUN: u32 = 4;

impl GridGame {
    fn longest_run(&self, table: &Table) -> Option<String> {
        let runs = self.players.iter().map(|(_, player)| player.longest_run);
        let longest = runs.max().filter(|&longest| longest >= LONG_RUN)?;
        let holders: Vec<_> =
            table.seats().filter(|&seat| self.players[seat].longest_run == longest).collect();
        let who = match holders[..] {
            [only] => table.name(only).to_owned(),
            [_, _] => format!("{} both", table.names(holders, "and")),
            _ => return None,
        };
        Some(format!("{who} had {longest} throws in a row that each won a box."))
    }

    fn comeback(&self, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table)?;
        let boxes = self.past_turns.iter().map(|turn| (turn.seat, turn.boxes));
        let behind = story::furthest_behind(winner, table, boxes);
        (behind >= 2)
            .then(|| format!("At one time {} was {behind} boxes behind.", table.name(winner)))
    }

    /// How long the last box stayed free.
    fn hunt_for_the_last_box(&self, table: &Table) -> Option<String> {
        let (last, earlier) = self.past_turns.split_last().filter(|_| self.free_boxes() == 0)?;
        let found_nothing =
            |turn: &&PastTurn| matches!(turn.end, TurnEnd::Missed | TurnEnd::LandedInATakenBox);
        let turns = earlier.iter().rev().take_while(found_nothing).count();
        let mut sentence = format!("The last box stayed empty for {turns} turns");
        // If a winner found it, that is told with the win.
        if matches!(last.end, TurnEnd::Claimed(_)) && !table.winners.contains(&last.seat) {
            sentence += &format!(", until {} landed in it", table.name(last.seat));
        }
        (turns >= 3).then_some(sentence + ".")
    }
}

impl Story for GridGame {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let told =
            [self.longest_run(table), self.comeback(table), self.hunt_for_the_last_box(table)];
        told.into_iter().flatten().take(2).collect()
    }

    fn how_it_was_won(&self, table: &Table) -> Option<String> {
        let winners = table.names(table.winners.iter().copied(), "and");
        let score = self.score(*table.winners.first()?);
        let boxes = counted(score, "box");
        let next = story::runners_up(table, |seat| self.score(seat));
        let result = match &next {
            _ if table.winners.len() > 1 => format!("{winners} finished level, with {boxes} each"),
            Some(next) => format!(
                "{winners} won with {boxes}, {} ahead of {}",
                score - next.score,
                next.names
            ),
            None => format!("{winners} won with {boxes}"),
        };
        let &PastTurn { seat, end: TurnEnd::Claimed(square), .. } = self.past_turns.last()? else {
            return Some(result + ".");
        };
        let name = table.name(seat);
        let was_level = next.is_some_and(|next| next.score + 1 == score);
        Some(if table.winners == [seat] && was_level {
            format!(
                "It all came down to the last box, {square}, and {name} landed in it to win {score} to {}.",
                score - 1
            )
        } else if table.winners == [seat] {
            format!("{result}, and took the last box too.")
        } else if table.winners.contains(&seat) {
            let others = table.winners.iter().copied().filter(|&other| other != seat);
            let others = table.names(others, "and");
            format!(
                "{name} landed in the last box, {square}, to draw level with {others} on {boxes}."
            )
        } else {
            result + "."
        })
    }
}
