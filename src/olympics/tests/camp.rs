//! An Olympics in memory, which stores what the module returns as the commands do.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::error::Result;
use crate::games::Place;
use crate::ids::SessionId;
use crate::olympics::league::Points;
use crate::olympics::medals::Podium;
pub use crate::olympics::*;

const fn shape(fewest: usize, most: usize, usual_size: usize) -> Shape {
    Shape { fewest, most, exact: false, usual_size: Some(usual_size), has_winner: true }
}

/// Speed Skating and Biathlon have this shape too.
pub const PIG: Shape = shape(2, 200, 4);
pub const GRID: Shape = shape(3, 10, 5);
pub const CURLING: Shape = Shape { exact: true, ..shape(2, 4, 2) };
pub const SHADOW_TAG: Shape = Shape { usual_size: None, has_winner: false, ..shape(4, 200, 0) };

pub const fn league(rounds: usize) -> Format {
    Format::League { rounds }
}

/// Children are letters: "AB" is the first two.
pub fn children(letters: &str) -> Vec<EntrantId> {
    let child = |letter: u8| EntrantId(i64::from(letter - b'A'));
    letters.bytes().map(child).collect()
}

pub fn letters(children: impl IntoIterator<Item = EntrantId>) -> String {
    let mut children: Vec<EntrantId> = children.into_iter().collect();
    children.sort();
    let letter = |child: EntrantId| char::from(b'A' + child.0 as u8);
    children.into_iter().map(letter).collect()
}

pub fn entrant(child: EntrantId, group: Option<&str>) -> Entrant {
    Entrant { child, group: group.map(Group::new), withdrawn: false }
}

pub fn medalists(podium: &Podium) -> [Vec<EntrantId>; 3] {
    Medal::ALL.map(|medal| {
        let mut children = Vec::new();
        for winner in podium.winners(medal) {
            if let Winner::Entrant(child, _) = winner {
                children.push(*child);
            }
        }
        children.sort();
        children
    })
}

pub struct Camp {
    pub events: Vec<Event>,
    pub random: StdRng,
    sessions: i64,
}

impl Camp {
    pub fn new(seed: u64) -> Camp {
        Camp { events: Vec::new(), random: StdRng::seed_from_u64(seed), sessions: 0 }
    }

    /// With one event, "Game", for this many children.
    pub fn of(shape: Shape, format: Format, count: usize) -> Camp {
        Camp::seeded(shape, format, count, count as u64)
    }

    pub fn seeded(shape: Shape, format: Format, count: usize, seed: u64) -> Camp {
        let mut camp = Camp::new(seed);
        camp.add("Game", shape, format, count);
        camp
    }

    pub fn add(&mut self, name: &str, shape: Shape, format: Format, count: usize) {
        let entrants = (0..count as i64).map(|id| entrant(EntrantId(id), None));
        let contest = Contest::new(shape, None, format, entrants.collect()).unwrap();
        self.events.push(Event { name: name.to_owned(), kind: EventKind::Contest(contest) });
    }

    pub fn contest(&mut self, event: usize) -> &mut Contest {
        match &mut self.events[event].kind {
            EventKind::Contest(contest) => contest,
            EventKind::Award(_) => panic!("an award has no tables"),
        }
    }

    pub fn next(&mut self) -> Result<Plan> {
        let plan = next(&self.events, None, &mut self.random)?;
        self.store(&plan);
        Ok(plan)
    }

    pub fn again(&mut self) -> Result<Plan> {
        let plan = next_again(&self.events, None, &mut self.random)?;
        self.store(&plan);
        Ok(plan)
    }

    /// `next`, which must deal a new round.
    pub fn dealt(&mut self) -> Deal {
        match self.next().unwrap().step {
            Step::NewRound(deal) => deal,
            step => panic!("expected a new round, and got {step:?}"),
        }
    }

    pub fn store(&mut self, plan: &Plan) {
        if plan.take_back.is_some() {
            self.contest(plan.event).rounds.pop();
        }
        for &(table, walkover) in &plan.walkovers {
            self.latest(plan.event).tables[table].walkover = Some(walkover);
        }
        match &plan.step {
            Step::NewRound(deal) => self.store_round(plan.event, deal),
            Step::Replays(replays) => {
                for replay in replays {
                    let sitting = self.open(&replay.children);
                    let table = &mut self.latest(plan.event).tables[replay.table];
                    table.replays.push(sitting);
                }
            }
            Step::Finished => {}
        }
    }

    fn latest(&mut self, event: usize) -> &mut Round {
        self.contest(event).rounds.last_mut().unwrap()
    }

    fn store_round(&mut self, event: usize, deal: &Deal) {
        let table = |children: &Vec<EntrantId>| RoundTable {
            first: self.open(children),
            replays: Vec::new(),
            walkover: None,
        };
        let round =
            Round { tables: deal.tables.iter().map(table).collect(), byes: deal.byes.clone() };
        self.contest(event).rounds.push(round);
    }

    fn open(&mut self, children: &[EntrantId]) -> Sitting {
        self.sessions += 1;
        let seat = |&child| Placed { child, place: None };
        Sitting {
            absent: Vec::new(),
            winning_guests: Vec::new(),
            session: SessionId(self.sessions),
            status: SessionStatus::Open,
            has_entry: false,
            has_winner: false,
            seats: children.iter().map(seat).collect(),
        }
    }

    /// Deals the last event a round by hand. Sessions count up from 1.
    pub fn deal(&mut self, tables: &str, byes: &str) {
        let deal = Deal { tables: tables.split(' ').map(children).collect(), byes: children(byes) };
        self.store_round(self.events.len() - 1, &deal);
    }

    /// Deals by hand, and each table finishes in the order written.
    pub fn play(&mut self, tables: &str, byes: &str) {
        let before = self.sessions;
        self.deal(tables, byes);
        for session in before + 1..=self.sessions {
            self.finish_in_order(session);
        }
    }

    pub fn finish_in_order(&mut self, session: i64) {
        let places: Vec<usize> = (1..=self.sitting(session).seats.len()).collect();
        self.finish(session, &places);
    }

    pub fn sitting(&mut self, session: i64) -> &mut Sitting {
        let contests = self.events.iter_mut().filter_map(|event| match &mut event.kind {
            EventKind::Contest(contest) => Some(contest),
            EventKind::Award(_) => None,
        });
        contests
            .flat_map(|contest| contest.rounds.iter_mut().rev())
            .flat_map(|round| &mut round.tables)
            .flat_map(|table| std::iter::once(&mut table.first).chain(&mut table.replays))
            .find(|sitting| sitting.session == SessionId(session))
            .unwrap()
    }

    /// Stored places in seat order, with 0 for none.
    pub fn finish(&mut self, session: i64, places: &[usize]) {
        let sitting = self.sitting(session);
        sitting.status = SessionStatus::Finished;
        sitting.has_entry = true;
        sitting.has_winner = places.iter().any(|&place| place > 0);
        for (seat, &place) in sitting.seats.iter_mut().zip(places) {
            seat.place = Some(Place(place)).filter(|_| place > 0);
        }
    }

    /// `undo`, `abandon` or `delete`.
    pub fn mark(&mut self, session: i64, status: SessionStatus) {
        self.finish(session, &[0; 200]);
        self.sitting(session).status = status;
    }

    pub fn withdraw(&mut self, children: &[EntrantId]) -> Result<Vec<Change>> {
        let changes = withdraw(&self.events, None, children)?;
        for change in &changes {
            for entrant in &mut self.contest(change.event).entrants {
                entrant.withdrawn |= change.children.contains(&entrant.child);
            }
        }
        Ok(changes)
    }

    pub fn enter(&mut self, named: Option<&str>, children: &[EntrantId]) -> Result<Vec<Change>> {
        let arrivals: Vec<Entrant> = children.iter().map(|&child| entrant(child, None)).collect();
        let changes = enter(&self.events, named, &arrivals)?;
        for change in &changes {
            let entrants = &mut self.contest(change.event).entrants;
            for &child in &change.children {
                match entrants.iter_mut().find(|entrant| entrant.child == child) {
                    Some(back) => back.withdrawn = false,
                    None => entrants.push(entrant(child, None)),
                }
            }
        }
        Ok(changes)
    }

    pub fn end(&mut self) {
        for (event, end) in end(&self.events, None).unwrap() {
            self.contest(event).end = Some(end);
        }
    }

    /// Of the first event.
    pub fn standing(&self) -> EventStanding {
        standings(&self.events).events.remove(0)
    }

    pub fn medals(&self) -> [String; 3] {
        medalists(&self.standing().podium).map(letters)
    }

    /// Such as "A3 B1".
    pub fn points(&self) -> String {
        let row = |row: &Points| format!("{}{}", letters([row.child]), row.points);
        crate::text::joined(self.standing().points.iter().map(row), " ")
    }

    pub fn to_deal(&self) -> String {
        match self.standing().stage {
            Stage::ToDeal(children) => letters(children),
            stage => panic!("expected a round to deal, and got {stage:?}"),
        }
    }
}
