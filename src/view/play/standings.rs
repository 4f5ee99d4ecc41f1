//! The table of players, for `status` and `summary`.

use crate::games::{Figure, Game, Seat, State, Value};
use crate::view::render::document::{DataTable, Rows, or_blank};

/// With the figures that `shown` picks for each player.
pub fn table(game: &Game, shown: impl Fn(Seat) -> Vec<Figure>) -> DataTable {
    let table = game.table();
    let seats = if game.facts().has_winner { game.standings() } else { table.seats().collect() };
    let mut rows = Rows::of(seats)
        .number("#", 0, |seat| {
            or_blank(game.rank(seat).map(|rank| game.facts().printed_place(rank).0))
        })
        .words("Player", 0, |seat| table.name(seat))
        .number(game.facts().score, 0, |seat| or_blank(game.score(seat)));
    let figures: Vec<Vec<Figure>> = table.seats().map(&shown).collect();
    for ((column, figure), expendable) in figures[0].iter().enumerate().zip(2..) {
        if figures.iter().any(|own| own[column].value != Value::Unknown) {
            rows = rows.number(figure.label, expendable, |seat| &figures[seat.0][column].value);
        }
    }
    let remark = |seat: Seat| match table.state(seat) {
        _ if table.winners.contains(&seat) => "won",
        State::Passed if !table.is_open() => "",
        State::In => "",
        state => state.in_words(),
    };
    rows.label("", 1, remark).table()
}
