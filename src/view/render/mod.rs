//! Turning a document into text or HTML, and rows into CSV or JSON. Nothing here knows a command.

pub mod art;
pub mod csv;
pub mod document;
pub mod html;
pub mod html_parts;
pub mod json;
pub mod race_chart;
pub mod score_form;
pub mod svg;
pub mod terminal;
pub mod text_drawing;
pub mod text_table;
pub mod type_size;
