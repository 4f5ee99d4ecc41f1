use super::position::{Choice, Curling, Direction};
use super::shots::{keepable, require_keepable};
use super::target::{Side, Sides};
use super::verbs::Action;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::entries::common_verbs;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self, Words};
use crate::games::referee::dice::Face;
use crate::games::referee::odds::{self, Odds};
use crate::games::referee::rules::{Claim, Finish, Moves, Offer, Owed, Rules};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{Table, say};
use crate::message::Message;
use crate::text::{self, counted};

const MOST_IN_AN_END: u32 = 2;

pub enum Move {
    Skill(Vec<Face>, Option<Face>),
    Keep(Face),
    Power(Face, Option<Direction>),
    Shift(Direction),
    Save(Seat),
}

impl Curling {
    fn read_skill(&self, words: &mut Words, table: &Table) -> Result<Move> {
        if words.auto() {
            let dice = if words.is_empty() {
                self.hands[Side::of(table.up)].min(3)
            } else {
                words.dice_count()?
            };
            self.require_skill_dice(dice as usize, table)?;
            return Ok(Move::Skill(words.roll(dice)?, None));
        }
        let rolled = words.faces(0)?;
        let kept = words.keyword("keep").then(|| words.face());
        Ok(Move::Skill(rolled, kept.transpose()?))
    }
}

fn read_direction(words: &mut Words) -> Option<Direction> {
    words.skip("shift");
    if words.keyword("up") {
        return Some(Direction::Up);
    }
    words.keyword("down").then_some(Direction::Down)
}

impl Moves for Curling {
    type Verb = Action;
    type Move = Move;

    fn read(&self, verb: Action, words: &mut Words, table: &Table) -> Result<Move> {
        match verb {
            Action::Skill => self.read_skill(words, table),
            Action::Keep => words.face().map(Move::Keep),
            Action::Power => match words.faces(1)?[..] {
                [face] => Ok(Move::Power(face, read_direction(words))),
                _ => Err(Error::against_rule(3, "A power shot rolls just one die.")),
            },
            Action::Shift => read_direction(words)
                .map(Move::Shift)
                .ok_or_else(|| Error::input("A shift is `up` or `down`.")),
            Action::Save => words.player().map(Move::Save),
        }
    }

    fn play(&mut self, chosen: Move, table: &mut Table) -> Result<()> {
        let refusal = |rule, fault| Err(Error::against_rule(rule, fault));
        match (chosen, self.choice.clone()) {
            (Move::Skill(rolled, kept), _) => self.skill(rolled, kept, table)?,
            (Move::Power(face, direction), _) => self.power(face, direction, table)?,
            (Move::Keep(kept), Some(Choice::Keep(rolled))) => {
                require_keepable(&rolled, kept, String::new)?;
                self.keep(&rolled, kept, table);
            }
            (Move::Shift(direction), Some(Choice::Shift(face))) => {
                self.shift(face, direction, table)
            }
            (Move::Save(seat), Some(Choice::Save(face))) => self.save(face, Side::of(seat), table),
            (Move::Keep(_), _) => refusal(2, "No skill shot is waiting for a value to keep.")?,
            (Move::Shift(_), _) => refusal(3, "No power shot is waiting to move dice.")?,
            (Move::Save(_), _) => refusal(4, "No three dice in the target match.")?,
        }
        Ok(())
    }
}

impl Rules for Curling {
    fn score(&self, seat: Seat) -> u32 {
        self.points[Side::of(seat)]
    }

    fn side(&self, seat: Seat) -> Seat {
        Side::of(seat).first_seat()
    }

    fn actor(&self, table: &Table) -> Seat {
        self.shooting_seat(table)
    }

    fn owed(&self, table: &Table) -> Option<Owed> {
        let (verb, rule, what) = match self.choice.as_ref()? {
            Choice::Keep(_) => (Action::Keep, 2, "which value to keep"),
            Choice::Shift(_) => (Action::Shift, 3, "up or down"),
            Choice::Save(_) => (Action::Save, 4, "whose die stays"),
        };
        Some(Owed {
            verb: verb.name(),
            rule,
            waiting: format!("{} must first choose {what}.", self.shooter(table)),
        })
    }

    fn offers(&self, table: &Table) -> Vec<Offer> {
        let keep = |value: Face| Offer::of("keep", value, "to keep that value");
        let name = |side: Side| table.name(side.first_seat());
        let save = |side| Offer::of("save", name(side), "to leave that side's die in");
        match &self.choice {
            Some(Choice::Keep(rolled)) => keepable(rolled).into_iter().map(keep).collect(),
            Some(Choice::Shift(_)) => vec![
                Offer::of("shift", "up", "to move them one up"),
                Offer::of("shift", "down", "to move them one down"),
            ],
            Some(Choice::Save(_)) => Side::BOTH.map(save).into(),
            None => {
                let faces = &["2", "4", "5"][..self.hands[Side::of(table.up)].min(3) as usize];
                let spaced = faces.join(" ");
                let packed = format!("s {}", faces.concat());
                vec![
                    Offer::new(format!("skill {spaced}"), packed, "for a skill shot"),
                    Offer::new("power 4", "p 4", "for a power shot"),
                    Offer::new("skill auto 1", "s auto 1", "to have the program roll that many"),
                    Offer::new("power auto", "p auto", "to have it roll a power shot"),
                ]
            }
        }
    }

    fn cue(&self, table: &Table) -> Message {
        let name = self.shooter(table);
        let side = Side::of(table.up);
        let words = match &self.choice {
            Some(Choice::Keep(rolled)) => {
                let values = text::listed(keepable(rolled), "or");
                format!("{name} picks a value to keep: {values}.")
            }
            Some(Choice::Shift(face)) => {
                let hit = Sides(Side::BOTH.map(|side| self.target.count(side, *face)));
                let hit = self.whose(hit, *face, table);
                format!("It hits {hit}. {name} picks up or down.")
            }
            Some(Choice::Save(face)) => {
                let [one, other] = Side::BOTH.map(|side| self.side_name(side, table));
                format!("{name} picks whose {face} stays: {one}'s or {other}'s.")
            }
            None => {
                let hand = counted(self.hands[side], "die");
                format!("{name} to shoot, skill or power, with {hand} in hand.")
            }
        };
        words.into()
    }

    fn stakes(&self, table: &Table) -> Option<String> {
        let is_last_shot =
            self.end >= self.ends && self.turns.0.iter().sum::<u32>() + 1 == 2 * self.turns_each;
        is_last_shot.then(|| {
            let totals = odds::tried(self, table, Curling::end_turn).0.totals(table);
            format!("Last shot of the end! As the target lies, it would be {totals}.")
        })
    }

    fn odds(&self, table: &Table) -> Odds {
        let hits = |&face: &Face| {
            let (game, _) = odds::tried(self, table, |game, table| {
                game.power(face, None, table).unwrap_or_default()
            });
            matches!(game.choice, Some(Choice::Shift(_)))
        };
        let hit = Face::ALL.into_iter().filter(hits).count() as u32;
        let said = vec![
            format!("If {} takes a power shot:", self.shooter(table)),
            format!("{hit} in 6 to hit something in the target."),
        ];
        Odds::new(6, &[("hit", hit)], said)
    }

    fn reminder(&self, table: &Table) -> String {
        let shot = self.turns[Side::of(table.up)] + 1;
        match &self.choice {
            Some(Choice::Keep(rolled)) => format!("keep {}", text::listed(keepable(rolled), "or")),
            Some(Choice::Shift(_)) => "up or down".to_owned(),
            Some(Choice::Save(face)) => format!("save whose {face}"),
            None => format!("shot {shot} of {}", self.turns_each),
        }
    }

    fn skip(&mut self, table: &mut Table) -> Result<()> {
        say!(
            table,
            "{}'s turn is skipped, and counts as one of the side's turns.",
            self.shooter(table)
        );
        self.end_turn(table);
        Ok(())
    }

    fn check_newcomer(&self) -> Result<()> {
        Err(Error::refused("Curling takes no newcomers.")
            .hint(Advice::ending("Open another game for them with", "new")))
    }

    fn joined(&mut self, _: Seat, _: bool, _: &mut Table) {}

    fn check_leave(&self, seat: Seat, table: &Table) -> Result<()> {
        let is_partner = |other| other != seat && Side::of(other) == Side::of(seat);
        if table.seats_in().any(is_partner) {
            return Ok(());
        }
        let name = table.name(seat);
        Err(Error::refused(format!("Without {name}, that side would have nobody."))
            .hint(common_verbs::how_to_stop()))
    }

    fn left(&mut self, _: Seat, table: &mut Table) -> Result<()> {
        say!(table, "Their partner takes their turns.");
        Ok(())
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()> {
        let side = Side::of(seat);
        let score = words::score_to_set(value, 99)?;
        self.points[side] = score;
        let name = self.side_name(side, table);
        say!(table, "{name}'s score is set to {score}.");
        Ok(())
    }

    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish> {
        let before = self.points;
        for &(seat, points) in &claim.scores {
            self.points[Side::of(seat)] = points;
        }
        let differs = |&&(seat, points): &&(Seat, u32)| self.score(seat) != points;
        if let Some(&(seat, _)) = claim.scores.iter().find(differs) {
            let partners = self.side_name(Side::of(seat), table);
            let fault = format!("{partners} are partners, and share one score.");
            return Err(Error::against_rule(1, fault)
                .hint("Join partners with `and`, as in `Mia and Noah 5, Wyatt and Yara 3`."));
        }
        let lead = self.points.0[0].abs_diff(self.points.0[1]);
        let ends_left = self.ends.saturating_sub(self.line_score.len() as u32);
        // Extra ends go on from a tie, so they can leave any score but only a narrow lead.
        let may_have_gone_on = self.extra_ends && lead <= MOST_IN_AN_END;
        for side in Side::BOTH {
            let most = (MOST_IN_AN_END * self.ends).max(before[side] + MOST_IN_AN_END * ends_left);
            if self.points[side] > most && !may_have_gone_on {
                let name = self.side_name(side, table);
                let ends = counted(self.ends, "end");
                let error = format!(
                    "A side scores at most {MOST_IN_AN_END} points an end, \
                     so {name} cannot have {} after {ends}.",
                    self.points[side]
                );
                return Err(Error::against_rule(6, error)
                    .hint("Check the scores.")
                    .typing_hint("For a longer game, open it with --rule ends=N."));
            }
        }
        Ok(Finish::early_if(self.extra_ends && lead == 0))
    }

    fn close(&mut self, _: &mut Table) {
        self.choice = None;
    }
}
