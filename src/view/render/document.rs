//! The small model that every report is built from.

use std::collections::BTreeMap;
use std::iter::zip;

use maud::Markup;

use super::score_form::ScoreForm;
use crate::games::picture::Picture;
use crate::games::{Emblem, Facts};
use crate::message::Message;
use crate::olympics::Medal;
use crate::text::counted;

#[derive(Debug, Default)]
pub struct Document {
    /// The camp's name, which heads every page.
    pub camp: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub enum Block {
    /// A title starts a new page.
    Title(String),
    /// So does a title with an emblem, whose colors its page takes.
    Masthead {
        emblem: &'static Emblem,
        title: String,
        detail: String,
    },
    /// So does a large title under bunting, for a page to pin up.
    Banner {
        title: String,
        detail: String,
    },
    /// A whole page.
    Certificate(Box<Certificate>),
    /// Small print: when, where and how.
    Detail(Message),
    Heading(String),
    Text(Message),
    Strong(Message),
    /// A paragraph after a label, with its later lines hanging.
    Item(String, Message),
    /// A paragraph set in under the one before.
    Aside(String),
    Table(DataTable),
    /// The terminal gets the lines, and a page gets the picture.
    Board(Vec<String>, Option<Picture>),
    /// The terminal gets the blocks, and a page gets the markup.
    Drawn(Vec<Block>, Markup),
    /// A board with a table beside it, or under it if there is no room.
    Beside(Vec<String>, DataTable),
    /// A line that is set apart, so as not to be missed.
    Remark(String),
    /// The same for our own words, with what to write between backticks.
    Instruction(&'static str),
    /// Sentences that are read as one paragraph.
    Story(Vec<String>),
    /// A row of badges, each over a few words.
    Tiles(Vec<Card>),
    /// Framed cards, which grow to fill their page.
    Cards(Vec<Card>),
    /// Cards set plainly, two abreast.
    Notes(Vec<Card>),
    /// Rules in brief, with a sketch beside them.
    Brief(Vec<String>, Option<Picture>),
    /// What is played on.
    PlayingArea(Picture),
    /// Boxes to fill in by hand.
    Form(ScoreForm),
    /// A heading, and a labeled space for each answer.
    WriteIn(&'static str, Vec<String>),
    /// Small print for the counselor, at the foot of a page for children.
    Strip {
        commands: Vec<String>,
        words: String,
    },
    Gap,
}

impl Block {
    pub fn text(words: impl Into<Message>) -> Block {
        Block::Text(words.into())
    }

    pub fn strong(words: impl Into<Message>) -> Block {
        Block::Strong(words.into())
    }

    pub fn detail(words: impl Into<Message>) -> Block {
        Block::Detail(words.into())
    }

    pub fn item(label: impl Into<String>, words: impl Into<Message>) -> Block {
        Block::Item(label.into(), words.into())
    }

    pub fn masthead(
        emblem: &'static Emblem,
        title: impl Into<String>,
        detail: impl Into<String>,
    ) -> Block {
        Block::Masthead { emblem, title: title.into(), detail: detail.into() }
    }

    pub fn numbered(
        items: impl IntoIterator<Item = impl Into<Message>>,
    ) -> impl Iterator<Item = Block> {
        zip(1.., items).map(|(number, item)| Block::item(format!("{number}."), item))
    }

    /// The title of the page that this block starts, if it starts one.
    pub fn page_title(&self) -> Option<&str> {
        match self {
            Block::Title(title) | Block::Masthead { title, .. } | Block::Banner { title, .. } => {
                Some(title)
            }
            Block::Certificate(certificate) => Some(&certificate.name),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Card {
    pub badge: Option<Badge>,
    pub title: String,
    pub words: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Badge {
    Emblem(&'static Emblem),
    Medal(Medal),
}

impl Card {
    /// "Pig", "3 games".
    pub fn of_game(facts: &'static Facts, played: usize) -> Card {
        Card {
            badge: Some(Badge::Emblem(&facts.emblem)),
            title: facts.title.to_owned(),
            words: counted(played, "game"),
        }
    }
}

#[derive(Debug)]
pub struct Certificate {
    pub name: String,
    /// What follows the name: "who played 5 games".
    pub citation: String,
    pub detail: String,
    pub moments: Vec<Card>,
    pub medals: Vec<Card>,
    pub games: Vec<Card>,
    pub skills: Option<String>,
}

impl Certificate {
    pub fn moments_heading(&self) -> &'static str {
        if self.moments.len() > 1 { "Moments to remember" } else { "A moment to remember" }
    }

    /// How many ruled lines there are, for the counselor to write a moment on.
    pub fn ruled_lines(&self) -> usize {
        if self.moments.is_empty() && self.medals.is_empty() { 3 } else { 0 }
    }
}

#[derive(Debug)]
pub struct DataTable {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// Each goes across the table, above the row with that index.
    pub subheadings: BTreeMap<usize, String>,
}

#[derive(Debug)]
pub struct Column {
    pub heading: String,
    pub content: Content,
    /// On a narrow screen the highest goes first. 0 always stays.
    pub expendable: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// Set to the right, and never broken.
    Number,
    /// Never broken: a date, a box.
    Label,
    /// Wraps at its spaces.
    Words,
}

/// A table with a row for each item, to which columns are added. One with nothing in it is left
/// out.
pub struct Rows<T>(Vec<T>, DataTable);

impl<T: Copy> Rows<T> {
    pub fn of(items: impl IntoIterator<Item = T>) -> Rows<T> {
        let items: Vec<_> = items.into_iter().collect();
        let columns = Vec::new();
        let rows = vec![Vec::new(); items.len()];
        Rows(items, DataTable { columns, rows, subheadings: BTreeMap::new() })
    }

    pub fn number<C: ToString>(self, name: &str, expendable: u8, cell: impl Fn(T) -> C) -> Self {
        self.column(name, Content::Number, expendable, cell)
    }

    pub fn label<C: ToString>(self, name: &str, expendable: u8, cell: impl Fn(T) -> C) -> Self {
        self.column(name, Content::Label, expendable, cell)
    }

    pub fn words<C: ToString>(self, name: &str, expendable: u8, cell: impl Fn(T) -> C) -> Self {
        self.column(name, Content::Words, expendable, cell)
    }

    fn column<C: ToString>(
        mut self,
        heading: &str,
        content: Content,
        expendable: u8,
        cell: impl Fn(T) -> C,
    ) -> Self {
        let cells: Vec<_> = self.0.iter().map(|&item| cell(item).to_string()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            self.1.columns.push(Column { heading: heading.to_owned(), content, expendable });
            zip(&mut self.1.rows, cells).for_each(|(row, cell)| row.push(cell));
        }
        self
    }

    /// Puts each run of rows that have the same subheading under it.
    pub fn under(mut self, subheading: impl Fn(T) -> String) -> Self {
        for (row, &item) in self.0.iter().enumerate() {
            let own = subheading(item);
            if self.1.subheadings.values().next_back() != Some(&own) {
                self.1.subheadings.insert(row, own);
            }
        }
        self
    }

    pub fn table(self) -> DataTable {
        self.1
    }
}

impl Document {
    pub fn of(blocks: impl IntoIterator<Item = Block>) -> Document {
        blocks.into_iter().collect()
    }

    pub fn titled(title: impl Into<String>) -> Document {
        Document::of([Block::Title(title.into())])
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn text(&mut self, text: impl Into<Message>) {
        self.add(Block::text(text));
    }

    pub fn table<T: Copy>(&mut self, rows: Rows<T>) {
        self.add(Block::Table(rows.table()));
    }

    pub fn detail(&mut self, text: impl Into<Message>) {
        self.add(Block::detail(text));
    }

    pub fn extend(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.blocks.extend(blocks);
    }

    /// A document that starts with a masthead.
    pub fn headed(emblem: &'static Emblem, title: impl Into<String>, detail: &str) -> Document {
        Document::of([Block::masthead(emblem, title, detail)])
    }

    /// A heading and its blocks, if there are any.
    pub fn section(&mut self, heading: &str, blocks: impl IntoIterator<Item = Block>) {
        let mut blocks = blocks.into_iter().peekable();
        if blocks.peek().is_some() {
            self.add(Block::Heading(heading.to_owned()));
            self.blocks.extend(blocks);
        }
    }

    /// A heading and its table, if that has any rows.
    pub fn table_section<T: Copy>(&mut self, heading: &str, rows: Rows<T>) {
        self.section(heading, (!rows.0.is_empty()).then(|| Block::Table(rows.table())));
    }

    /// "Label: text", if there is any text.
    pub fn fact(&mut self, label: &str, text: String) {
        if !text.is_empty() {
            self.add(Block::item(format!("{label}:"), format!("{text}.")));
        }
    }
}

impl FromIterator<Block> for Document {
    fn from_iter<I: IntoIterator<Item = Block>>(blocks: I) -> Document {
        Document { camp: None, blocks: blocks.into_iter().collect() }
    }
}

pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
