use super::position::{Pig, Turn, TurnEnd};
use super::verbs::Action;
use crate::error::{Error, Result};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self, Words};
use crate::games::referee::dice::Face;
use crate::games::referee::odds::{self, Odds};
use crate::games::referee::rules::{Claim, Finish, Moves, Offer, Owed, Rules};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{Table, say};
use crate::message::Message;
use crate::text::counted;

pub enum Move {
    Roll([Face; 2]),
    Stop,
}

impl Moves for Pig {
    type Verb = Action;
    type Move = Move;

    fn read(&self, verb: Action, words: &mut Words, _: &Table) -> Result<Move> {
        match verb {
            Action::Stop => Ok(Move::Stop),
            Action::Roll => match words.faces(2)?[..] {
                [one, other] => Ok(Move::Roll([one, other])),
                ref faces => {
                    let rule = if self.roll_off.is_some() { 1 } else { 2 };
                    let fault = format!(
                        "A roll is two dice, and you typed {}.",
                        counted(faces.len(), "die")
                    );
                    Err(Error::against_rule(rule, fault))
                }
            },
        }
    }

    fn play(&mut self, chosen: Move, table: &mut Table) -> Result<()> {
        let Move::Roll(faces) = chosen else {
            return self.stop(table);
        };
        match self.roll_off.take() {
            Some(roll_off) => self.roll_for_the_start(roll_off, faces, table),
            None => self.roll(faces, table),
        }
        Ok(())
    }
}

impl Rules for Pig {
    fn score(&self, seat: Seat) -> u32 {
        self.players[seat].score
    }

    fn owed(&self, table: &Table) -> Option<Owed> {
        let name = table.name(table.up);
        self.roll_off.as_ref().map(|_| Owed {
            verb: Action::Roll.name(),
            rule: 1,
            waiting: format!("The roll-off comes first, and {name} is to roll."),
        })
    }

    fn offers(&self, _: &Table) -> Vec<Offer> {
        let mut offers = vec![Offer::new("roll 3 6", "36", "for the two faces rolled")];
        if self.turn.rolls > 0 && self.turn.doubles == 0 {
            offers.push(Offer::new("stop", "s", "to stop and bank"));
        }
        offers.push(Offer::of("roll", "auto", "to have the program roll"));
        offers
    }

    fn cue(&self, table: &Table) -> Message {
        let name = table.name(table.up);
        let words = match self.turn {
            _ if self.roll_off.is_some() => format!("{name} rolls two dice to see who starts."),
            Turn { rolls: 0, .. } => format!("{name} to roll."),
            Turn { doubles: 1.., .. } => format!("Doubles! {name} must roll again."),
            _ if self.is_on_the_bust_score(table) => {
                format!("{name} had better roll again: stopping now is a bust.")
            }
            _ => format!("{name} may roll again or stop."),
        };
        words.into()
    }

    fn stakes(&self, table: &Table) -> Option<String> {
        let name = table.name(table.up);
        Some(match self.target.saturating_sub(self.total(table)) {
            0 => format!("{name} wins on any roll with no 1 and no doubles."),
            // With no 1, the lowest roll is a 4.
            needed @ 5..=12 if !self.bust_only_when_banked => {
                format!("{name} needs {needed}, but not exactly {}.", needed - 1)
            }
            needed @ ..=12 => format!("{name} needs {needed}."),
            _ => return None,
        })
    }

    fn odds(&self, table: &Table) -> Odds {
        let mut win = 0;
        let mut go_on = 0;
        let mut lose_turn = 0;
        let mut bust = 0;
        let player = &self.players[table.up];
        for one in Face::ALL {
            for other in Face::ALL {
                let (game, after) =
                    odds::tried(self, table, |game, table| game.roll([one, other], table));
                if !after.is_open() {
                    win += 1;
                } else if game.players[table.up].busts > player.busts {
                    bust += 1;
                } else if game.past_turns.len() > self.past_turns.len() {
                    lose_turn += 1;
                } else {
                    go_on += 1;
                }
            }
        }
        let mut said = vec![format!("If {} rolls:", table.name(table.up))];
        if win > 0 {
            said.push(format!("{win} in 36 to win."));
        }
        said.push(format!("{go_on} in 36 to add to the turn and go on."));
        said.push(match self.turn.points {
            0 => format!("{} in 36 to lose the turn.", lose_turn + bust),
            points => format!("{} in 36 to lose your {points}.", lose_turn + bust),
        });
        if let banked @ 1.. = player.score {
            said.push(format!(
                "Of those, {bust} in 36 to bust, and lose your banked {banked} too."
            ));
        }
        let events = ["win", "go_on", "lose_turn", "bust"].into_iter();
        let events: Vec<_> = events.zip([win, go_on, lose_turn, bust]).collect();
        Odds::new(36, &events, said)
    }

    fn reminder(&self, _: &Table) -> String {
        match self.turn.points {
            _ if self.roll_off.is_some() => "roll-off".to_owned(),
            0 => String::new(),
            points if self.turn.doubles == 0 => points.to_string(),
            points => format!("{points}, must roll"),
        }
    }

    fn skip(&mut self, table: &mut Table) -> Result<()> {
        let dropped = match self.turn.points {
            0 => String::new(),
            points => format!(", and its {points} points are dropped"),
        };
        say!(table, "{}'s turn is skipped{dropped}.", table.name_up());
        self.lose_the_turn(TurnEnd::Skipped, table);
        Ok(())
    }

    fn joined(&mut self, _: Seat, is_new: bool, _: &mut Table) {
        if is_new {
            self.players.add_seat();
        }
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()> {
        let score = words::score_to_set(value, self.target - 2)?;
        self.give_score(seat, TurnEnd::ScoreSet, 0, score);

        say!(table, "{}'s score is set to {score}.", table.name(seat));
        if seat == table.up && self.turn.rolls > 0 {
            self.turn = Turn::default();
            self.turn.begun = true;
            say!(table, "The turn starts afresh.");
        }
        Ok(())
    }

    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish> {
        for &(seat, score) in &claim.scores {
            let name = table.name(seat);
            if score == self.target - 1 {
                return Err(Error::against_rule(
                    7,
                    format!("{name} cannot end on exactly {score}: that is a bust."),
                ));
            }
            // From the highest score short of a win: two double 6s, and then 5-6.
            let most = self.target - 2
                + u32::from(self.bust_only_when_banked)
                + if self.doubles_win { 12 } else { 35 };
            if score > most && !table.is_replaying {
                return Err(Error::against_rule(
                    7,
                    format!(
                        "{name} cannot have {score}: nobody gets past {most} without winning \
                         sooner."
                    ),
                ));
            }
            table.sets_no_record |= score > most - u32::from(self.bust_only_when_banked);
            self.players[seat].score = score;
        }
        self.turn = Turn::default();
        self.roll_off = None;
        let has_won = |&seat: &Seat| self.score(seat) >= self.target;
        match table.seats().filter(has_won).collect::<Vec<_>>()[..] {
            [] => Ok(Finish::Early),
            [_] => Ok(Finish::Natural),
            ref several => {
                let target = self.target;
                let names = table.names(several.to_vec(), "and");
                let fault = format!(
                    "The game ends when one player reaches {target}, so {names} cannot each have \
                     that."
                );
                Err(Error::against_rule(7, fault))
            }
        }
    }
}
