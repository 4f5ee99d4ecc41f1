//! A question for the counselor, and the reply. `ui.rs` says how one comes to be asked.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The last line is the question itself. Any lines before it are said first.
    pub text: String,
    pub answers: Answers,
}

/// The answers that a question takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    YesOrNo {
        enter_means_yes: bool,
    },
    /// Enter chooses none of them.
    OneOf(Vec<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Yes,
    No,
    /// The place of an option.
    Chose(usize),
    /// Esc, Ctrl-C or Ctrl-D.
    BackedOut,
}
