//! `olympics next`.

use super::loading::{LoadedOlympics, StoredEvent};
use super::tables::{self, DealNews, Dealt, TablePosition};
use crate::app::{App, NewSession};
use crate::error::{Error, Result};
use crate::ids::{OlympicsId, SessionId, Uid};
use crate::olympics::{self, Deal, EntrantId, Plan, Replay, Step, Walkover};
use crate::store::{Camper, DealRow, DecidingTx, SittingRow, Tx};

/// Stores a [`Plan`] for one event.
struct Dealer<'a> {
    tx: DecidingTx<'a>,
    loaded: &'a LoadedOlympics,
    stored: &'a StoredEvent,
    opening: NewSession,

    /// Where each table of the latest round would be opened again.
    positions: Vec<TablePosition>,
    dealt: Dealt,
}

fn positions_in(tx: Tx, deal: &Uid) -> Result<Vec<TablePosition>> {
    let after = |rows: &[SittingRow]| TablePosition {
        deal: deal.clone(),
        table: rows[0].table,
        replay: rows[rows.len() - 1].replay + 1,
    };
    let sittings = tx.sittings(deal)?;
    let tables = sittings.chunk_by(|one, other| one.table == other.table);
    Ok(tables.map(after).collect())
}

impl<'a> Dealer<'a> {
    fn of(tx: DecidingTx<'a>, loaded: &'a LoadedOlympics, event: usize) -> Result<Dealer<'a>> {
        let stored = &loaded.stored[event];
        let game = stored.game.ok_or(Error::refused("An award has no tables."))?;
        let mut opening = NewSession::plain(game, Vec::new());
        opening.house_rules.extend(stored.row.house_rules.split_whitespace().map(String::from));
        // Those who are left play, however few they are.
        opening.anyway = true;
        Ok(Dealer {
            tx,
            loaded,
            stored,
            opening,
            positions: Vec::new(),
            dealt: Dealt {
                game,
                round: None,
                tables: Vec::new(),
                byes: Vec::new(),
                called: tables::CalledNames::of(*tx)?,
                newcomers: Vec::new(),
                news: Vec::new(),
            },
        })
    }

    fn campers(&self, children: &[EntrantId]) -> Vec<Camper> {
        let camper = |&child: &EntrantId| self.loaded.entrants.camper(child).cloned();
        children.iter().filter_map(camper).collect()
    }

    fn uids(&self, children: &[EntrantId]) -> Vec<Uid> {
        self.campers(children).into_iter().map(|camper| camper.uid).collect()
    }

    fn open(&mut self, position: TablePosition, children: &[EntrantId]) -> Result<()> {
        let table = tables::open_table(self.tx, &self.opening, position, self.campers(children))?;
        self.dealt.tables.push(table);
        Ok(())
    }

    fn take_back(&mut self, sessions: &[SessionId]) -> Result<()> {
        for session in sessions {
            self.tx.delete_session(*session)?;
        }
        self.dealt.news.push(DealNews::TakenBack { sessions: sessions.len() });
        Ok(())
    }

    fn give_up(&mut self, position: TablePosition, walkover: Walkover) -> Result<()> {
        let sitting = SittingRow {
            table: position.table,
            replay: position.replay,
            session: None,
            bye: self.uids(walkover.bye.as_slice()).pop(),
        };
        let bye = walkover.bye.map(|bye| self.loaded.entrants.name(bye).to_owned());
        self.dealt.news.push(DealNews::TableGivenUp { table: position.table + 1, bye });
        self.tx.add_sitting(&position.deal, &sitting)
    }

    fn deal(&mut self, seats: &Deal, last: Option<&DealRow>) -> Result<()> {
        let event = Some(self.stored.row.uid.clone());
        let deal = self.tx.add_deal(event, last, self.uids(&seats.byes))?;
        for (table, children) in seats.tables.iter().enumerate() {
            self.open(TablePosition::first(&deal, table), children)?;
        }
        self.dealt.byes = self.campers(&seats.byes);
        Ok(())
    }

    fn follow(mut self, plan: &Plan) -> Result<Dealt> {
        let mut deals = self.stored.deals.clone();
        if let Some(sessions) = &plan.take_back
            && let Some(latest) = deals.pop()
        {
            self.take_back(sessions)?;
            // A later deal stands in its place anyway, unless another laptop has played in it.
            if !matches!(plan.step, Step::NewRound(_)) {
                self.tx.delete_deal(&latest)?;
            }
        }
        if let Some(latest) = deals.last() {
            self.positions = positions_in(*self.tx, &latest.uid)?;
        }
        for &(table, walkover) in &plan.walkovers {
            self.give_up(self.positions[table].clone(), walkover)?;
        }
        let event = self.loaded.events[plan.event].name.clone();
        match &plan.step {
            Step::NewRound(seats) => self.deal(seats, deals.last())?,
            Step::Replays(replays) => {
                for Replay { table, children } in replays {
                    self.open(self.positions[*table].clone(), children)?;
                }
            }
            Step::Finished => self.dealt.news.push(DealNews::EventFinished(event.clone())),
        }
        let is_replay = matches!(plan.step, Step::Replays(_));
        let position = (deals.len() + usize::from(!is_replay)).saturating_sub(1);
        let mut name = self.loaded.round_name(plan.event, position);
        if is_replay {
            name.round += ", again";
        }
        self.dealt.round = Some(name);
        Ok(self.dealt)
    }
}

impl App {
    /// With `again`, the latest round is taken back first, if nothing has been played in it.
    pub fn next_round(
        &mut self,
        which: Option<OlympicsId>,
        named: Option<&str>,
        again: bool,
    ) -> Result<Dealt> {
        self.open_tables_by("olympics next", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| {
                let plan = if again {
                    olympics::next_again(&loaded.events, named, &mut tx.chance())?
                } else {
                    olympics::next(&loaded.events, named, &mut tx.chance())?
                };
                super::entrants::keep_stand_ins(tx, &loaded, plan.event)?;
                Dealer::of(tx, &loaded, plan.event)?.follow(&plan)
            })
        })
    }
}
