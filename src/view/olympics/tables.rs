//! Several tables at once: who sits where, and where each stands.

use maud::{Markup, html};
use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::app::{
    CalledNames, DealNews, Dealt, DealtTable, OpenTables, RoundName, Seating, TableName,
};
use crate::command_line::CommandLine;
use crate::games::{Game, Seat, State};
use crate::message::Message;
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Notice, Sheet, View};
use crate::{names, text};

/// A larger table's card is as wide as the page.
const MOST_IN_ONE_COLUMN: usize = 8;

/// The page of who sits where, followed by each table's sheet.
pub struct SeatingPlan<'a>(pub &'a Dealt);

/// Each player in seat order, or for partners each side.
fn sides(game: &Game, called: &CalledNames) -> Vec<String> {
    let table = game.table();
    let side = |first: Seat| {
        let partners = table.seats().filter(|&seat| game.side(seat) == first);
        text::listed(partners.map(|seat| called.get(table.whole_name(seat))), "and")
    };
    let firsts = table.seats().filter(|&seat| game.side(seat) == seat);
    firsts.map(side).collect()
}

fn has_partners(game: &Game) -> bool {
    game.table().seats().any(|seat| game.side(seat) != seat)
}

fn players(game: &Game, called: &CalledNames) -> String {
    sides(game, called).join(if has_partners(game) { " vs " } else { ", " })
}

fn place_card(table: &DealtTable, called: &CalledNames) -> Markup {
    let game = &table.session.game;
    let mut sides = sides(game, called);
    let has_turns = game.facts().has_turns();
    if !has_turns {
        sides.sort_by_cached_key(|name| names::sort_key(name));
    }
    html! {
        li.throng[sides.len() > MOST_IN_ONE_COLUMN] {
            h3 { "Table " (table.number)  }
            p { @for side in &sides { b.long[text::width(side) > 22] { (side) } " " } }
            @if !has_turns {
                p.detail {
                    (game.facts().who_starts) " " (called.get(game.table().whole_name(game.table().up)))
                }
            }
        }
    }
}

fn news_in_words(news: &DealNews) -> Message {
    match news {
        DealNews::TakenBack { sessions } => {
            let sessions = text::counted(sessions, "session");
            format!("The earlier deal is taken back, with its {sessions}.").into()
        }
        DealNews::TableGivenUp { table, bye } => {
            let sentence = Message::from(format!("Too few are left to play table {table} again."));
            match bye {
                Some(name) => sentence.and(format!("{name} gets a bye instead.")),
                None => sentence,
            }
        }
        DealNews::EventFinished(event) => {
            Message::from(format!("Too few are left to deal, so {event} is finished."))
                .and(Advice::described("olympics", "has its medals"))
        }
    }
}

/// The tables that `results` left open, after the state of each that it recorded.
pub fn results(states: Vec<Value>, left_open: &[usize]) -> Notice {
    let tables = text::numbered("table", left_open);
    Notice::of(states.into()).line_if(!left_open.is_empty(), format!("Left open: {tables}."))
}

impl Dealt {
    fn title(&self) -> String {
        let tables = text::counted(self.tables.len(), "table");
        let plain = format!("{} at {tables}", self.game.title);
        self.round.as_ref().map_or(plain, RoundName::to_string)
    }

    fn results_line(&self) -> CommandLine {
        CommandLine::new("results").flag("--event", self.round.iter().map(|round| &round.event))
    }

    fn sitting_out(&self) -> &'static str {
        if self.round.is_some() { "Sitting out, with a bye" } else { "Sitting out" }
    }

    fn who_sits_where(&self) -> Vec<Block> {
        let mut document = Document::default();
        let Some(first) = self.tables.first() else {
            return Vec::new();
        };
        let called = &self.called;
        let heading = if self.game.has_turns() { "Players, clockwise" } else { "Players" };
        let rows = Rows::of(&self.tables).number("Table", 0, |table| table.number).number(
            "Session",
            0,
            |table| table.id,
        );
        document.table(rows.words(heading, 0, |table| players(&table.session.game, called)));
        document.fact(
            self.sitting_out(),
            text::listed(self.byes.iter().map(|bye| called.get(&bye.name)), "and"),
        );
        document.fact("House rules", first.session.game.setup.changes_in_words());
        document.blocks
    }

    /// A card for each table. The fewer children there are, the larger they are set.
    fn place_cards(&self) -> Markup {
        let called = &self.called;
        let seats = self.tables.iter().map(|table| table.session.game.table().size());
        // A card's number takes about as much room as two names.
        let size = match seats.map(|seats| seats + 2).sum::<usize>() {
            ..=28 => "huge",
            29..=66 => "large",
            67..=130 => "medium",
            _ => "small",
        };
        let how_to_sit = if self.tables.iter().any(|table| has_partners(&table.session.game)) {
            "Partners sit opposite each other. "
        } else if self.game.has_turns() {
            "Sit clockwise, in the order of the names. "
        } else {
            ""
        };
        html! {
            ul class={ "seating " (size) } {
                @for table in &self.tables { (place_card(table, called)) }
                @if !self.byes.is_empty() {
                    li.resting {
                        h3 { (self.sitting_out()) }
                        p { @for bye in &self.byes { b { (called.get(&bye.name)) } " " } }
                    }
                }
            }
            p.detail { (how_to_sit) "The rules are on your table's sheet." }
        }
    }
}

impl View for Dealt {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(self.title());
        document.extend(self.who_sits_where());
        document.extend(self.newcomers.iter().map(Block::text));
        document.extend(self.news.iter().map(news_in_words).map(Block::text));
        if let Some(second) = self.tables.get(1) {
            let table = second.session.game.table();
            let name = table.whole_name(second.session.game.actor().unwrap_or(table.up));
            let other_table = Message::about_typing(format!(
                "For another table, start the line with `{name}:` at the prompt, \
                 or add --by and the name."
            ));
            document.detail(
                other_table.and(Advice::goal("For games played on paper", self.results_line())),
            );
        }
        if let Some(first) = self.tables.first() {
            let cue = first.session.game.cue();
            document.add(Block::strong(Message::from(format!("Table {}:", first.number)).and(cue)));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.tables, |table| json::dealt_table(table, &self.byes))
    }
}

impl View for SeatingPlan<'_> {
    fn document(&self, width: usize) -> Document {
        let dealt = self.0;
        let mut document = Document::headed(&dealt.game.emblem, "Find your table", &dealt.title());
        document.add(Block::Drawn(dealt.who_sits_where(), dealt.place_cards()));
        document.add(Block::Strip {
            commands: vec![dealt.results_line().in_shell().to_string()],
            words: "That records the tables in order, a line for each.".to_owned(),
        });
        for table in dealt.tables.iter().filter(|table| table.session.game.table().is_open()) {
            let name = TableName { number: table.number, round: dealt.round.clone() };
            let sheet = Sheet::of_session(table.id, Some(name), &table.session.game);
            document.extend(sheet.document(width).blocks);
        }
        document
    }

    fn json(&self) -> Value {
        self.0.json()
    }
}

/// `olympics seating`. On a screen it leaves out the sheets.
pub struct SeatingAgain {
    pub seating: Seating,
    pub has_sheets: bool,
}

impl View for SeatingAgain {
    fn document(&self, width: usize) -> Document {
        let dealt = &self.seating.dealt;
        if self.has_sheets {
            return SeatingPlan(dealt).document(width);
        }
        let mut document = Document::titled(dealt.title());
        document.extend(dealt.who_sits_where());
        document.detail(Message::about_typing("Add --open to print this, with the score sheets."));
        document
    }

    fn json(&self) -> Value {
        let seating = serde_json::json!({ "seating": self.seating.dealt.json() });
        json::joined(self.seating.olympics.json(), seating)
    }
}

/// "Ana 12, Ben 0 (out)".
fn scores(game: &Game) -> String {
    let table = game.table();
    let score = |seat: Seat| {
        let mut words = table.name(seat).to_owned();
        if let Some(score) = game.score(seat) {
            words += &format!(" {score}");
        }
        if table.state(seat) != State::In {
            words += &format!(" ({})", table.state(seat).name());
        }
        words
    };
    text::joined(table.seats().map(score), ", ")
}

impl View for OpenTables {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled("Open tables");
        for (id, session) in &self.sessions {
            let game = &session.game;
            let mark = or_blank((self.current == Some(*id)).then_some(" (current)"));
            let table =
                or_blank(self.table_numbers.get(id).map(|number| format!(", table {number}")));
            let title = game.facts().title;
            let line = format!("Session {id}{mark}{table}, {title}: {}", scores(game));
            document.text(text::shorten(&line, width));
            let room = width.saturating_sub(4);
            document.add(Block::Aside(text::shorten(&game.cue().to_string(), room)));
        }
        for id in &self.not_replayed {
            let advice = Advice::described(CommandLine::new("log").word(id), "shows it");
            document.text(Message::from(format!("Session {id} cannot be replayed.")).and(advice));
        }
        if self.sessions.is_empty() && self.not_replayed.is_empty() {
            let advice = Advice::as_in("Deal some", "tables pig --group Otters");
            document.text(Message::from("No table is open.").and(advice));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.sessions, |(id, session)| json::state(*id, session, session.game.call()))
    }
}
