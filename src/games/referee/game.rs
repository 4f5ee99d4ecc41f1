//! The referee: one game in progress, whichever it is.

use super::call::{Call, Voice};
use super::dice::{Face, Roller};
use super::rules::{Engine, Offer};
use super::seat::Seat;
use super::setup::{Setup, Starter};
use super::table::{PlayerName, State, Status, Table};
use crate::advice::Advice;
use crate::clock::{Moment, Seconds};
use crate::command_line::CommandLine;
use crate::error::{Error, Kind, Result};
use crate::games::catalog;
use crate::games::entries::common_verbs::{self, CommonEntry, CommonVerb};
use crate::games::entries::entry::{Entry, Slot, Word};
use crate::games::entries::verb::{Verb, Verbs};
use crate::games::entries::words::Dice;
use crate::games::facts::game_facts::Facts;
use crate::message::Message;
use crate::text;

/// The referee's answer to an accepted entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    /// The entry in canonical words.
    pub entry: Entry,
    /// Who was the one to act.
    pub player: Slot,
    pub personal: bool,
    /// The dice, if they were given face by face.
    pub faces: Vec<Face>,
    /// Whether the program rolled the dice.
    pub rolled: bool,

    pub board_changed: bool,
}

/// A position. It can be copied, to try a move on the copy.
#[derive(Clone, Debug)]
pub struct Game {
    facts: &'static Facts,
    pub setup: Setup,
    /// The latest entry's call, or the opening one. It is empty if that was silent.
    call: Call,
    pub table: Table,
    pub engine: Box<dyn Engine>,
    /// Who made each entry that was a child's own.
    pub acted: Vec<Seat>,
    entries: usize,
    /// Whether any entry has done more than say who is there.
    has_begun: bool,
}

impl Game {
    /// `participants` has a name for every slot, and at least for the opening seats.
    pub fn open(
        facts: &'static Facts,
        setup: Setup,
        participants: &[PlayerName],
        at: Option<Moment>,
        voice: Voice,
    ) -> Game {
        let starter = match setup.starter {
            Starter::Chosen(seat) => seat,
            _ => Seat(0),
        };
        let mut table = Table::new(&participants[..setup.seats], starter, at, voice);
        let engine = (facts.start)(&setup, &mut table);
        let mut game = Game {
            facts,
            setup,
            call: Call::default(),
            table,
            engine,
            acted: Vec::new(),
            entries: 0,
            has_begun: false,
        };
        game.finish_the_call();
        game
    }

    pub fn facts(&self) -> &'static Facts {
        self.facts
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The same position with everyone called by their whole name, as a report has them.
    pub fn with_whole_names(&self) -> Game {
        let mut game = self.clone();
        game.table.use_whole_names();
        game
    }

    pub fn call(&self) -> &Call {
        &self.call
    }

    /// A call that says what happened, and then where that leaves the game.
    pub fn call_after(&self, happened: Vec<Message>) -> Call {
        let mut call = Call::new(happened, self.cue());
        if self.table.is_open() && self.engine.owed(&self.table).is_none() {
            call.remarks.extend(self.engine.stakes(&self.table).map(Message::from));
        }
        call
    }

    /// For the entries that follow.
    pub fn set_voice(&mut self, voice: Voice) {
        self.table.voice = voice;
    }

    /// Says whether the board goes with the call.
    fn finish_the_call(&mut self) -> bool {
        let (happened, board_changed) = self.table.take_call();
        self.call = match self.table.voice {
            Voice::Silent => Call::default(),
            Voice::Aloud | Voice::Explaining => self.call_after(happened),
        };
        board_changed
    }

    /// Judges an entry. If it is refused, nothing has changed.
    pub fn take(
        &mut self,
        entry: &Entry,
        participants: &[PlayerName],
        at: Option<Moment>,
        roller: Option<Roller>,
    ) -> Result<Ruling> {
        let verb = self.require_verb(&entry.verb);
        let verb = verb.map_err(|error| self.explain(error, None))?;
        let actor = self.engine.actor(&self.table);
        let clock_ran = self.engine.clock_is_running();
        let before = std::mem::replace(&mut self.table.now, at);
        self.table.is_replaying = roller.is_none();
        // A result is checked as it is applied, so a refusal goes back to this copy.
        let untouched = if verb.name == CommonVerb::Result.name() {
            Some((self.table.clone(), self.engine.clone()))
        } else {
            None
        };
        let common_verb = CommonVerb::named(verb.name);
        let taken = match common_verb {
            None => self.engine.take(entry, &mut self.table, roller),
            Some(verb) => {
                let common_entry = CommonEntry {
                    facts: self.facts,
                    rules: self.engine.as_mut(),
                    table: &mut self.table,
                    participants,
                    has_begun: self.has_begun,
                };
                let words = common_entry.take(verb, &entry.words);
                words.map(|words| (words, Dice::default()))
            }
        };
        self.table.is_replaying = false;
        let (words, dice) = taken.map_err(|error| {
            if let Some((table, engine)) = untouched {
                self.table = table;
                self.engine = engine;
            }
            self.table.now = before;
            self.table.is_replaying = false;
            self.explain(error, Some(verb))
        })?;
        self.entries += 1;
        self.has_begun |= !matches!(common_verb, Some(CommonVerb::Leave | CommonVerb::Join));
        self.table.sets_no_record |= verb.name == CommonVerb::Set.name();
        if verb.personal {
            self.acted.push(actor);
        }
        let board_changed = self.finish_the_call();
        if clock_ran && self.table.voice != Voice::Silent && self.table.status == Status::Finished {
            self.remark_on_silence(before);
        }

        let personal = verb.personal;
        let verb = verb.name.to_owned();
        Ok(Ruling {
            entry: Entry { verb, words },
            player: self.table.slot(actor),
            personal,
            faces: dice.faces,
            rolled: dice.rolled,
            board_changed,
        })
    }

    /// Judges an entry in full on a copy of the position. It can seat nobody who is new.
    pub fn take_on_trial(&mut self, words: &[String]) -> Result<Ruling> {
        let mut entry = self.understand(words)?;
        let mut participants = Vec::new();
        if entry.verb == CommonVerb::Join.name() {
            let seat = self.table.find(&words[1..].join(" "))?;
            let slot = self.table.slot(seat);
            entry.words = vec![Word::Player(slot)];
            participants.resize(slot.0 + 1, self.table.player_names()[seat.0].clone());
        }
        self.take(&entry, &participants, self.table.now, None)
    }

    /// Refuses a verb that cannot be taken now, whatever follows it.
    fn require_verb(&self, name: &str) -> Result<&'static Verb> {
        self.require_open()?;
        let own = self.facts().verb(name);
        let Some(verb) = own.or_else(|| common_verbs::verb(name)) else {
            let title = self.facts.title;
            let name = text::quoted(name);
            let fault = format!("{title} has no entry called {name}.");
            return Err(Error::refused(fault));
        };
        match self.engine.owed(&self.table) {
            Some(owed) if owed.verb != name && !common_verbs::stops_the_game(name) => {
                Err(Error { rule: own.map(|_| owed.rule), ..Error::refused(owed.waiting) })
            }
            _ => Ok(verb),
        }
    }

    pub fn require_open(&self) -> Result<()> {
        if self.table.is_open() {
            return Ok(());
        }
        let fault = format!("This game is already {}.", self.table.status.name());
        Err(Error::refused(fault).hint(
            Advice::step("undo", "to reopen it")
                .or("rematch", "to play again")
                .or("resume ID", "for another table"),
        ))
    }

    /// Completes a refusal with the rule's name and what to type instead.
    fn explain(&self, mut error: Error, verb: Option<&Verb>) -> Error {
        if let Some(rule) = error.rule {
            let sentence = error.message.trim_end_matches('.');
            error.message = format!("{sentence} ({} rule {rule}).", self.facts().title);
        }
        if error.rule.is_some() && verb.is_some_and(|verb| verb.name == CommonVerb::Result.name()) {
            return error.or_hint(|| "Check the scores, and type it again.".into());
        }
        let misspelled = verb.filter(|_| error.kind == Kind::Input);
        error.or_hint(|| {
            let examples = match misspelled {
                Some(verb) => self.examples_of(verb),
                None => self.offers().into_iter().map(|offer| offer.example).collect(),
            };
            let examples = examples.into_iter().map(|example| Advice::example(example, ""));
            Advice::any_of(examples).into()
        })
    }

    /// Ways to type a verb: those that would be taken now, or else the verb's usual examples.
    fn examples_of(&self, verb: &Verb) -> Vec<String> {
        if let Some(value) = self.facts.set_example
            && verb.name == CommonVerb::Set.name()
        {
            return vec![format!("set NAME {value}")];
        }
        let mut offers = self.offers();
        offers.retain(|offer| offer.verb() == verb.name);
        if offers.is_empty() {
            return verb.examples.iter().map(|example| example.to_string()).collect();
        }
        offers.into_iter().map(|offer| offer.example).collect()
    }

    fn remark_on_silence(&mut self, before: Option<Moment>) {
        let silence = Option::zip(self.table.now, before).map(|(now, before)| now.since(before));
        if let Some(silence) = silence.filter(|silence| *silence >= Seconds::HOUR) {
            let fix = CommandLine::new("fix").word(self.entries).words(["end", "--at", "TIME"]);
            let remark =
                Message::from(format!("The clock ran for {} with no entry.", silence.rounded()));
            self.call.remarks.push(remark.and(Advice::goal("If play stopped sooner", fix)));
        }
    }

    /// Who does what next, or how it ended.
    pub fn cue(&self) -> Message {
        match self.table.status {
            Status::Open => self.engine.cue(&self.table),
            Status::Abandoned if self.table.seats().any(|seat| self.table.is_absent(seat)) => {
                "It takes two sides to play, so this game counts for nobody.".into()
            }
            Status::Abandoned => "The game is abandoned, with no winner.".into(),
            Status::Finished => self.who_won().into(),
        }
    }

    fn who_won(&self) -> String {
        let winners = &self.table.winners;
        let names = self.table.names(winners.iter().copied(), "and");
        match winners[..] {
            [] if !self.facts().has_winner => "That is the game. Well played, everyone!".to_owned(),
            [] => "Nobody who is still in the game has scored, so nobody wins.".to_owned(),
            [_] => format!("{names} wins!"),
            [first, ..] if winners.iter().all(|&seat| self.side(seat) == self.side(first)) => {
                format!("{names} win!")
            }
            _ => format!("{names} share the win!"),
        }
    }

    /// Who must act, while the game is open.
    pub fn actor(&self) -> Option<Seat> {
        self.table.is_open().then(|| self.engine.actor(&self.table))
    }

    /// Refuses unless the named player is the one to act.
    pub fn require_actor(&self, typed: &str) -> Result<()> {
        self.require_to_act(self.table.find(typed)?)
    }

    pub fn require_to_act(&self, named: Seat) -> Result<()> {
        match self.actor() {
            Some(actor) if actor != named => {
                let actor = self.table.name(actor);
                let named = self.table.name(named);
                let hint = self.cue().and("If an entry was missed, type it first.");
                Err(Error::refused(format!("{actor} is the one to act, not {named}.")).hint(hint))
            }
            _ => Ok(()),
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        if self.table.is_open() { self.engine.offers(&self.table) } else { Vec::new() }
    }

    /// The game's own verbs that are legal now.
    pub fn expects(&self) -> Vec<&'static str> {
        let offers = self.offers();
        let offered = |name: &&str| offers.iter().any(|offer| offer.verb() == *name);
        let names = self.facts.verbs.iter().map(|verb| verb.name);
        names.filter(offered).collect()
    }

    /// The entries for real life that this game would take now, as they are typed.
    pub fn common_verbs_open(&self) -> Vec<String> {
        let mut open = Vec::new();
        if self.engine.owed(&self.table).is_none() {
            let has_left = |seat| self.table.state(seat) == State::Left;
            if self.facts.has_turns() {
                open.push("skip".to_owned());
            }
            if self.table.seats().any(has_left) || self.engine.check_newcomer().is_ok() {
                open.push("join NAME".to_owned());
            }
            if self.table.seats_in().count() > 2 {
                open.push("leave NAME".to_owned());
            }
            if let Some(value) = self.facts.set_example {
                open.push(format!("set NAME {value}"));
            }
        }
        open.push("end".to_owned());
        if self.facts.has_winner {
            open.push("result NAME SCORE...".to_owned());
        }
        open.push("abandon".to_owned());
        open
    }

    pub fn reminder(&self) -> String {
        self.engine.reminder(&self.table)
    }

    /// The entries on a line: several where the game takes a turn's shorthands together.
    pub fn entries_on(&self, line: &[String]) -> Vec<Vec<String>> {
        let several = self.engine.split_entries(line).filter(|entries| !entries.is_empty());
        several.unwrap_or_else(|| vec![line.to_vec()])
    }

    /// Whether a line only does what the winning entry has just done.
    pub fn is_needless_after_win(&self, line: &[String]) -> bool {
        let table = &self.table;
        let was_played_out =
            !table.winners.is_empty() && !table.ended_early && !self.was_finished_by_result();
        was_played_out && self.engine.is_needless_after_win(line)
    }

    /// The verb for which a line's first word is another word, unless the line is a player's name.
    pub fn verb_meant_by(&self, line: &[String]) -> Option<&'static str> {
        let word = line.first()?.to_lowercase();
        let mut verbs = self.facts.verbs.iter();
        let verb = verbs.find(|verb| verb.other_words.contains(&word.as_str()))?;
        (word.len() == 1 || !self.table.is_a_whole_name(&line.join(" "))).then_some(verb.name)
    }

    /// The entry that a line means, whether it starts with a verb or is a shorthand.
    pub fn understand(&self, line: &[String]) -> Result<Entry> {
        let verb = line.first().map_or(String::new(), |word| word.to_lowercase());
        if let Some(meant) = self.verb_meant_by(line) {
            return Ok(Entry::typed(meant, &line[1..]));
        }
        if catalog::is_verb(&verb) {
            return Ok(Entry::typed(&verb, &line[1..]));
        }
        self.require_open()?;
        let spelled = line.first().and_then(|_| self.engine.shorthand(line, &self.table));
        spelled.ok_or_else(|| self.not_an_entry(line))
    }

    pub fn not_an_entry(&self, line: &[String]) -> Error {
        let typed = text::quoted(&line.join(" "));
        let fault = format!("{typed} is not an entry in {}.", self.facts.title);
        Error::input(fault).hint(self.what_to_type())
    }

    /// The two entries that are likeliest now.
    pub fn what_to_type(&self) -> Message {
        let examples = self.offers().into_iter().take(2).map(|offer| {
            Advice::example(
                CommandLine::new(offer.example).with_shorthand(offer.short),
                offer.meaning,
            )
        });
        Advice::any_of(examples).into()
    }
}
