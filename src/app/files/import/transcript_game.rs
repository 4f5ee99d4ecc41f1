//! One game's lines in a transcript, and playing them.

use sha2::{Digest, Sha256};

use crate::app::campers::seating::FoundCamper;
use crate::app::play::notes::note_text;
use crate::app::play::typed_entry::{NEEDLESS_STOP, TypedEntry, roll_a_die};
use crate::app::{NewSession, TypedResult};
use crate::clock::{Day, EntryTime};
use crate::error::{Error, Kind, Result};
use crate::games::{Face, Voice};
use crate::ids::{SessionId, Uid};
use crate::limits;
use crate::message::Message;
use crate::names::{self, Named};
use crate::session::Session;
use crate::store::{DecidingTx, Digests, Fingerprint, Import};
use crate::ui::Ui;

/// A line may hold many entries. With more words than this, a game surely has too many.
const MOST_WORDS: usize = 20 * limits::ENTRIES;

/// One line of a transcript.
pub struct NumberedLine {
    pub line: usize,
    /// Its words, to know the same game in a later import.
    pub words: String,
    /// Whether it has `--exact`.
    pub is_exact: bool,
    pub meaning: TranscriptLine,
}

#[derive(Debug)]
pub enum TranscriptLine {
    Game(FirstLine),
    Entry(TypedEntry),
    Note(String),
}

/// The line that starts a game.
#[derive(Debug)]
pub enum FirstLine {
    New(Box<NewSession>),
    TypedResult(Box<TypedResult>),
}

/// One game's lines, gathered before any is played.
pub struct TranscriptGame {
    pub line: usize,
    first_line: FirstLine,
    /// Whether the first line has `--exact`.
    is_exact: bool,
    /// What two versions of one game have in common: the `new` line, or a result's less its scores.
    pub opening_words: Digests,
    entries: Vec<EntryLine>,
    pub notes: Vec<(usize, String)>,
    hash: Sha256,
    /// The fingerprint that the game had before each of its later lines.
    pub shorter: Vec<Fingerprint>,
    words: usize,
}

struct EntryLine {
    line: usize,
    is_exact: bool,
    typed: TypedEntry,
}

/// Something about an import that the counselor should know.
#[derive(Debug)]
pub enum ImportRemark {
    /// What the referee said about a line.
    Call {
        line: usize,
        said: Message,
    },
    /// The game on this line is a version of `old`, which has been changed here. It is now `new`.
    ChangedHere {
        line: usize,
        old: SessionId,
        new: SessionId,
    },
    GuessedEncoding(Message),
}

/// A transcript's game that has been played, and what there is to say about that.
type Played = (Session, Vec<ImportRemark>);

pub fn on_line(line: usize) -> impl Fn(Error) -> Error {
    move |error| match error.kind {
        Kind::Store => error,
        Kind::Refused | Kind::Input => error.on_line(line),
    }
}

impl TranscriptGame {
    pub fn new(line: usize, words: &str, is_exact: bool, first_line: FirstLine) -> TranscriptGame {
        let opening_words = match &first_line {
            FirstLine::New(_) => names::key(words),
            FirstLine::TypedResult(result) => result.opening.described(),
        };
        TranscriptGame {
            line,
            first_line,
            is_exact,
            opening_words: Digests::of([opening_words]),
            entries: Vec::new(),
            notes: Vec::new(),
            hash: Sha256::new().chain_update(names::key(words) + "\n"),
            shorter: Vec::new(),
            words: 0,
        }
    }

    pub fn opening(&self) -> &NewSession {
        match &self.first_line {
            FirstLine::New(opening) => opening,
            FirstLine::TypedResult(result) => &result.opening,
        }
    }

    /// The counselor, as the first line's names are read for them.
    pub fn opening_ui(&self, ui: &Ui) -> Ui {
        ui.for_a_line(self.is_exact)
    }

    /// `None` if it is undated.
    pub fn start(&self) -> Option<EntryTime> {
        self.opening().at?.opening(Day::today()).ok()
    }

    pub fn day(&self) -> Option<String> {
        self.start().map(|start| start.at.day().to_string())
    }

    pub fn lines_of_entries(&self) -> usize {
        self.entries.len()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let bytes = self.hash.clone().finalize();
        bytes.iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// `keeps_shorter` is for a store whose imports are known only by their fingerprints.
    pub fn add(&mut self, typed: NumberedLine, keeps_shorter: bool) -> Result<()> {
        let line = typed.line;
        if keeps_shorter && !self.entries.is_empty() {
            self.shorter.push(self.fingerprint());
        }
        self.hash.update(names::key(&typed.words) + "\n");
        match typed.meaning {
            TranscriptLine::Entry(entry) => {
                self.words += entry.words.len();
                self.entries.push(EntryLine { line, is_exact: typed.is_exact, typed: entry });
            }
            TranscriptLine::Note(text) => self.notes.push((line, note_text(&text))),
            TranscriptLine::Game(_) => {}
        }
        // One past the limit is allowed, since it may be `end`.
        if self.entries.len().max(self.notes.len()) > limits::ENTRIES + 1 || self.words > MOST_WORDS
        {
            return Err(limits::too_many_entries().on_line(line));
        }
        Ok(())
    }

    /// The record that a session came from this transcript's game.
    pub fn import_as(&self, session: &Uid, revision: Option<usize>) -> Import {
        Import {
            files: Digests::default(),
            paths: Digests::default(),
            day: self.day(),
            fingerprint: self.fingerprint(),
            session: session.clone(),
            opening: self.opening_words.clone(),
            revision,
            notes: Digests::of(self.notes.iter().map(|(_, text)| text)),
        }
    }

    /// Plays it as a new session. Whoever that adds to the roster goes in `new_campers`.
    pub fn play(&self, tx: DecidingTx, ui: &Ui, new_campers: &mut Vec<String>) -> Result<Played> {
        let opening_ui = &self.opening_ui(ui);
        let here = on_line(self.line);
        let campers = self.opening().campers.find(*tx, opening_ui).map_err(&here)?;
        let new = campers.iter().filter(|found| found.is_new());
        new_campers.extend(new.map(|found| found.name().to_owned()));
        let seated = match &self.first_line {
            FirstLine::New(opening) => {
                opening.seat(tx, opening_ui, campers, EntryTime::untimed(tx.now()))
            }
            FirstLine::TypedResult(result) => {
                result.play(tx, opening_ui, campers).map(|(session, _)| session)
            }
        };
        self.play_entries(tx, ui, seated.map_err(here)?, Vec::new(), new_campers)
    }

    /// Plays it at the table of a session that it may be another version of, with the same dice for
    /// `auto`.
    pub fn play_as(
        &self,
        tx: DecidingTx,
        ui: &Ui,
        old: &Session,
        new_campers: &mut Vec<String>,
    ) -> Result<Played> {
        let mut session = old.opened_again()?;
        if let FirstLine::TypedResult(result) = &self.first_line {
            let mut typed = result.as_the_rest();
            typed.at = None;
            let entered = typed.enter(tx, ui, &mut session, None, &mut roll_a_die);
            entered.map_err(on_line(self.line))?;
        }
        let rolled = old.lines.iter().filter(|line| line.ruling.rolled);
        let faces = rolled.flat_map(|line| line.ruling.faces.clone()).collect();
        self.play_entries(tx, ui, session, faces, new_campers)
    }

    fn play_entries(
        &self,
        tx: DecidingTx,
        ui: &Ui,
        mut session: Session,
        rolled: Vec<Face>,
        new_campers: &mut Vec<String>,
    ) -> Result<Played> {
        session.game.set_voice(Voice::Silent);
        let mut rolled = rolled.into_iter();
        let mut roller = || rolled.next().unwrap_or_else(roll_a_die);
        let mut remarks = Vec::new();
        let mut is_just_won = false;
        for &EntryLine { line, is_exact, ref typed } in &self.entries {
            if std::mem::take(&mut is_just_won) && session.game.is_needless_after_win(&typed.words)
            {
                remarks.push(ImportRemark::Call { line, said: NEEDLESS_STOP.into() });
                continue;
            }
            let ui = &ui.for_a_line(is_exact);
            let entered = typed.in_any_words(*tx, ui, &mut session, |typed, session| {
                let newcomer = typed.newcomer(*tx, ui, session)?;
                Ok((newcomer, typed.enter(tx, ui, session, None, &mut roller)?))
            });
            let (newcomer, call) = entered.map_err(on_line(line))?;
            if let Some(found) = newcomer.filter(FoundCamper::is_new) {
                new_campers.push(found.name().to_owned());
            }
            // A silent call has only what the line itself needs saying.
            is_just_won = call.happened.is_empty() && !session.game.table().is_open();
            remarks.extend(call.happened.into_iter().map(|said| ImportRemark::Call { line, said }));
        }
        Ok((session, remarks))
    }
}
