//! A certificate for each child, with no other child's name and no notes.

use serde_json::Value;

use super::json;
use super::period::nothing_then;
use crate::app::{CamperPage, MedalWon, ProudMoment, Worth};
use crate::games::{self, Emblem};
use crate::names;
use crate::text::{self, counted};
use crate::view::render::document::{Badge, Block, Card, Certificate, Document};
use crate::view::{Period, View};

/// As many as fit on the page.
const MEDALS_SHOWN: usize = 6;

pub struct Certificates<'a> {
    pub pages: Vec<CamperPage>,
    pub period: Period<'a>,
}

/// The best first, and a last card for any that there is no room for.
fn medals(medals: &[MedalWon]) -> Vec<Card> {
    let mut medals: Vec<&MedalWon> = medals.iter().collect();
    medals.sort_by_key(|medal| medal.metal);
    let room = MEDALS_SHOWN - usize::from(medals.len() > MEDALS_SHOWN);
    let (shown, rest) = medals.split_at(room.min(medals.len()));
    let card = |medal: &&MedalWon| Card {
        badge: Some(Badge::Medal(medal.metal)),
        title: text::capitalized(medal.metal.name()) + " in " + &medal.event,
        words: match &medal.group {
            Some(group) => format!("With {group}, {}", medal.olympics),
            None => medal.olympics.clone(),
        },
    };
    let mut cards: Vec<Card> = shown.iter().map(card).collect();
    if let Some(best) = rest.first() {
        cards.push(Card {
            badge: Some(Badge::Medal(best.metal)),
            title: format!("And {} more", rest.len()),
            words: format!("{} in all", counted(medals.len(), "medal")),
        });
    }
    cards
}

pub fn badge(moment: &ProudMoment) -> Badge {
    match (moment.worth, moment.game) {
        (Worth::Medal(metal) | Worth::CabinsMedal(metal), _) => Badge::Medal(metal),
        (_, Some(game)) => Badge::Emblem(&game.emblem),
        (_, None) => Badge::Emblem(&Emblem::CAMP),
    }
}

/// Medals and the games played each have a part of the page to themselves.
fn moment_card(moment: &ProudMoment) -> Option<Card> {
    if matches!(moment.worth, Worth::Medal(_) | Worth::CabinsMedal(_) | Worth::Played) {
        return None;
    }
    let words = format!("{}, {}", moment.game?.title, moment.day?.without_year());
    Some(Card { badge: Some(badge(moment)), title: moment.words.clone(), words })
}

fn certificate(page: &CamperPage) -> Certificate {
    let profile = &page.profile;
    // Wins beside games played would be a count of losses.
    let citation = match page.profile.tally.played {
        0 => format!("who won {}", counted(page.medals.len(), "medal")),
        played => format!("who played {}", counted(played, "game")),
    };
    let days = || page.games.iter().map(|game| game.day);
    let span = days().min().zip(days().max());
    let span = span.map(|(first, last)| first.in_words_until(last));
    let moments = page.moments.iter().filter_map(moment_card);
    let games = profile.games.iter();
    let games = games.map(|record| Card::of_game(record.facts, record.tally.played as usize));
    let skills = games::skills(profile.games.iter().map(|record| record.facts));
    Certificate {
        name: profile.camper.name.clone(),
        citation,
        detail: text::joined(profile.camper.group.iter().chain(&span), " · "),
        moments: moments.collect(),
        medals: medals(&page.medals),
        games: games.collect(),
        skills: (!skills.is_empty())
            .then(|| format!("Good practice in {}.", text::listed(skills, "and"))),
    }
}

impl View for Certificates<'_> {
    fn document(&self, _: usize) -> Document {
        let page = |page| Block::Certificate(Box::new(certificate(page)));
        // They are handed out a cabin at a time. The pages are in order of name already.
        let mut pages: Vec<&CamperPage> = self.pages.iter().collect();
        pages.sort_by_cached_key(|page| {
            let group = page.profile.camper.group.as_deref();
            (group.is_none(), group.map(names::sort_key))
        });
        let mut document: Document = pages.into_iter().map(page).collect();
        if self.pages.is_empty() {
            document.detail(self.period.in_words());
            document.text(nothing_then("Nobody finished a game then."));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.pages, json::certificate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Profile, Selection};
    use crate::ids::CamperId;
    use crate::olympics::Medal;
    use crate::store::Camper;

    fn page_with(metals: &[Medal]) -> String {
        let medal = |&metal| MedalWon {
            group: None,
            game: None,
            day: None,
            event: "Pig".to_owned(),
            olympics: "Lake <Games>".to_owned(),
            metal,
        };
        let profile = Profile {
            camper: Camper {
                id: CamperId(1),
                uid: Default::default(),
                name: "Ana".to_owned(),
                group: None,
                nickname: None,
                archived: false,
                first_name: None,
                first_group: None,
                linked: Vec::new(),
            },
            tally: Default::default(),
            games: Vec::new(),
            results: Vec::new(),
            current_streak: 0,
            longest_streak: 0,
            opponents: Vec::new(),
            weeks: Default::default(),
        };
        let page = CamperPage {
            profile,
            games: Vec::new(),
            moments: Vec::new(),
            medals: metals.iter().map(medal).collect(),
        };
        let view = Certificates { pages: vec![page], period: Period(&Selection::default()) };
        crate::view::html(&view.document(80))
    }

    #[test]
    fn medals_are_drawn_and_named_with_the_best_first() {
        let page = page_with(&[Medal::Bronze, Medal::Gold]);
        assert!(page.find("Gold in Pig").unwrap() < page.find("Bronze in Pig").unwrap());
        assert!(page.contains("aria-label=\"gold medal\"") && page.contains("Lake &lt;Games&gt;"));
        assert!(!page_with(&[]).contains("Medals"));
    }

    #[test]
    fn medals_that_do_not_fit_are_counted() {
        let page = page_with(&[Medal::Silver; 9]);
        assert_eq!(page.matches("Silver in Pig").count(), 5);
        assert!(page.contains("And 4 more") && page.contains("9 medals in all"));
    }
}
