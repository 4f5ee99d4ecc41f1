//! The picture for a game whose rolls nobody saw: its emblem, and the best three on a podium.

use maud::{Markup, html};

use crate::games::Game;
use crate::olympics::Medal;
use crate::view::render::art;

/// A step with more than this is left out, since the standings have everyone.
const MOST_ON_A_STEP: usize = 4;
/// With more players than this, the standings need the emblem's room.
const MOST_UNDER_AN_EMBLEM: usize = 6;

fn on_step(game: &Game, place: usize) -> Vec<&str> {
    let table = game.table();
    let is_there =
        |&seat: &_| game.place(seat).is_some_and(|own| game.facts().printed_place(own).0 == place);
    let seats = table.seats().filter(is_there);
    seats.map(|seat| table.name(seat)).collect()
}

pub fn draw(game: &Game) -> Markup {
    let steps = (1..).zip(Medal::ALL);
    let mut steps: Vec<_> =
        steps.map(|(place, metal)| (place, metal, on_step(game, place))).collect();
    steps.retain(|(.., names)| (1..=MOST_ON_A_STEP).contains(&names.len()));
    html! {
        div.ceremony {
            @if steps.is_empty() || game.table().size() <= MOST_UNDER_AN_EMBLEM {
                (art::emblem(&game.facts().emblem))
            }
            @if !steps.is_empty() {
                ul.podium {
                    @for (place, metal, names) in steps {
                        li class=(metal.name()) {
                            p.shared[names.len() > 1 || names[0].len() > 16] {
                                @for name in &names { b { (name) } " " }
                            }
                            div { span { (place) } }
                        }
                    }
                }
            }
        }
    }
}
