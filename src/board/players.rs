//! Drawing the names and scores, with each player's sign, lane and note.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::font::{Lettering, Size};
use super::lane;
use super::paint::{self, GOLD, QUIET, SPOTLIGHT, STRONG};
use super::panel::{Player, Standing};
use super::sizes::{Lanes, Lineup, Plan, gutter, size_for};

/// Says without color how a player stands, in signs that Windows' old console has.
fn sign(standing: Standing) -> &'static str {
    match standing {
        Standing::Up => "►",
        Standing::Won => "*",
        Standing::Waiting => "",
        Standing::Passed => "√",
        Standing::Out => "×",
        Standing::Left => "-",
    }
}

fn style_of(player: &Player) -> Style {
    match player.standing {
        Standing::Out | Standing::Left => QUIET,
        _ => paint::tint(player.seat),
    }
}

impl Lineup<'_> {
    /// If not everyone fits, draws those who do, and counts the rest.
    pub fn draw(&self, mut area: Rect, buffer: &mut Buffer) {
        if let Some(plan) = self.plan(area) {
            return self.draw_by(plan, area, buffer);
        }
        let foot = paint::take_bottom(&mut area, 1);
        let room = usize::from(area.height) * usize::from(area.width / 7);
        let most = self.players.len().min(room);
        let mut shown = 0;
        for count in (1..=most).rev() {
            let fewer = Lineup::of(&self.players[..count]);
            if let Some(plan) = fewer.plan(area) {
                fewer.draw_by(plan, area, buffer);
                shown = count;
                break;
            }
        }
        let rest = format!("and {} more", self.players.len() - shown);
        paint::write(&rest, QUIET, foot, buffer);
    }

    fn draw_by(&self, plan: Plan, area: Rect, buffer: &mut Buffer) {
        let block = paint::centered(area, area.width, plan.rows * plan.height);
        for place in 0..self.players.len() {
            let column = paint::cells(place) / plan.rows;
            let row = paint::cells(place) % plan.rows;
            let across = column * (plan.width + gutter(area.width));
            let own = paint::part(block, across, row * plan.height, plan.width, plan.height);
            self.draw_player(place, plan, own, buffer);
        }
    }

    fn draw_player(&self, place: usize, plan: Plan, mut area: Rect, buffer: &mut Buffer) {
        let player = &self.players[place];
        let name = &self.names[place];
        let style = style_of(player);
        if matches!(player.standing, Standing::Up | Standing::Won) {
            buffer.set_style(area, SPOTLIGHT);
        }
        let needed = plan.score_size.height() + u16::from(plan.lanes == Lanes::Beneath);
        let spare = area.height - needed;
        paint::take_top(&mut area, spare.div_ceil(2).min(spare.saturating_sub(1)));
        let mut row = paint::take_top(&mut area, plan.score_size.height());
        paint::take_left(&mut area, plan.sign_width());

        let sign_area = paint::take_left(&mut row, plan.sign_width());
        let has_won = player.standing == Standing::Won;
        let sign_style = if has_won { GOLD } else { style };
        let sign = Lettering::of(sign(player.standing));
        sign.draw_centered(plan.sign_size, sign_style, sign_area, buffer);

        // Spare columns part the name from the score a little, but not so far that the eye is lost.
        let unused = row.width - plan.name_width - plan.score_width;
        let gap = match plan.lanes {
            Lanes::Beside => plan.name_size.gap(),
            Lanes::Beneath | Lanes::Hidden => unused.min(2 * plan.score_size.gap()),
        };
        let name_area = paint::take_left(&mut row, plan.name_width);
        let name_size = size_for(name, plan.name_size, plan.name_width);
        name.draw(name_size, style, name_area, buffer);
        paint::take_left(&mut row, gap);
        let score_area = paint::take_left(&mut row, plan.score_width);
        let score_style = if style == QUIET { QUIET } else { STRONG };
        let has_neighbors =
            usize::from(plan.rows) < self.players.len() && plan.lanes != Lanes::Beside;
        if has_neighbors && plan.score_size != Size::Plain {
            // Set to the right, it would be nearer to the next player's name than to its own.
            self.scores[place].draw(plan.score_size, score_style, score_area, buffer);
        } else {
            self.scores[place].draw_right(plan.score_size, score_style, score_area, buffer);
        }
        paint::take_left(&mut row, plan.score_size.gap());

        let mut places_for_a_note = Vec::new();
        match (plan.lanes, &player.lane) {
            (Lanes::Beside, Some(lane)) => {
                if row.height > 1 {
                    paint::take_right(&mut row, 1);
                    let height = row.height;
                    paint::take_top(&mut row, height / 8);
                    places_for_a_note.push(paint::take_bottom(&mut row, (height / 4).max(1)));
                }
                lane::draw(lane, style, row, buffer);
            }
            (Lanes::Beneath, Some(lane)) => {
                lane::draw(lane, style, paint::take_top(&mut area, 1), buffer);
            }
            _ => {}
        }
        places_for_a_note.push(area);
        if plan.name_size == Size::Plain {
            let below = name_area.height / 2 + 1;
            places_for_a_note.push(paint::part(name_area, 0, below, name_area.width + gap, 1));
        }
        if plan.lanes != Lanes::Beside {
            places_for_a_note.push(paint::centered(row, row.width, 1));
        }
        let fits = |area: &Rect| area.height > 0 && area.width >= paint::width(&player.note);
        if let Some(area) = places_for_a_note.into_iter().find(fits) {
            paint::write(&player.note, style, area, buffer);
        }
    }
}
