use std::collections::BTreeMap;
use std::fmt;

use super::house_rules::{self};
use super::verbs::Action;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::entries::words::Words;
use crate::games::referee::rules::{Claim, Finish, Moves, Offer, Rules};
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::Setup;
use crate::games::referee::table::{Table, because, say};
use crate::message::Message;
use crate::text::{self, counted};

#[derive(Clone, Debug)]
pub struct GridGame {
    pub rows: u32,
    pub columns: u32,
    retry_a_miss: bool,
    pub owners: BTreeMap<Square, Seat>,
    pub second_throw: bool,
    pub players: PerSeat<Player>,
    pub past_turns: Vec<PastTurn>,
    /// The leader who was last announced as out of reach.
    uncatchable: Option<Seat>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub boxes: u32,
    pub throws: u32,
    pub on_the_grid: u32,
    pub claims: u32,
    pub second_throw_claims: u32,
    run: u32,
    /// The most throws in a row that each claimed a box.
    pub longest_run: u32,
}

/// A turn that is over, or a box that the counselor gave to a player.
#[derive(Clone, Copy, Debug)]
pub struct PastTurn {
    pub seat: Seat,
    pub end: TurnEnd,
    /// How many the player had afterwards.
    pub boxes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnEnd {
    Claimed(Square),
    LandedInATakenBox,
    Missed,
    Skipped,
    BoxGiven,
}

/// A box of the grid. Both parts count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: u32,
    pub column: u32,
}

impl Square {
    pub fn at(row: u32, column: u32) -> Square {
        Square { row, column }
    }

    pub fn read(word: &str) -> Option<Square> {
        let mut letters = word.chars();
        let letter = letters.next().filter(char::is_ascii_alphabetic)?;
        let digits = letters.as_str();
        let row = digits.parse().ok().filter(|_| text::is_number(digits))?;
        Some(Square::at(row, letter.to_digit(36)? - 9))
    }
}

pub fn column_letter(column: u32) -> char {
    char::from_digit(column + 9, 36).map_or('?', |letter| letter.to_ascii_uppercase())
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", column_letter(self.column), self.row)
    }
}

impl GridGame {
    pub fn start(setup: &Setup, table: &mut Table) -> GridGame {
        let rows = setup.house.number(&house_rules::ROWS);
        let columns = setup.house.number(&house_rules::COLUMNS);
        let corner = Square::at(rows, columns);
        say!(
            table,
            "Chalk {} and {}: A1 is top left, {corner} bottom right. Most boxes wins.",
            counted(rows, "row"),
            counted(columns, "column")
        );
        GridGame {
            rows,
            columns,
            retry_a_miss: setup.house.is_switched(&house_rules::RETRY_A_MISS),
            owners: BTreeMap::new(),
            second_throw: false,
            players: PerSeat::new(table.size()),
            past_turns: Vec::new(),
            uncatchable: None,
        }
    }

    pub fn free_boxes(&self) -> u32 {
        self.rows * self.columns - self.owners.len() as u32
    }

    fn require_on_the_grid(&self, square: Square, rule: Option<u8>) -> Result<()> {
        if (1..=self.rows).contains(&square.row) && (1..=self.columns).contains(&square.column) {
            return Ok(());
        }
        let corner = Square::at(self.rows, self.columns);
        let hint = Message::from(format!("Boxes run from A1 to {corner}."))
            .and(Advice::goal("For a throw off the grid", "throw miss"));
        let error = Error::refused(format!("There is no box {square} on this grid.")).hint(hint);
        Err(Error { rule, ..error })
    }

    fn end_turn(&mut self, end: TurnEnd, table: &mut Table) {
        self.remember(table.up, end);
        self.second_throw = false;
        table.pass_turn();
    }

    fn remember(&mut self, seat: Seat, end: TurnEnd) {
        self.past_turns.push(PastTurn { seat, end, boxes: self.players[seat].boxes });
    }

    fn give(&mut self, square: Square, seat: Seat, table: &mut Table) {
        if let Some(loser) = self.owners.insert(square, seat) {
            self.players[loser].boxes -= 1;
        }
        self.players[seat].boxes += 1;
        table.show_board();
        if self.free_boxes() == 0 {
            because!(
                table,
                5,
                "All {} are claimed, so the game is over and most boxes wins.",
                counted(self.rows * self.columns, "box")
            );
            say!(table, "That was the last box.");
            return table.finish(self.leaders(table));
        }
        // Those who left count as rivals, since they may come back.
        let beyond_reach = |&leader: &Seat| {
            table.seats().all(|rival| {
                rival == leader || self.score(rival) + self.free_boxes() < self.score(leader)
            })
        };
        let leader = table.seats_in().find(beyond_reach);
        if let Some(leader) = leader.filter(|&leader| self.uncatchable != Some(leader)) {
            let lead = format!("{}'s lead can no longer be caught.", table.name(leader));
            say!(table, Message::from(lead).and(Advice::ending("Play on, or type", "end")));
        }
        self.uncatchable = leader;
    }
}

impl Moves for GridGame {
    type Verb = Action;
    /// Where the bag landed. `None` is off the grid.
    type Move = Option<Square>;

    fn read(&self, Action::Throw: Action, words: &mut Words, _: &Table) -> Result<Self::Move> {
        if words.keyword("miss") {
            return Ok(None);
        }
        words.word("a box or `miss`", Square::read).map(Some)
    }

    fn play(&mut self, landed: Self::Move, table: &mut Table) -> Result<()> {
        if let Some(square) = landed {
            self.require_on_the_grid(square, Some(1))?;
        }
        let thrower = table.up;
        let name = table.name_up();
        let owner = landed.and_then(|square| self.owners.get(&square).copied());
        let claimed = landed.filter(|_| owner.is_none());
        let player = &mut self.players[thrower];
        player.throws += 1;
        player.on_the_grid += u32::from(landed.is_some());
        player.run = if claimed.is_some() { player.run + 1 } else { 0 };
        player.longest_run = player.longest_run.max(player.run);
        if let Some(square) = claimed {
            player.claims += 1;
            player.second_throw_claims += u32::from(self.second_throw);

            let had = player.boxes;
            let has = || counted(player.boxes + 1, "box");
            say!(table, "{name} claims {square} and has {}: sign it or draw in it.", has());
            because!(table, 3, "Nobody had {square}, so it is {name}'s: {had} + 1 = {}.", has());
            self.give(square, thrower, table);
            self.end_turn(TurnEnd::Claimed(square), table);
            return Ok(());
        }
        match landed.zip(owner.map(|owner| table.name(owner))) {
            Some((square, owner)) => {
                say!(table, "{name} lands on {square}, which is already {owner}'s.")
            }
            None => say!(table, "{name} misses the grid."),
        }
        match (landed, self.second_throw) {
            (_, true) => because!(
                table,
                4,
                "That was the one more throw, and it found no free box, so the turn ends."
            ),
            (Some(square), false) => {
                because!(table, 4, "{square} was taken already, and that earns one more throw.")
            }
            (None, false) if self.retry_a_miss => because!(
                table,
                2,
                "The bag is off the grid, but in this game that earns one more throw."
            ),
            (None, false) => because!(table, 2, "The bag is off the grid, so the turn ends."),
        }
        if !self.second_throw && (landed.is_some() || self.retry_a_miss) {
            self.second_throw = true;
        } else if landed.is_some() {
            self.end_turn(TurnEnd::LandedInATakenBox, table);
        } else {
            self.end_turn(TurnEnd::Missed, table);
        }
        Ok(())
    }
}

impl Rules for GridGame {
    fn score(&self, seat: Seat) -> u32 {
        self.players[seat].boxes
    }

    fn offers(&self, _: &Table) -> Vec<Offer> {
        let square = Square::at(self.rows.min(3), self.columns.min(2));
        vec![
            Offer::of("throw", square, "for the box where it landed"),
            Offer::new("throw miss", "m", "for a throw off the grid"),
        ]
    }

    fn cue(&self, table: &Table) -> Message {
        let name = table.name(table.up);
        let words = if self.second_throw {
            format!("{name} gets one more throw.")
        } else {
            format!("{name} to throw.")
        };
        words.into()
    }

    fn stakes(&self, _: &Table) -> Option<String> {
        if self.free_boxes() > 3 {
            return None;
        }
        let squares = (1..=self.rows)
            .flat_map(|row| (1..=self.columns).map(move |column| Square { row, column }));
        let free = squares.filter(|square| !self.owners.contains_key(square));
        Some(format!("Still free: {}.", text::listed(free, "and")))
    }

    fn reminder(&self, _: &Table) -> String {
        if self.second_throw { "second throw".to_owned() } else { String::new() }
    }

    fn skip(&mut self, table: &mut Table) -> Result<()> {
        say!(table, "{}'s turn is skipped.", table.name(table.up));
        self.end_turn(TurnEnd::Skipped, table);
        Ok(())
    }

    fn joined(&mut self, _: Seat, is_new: bool, _: &mut Table) {
        if is_new {
            self.players.add_seat();
        }
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()> {
        let square = Square::read(value).ok_or_else(|| {
            Error::input(format!("{} is not a box.", text::quoted(value)))
                .hint(Advice::example("set Ana B3", ""))
        })?;
        self.require_on_the_grid(square, None)?;
        say!(table, "{square} is now {}'s.", table.name(seat));
        self.give(square, seat, table);
        self.remember(seat, TurnEnd::BoxGiven);
        Ok(())
    }

    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish> {
        for &(seat, boxes) in &claim.scores {
            self.players[seat].boxes = boxes;
        }
        self.second_throw = false;
        let claimed = table.seats().map(|seat| self.score(seat)).sum::<u32>();
        let boxes = self.rows * self.columns;
        if claimed > boxes {
            return Err(Error::against_rule(
                5,
                format!("That makes {claimed} boxes, and the grid has {boxes}."),
            )
            .hint("Check the scores.")
            .typing_hint("For a larger grid, open the game with --rule rows=N --rule columns=N."));
        }
        Ok(Finish::early_if(claimed < boxes))
    }
}
