//! A blank for playing with no laptop, made to be typed back.

use serde_json::{Value, json};

use crate::app::TableName;
use crate::command_line::CommandLine;
use crate::games::picture::{Picture, Shape};
use crate::games::{Facts, Game, HouseRules, Layout, Seat};
use crate::ids::SessionId;
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, Document};
use crate::view::render::score_form::ScoreForm;

const NO_NAME: &str = "________";
const NO_SCORE: &str = "___";

pub struct Sheet {
    facts: &'static Facts,
    house: HouseRules,
    /// In the order of play. There are none on a sheet for anyone.
    names: Vec<String>,
    /// The head count that the house rules were set for.
    seats: usize,
    session: Option<OpenSession>,
}

struct OpenSession {
    id: SessionId,
    /// `None` unless it was dealt.
    table: Option<TableName>,
    /// "Ana 34, Ben 12", once anyone has scored.
    so_far: String,
    /// The game's own verbs that it would take now.
    expects: Vec<&'static str>,
}

impl Sheet {
    pub fn blank(facts: &'static Facts, house: HouseRules, names: Vec<String>) -> Sheet {
        Sheet { facts, house, seats: names.len(), names, session: None }
    }

    pub fn of_session(id: SessionId, name: Option<TableName>, game: &Game) -> Sheet {
        let facts = game.facts();
        let table = game.table();
        // Ends are numbered from the start of the game. Rounds go on from whoever is up.
        let seats: Vec<Seat> = match (facts.form.layout)(&game.setup.house, table.size()) {
            Layout::Ends { .. } => table.seats_from(table.starter).collect(),
            _ => table.seats_from(table.up).filter(|&seat| table.is_in(seat)).collect(),
        };
        let score = |seat| game.score(seat).unwrap_or_default();
        let mut so_far = String::new();
        if facts.has_winner && seats.iter().any(|&seat| score(seat) > 0) {
            let has = |&seat: &Seat| format!("{} has {}", table.name(seat), score(seat));
            so_far = text::listed(seats.iter().map(has), "and");
        }
        Sheet {
            facts,
            house: game.setup.house.clone(),
            names: seats.iter().map(|&seat| table.whole_name(seat).into()).collect(),
            seats: game.setup.seats,
            session: Some(OpenSession { id, table: name, so_far, expects: game.expects() }),
        }
    }

    fn players(&self) -> usize {
        match self.names.len() {
            0 => self.facts.usual_table.unwrap_or(4),
            named => named,
        }
    }

    fn layout(&self) -> Layout {
        (self.facts.form.layout)(&self.house, self.players())
    }

    /// The names, or for each player what stands in for one.
    fn names_or(&self, stand_in: impl Fn(usize) -> String) -> Vec<String> {
        if self.names.is_empty() {
            (1..=self.players()).map(stand_in).collect()
        } else {
            self.names.clone()
        }
    }

    fn rules_in_brief(&self) -> Vec<String> {
        self.house.filled_in(self.facts.in_brief)
    }

    /// What each player's boxes are headed with.
    fn headings(&self) -> Vec<String> {
        match self.layout() {
            Layout::Ends { .. } => self.names_or(|side| format!("Side {side}")),
            _ => self.names_or(|_| String::new()),
        }
    }

    fn boxes(&self) -> ScoreForm {
        let names = self.headings();
        let size = self.facts.form.box_millimeters;
        match self.layout() {
            Layout::Rounds { opening, rounds } => ScoreForm {
                has_running_totals: self.facts.form.has_running_totals,
                ..ScoreForm::rounds(&names, opening, rounds, size)
            },
            Layout::Ends { ends, turns } => ScoreForm::ends(&names, ends, turns),
            Layout::List { .. } => ScoreForm::list("Who", size),
        }
    }

    /// What a game that is not open yet needs, after its names.
    fn with_set_up(&self, line: CommandLine) -> CommandLine {
        let needs_anyway = !(self.facts.players.fits)(self.players());
        line.flag("--rule", self.house.changed(self.seats)).switch("--anyway", needs_anyway)
    }

    /// What makes this game's result, with blanks for what the children will find out.
    fn result_line(&self) -> CommandLine {
        let score = self.facts.has_winner.then_some(NO_SCORE);
        let sides = self.facts.sides(&self.names_or(|_| NO_NAME.to_owned()));
        let scores = sides.iter().map(|side| (side, score));
        let line = CommandLine::new("result").in_shell();
        let Some(session) = &self.session else {
            return self.with_set_up(line.word(self.facts.id).scores(scores));
        };
        match &session.table {
            None if !self.facts.has_winner => line.flag("--session", [session.id]),
            None => line.flag("--session", [session.id]).scores(scores),
            Some(TableName { number, round: Some(round) }) => {
                line.flag("--event", [&round.event]).flag("--table", [number]).scores(scores)
            }
            // The game and the names tell this deal from any other.
            Some(TableName { number, round: None }) => {
                line.flag("--table", [number]).word(self.facts.id).scores(scores)
            }
        }
    }

    /// What opens the prompt, for typing in each box.
    fn play_line(&self) -> CommandLine {
        let line = CommandLine::new("play").in_shell();
        if let Some(session) = &self.session {
            return line.flag("--session", [session.id]);
        }
        let names = self.names_or(|_| NO_NAME.to_owned());
        let line = line.word(self.facts.id).names(&names);
        // The tables of ends say who starts. On any other sheet the children decide.
        let starter = (!matches!(self.layout(), Layout::Ends { .. })).then_some(NO_NAME);
        self.with_set_up(line.flag("--first", starter))
    }

    fn for_the_counselor(&self) -> Block {
        let has_passed = |verb| self.session.iter().any(|session| !session.expects.contains(&verb));
        let boxes = match self.layout() {
            Layout::List { first, last } if has_passed(first) => {
                format!("each box on its own line, and `{last}`")
            }
            Layout::List { first, last } => {
                format!("`{first}`, each box on its own line, and `{last}`")
            }
            Layout::Rounds { .. } | Layout::Ends { .. } => {
                "what is written for each turn, in the order of play".to_owned()
            }
        };
        let result = if self.facts.has_winner {
            "with the final scores in its blanks"
        } else {
            "to record who played"
        };
        Block::Strip {
            commands: vec![self.result_line().to_string(), self.play_line().to_string()],
            words: format!(
                "Type the first line, {result}. Or, to keep the whole game, type the second line \
                 and then {boxes}."
            ),
        }
    }

    fn masthead(&self, mut title: String) -> Block {
        let mut details = [
            format!("For {} players", self.facts.players.in_words),
            format!("Needs {}", self.facts.needs),
        ];
        if let Some(session) = &self.session {
            details[0] = format!("Session {}", session.id);
            if let Some(table) = &session.table {
                title = format!("Table {}: {title}", table.number);
                if let Some(round) = &table.round {
                    details = [round.to_string(), format!("Session {}", session.id)];
                }
            }
        }
        Block::masthead(&self.facts.emblem, title, details.join(" · "))
    }
}

impl View for Sheet {
    fn document(&self, _: usize) -> Document {
        let facts = self.facts;
        let mut sketch = facts.form.playing_area.map(|draw| draw(&self.house));
        // Markers would be knocked off a course by whoever wrote on the same page.
        let is_played_on = |picture: &mut Picture| match &picture.shape {
            Shape::Grid(grid) => grid.playable,
            _ => false,
        };
        let course = sketch.take_if(is_played_on);
        let mut document = Document::default();
        document.add(self.masthead(format!("{} score sheet", facts.title)));
        document.add(Block::Brief(self.rules_in_brief(), sketch));
        if let Some(session) = &self.session {
            document.fact("So far", session.so_far.clone());
        }
        if matches!(self.layout(), Layout::List { .. }) {
            document.fact("Playing", text::listed(&self.names, "and"));
        }
        document.add(Block::Instruction(facts.form.how_to_fill));
        document.add(Block::Form(self.boxes()));
        if facts.has_winner {
            let sides = facts.sides(&self.headings()).into_iter();
            let sides = sides.map(|side| side.join(" and "));
            document.add(Block::WriteIn("Final scores", sides.collect()));
        } else if self.session.is_none() {
            document.add(Block::WriteIn("Who started", vec![String::new()]));
        }
        document.add(self.for_the_counselor());
        if let Some(course) = course {
            document.add(self.masthead(format!("{} course", facts.title)));
            document.add(Block::PlayingArea(course));
        }
        document
    }

    fn json(&self) -> Value {
        json!({
            "game": self.facts.id,
            "players": self.names,
            "rules": self.rules_in_brief(),
            "house_rules": self.house.settings(),
            "session": self.session.as_ref().map(|session| session.id),
            "tables": self.boxes().panels,
            "result_line": self.result_line().to_string(),
            "play_line": self.play_line().to_string(),
        })
    }
}
