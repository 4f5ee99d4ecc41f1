//! Advice is a command and its purpose. The shell, the prompt and the menus each word it their own
//! way.

use crate::command_line::{CommandLine, Reader};
use crate::text;

/// Where the counselor reads what we say, and acts on it.
#[derive(Clone, Copy, Default)]
pub enum Interface {
    #[default]
    Shell,
    Prompt,
    /// The function says how the menus offer a command.
    Menus(fn(&CommandLine) -> Offered),
}

/// How a command is put to the counselor.
pub enum Offered {
    /// The label of a menu item that does just that.
    Item(&'static str),
    /// The command as it is typed.
    Typed(String),
}

impl Interface {
    /// What will read a command that is typed here.
    pub fn reader(self) -> Reader {
        match self {
            Interface::Prompt => Reader::Prompt,
            Interface::Shell | Interface::Menus(_) => Reader::shell(),
        }
    }

    fn offer(self, command: &CommandLine) -> Offered {
        match self {
            Interface::Menus(offer) => offer(command),
            Interface::Shell | Interface::Prompt => {
                Offered::Typed(command.written_for(self.reader()))
            }
        }
    }
}

impl Offered {
    fn verb(&self) -> &'static str {
        match self {
            Offered::Item(_) => "choose",
            Offered::Typed(_) => "type",
        }
    }

    fn name(&self) -> String {
        match self {
            Offered::Item(label) => format!("\"{label}\""),
            Offered::Typed(command) => format!("`{command}`"),
        }
    }
}

/// One sentence that names a command, or a choice of commands. A purpose has no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    form: Form,
    first: Way,
    others: Vec<Way>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Way {
    command: CommandLine,
    purpose: String,
}

/// The shape of the sentence. Each has a constructor below, with an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Step,
    Example,
    Goal,
    AsIn,
    Described,
    Ending,
    Guess,
}

impl Advice {
    fn new(form: Form, command: impl Into<CommandLine>, purpose: impl Into<String>) -> Advice {
        let first = Way { command: command.into(), purpose: purpose.into() };
        Advice { form, first, others: Vec::new() }
    }

    /// "Type `undo` to reopen it." The purpose may be empty.
    pub fn step(command: impl Into<CommandLine>, purpose: impl Into<String>) -> Advice {
        Advice::new(Form::Step, command, purpose)
    }

    /// "Type, for example, `36` for the two faces rolled." The purpose may be empty.
    pub fn example(command: impl Into<CommandLine>, purpose: impl Into<String>) -> Advice {
        Advice::new(Form::Example, command, purpose)
    }

    /// "To put it back, type `revert 7`."
    pub fn goal(purpose: impl Into<String>, command: impl Into<CommandLine>) -> Advice {
        Advice::new(Form::Goal, command, purpose)
    }

    /// "Start one, as in `new pig Ana Ben`."
    pub fn as_in(purpose: impl Into<String>, command: impl Into<CommandLine>) -> Advice {
        Advice::new(Form::AsIn, command, purpose)
    }

    /// "`players` lists everyone."
    pub fn described(command: impl Into<CommandLine>, purpose: impl Into<String>) -> Advice {
        Advice::new(Form::Described, command, purpose)
    }

    /// "Cy can come back with `join Cy`."
    pub fn ending(purpose: impl Into<String>, command: impl Into<CommandLine>) -> Advice {
        Advice::new(Form::Ending, command, purpose)
    }

    /// "Did you mean `players`?"
    pub fn guess(command: CommandLine) -> Advice {
        Advice::new(Form::Guess, command, "")
    }

    /// Adds another way: "..., or `abandon` for no winner."
    pub fn or(mut self, command: impl Into<CommandLine>, purpose: impl Into<String>) -> Advice {
        self.others.push(Way { command: command.into(), purpose: purpose.into() });
        self
    }

    /// One sentence that offers each of these, in the form of the first. `None` if there are none.
    pub fn any_of(all: impl IntoIterator<Item = Advice>) -> Option<Advice> {
        all.into_iter().reduce(|advice, next| advice.or(next.first.command, next.first.purpose))
    }

    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut CommandLine> {
        let ways = std::iter::once(&mut self.first).chain(&mut self.others);
        ways.map(|way| &mut way.command)
    }

    pub fn worded_for(&self, interface: Interface) -> String {
        let offered = interface.offer(&self.first.command);
        let mut ways = vec![self.opening(&offered)];
        let mut verb = offered.verb();
        for way in &self.others {
            let offered = interface.offer(&way.command);
            let mut words = with_purpose(&offered.name(), &way.purpose);
            // Choose "Check it" to be sure, or type `check --repair` to mend it.
            if offered.verb() != verb && matches!(self.form, Form::Step | Form::Goal) {
                verb = offered.verb();
                words = format!("{verb} {words}");
            }
            ways.push(words);
        }
        let last = ways.len() - 1;
        if last > 0 && self.has_long_ways() {
            ways[last - 1].push(',');
        }
        let stop = if self.form == Form::Guess { '?' } else { '.' };
        format!("{}{stop}", text::listed(ways, "or"))
    }

    /// The sentence as far as the end of its first way.
    fn opening(&self, offered: &Offered) -> String {
        let purpose = &self.first.purpose;
        let verb = offered.verb();
        let name = offered.name();
        match (self.form, offered) {
            (Form::Example, Offered::Typed(_)) => {
                with_purpose(&format!("Type, for example, {name}"), purpose)
            }
            (Form::Step | Form::Example, _) => {
                with_purpose(&format!("{} {name}", text::capitalized(verb)), purpose)
            }
            (Form::Goal, _) => format!("{purpose}, {verb} {name}"),
            (Form::AsIn, Offered::Typed(_)) => format!("{purpose}, as in {name}"),
            (Form::AsIn, Offered::Item(_)) => format!("{purpose}: choose {name}"),
            (Form::Described, _) => format!("{name} {purpose}"),
            (Form::Ending, _) => format!("{purpose} {name}"),
            (Form::Guess, _) => format!("Did you mean {name}"),
        }
    }

    /// Whether the ways are clauses, which need a comma before the last "or".
    fn has_long_ways(&self) -> bool {
        !self.first.purpose.is_empty() && !matches!(self.form, Form::Example | Form::Ending)
    }
}

fn with_purpose(words: &str, purpose: &str) -> String {
    if purpose.is_empty() { words.to_owned() } else { format!("{words} {purpose}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menus_with_one_item(command: &CommandLine) -> Offered {
        match command.to_string().as_str() {
            "check" => Offered::Item("Check it"),
            other => Offered::Typed(format!("scorepad {other}")),
        }
    }

    #[test]
    fn the_menus_name_an_item_where_they_have_one_and_otherwise_the_command() {
        let advice = Advice::step("check", "to be sure").or("check --repair", "to mend it");
        assert_eq!(
            advice.worded_for(Interface::Shell),
            "Type `check` to be sure, or `check --repair` to mend it."
        );
        assert_eq!(
            advice.worded_for(Interface::Menus(menus_with_one_item)),
            "Choose \"Check it\" to be sure, or type `scorepad check --repair` to mend it."
        );
    }

    #[test]
    fn a_name_is_quoted_for_the_prompt_and_is_never_read_as_a_command() {
        let advice = Advice::goal("If `Al` is back", CommandLine::new("join").word("`Al`"));
        assert_eq!(advice.worded_for(Interface::Prompt), "If `Al` is back, type `join \"`Al`\"`.");
    }
}
