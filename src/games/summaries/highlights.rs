//! Sharing out the achievements, so that each child gets a line of their own.

use super::summary::Achievement;
use crate::games::referee::seat::Seat;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub seat: Seat,
    pub kind: &'static str,
    pub figure: u32,
    pub text: String,
}

/// One highlight for each player with an achievement. `achievements` is in seat order, and so is
/// the answer.
pub fn share_out(achievements: &[Vec<Achievement>]) -> Vec<Highlight> {
    let mut chosen: Vec<Highlight> = Vec::new();
    let mut waiting = Vec::new();
    for (place, own) in achievements.iter().enumerate() {
        match own.iter().find(|achievement| achievement.is_best) {
            Some(best) => chosen.push(highlight(Seat(place), best)),
            None => waiting.push((Seat(place), own)),
        }
    }
    // Those with the fewest achievements choose first, so that fewer lines have to repeat.
    waiting.sort_by_key(|(_, own)| own.len());
    for (seat, own) in waiting {
        let repetition = |achievement: &&Achievement| {
            let Achievement { kind, figure, .. } = **achievement;
            let same_kind = || chosen.iter().filter(|other| other.kind == kind);
            let repeats = same_kind().filter(|other| other.figure == figure).count();
            let is_plain = achievement.title.is_empty();
            (repeats, !achievement.is_a_real_effort, figure == 1, is_plain, same_kind().count())
        };
        let least_repeated = own.iter().min_by_key(repetition);
        chosen.extend(least_repeated.map(|achievement| highlight(seat, achievement)));
    }
    chosen.sort_by_key(|highlight| highlight.seat);
    chosen
}

fn highlight(seat: Seat, achievement: &Achievement) -> Highlight {
    let text = if achievement.is_best {
        format!("{}: {}.", achievement.title, achievement.text)
    } else {
        format!("{}.", text::capitalized(&achievement.text))
    };
    Highlight { seat, kind: achievement.kind, figure: achievement.figure, text }
}
