//! `new-summer`: putting one summer away, and starting the next with an empty store.

use std::path::{Path, PathBuf};

use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::store::{self, Filter};
use crate::text::counted;
use crate::ui::{Ui, Unattended, YesOrNo};

pub struct NewSummer {
    /// Where the old summer is.
    pub file: PathBuf,
    pub sessions: usize,
    pub campers: usize,
    /// The old safety copies that could not be deleted.
    pub copies_left: Vec<PathBuf>,
}

impl App {
    pub fn new_summer(&mut self, ui: &Ui, file: &Path) -> Result<NewSummer> {
        store::require_a_new_name(file)?;
        if !self.store.copies_ahead()?.is_empty() {
            let error = "A new summer deletes the safety copies, and one of them holds something \
                         that the file lacks.";
            let restore = CommandLine::new("restore").in_shell();
            return Err(Error::refused(error).hint(Advice::step(restore, "first")));
        }
        self.store.require_something_to_back_up()?;
        self.require_a_sound_store()?;
        let (sessions, campers) = self
            .store
            .read(|tx| Ok((tx.count_sessions(&Filter::default())?, tx.campers()?.len())))?;
        let question = format!(
            "This summer's {} and {} will be put away in {}. The safety copies will be deleted, \
             and scorepad will start again with only the camp's name.\nStart a new summer?",
            counted(sessions, "game"),
            counted(campers, "camper"),
            file.display()
        );
        ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;

        self.held = None;
        let copies_left = self.store.start_again_after_a_backup(file)?;
        Ok(NewSummer { file: file.to_owned(), sessions, campers, copies_left })
    }
}
