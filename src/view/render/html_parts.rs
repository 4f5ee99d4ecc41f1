//! The larger pieces of a page: its head, cards, forms and the certificate.

use maud::{Markup, html};

use super::art;
use super::document::{Badge, Card, Certificate};
use super::score_form::{Panel, ScoreForm};
use super::type_size::CardLayout;
use crate::games::Emblem;
use crate::text;

pub fn camp_line(camp: Option<&str>) -> Markup {
    html! { @if let Some(camp) = camp { p.camp { (camp) } } }
}

pub fn masthead(camp: Option<&str>, emblem: &Emblem, title: &str, detail: &str) -> Markup {
    html! {
        header.masthead {
            (art::emblem(emblem))
            div {
                (camp_line(camp))
                h1.long[text::width(title) > 40] { (title) }
                @if !detail.is_empty() { p.detail { (detail) } }
            }
        }
    }
}

pub fn banner(camp: Option<&str>, title: &str, detail: &str) -> Markup {
    html! {
        header.banner {
            (art::bunting()) (camp_line(camp)) h1.long[text::width(title) > 24] { (title) }
            p.detail { (detail) }
        }
    }
}

fn card(card: &Card) -> Markup {
    let colors = match card.badge {
        Some(Badge::Emblem(emblem)) => Some(art::colors(emblem)),
        _ => None,
    };
    html! {
        li style=[colors] {
            @if let Some(badge) = card.badge { (art::badge(badge)) }
            div { b.long[text::width(&card.title) > CardLayout::LONG_NAME] { (card.title) } " " span { (card.words) } }
        }
    }
}

pub fn card_list(class: &str, cards: &[Card]) -> Markup {
    html! { ul class=(class) { @for each in cards { (card(each)) } } }
}

/// They are set as large as will fit on the page.
pub fn cards(cards: &[Card]) -> Markup {
    let CardLayout { across, size } = CardLayout::of(cards);
    html! {
        ul.cards style=(format!("--across: {across}; --size: {size:.1}mm")) {
            @for each in cards { (card(each)) }
        }
    }
}

fn panel(panel: &Panel, has_running_totals: bool) -> Markup {
    html! {
        div.boxes style={ "--columns: " (panel.columns.len()) "; --rows: " (panel.rows.len()) } {
            span.head.count { (panel.corner) }
            @for name in &panel.columns {
                span.head.unnamed[name.is_empty()] {
                    b { @if name.is_empty() { "Name" } @else { (name) } }
                }
            }
            @for row in &panel.rows {
                span.count.total[row.is_total] { (row.label) }
                @for column in 0..panel.columns.len() {
                    span.total[row.is_total] {
                        @if let Some(owner) = row.owners.get(column) { small { (owner) } }
                        @if has_running_totals { i { "total" } }
                    }
                }
            }
        }
    }
}

pub fn form(blank: &ScoreForm) -> Markup {
    html! {
        div.form.running[blank.has_running_totals] style={ "--across: " (blank.across) } {
            @for each in &blank.panels { (panel(each, blank.has_running_totals)) }
        }
    }
}

pub fn write_in(heading: &str, labels: &[String]) -> Markup {
    html! {
        div.write-in {
            h2 { (heading) }
            div style={ "--across: " (labels.len().min(6)) } {
                @for label in labels { span { small { (label) } } }
            }
        }
    }
}

pub fn strip(commands: &[String], words: &str) -> Markup {
    html! {
        footer.strip {
            b { "For the counselor" }
            @for command in commands { code { (command) } }
            p { (with_code(words)) }
        }
    }
}

/// Only for our own words, in which what is typed stands between backticks.
pub fn with_code(words: &str) -> Markup {
    html! {
        @for (place, part) in words.split('`').enumerate() {
            @if place % 2 == 1 { kbd { (part) } } @else { (part) }
        }
    }
}

pub fn certificate(camp: Option<&str>, certificate: &Certificate) -> Markup {
    let Certificate { name, citation, detail, moments, medals, games, skills } = certificate;
    let size = match text::width(name) {
        ..=16 => "short",
        17..=26 => "middling",
        _ => "long",
    };
    html! {
        div.certificate.decorated[!medals.is_empty()] {
            header {
                (art::bunting())
                (camp_line(camp))
                p.kind { "Certificate of Play" }
            }
            div {
                p.citation { "proudly presented to" }
                h1 class=(size) { (name) }
                p.citation { (citation) }
                p.detail { (detail) }
            }
            @if !medals.is_empty() { div { h2 { "Medals" } (card_list("medals", medals)) } }
            @if !moments.is_empty() { div { h2 { (certificate.moments_heading()) } (card_list("moments", moments)) } }
            @if certificate.ruled_lines() > 0 {
                div.ruled {
                    h2 { (certificate.moments_heading()) }
                    @for _ in 0..certificate.ruled_lines() { hr; }
                }
            }
            @if !games.is_empty() {
                div {
                    h2 { "Games played" }
                    (card_list("tiles", games))
                    @if let Some(skills) = skills { p.skills { (skills) } }
                }
            }
            footer { span { "Counselor" } (art::emblem(&Emblem::CAMP)) span { "Date" } }
        }
    }
}
