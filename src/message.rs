//! Sentences for the counselor. They are kept as data until `cli` knows where they will be read.

use std::fmt::{self, Display};

use crate::advice::{Advice, Interface};
use crate::command_line::CommandLine;
use crate::text;

/// `Display` words it for the shell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Plain(String),
    AboutTyping(String),
    Advice(Box<Advice>),
}

impl Message {
    /// Words on how to type a command, such as a flag to add. The menus leave them out.
    pub fn about_typing(words: impl Into<String>) -> Message {
        Message(vec![Part::AboutTyping(words.into())])
    }

    /// This message, and then another.
    pub fn and(mut self, more: impl Into<Message>) -> Message {
        self.0.extend(more.into().0);
        self
    }

    pub fn starts_with(&self, start: &Message) -> bool {
        self.0.starts_with(&start.0)
    }

    /// For adding a flag to each command, such as the session that it is meant for.
    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut CommandLine> {
        let advice = self.0.iter_mut().filter_map(|part| match part {
            Part::Advice(advice) => Some(advice),
            Part::Plain(_) | Part::AboutTyping(_) => None,
        });
        advice.flat_map(|advice| advice.commands_mut())
    }

    /// It may be empty in the menus.
    pub fn worded_for(&self, interface: Interface) -> String {
        let sentences = self.0.iter().filter_map(|part| match (part, interface) {
            (Part::AboutTyping(_), Interface::Menus(_)) => None,
            (Part::Plain(words) | Part::AboutTyping(words), _) => Some(words.clone()),
            (Part::Advice(advice), _) => Some(advice.worded_for(interface)),
        });
        text::joined(sentences, " ")
    }
}

impl From<String> for Message {
    fn from(words: String) -> Message {
        Message(vec![Part::Plain(words)])
    }
}

impl From<&str> for Message {
    fn from(words: &str) -> Message {
        Message::from(words.to_owned())
    }
}

impl From<&String> for Message {
    fn from(words: &String) -> Message {
        Message::from(words.clone())
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Message {
        message.clone()
    }
}

/// `None` is no words at all.
impl From<Option<Advice>> for Message {
    fn from(advice: Option<Advice>) -> Message {
        advice.map(Message::from).unwrap_or_default()
    }
}

impl From<Advice> for Message {
    fn from(advice: Advice) -> Message {
        Message(vec![Part::Advice(Box::new(advice))])
    }
}

/// Several messages as one paragraph.
impl<T: Into<Message>> FromIterator<T> for Message {
    fn from_iter<I: IntoIterator<Item = T>>(messages: I) -> Message {
        messages.into_iter().fold(Message::default(), Message::and)
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.worded_for(Interface::Shell))
    }
}

impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
