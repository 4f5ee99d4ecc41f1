//! The camp's name.

use crate::app::App;
use crate::error::{Error, Result};
use crate::{limits, text};

impl App {
    pub fn camp_name(&mut self) -> Result<Option<String>> {
        self.store.read(|tx| tx.camp_name())
    }

    /// Gives the name as it was stored.
    pub fn name_the_camp(&mut self, typed: Option<&str>) -> Result<Option<String>> {
        let name = typed.map(|typed| text::single_spaced(&text::printable(typed)));
        if let Some(name) = &name
            && !(1..=limits::NAME_CHARS).contains(&name.chars().count())
        {
            return Err(Error::input("A camp's name has 1 to 60 characters.")
                .typing_hint("For example: `camp Camp Wildwood`"));
        }
        self.store.operate("camp", |tx| tx.name_the_camp(name.clone()))?;
        Ok(name)
    }
}
