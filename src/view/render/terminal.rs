//! A document as text that fits a terminal.

use console::Style;

use super::document::{Block, Card, Certificate, DataTable, Document};
use super::{text_drawing, text_table};
use crate::advice::Interface;
use crate::message::Message;
use crate::text;

/// Prose wider than this is hard to read, however wide the window.
const LONGEST_LINE: usize = 100;
const GUTTER: usize = 4;

#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub color: bool,
    /// Where any advice will be acted on.
    pub interface: Interface,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Heading,
    Warning,
    Alarm,
}

impl Screen {
    pub fn render(self, document: &Document) -> String {
        let lines = self.blocks(document.camp.as_deref(), &document.blocks);
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn blocks(self, camp: Option<&str>, blocks: &[Block]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut before: Option<&Block> = None;
        for block in blocks {
            if before.is_some_and(|before| needs_a_gap(before, block))
                && lines.last().is_some_and(|line| !line.is_empty())
            {
                lines.push(String::new());
            }
            // A list on the screen is not a page, and has no need of the camp's name.
            let heads_a_page = block.page_title().is_some() && !matches!(block, Block::Title(_));
            if let Some(camp) = camp.filter(|_| heads_a_page) {
                lines.extend(self.paragraph(camp, Tone::Faint));
            }
            lines.extend(self.block(block));
            before = Some(block);
        }
        lines
    }

    /// Wrapped prose. Every line of output passes through [`Screen::paint`].
    pub fn paragraph(self, words: &str, tone: Tone) -> Vec<String> {
        self.indented(words, tone, "", "")
    }

    /// A paragraph, or no lines if none of the message applies here.
    pub fn message(self, message: &Message, tone: Tone) -> Vec<String> {
        let words = message.worded_for(self.interface);
        if words.is_empty() {
            return Vec::new();
        }
        self.paragraph(&words, tone)
    }

    fn indented(self, words: &str, tone: Tone, first: &str, rest: &str) -> Vec<String> {
        let room = if self.width == usize::MAX { self.width } else { self.width.min(LONGEST_LINE) };
        self.paint(text::wrap(&text::printable(words), room, first, rest), tone)
    }

    fn paint(self, lines: Vec<String>, tone: Tone) -> Vec<String> {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dim(),
            Tone::Heading => Style::new().bold().cyan(),
            Tone::Warning => Style::new().yellow(),
            Tone::Alarm => Style::new().bold().red(),
        };
        let style = style.force_styling(self.color);
        lines
            .iter()
            .map(|line| {
                // Cut short, a command could not be copied.
                let room = if line.contains('`') { usize::MAX } else { self.width };
                style.apply_to(text::shorten(text::printable(line).trim_end(), room)).to_string()
            })
            .collect()
    }

    fn block(self, block: &Block) -> Vec<String> {
        let paper = self.width.min(80);
        match block {
            Block::Title(words) | Block::Heading(words) => self.paragraph(words, Tone::Heading),
            Block::Detail(words) => self.message(words, Tone::Faint),
            Block::Text(words) => self.message(words, Tone::Plain),
            Block::Strong(words) => self.message(words, Tone::Strong),
            Block::Masthead { title, detail, .. } | Block::Banner { title, detail } => {
                let mut lines = self.paragraph(title, Tone::Heading);
                if !detail.is_empty() {
                    lines.extend(self.paragraph(detail, Tone::Faint));
                }
                lines
            }
            Block::Certificate(certificate) => self.certificate(certificate),
            Block::Item(label, words) => self.item(label, &words.worded_for(self.interface)),
            Block::Aside(words) => self.indented(words, Tone::Faint, "   ", "   "),
            Block::Table(table) => self.paint(text_table::draw(table, self.width), Tone::Plain),
            Block::Board(lines, _) => self.paint(lines.clone(), Tone::Plain),
            Block::Drawn(blocks, _) => self.blocks(None, blocks),
            Block::Beside(board, table) => {
                self.paint(beside(board, table, self.width), Tone::Plain)
            }
            Block::Remark(words) => self.paragraph(words, Tone::Plain),
            Block::Instruction(words) => self.paragraph(words, Tone::Plain),
            Block::Story(sentences) => self.paragraph(&sentences.join(" "), Tone::Plain),
            Block::Tiles(cards) | Block::Cards(cards) | Block::Notes(cards) => self.cards(cards),
            Block::Brief(rules, sketch) => {
                let mut lines: Vec<String> =
                    rules.iter().flat_map(|rule| self.item("•", rule)).collect();
                if let Some(picture) = sketch {
                    lines.extend(
                        self.paint(text_drawing::playing_area(picture, paper), Tone::Plain),
                    );
                }
                lines
            }
            Block::PlayingArea(picture) => {
                self.paint(text_drawing::playing_area(picture, paper), Tone::Plain)
            }
            Block::Form(blank) => self.paint(text_drawing::form(blank, paper), Tone::Plain),
            Block::WriteIn(heading, labels) => {
                let spaces =
                    labels.iter().map(|label| format!("{label} ______").trim_start().to_owned());
                self.item(&format!("{heading}:"), &text::joined(spaces, ", "))
            }
            Block::Strip { commands, words } => {
                let mut lines = self.paragraph("For the counselor", Tone::Heading);
                for command in commands {
                    lines.extend(self.indented(command, Tone::Plain, "  ", "    "));
                }
                lines.extend(self.paragraph(words, Tone::Faint));
                lines
            }
            Block::Gap => vec![String::new()],
        }
    }

    fn item(self, label: &str, words: &str) -> Vec<String> {
        let hang = if text::width(label) < 6 { text::width(label) + 1 } else { 2 };
        self.indented(&format!("{label} {words}"), Tone::Plain, "", &" ".repeat(hang))
    }

    fn cards(self, cards: &[Card]) -> Vec<String> {
        let item = |card: &Card| self.item(&format!("{} ·", card.title), &card.words);
        cards.iter().flat_map(item).collect()
    }

    fn certificate(self, certificate: &Certificate) -> Vec<String> {
        let Certificate { name, citation, detail, moments, medals, games, skills } = certificate;
        let mut lines = self.paragraph(&format!("{name}, {citation}"), Tone::Heading);
        lines.extend(self.paragraph(detail, Tone::Faint));
        for (heading, cards) in
            [("Medals", medals), (certificate.moments_heading(), moments), ("Games played", games)]
        {
            if !cards.is_empty() {
                lines.push(String::new());
                lines.extend(self.paragraph(heading, Tone::Strong));
                lines.extend(self.cards(cards));
            }
        }
        if let Some(skills) = skills {
            lines.extend(self.paragraph(skills, Tone::Plain));
        }
        if certificate.ruled_lines() > 0 {
            lines.push(String::new());
            lines.extend(self.paragraph(certificate.moments_heading(), Tone::Strong));
            lines.extend(vec!["_".repeat(self.width.min(60)); certificate.ruled_lines()]);
        }
        lines
    }
}

fn needs_a_gap(before: &Block, block: &Block) -> bool {
    let is_drawn = |block: &Block| {
        matches!(
            block,
            Block::Table(_) | Block::Board(_, Some(_)) | Block::Beside(..) | Block::Form(..)
        )
    };
    match (before, block) {
        (_, Block::Gap) | (Block::Heading(_), _) => false,
        (_, Block::Heading(_) | Block::Strip { .. }) => true,
        _ if block.page_title().is_some() => true,
        _ => is_drawn(before) || is_drawn(block),
    }
}

fn beside(board: &[String], table: &DataTable, width: usize) -> Vec<String> {
    let widest = |lines: &[String]| {
        lines.iter().map(|line| text::width(line.trim_end())).max().unwrap_or_default()
    };
    let left = widest(board) + GUTTER;
    let table = text_table::draw(table, width);
    if left + widest(&table) > width {
        return [board, &[String::new()], &table].concat();
    }
    let line =
        |lines: &[String], row: usize| lines.get(row).map_or("", |line| line.trim_end()).to_owned();
    (0..board.len().max(table.len()))
        .map(|row| text::pad(&line(board, row), left) + &line(&table, row))
        .collect()
}
