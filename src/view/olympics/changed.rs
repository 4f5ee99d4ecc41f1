//! What a command did to an Olympics.

use std::collections::HashSet;

use super::json::{self, Value};
use super::standings::next_steps;
use crate::advice::Advice;
use crate::app::{Changed, Done, Ending, EventStandings, GROUP_PREFIX, Moves, Olympics};
use crate::command_line::CommandLine;
use crate::games::Facts;
use crate::message::Message;
use crate::olympics::{EntrantId, Format, Medal, Stage};
use crate::text;
use crate::view::changes::how_to_revert;
use crate::view::{Block, Document, View};

impl View for Changed {
    fn document(&self, _: usize) -> Document {
        let remarks = self.remarks().into_iter().map(Block::Text);
        remarks.chain(next_steps(&self.olympics)).collect()
    }

    fn json(&self) -> Value {
        json::olympics(&self.olympics, &self.remarks())
    }
}

/// Sentences for the counselor, in order.
#[derive(Default)]
struct Remarks(Vec<Message>);

impl Remarks {
    fn say(&mut self, sentence: impl Into<Message>) {
        self.0.push(sentence.into());
    }

    fn say_all(&mut self, sentences: impl IntoIterator<Item = impl Into<Message>>) {
        self.0.extend(sentences.into_iter().map(Into::into));
    }
}

impl Changed {
    fn remarks(&self) -> Vec<Message> {
        let olympics = &self.olympics;
        let mut said = Remarks::default();
        match &self.done {
            Done::Started => {
                said.say(format!("Started Olympics {}: {}.", olympics.id, olympics.title))
            }
            Done::Added { name, game, entrants, format, ignored } => {
                said.say_all(&self.newcomers);
                said.say(added(&format!("{name} to {}", olympics.title), game, *entrants, *format));
                match ignored {
                    Some(Format::Knockout) => {
                        said.say(Message::about_typing("--knockout is ignored."))
                    }
                    Some(Format::League { .. }) => {
                        said.say(Message::about_typing("--rounds is ignored."))
                    }
                    None => {}
                }
            }
            Done::Awarded { event, replaces_medals, groups_passed_over } => {
                let event = &olympics.events[*event];
                said.say(format!("{}: {}. {}", olympics.title, event.name, event.podium()));
                for (medal, group) in groups_passed_over {
                    said.say(taken_for_a_child(olympics, event, *medal, group));
                }
                said.say_all(&self.newcomers);
                if *replaces_medals {
                    said.say("These replace the medals given before.");
                }
            }
            Done::Withdrawn(moves) => said.say_all(moved(olympics, moves, "Withdrawn from")),
            Done::Entered(moves) => {
                said.say_all(&self.newcomers);
                said.say_all(moved(olympics, moves, "Entered in"));
            }
            Done::GivenAFinal { event } => {
                let event = &olympics.events[*event];
                said.say(format!("{} has a final. {}", event.name, who_plays_the_final(event)));
            }
            Done::Ended(endings) => {
                for ending in endings {
                    let podium = olympics.events[ending.event].podium();
                    said.say(format!("{} is ended. {podium}", ending.name));
                }
                said.say_all(losses(endings));
            }
            Done::Dropped { name, had_sessions } => {
                let kept =
                    if *had_sessions { " Its sessions are kept, as ordinary games." } else { "" };
                said.say(format!("Dropped {name}.{kept}"));
                said.say(how_to_revert());
            }
        }
        said.0
    }
}

fn added(name: &str, game: &Facts, entrants: usize, format: Format) -> String {
    let entrants = text::counted(entrants, "entrant");
    if !game.has_winner {
        let why = format!("{} has no winner, so it is one round with no medals.", game.title);
        return format!("Added {name}, with {entrants}. {why}");
    }
    let format = match format {
        Format::League { rounds } => format!("a league of {}", text::counted(rounds, "round")),
        Format::Knockout => "a knockout".to_owned(),
    };
    format!("Added {name}: {format}, with {entrants}.")
}

fn taken_for_a_child(
    olympics: &Olympics,
    event: &EventStandings,
    medal: Medal,
    group: &str,
) -> Message {
    let mut again = CommandLine::new("olympics award")
        .word(&event.name)
        .flag(&format!("--{}", medal.name()), [format!("{GROUP_PREFIX}{group}")]);
    again.name_the_olympics(olympics.id_if_older);
    Message::from(format!("{group} is both a child and a group. The medal went to the child."))
        .and(Advice::as_in("For the group, award it again", again))
}

/// "Entered in Pig and Curling: Ana.", for each set of children, and then those who are left.
fn moved(olympics: &Olympics, moves: &Moves, verb: &str) -> Vec<String> {
    let names = |children: &[EntrantId]| text::listed(olympics.entrants.names(children), "and");
    let mut sentences = Vec::new();
    for alike in moves.changes.chunk_by(|one, next| one.children == next.children) {
        let events = alike.iter().map(|change| &olympics.events[change.event].name);
        let events = text::listed(events, "and");
        sentences.push(format!("{verb} {events}: {}.", names(&alike[0].children)));
    }

    let changed: HashSet<&EntrantId> =
        moves.changes.iter().flat_map(|change| &change.children).collect();
    let mut others = moves.children.clone();
    others.retain(|child| !changed.contains(child));
    if !others.is_empty() {
        sentences.push(format!("Nothing changes for {}.", names(&others)));
    }
    sentences
}

fn who_plays_the_final(event: &EventStandings) -> String {
    let is_league_over = event
        .contest
        .as_ref()
        .is_some_and(|contest| contest.knockout_from() == Some(contest.rounds.len()));
    match &event.standing.stage {
        Stage::Finished => {
            "Fewer than two leaders are left to play the final, so the medals go by the league's \
             points."
                .to_owned()
        }
        Stage::ToDeal(leaders) if is_league_over => {
            let leaders = text::some_of(event.entrants.names(leaders), 16);
            format!("{leaders} play a knockout for the medals.")
        }
        _ => "After its last round, the leaders play a knockout for the medals.".to_owned(),
    }
}

/// What is lost by ending these events now.
fn losses(endings: &[Ending]) -> Vec<String> {
    let mut losses = Vec::new();
    for ending in endings {
        let name = &ending.name;
        if ending.gives_no_medals {
            losses.push(format!("{name} is not finished, and gives no medals."));
        }
        if ending.loses_its_final {
            losses.push(format!(
                "The final of {name} is not finished, so the medals go by the league's points."
            ));
        }
        if let Some(round) = ending.uncounted_round {
            losses.push(format!("Round {round} of {name} is not finished, and does not count."));
        }
    }
    losses
}

/// What ending these events would lose, and then whether to end them.
pub fn end_question(endings: &[Ending]) -> String {
    let names = text::listed(endings.iter().map(|ending| &ending.name), "and");
    let mut lines = losses(endings);
    lines.push(format!("End {names} now?"));
    lines.join("\n")
}
