//! What the referee says.

use crate::command_line::CommandLine;
use crate::message::Message;

/// Whether sentences are made. A replay needs only its last call, and a trial move none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Silent,
    Aloud,
    /// Aloud, and with the reasons.
    Explaining,
}

/// One step of an explanation, in words for a child.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub rule: u8,
    pub words: String,
}

/// The sentences to read aloud after a command.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// Remarks that come first, such as who is new on the roster.
    pub preface: Vec<Message>,
    pub happened: Vec<Message>,
    /// Who does what next, or how it ended.
    pub next: Message,
    /// Remarks that come last.
    pub remarks: Vec<Message>,
}

impl Call {
    pub fn new(happened: Vec<Message>, next: Message) -> Call {
        Call { happened, next, ..Call::default() }
    }

    pub fn with_preface(&self, preface: Vec<Message>) -> Call {
        Call { preface, ..self.clone() }
    }

    pub fn sentences(&self) -> impl Iterator<Item = &Message> {
        let before = self.preface.iter().chain(&self.happened);
        before.chain([&self.next]).chain(&self.remarks)
    }

    /// The preface and what happened, as one paragraph.
    pub fn news(&self) -> Message {
        self.preface.iter().chain(&self.happened).collect()
    }

    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut CommandLine> {
        let before = self.preface.iter_mut().chain(&mut self.happened);
        let all = before.chain([&mut self.next]).chain(&mut self.remarks);
        all.flat_map(Message::commands_mut)
    }
}

/// Its sentences, as one paragraph.
impl std::fmt::Display for Call {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&crate::text::joined(self.sentences(), " "))
    }
}
