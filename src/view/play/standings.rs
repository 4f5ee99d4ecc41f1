//! The table of players, for `status` and `summary`.

use crate::games::{Figure, Game, Seat, State, Value};
use crate::view::render::document::{Column, DataTable, number_or_blank};

/// With the figures that `shown` picks for each player.
pub fn table(game: &Game, shown: impl Fn(Seat) -> Vec<Figure>) -> DataTable {
    let table = game.table();
    let mut columns = vec![
        Column::number("#", 0),
        Column::words("Player", 0),
        Column::number(game.facts().score, 0),
    ];
    columns.extend(
        shown(Seat(0))
            .iter()
            .zip(2..)
            .map(|(figure, expendable)| Column::number(figure.label, expendable)),
    );
    columns.push(Column::label("", 1));
    // A column of nothing but blanks is left out, and so is one that is all unknown.
    let figures: Vec<Vec<Figure>> = table.seats().map(&shown).collect();
    let cell = |(column, figure): (usize, &Figure)| {
        if figures
            .iter()
            .all(|own| own[column].value == Value::Unknown)
        {
            String::new()
        } else {
            figure.value.to_string()
        }
    };
    let row = |seat: Seat| {
        let remark = match table.state(seat) {
            _ if table.winners.contains(&seat) => "won",
            State::Passed if !table.is_open() => "",
            State::In => "",
            state => state.name(),
        };
        let known = [
            number_or_blank(game.rank(seat).map(|rank| rank.0)),
            table.name(seat).to_owned(),
            number_or_blank(game.score(seat)),
        ];
        known
            .into_iter()
            .chain(figures[seat.0].iter().enumerate().map(cell))
            .chain([remark.to_owned()])
            .collect()
    };
    let seats = if game.facts().has_winner {
        game.standings()
    } else {
        table.seats().collect()
    };
    DataTable::new(columns, seats.into_iter().map(row))
}
