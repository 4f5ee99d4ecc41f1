//! What the referee says.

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
    pub preface: Vec<String>,
    pub happened: Vec<String>,
    /// Who does what next, or how it ended.
    pub next: String,
    /// Remarks that come last.
    pub remarks: Vec<String>,
}

impl Call {
    pub fn new(happened: Vec<String>, next: String) -> Call {
        Call { happened, next, ..Call::default() }
    }

    pub fn with_preface(&self, preface: Vec<String>) -> Call {
        Call { preface, ..self.clone() }
    }

    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        let before = self.preface.iter().chain(&self.happened);
        let all = before.chain([&self.next]).chain(&self.remarks);
        all.map(String::as_str)
    }
}

/// Its sentences, as one paragraph.
impl std::fmt::Display for Call {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&crate::text::joined(self.sentences(), " "))
    }
}
