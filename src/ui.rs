//! The counselor, as one command sees them: the flags that they gave, and what they have answered.
//!
//! Nobody may be kept waiting inside a transaction. So a question that has no answer yet stops the
//! command as an error, and `Context::answering` asks it and runs the command again. An answer
//! holds only for the same words, so if another terminal changes the facts meanwhile, we ask anew.

use crate::advice::Interface;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::question::{Answers, Question, Reply};

/// The default has nobody there, and no flags.
#[derive(Clone, Default)]
pub struct Ui {
    pub is_someone_there: bool,
    pub interface: Interface,
    /// `--yes`, which answers [`Ui::confirm`].
    pub assumes_yes: bool,
    /// `--exact`: each name is a whole name, never a first name or a nickname.
    pub names_are_whole: bool,
    /// The menus have already asked whether the new names are new children.
    pub has_confirmed_newcomers: bool,
    /// The menus show what a correction would change, and ask first.
    pub confirms_corrections: bool,
    /// The prompt asks before `end` or `abandon`, since a slip is easy there.
    pub confirms_stopping: bool,
    pub replies: Vec<(Question, Reply)>,
}

/// A question that takes yes or no.
pub struct YesOrNo {
    text: String,
    enter_means_yes: bool,
    /// What the command fails with, if the counselor stops it here.
    stopped: Error,
}

impl YesOrNo {
    /// Enter means no.
    pub fn new(text: impl Into<String>) -> YesOrNo {
        YesOrNo {
            text: text.into(),
            enter_means_yes: false,
            stopped: Error::declined("Nothing was changed."),
        }
    }

    pub fn enter_means_yes(self, enter_means_yes: bool) -> YesOrNo {
        YesOrNo { enter_means_yes, ..self }
    }

    pub fn if_stopped(self, message: &str) -> YesOrNo {
        YesOrNo { stopped: Error::declined(message), ..self }
    }

    /// Adds a hint to what [`YesOrNo::if_stopped`] says.
    pub fn hint(self, hint: impl Into<Message>) -> YesOrNo {
        YesOrNo { stopped: self.stopped.hint(hint), ..self }
    }
}

/// What [`Ui::confirm`] does when nobody is there to ask.
#[derive(Clone, Copy)]
pub enum Unattended {
    GoAhead,
    /// Refuse, unless `--yes` was given.
    Refuse,
}

impl Ui {
    /// Asks for permission to go on. Anything but yes stops the command.
    pub fn confirm(&self, question: YesOrNo, unattended: Unattended) -> Result<()> {
        if self.assumes_yes {
            return Ok(());
        }
        match (self.yes_or_no(&question)?, unattended) {
            (Some(Reply::Yes), _) | (None, Unattended::GoAhead) => Ok(()),
            (Some(_), _) => Err(question.stopped),
            (None, Unattended::Refuse) => {
                let error = Error::refused(format!("{} Nothing was changed.", question.text));
                Err(error.hint(Message::about_typing("Add --yes to go ahead.")))
            }
        }
    }

    /// Asks something that only the counselor knows, so `--yes` is no answer. Gives `None` if
    /// nobody is there. Backing out stops the command.
    pub fn ask(&self, question: YesOrNo) -> Result<Option<bool>> {
        match self.yes_or_no(&question)? {
            Some(Reply::BackedOut) => Err(question.stopped),
            Some(reply) => Ok(Some(reply == Reply::Yes)),
            None => Ok(None),
        }
    }

    /// Asks which of several things is meant. Each comes after its label. If nobody is there, the
    /// command is refused, and `hint` says what to type for each.
    pub fn choose<T>(
        &self,
        text: &str,
        choices: Vec<(String, T)>,
        hint: impl Into<Message>,
    ) -> Result<T> {
        let (labels, mut values): (Vec<String>, Vec<T>) = choices.into_iter().unzip();
        match self.reply_to(Question { text: text.to_owned(), answers: Answers::OneOf(labels) })? {
            Some(Reply::Chose(place)) => Ok(values.swap_remove(place)),
            Some(_) => Err(Error::declined("Nothing was chosen, so nothing was changed.")),
            None => Err(Error::input(text).hint(hint)),
        }
    }

    /// Offers a choice that a rule can make instead. Gives `None` if nobody is there, or with
    /// `--yes`. Backing out stops the command.
    pub fn offer<T>(&self, text: &str, choices: Vec<(String, T)>) -> Result<Option<T>> {
        if self.assumes_yes || !self.is_someone_there {
            return Ok(None);
        }
        self.choose(text, choices, Message::default()).map(Some)
    }

    /// The same, for a job that must not ask.
    pub fn with_nobody_there(&self) -> Ui {
        Ui { is_someone_there: false, ..self.clone() }
    }

    /// A name, quoted so that it can be typed here.
    pub fn quote(&self, name: &str) -> String {
        self.interface.reader().quote(name)
    }

    /// The same, for one line of a transcript, which may have an `--exact` of its own.
    pub fn for_a_line(&self, has_exact_flag: bool) -> Ui {
        Ui { names_are_whole: self.names_are_whole || has_exact_flag, ..self.clone() }
    }

    fn yes_or_no(&self, question: &YesOrNo) -> Result<Option<Reply>> {
        let answers = Answers::YesOrNo { enter_means_yes: question.enter_means_yes };
        self.reply_to(Question { text: question.text.clone(), answers })
    }

    fn reply_to(&self, question: Question) -> Result<Option<Reply>> {
        if !self.is_someone_there {
            return Ok(None);
        }
        match self.replies.iter().find(|(asked, _)| *asked == question) {
            Some((_, reply)) => Ok(Some(*reply)),
            None => Err(Error::unanswered(question)),
        }
    }
}
