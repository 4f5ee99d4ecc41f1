//! The small drawings that the pages share: emblems, medals and bunting.

use maud::{Markup, html};

use super::document::Badge;
use crate::games::{self, Emblem, Mark};
use crate::olympics::Medal;

pub fn badge(badge: Badge) -> Markup {
    match badge {
        Badge::Emblem(drawn) => emblem(drawn),
        Badge::Medal(metal) => medal(metal),
    }
}

/// The style that gives an element, and all inside it, an emblem's colors.
pub fn colors(emblem: &Emblem) -> String {
    format!("--ink: {}; --tint: {}", emblem.ink, emblem.tint)
}

pub fn emblem(emblem: &Emblem) -> Markup {
    html! {
        svg.badge viewBox="0 0 64 64" aria-hidden="true" fill="none" stroke=(emblem.ink)
            stroke-width="2.6"
            stroke-linecap="round" stroke-linejoin="round" {
            circle cx="32" cy="32" r="31" fill=(emblem.tint) stroke-width="1.4" {}
            @for mark in emblem.marks {
                @match mark {
                    Mark::Line(path) => path d=(path) {},
                    Mark::Solid(path) => path d=(path) fill=(emblem.ink) stroke-width="1" {},
                    Mark::Outlined(path) => path d=(path) fill="#fff" {},
                    Mark::Dot(x, y, radius) => circle cx=(x) cy=(y) r=(radius) fill=(emblem.ink)
                        stroke="none" {},
                }
            }
        }
    }
}

/// Its number tells the metal without color.
pub fn medal(metal: Medal) -> Markup {
    let (place, face) = match metal {
        Medal::Gold => (1, "#f6cd4c"),
        Medal::Silver => (2, "#dde1e6"),
        Medal::Bronze => (3, "#dda06c"),
    };
    html! {
        svg.badge viewBox="0 0 64 64" role="img" aria-label={ (metal.name()) " medal" } {
            path d="M13 1h13l12 25H25Z" fill="#17558f" {}
            path d="M51 1H38L26 26h13Z" fill="#a02c17" {}
            circle cx="32" cy="42" r="20" fill=(face) stroke="#22201c" stroke-width="1.6" {}
            circle cx="32" cy="42" r="15.5" fill="none" stroke="#22201c" stroke-width=".8" {}
            text x="32" y="49.5" text-anchor="middle" font-size="21" font-weight="700" { (place) }
        }
    }
}

/// A string of flags in the games' colors, as wide as the page.
pub fn bunting() -> Markup {
    const FLAGS: usize = 17;
    let sag = |x: usize| 2.0 + 16.0 * (1.0 - (x as f64 / 340.0 - 1.0).powi(2));
    let flag = |place: usize| {
        let left = 40 * place + 3;
        let right = 40 * place + 37;
        let from = sag(left);
        let to = sag(right);
        let tip = (left + 17) as f64 + from - to;
        format!("M{left} {from:.1}L{right} {to:.1}L{tip:.1} {:.1}Z", from.midpoint(to) + 32.0)
    };
    html! {
        svg.bunting viewBox="0 0 680 52" aria-hidden="true" stroke-width="1.2"
            stroke-linejoin="round" {
            path d="M0 2Q340 34 680 2" fill="none" stroke="#22201c" {}
            @for (place, facts) in (0..FLAGS).zip(games::ALL.iter().cycle()) {
                @let Emblem { ink, tint, .. } = facts.emblem;
                path d=(flag(place)) stroke=(ink) fill=(if place % 2 == 0 { tint } else { ink }) {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawings_use_only_elements_that_svg_has() {
        let emblems = games::ALL.iter().map(|facts| emblem(&facts.emblem));
        for drawing in emblems.chain([medal(Medal::Gold), bunting()]) {
            for tag in drawing.0.split('<').skip(1) {
                let name = tag.trim_start_matches('/').split([' ', '>']).next().unwrap();
                assert!(["svg", "circle", "path", "text"].contains(&name), "{name}");
            }
        }
    }
}
