//! A document as one HTML file, with no scripts and nothing fetched.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::{Block, Column, Content, Document, Table};
use super::{svg, text_drawing};
use crate::games::Form;
use crate::games::picture::Picture;

pub fn html(document: &Document) -> String {
    let pages: Vec<&[Block]> = document.blocks.chunk_by(|_, next| !matches!(next, Block::Title(_))).collect();
    let title = match (pages.len(), document.blocks.first()) {
        (1, Some(Block::Title(title))) => title,
        _ => "scorepad",
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                @for blocks in pages {
                    section.page.sheet[blocks.iter().any(|block| matches!(block, Block::Form(..)))] {
                        @for each in blocks { (block(each)) }
                    }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Title(words) => h1 { (words) },
            Block::Detail(words) => p.detail { (words) },
            Block::Heading(words) => h2 { (words) },
            Block::Text(words) => p { (words) },
            Block::Strong(words) => p.strong { (words) },
            Block::Item(label, words) => p.item { b { (label) } " " (words) },
            Block::Aside(words) => p.aside { (words) },
            Block::Table(rows) => (table(rows)),
            Block::Board(_, Some(picture)) => (figure(picture)),
            Block::Board(lines, None) => pre { (lines.join("\n")) },
            Block::Beside(lines, rows) => { pre { (lines.join("\n")) } (table(rows)) },
            Block::Form(blank, ground) => (form(blank, ground.as_ref())),
            Block::Gap => div.gap {},
        }
        "\n"
    }
}

fn figure(picture: &Picture) -> Markup {
    html! { figure { (svg::draw(picture)) figcaption { (picture.caption) } } }
}

fn table(table: &Table) -> Markup {
    let class = |column: &Column| {
        let content = match column.content {
            Content::Number => "number",
            Content::Label => "label",
            Content::Words => "words",
        };
        if column.expendable > 3 { format!("{content} minor") } else { content.to_owned() }
    };
    html! {
        div.table { table {
            thead { tr { @for column in &table.columns { th class=(class(column)) { (column.heading) } } } }
            tbody {
                @for row in &table.rows {
                    tr { @for (cell, column) in row.iter().zip(&table.columns) { td class=(class(column)) { (cell) } } }
                }
            }
        } }
    }
}

fn form(form: &Form, ground: Option<&Picture>) -> Markup {
    let (panels, rows) = text_drawing::form_size(form, ground);
    let shares: String = form.columns.iter().map(|(_, share)| format!(" minmax(0, {share}fr)")).collect();
    html! {
        @if let Some(picture) = ground { (figure(picture)) }
        div.form style={ "--rows: " (rows) } {
            @for panel in 0..panels {
                div style={ "grid-template-columns: 1.4em" (shares) } {
                    span.head {}
                    @for (heading, _) in form.columns { span.head { (heading) } }
                    @for row in 1..=rows {
                        span.count { (panel * rows + row) }
                        @for _ in form.columns { span {} }
                    }
                }
            }
        }
    }
}
