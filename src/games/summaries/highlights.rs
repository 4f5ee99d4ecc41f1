//! Sharing out the feats, so that each child gets a line of their own.

use super::summary::Feat;
use crate::games::referee::seat::Seat;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub seat: Seat,
    pub kind: &'static str,
    pub figure: u32,
    pub text: String,
}

/// One highlight for each player with a feat. `feats` is in seat order, and so is the answer.
pub fn share_out(feats: &[Vec<Feat>]) -> Vec<Highlight> {
    let rivals = |feat: &Feat| {
        feats
            .iter()
            .flatten()
            .filter(|other| other.kind == feat.kind)
            .collect::<Vec<_>>()
    };
    let is_sole_best = |feat: &Feat| {
        !feat.title.is_empty()
            && rivals(feat)
                .iter()
                .filter(|other| other.figure >= feat.figure)
                .count()
                == 1
    };
    let mut chosen: Vec<Highlight> = Vec::new();
    let mut waiting = Vec::new();
    for (place, own) in feats.iter().enumerate() {
        match own.iter().find(|feat| is_sole_best(feat)) {
            Some(feat) => chosen.push(highlight(
                Seat(place),
                feat,
                format!("{}: {}.", feat.title, feat.deed),
            )),
            None => waiting.push((Seat(place), own)),
        }
    }
    // Those with the fewest feats choose first, so that fewer lines have to repeat.
    waiting.sort_by_key(|(_, own)| own.len());
    for (seat, own) in waiting {
        let staleness = |feat: &&Feat| {
            let same_kind = || chosen.iter().filter(|other| other.kind == feat.kind);
            let repeats = same_kind()
                .filter(|other| other.figure == feat.figure)
                .count();
            (repeats, feat.title.is_empty(), same_kind().count())
        };
        if let Some(feat) = own.iter().min_by_key(staleness) {
            chosen.push(highlight(
                seat,
                feat,
                format!("{}.", text::capitalized(&feat.deed)),
            ));
        }
    }
    chosen.sort_by_key(|highlight| highlight.seat);
    chosen
}

fn highlight(seat: Seat, feat: &Feat, text: String) -> Highlight {
    Highlight {
        seat,
        kind: feat.kind,
        figure: feat.figure,
        text,
    }
}
