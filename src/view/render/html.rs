//! A document as one HTML file, with no scripts and nothing fetched.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::{Block, Column, Content, DataTable, Document};
use super::{art, html_parts, svg};
use crate::games::Emblem;
use crate::games::picture::{Picture, Shape};

pub fn html(document: &Document) -> String {
    let pages: Vec<_> = document.blocks.chunk_by(|_, next| next.page_title().is_none()).collect();
    let camp = document.camp.as_deref();
    let title = match document.blocks.first() {
        Some(Block::Certificate(_)) if pages.len() > 1 => "Certificates",
        first => first.and_then(Block::page_title).unwrap_or("scorepad"),
    };
    let file = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { @for blocks in pages { (page(camp, blocks)) } }
        }
    };
    file.into_string() + "\n"
}

fn page(camp: Option<&str>, blocks: &[Block]) -> Markup {
    let colors = match blocks.first() {
        Some(Block::Masthead { emblem, .. }) => Some(art::colors(emblem)),
        _ => None,
    };
    let is_sheet = blocks.iter().any(|block| matches!(block, Block::Form(_)));
    let is_full = blocks.iter().any(fills_its_page);
    html! {
        section.page.full[is_full].sheet[is_sheet].crowded[is_crowded(blocks)] style=[colors] {
            @if blocks.first().and_then(Block::page_title).is_none() {
                (html_parts::camp_line(camp))
            }
            @for each in blocks { (block(camp, each)) }
        }
    }
}

fn fills_its_page(block: &Block) -> bool {
    matches!(
        block,
        Block::Board(_, Some(_))
            | Block::Cards(_)
            | Block::Certificate(_)
            | Block::Form(_)
            | Block::PlayingArea(_)
    )
}

fn block(camp: Option<&str>, block: &Block) -> Markup {
    html! {
        @match block {
            Block::Title(title) => (html_parts::masthead(camp, &Emblem::CAMP, title, "")),
            Block::Masthead { emblem, title, detail } =>
                (html_parts::masthead(camp, emblem, title, detail)),
            Block::Banner { title, detail } => (html_parts::banner(camp, title, detail)),
            Block::Certificate(certificate) => (html_parts::certificate(camp, certificate)),
            Block::Detail(words) => p.detail { (words) },
            Block::Heading(words) => h2 { (words) },
            Block::Text(words) => p { (words) },
            Block::Strong(words) => p.strong { (words) },
            Block::Item(label, words) => p.item { b { (label) } " " (words) },
            Block::Aside(words) => p.aside { (words) },
            Block::Table(rows) => (table(rows)),
            Block::Board(_, Some(picture)) | Block::PlayingArea(picture) => (figure(picture)),
            Block::Drawn(_, markup) => (markup),
            Block::Board(lines, None) => pre { (lines.join("\n")) },
            Block::Beside(lines, rows) => { pre { (lines.join("\n")) } (table(rows)) },
            Block::Remark(words) => p.remark { (words) },
            Block::Instruction(words) => p.remark { (html_parts::with_code(words)) },
            Block::Story(sentences) => p.story { (sentences.join(" ")) },
            Block::Tiles(cards) => (html_parts::card_list("tiles", cards)),
            Block::Cards(cards) => (html_parts::cards(cards)),
            Block::Notes(cards) => (html_parts::card_list("notes", cards)),
            Block::Brief(rules, sketch) => div.brief {
                ul { @for rule in rules { li { (rule) } } }
                @if let Some(picture) = sketch { (map(picture)) }
            },
            Block::Form(blank) => (html_parts::form(blank)),
            Block::WriteIn(heading, labels) => (html_parts::write_in(heading, labels)),
            Block::Strip { commands, words } => (html_parts::strip(commands, words)),
            Block::Gap => div.gap {},
        }
        "\n"
    }
}

fn figure(picture: &Picture) -> Markup {
    html! { figure { (svg::draw(picture)) figcaption { (picture.caption) } } }
}

/// A grid beside a sheet's rules. Its boxes are large enough to write initials in, where they fit.
fn map(picture: &Picture) -> Markup {
    let Shape::Grid(grid) = &picture.shape else { return figure(picture) };
    let columns = grid.column_labels.len();
    let rows = grid.rows.len();
    html! { div.map style={ "--columns: " (columns) "; --rows: " (rows) } { (figure(picture)) } }
}

/// A summary with many players or long names is set smaller, to keep it on one sheet.
fn is_crowded(page: &[Block]) -> bool {
    let letters = |block: &Block| match block {
        Block::Item(label, words) => label.len() + words.to_string().len(),
        Block::Remark(words) => 100 + words.len(),
        Block::Strong(words) => 100 + words.to_string().len(),
        Block::Story(sentences) => sentences.iter().map(String::len).sum(),
        // Each player takes a line of the table and a card, however short their name.
        Block::Notes(cards) => cards.iter().map(|card| 100 + 2 * card.title.len()).sum(),
        _ => 0,
    };
    page.iter().any(|block| matches!(block, Block::Board(..)))
        && page.iter().map(letters).sum::<usize>() > 1300
}

fn table(table: &DataTable) -> Markup {
    let class = |column: &Column| match column.content {
        Content::Number => "number",
        Content::Label => "label",
        Content::Words => "words",
    };
    // On a phone, each row of a wide table becomes a few lines of its own.
    let worded = table.columns.iter().filter(|column| column.content == Content::Words);
    let stacks = table.columns.len() > 7 || worded.count() > 1;
    html! {
        div.table { table.stacks[stacks] {
            thead {
                tr {
                    @for column in &table.columns { th class=(class(column)) { (column.heading) } }
                }
            }
            tbody {
                @for (index, row) in table.rows.iter().enumerate() {
                        @if let Some(subheading) = table.subheadings.get(&index) {
                            tr.subheading { th colspan=(table.columns.len()) { (subheading) } }
                        }
                    tr {
                        @for (cell, column) in row.iter().zip(&table.columns) {
                            td class=(class(column))
                                data-heading=[stacks.then_some(&column.heading)] { (cell) }
                        }
                    }
                }
            }
        } }
    }
}
