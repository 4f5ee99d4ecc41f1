use super::course::{END, Square};
use super::moves::Roll;
use super::position::{Biathlon, Choice, DICE, Deed, Piles};
use super::verbs::Action;
use crate::error::{Error, Result};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self, Words};
use crate::games::referee::dice::Face;
use crate::games::referee::odds::{self, Odds};
use crate::games::referee::rules::{Claim, Finish, Moves, Offer, Owed, Rules};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{State, Table, say};
use crate::games::summaries::statistics;
use crate::message::Message;
use crate::text::counted;

pub enum Move {
    /// `None` leaves the piles as they are.
    Split(Option<Piles>),
    Roll(Roll),
    Attack(Seat, Vec<Face>),
    Discard(Piles),
}

impl Biathlon {
    fn roll_offers(&self, table: &Table) -> Vec<Offer> {
        let player = &self.players[table.up];
        let faces = |count: u32| &["3", "5", "2", "6", "1", "4", "5", "2"][..count as usize];
        let spelled = |count| (faces(count).join(" "), faces(count).concat());
        let (spaced, packed) = spelled(player.dice_to_roll());
        let total = 3 * player.dice_to_roll();
        let mut offers = vec![
            Offer::new(format!("roll {spaced}"), packed, "for the faces rolled"),
            if player.is_shooting() {
                Offer::new("roll hits 1", "h 1", "for just the number of 5s")
            } else {
                let example = format!("roll total {total}");
                Offer::new(example, format!("t {total}"), "for just their total")
            },
        ];
        let rival = table.seats_in().find(|&seat| seat != table.up);
        if let Some(rival) = rival.filter(|_| self.require_can_attack(table).is_ok()) {
            let name = table.name(rival);
            let (spaced, packed) = spelled(player.piles().shoot);
            let example = format!("attack {name} {spaced}");
            let name = name.to_lowercase();
            offers.push(Offer::new(example, format!("a {name} {packed}"), "for an attack"));
        }
        offers.push(Offer::of("roll", "auto", "to have the program roll"));
        offers
    }
}

fn read_piles(words: &mut Words) -> Result<Piles> {
    words.pair().map(|(ski, shoot)| Piles { ski, shoot })
}

impl Moves for Biathlon {
    type Verb = Action;
    type Move = Move;

    fn read(&self, verb: Action, words: &mut Words, table: &Table) -> Result<Move> {
        let player = &self.players[table.up];
        let owed = match self.choice {
            Some(Choice::Discard(_, count)) => count,
            _ => 0,
        };
        Ok(match verb {
            Action::Split if words.keyword("same") => Move::Split(None),
            Action::Split => Move::Split(Some(read_piles(words)?)),
            Action::Roll if words.keyword("total") => Move::Roll(Roll::Total(words.number()?)),
            Action::Roll if words.keyword("hits") => Move::Roll(Roll::Hits(words.number()?)),
            Action::Roll => Move::Roll(Roll::Faces(words.faces(player.dice_to_roll())?)),
            Action::Attack => {
                self.require_can_attack(table)?;
                let dice = player.piles().shoot;
                Move::Attack(words.player_before_faces(dice)?, words.faces(dice)?)
            }
            Action::Discard if words.stands_for("ski", [owed, 0]) => {
                Move::Discard(Piles::of(owed, 0))
            }
            Action::Discard if words.stands_for("shoot", [0, owed]) => {
                Move::Discard(Piles::of(0, owed))
            }
            Action::Discard => Move::Discard(read_piles(words)?),
        })
    }

    fn play(&mut self, chosen: Move, table: &mut Table) -> Result<()> {
        match chosen {
            Move::Split(piles) => self.split(piles, table),
            Move::Roll(roll) => self.roll(roll, table),
            Move::Attack(victim, faces) => self.attack(victim, &faces, table),
            Move::Discard(lost) => self.discard(lost, table),
        }
    }
}

impl Rules for Biathlon {
    fn score(&self, seat: Seat) -> u32 {
        self.players[seat].square.0
    }

    fn actor(&self, table: &Table) -> Seat {
        match self.choice {
            Some(Choice::Split(seat) | Choice::Discard(seat, _)) => seat,
            None => table.up,
        }
    }

    fn owed(&self, table: &Table) -> Option<Owed> {
        let (verb, rule) = match self.choice? {
            Choice::Split(seat) if self.players[seat].piles.is_none() => (Action::Split, 2),
            Choice::Split(_) => (Action::Split, 5),
            Choice::Discard(..) => (Action::Discard, 6),
        };
        let verb = verb.name();
        Some(Owed {
            verb,
            rule,
            waiting: format!("{} must first {verb} dice.", table.name(self.actor(table))),
        })
    }

    fn offers(&self, table: &Table) -> Vec<Offer> {
        let player = &self.players[self.actor(table)];
        let both = |verb, Piles { ski, shoot }, meaning| {
            Offer::of(verb, format!("{ski} {shoot}"), meaning)
        };
        match self.choice {
            None => self.roll_offers(table),
            Some(Choice::Split(_)) => {
                let shoot = player.dice() * 3 / 8;
                let piles = Piles::of(player.dice() - shoot, shoot);
                let split = both("split", piles, "for skiing and shooting dice");
                let same = Offer::of("split", "same", "to leave the piles as they are");
                [split].into_iter().chain(player.piles.and(Some(same))).collect()
            }
            Some(Choice::Discard(_, count)) => {
                let offer = |lost: Piles| match lost {
                    Piles { shoot: 0, .. } => Offer {
                        short: "ski".to_owned(),
                        ..both("discard", lost, "to lose skiing dice")
                    },
                    Piles { ski: 0, .. } => Offer {
                        short: "shoot".to_owned(),
                        ..both("discard", lost, "to lose shooting dice")
                    },
                    _ => both("discard", lost, "for the skiing and shooting dice lost"),
                };
                let ways = player.piles().ways_to_lose(count);
                ways.into_iter().map(offer).collect()
            }
        }
    }

    fn cue(&self, table: &Table) -> Message {
        let name = table.name(self.actor(table));
        let player = &self.players[self.actor(table)];
        let or_attack = self.require_can_attack(table).map_or("", |()| ", or attack");
        let dice = counted(player.dice_to_roll(), "die");
        let words = match (self.choice, player.piles) {
            (Some(Choice::Split(_)), None) => {
                format!("{name} splits {DICE} dice between skiing and shooting.")
            }
            (Some(Choice::Split(_)), Some(piles)) => {
                format!("{name} is off the range with {piles}, and may split them again.")
            }
            (Some(Choice::Discard(_, count)), _) => {
                let dice = counted(count, "die");
                let piles = player.piles();
                format!("{name} picks {dice} to discard, out of {piles}.")
            }
            (None, _) if player.is_shooting() => {
                format!("{name} to shoot for 5s with {dice}{or_attack}.")
            }
            (None, _) => format!("{name} to ski with {dice}{or_attack}."),
        };
        words.into()
    }

    fn stakes(&self, table: &Table) -> Option<String> {
        let player = &self.players[table.up];
        let most = Face::SIX.pips() * player.dice_to_roll();
        let is_in_reach = !player.is_shooting() && player.square.after_skiing(most) == END;
        let needed = END.0 - player.square.0;
        is_in_reach.then(|| format!("{} needs {needed} to reach End.", table.name_up()))
    }

    /// Rolls that count the same are tried once, since eight dice fall in 1,679,616 ways.
    fn odds(&self, table: &Table) -> Odds {
        let player = &self.players[table.up];
        let dice = player.dice_to_roll();
        let square_after = |roll: Roll| {
            let (game, _) =
                odds::tried(self, table, |game, table| game.roll(roll, table).unwrap_or_default());
            game.players[table.up].square
        };
        let (event, aim, chances): (_, _, u32) = if player.is_shooting() {
            let rolls =
                odds::ways_to_total(dice, Face::ALL.map(|face| u32::from(face == Face::FIVE)));
            let good = rolls.filter(|&(hits, _)| square_after(Roll::Hits(hits)) > player.square);
            let chances = good.map(|(_, ways)| ways).sum();
            ("hit", "hit at least one 5".to_owned(), chances)
        } else {
            let stop = player.square.after_skiing(END.0);
            let rolls = odds::ways_to_total(dice, Face::ALL.map(Face::pips));
            let good = rolls.filter(|&(total, _)| square_after(Roll::Total(total)) == stop);
            let chances = good.map(|(_, ways)| ways).sum();
            ("reach", format!("reach {stop}"), chances)
        };
        let of = 6_u32.pow(dice);
        let share = match statistics::percent(chances, of).unwrap_or_default() {
            _ if chances == 0 || chances == of => String::new(),
            0 => ", which is under 1%".to_owned(),
            100 => ", which is over 99%".to_owned(),
            percent => format!(", which is about {percent}%"),
        };
        let said = vec![
            format!("If {} rolls {}:", table.name_up(), counted(dice, "die")),
            format!("{chances} in {of} to {aim}{share}."),
        ];
        Odds::new(of, &[(event, chances)], said)
    }

    fn reminder(&self, table: &Table) -> String {
        let player = &self.players[self.actor(table)];
        match self.choice {
            Some(Choice::Split(_)) => format!("split {}", player.dice()),
            Some(Choice::Discard(_, count)) => format!("discard {count}"),
            None if player.is_shooting() => format!("shoot {}", player.piles().shoot),
            None => format!("ski {}", player.piles().ski),
        }
    }

    fn skip(&mut self, table: &mut Table) -> Result<()> {
        say!(table, "{}'s turn is skipped.", table.name(table.up));
        self.remember(table.up, Deed::Skipped);
        self.end_turn(table);
        Ok(())
    }

    fn joined(&mut self, _: Seat, is_new: bool, table: &mut Table) {
        if is_new {
            self.players.add_seat();
            self.get_ready(table);
        }
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()> {
        let square = Square(words::score_to_set(value, END.0 - 1)?);
        self.players[seat].square = square;
        self.players[seat].was_moved = true;
        self.remember(seat, Deed::MarkerMoved);
        say!(table, "Move {}'s marker to {square}.", table.name(seat));
        self.get_ready(table);
        Ok(())
    }

    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish> {
        for &(seat, square) in &claim.scores {
            if square > END.0 {
                let end = END.0;
                let name = table.name(seat);
                let fault =
                    format!("The course ends at square {end}, so {name} cannot be on {square}.");
                return Err(Error::against_rule(7, fault));
            }
            self.players[seat].square = Square(square);
            self.players[seat].was_moved = true;
        }
        let is_at_end = |&seat: &Seat| self.players[seat].square == END;
        let at_end: Vec<_> = table.seats().filter(is_at_end).collect();
        match (at_end.len(), &claim.winners[..]) {
            (1, _) => Ok(Finish::Natural),
            (2.., _) => {
                let names = table.names(at_end, "and");
                let fault = format!("The first to End wins, so {names} cannot each be there.");
                Err(Error::against_rule(7, fault))
            }
            (0, &[winner]) if self.attacks_allowed && self.leaders(table) != [winner] => {
                for seat in table.seats() {
                    if seat != winner && table.is_in(seat) {
                        table.set_state(seat, State::Out);
                    }
                }
                say!(table, "{} won without the lead, so the others are out.", table.name(winner));
                Ok(Finish::Natural)
            }
            (0, _) => Ok(Finish::Early),
        }
    }

    fn close(&mut self, _: &mut Table) {
        self.choice = None;
    }
}
