//! The camp's name on a page.

use super::{Csv, Document, View};

/// A view with the camp's name at the head of its pages.
pub struct WithCampName<'a> {
    pub camp: Option<String>,
    pub view: &'a dyn View,
}

impl View for WithCampName<'_> {
    fn document(&self, width: usize) -> Document {
        Document {
            camp: self.camp.clone(),
            ..self.view.document(width)
        }
    }

    fn json(&self) -> serde_json::Value {
        self.view.json()
    }

    fn csv(&self) -> Option<Csv> {
        self.view.csv()
    }

    fn transcript(&self) -> Option<String> {
        self.view.transcript()
    }
}
