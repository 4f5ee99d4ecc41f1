//! Streaming the XML parts of a zipped workbook, within the limits.

use std::io::{BufReader, Read, Seek};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};
use zip::ZipArchive;

use super::{damaged, unreadable};
use crate::error::Result;
use crate::limits;

/// Far more than one tag or one cell's text takes: a spreadsheet stops at 32,767 characters.
const PIECE_BYTES: u64 = 1_000_000;
/// Enough for the most cells that are read, each with its formula and formatting.
const TAGS: usize = 6 * limits::ROSTER_CELLS;
const DEPTH: usize = 100;

/// Names are without their namespace.
pub enum Piece<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close,
}

pub struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut sound = attributes.with_checks(false).map_while(|read| read.ok());
        let found = sound.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        let value = found.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some(value.into_owned())
    }

    pub fn is(&self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&value.as_str()))
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }
}

pub struct Archive<R> {
    zip: ZipArchive<R>,
    /// Counted as they come, since the sizes that an archive declares can be wrong.
    bytes_read: u64,
    tags_read: usize,
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(file: R) -> Result<Self> {
        let zip = ZipArchive::new(file).map_err(unreadable)?;
        let declared = zip.decompressed_size().unwrap_or_default();
        limits::check_workbook(declared.try_into().unwrap_or(u64::MAX))?;
        Ok(Archive { zip, bytes_read: 0, tags_read: 0 })
    }

    pub fn parts(&self) -> Vec<String> {
        self.zip.file_names().flatten().map(String::from).collect()
    }

    pub fn walk(&mut self, part: &str, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<()> {
        let part = self.zip.by_name(part).map_err(unreadable)?;
        let mut xml = Reader::from_reader(BufReader::new(part).take(PIECE_BYTES));
        xml.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        let mut depth = 0;
        loop {
            buffer.clear();
            xml.get_mut().set_limit(PIECE_BYTES);
            let event = xml.read_event_into(&mut buffer);
            let length = PIECE_BYTES - xml.get_ref().limit();
            if length == PIECE_BYTES {
                return Err(limits::roster_too_big("1 MB in one cell"));
            }
            self.bytes_read += length;
            limits::check_workbook(self.bytes_read)?;
            match event.map_err(unreadable)? {
                Event::Start(tag) => {
                    depth += 1;
                    self.tags_read += 1;
                    if self.tags_read > TAGS {
                        return Err(limits::roster_too_big("1,200,000 cells"));
                    }
                    visit(Piece::Open(tag.local_name().as_ref(), Tag(&tag)))?;
                }
                Event::End(_) => {
                    depth -= 1;
                    visit(Piece::Close)?;
                }
                Event::Text(text) => visit(Piece::Text(&text))?,
                Event::CData(text) => visit(Piece::Text(&text))?,
                Event::GeneralRef(name) => {
                    let written = format!("&{};", &*name);
                    self.tags_read += 1;
                    visit(Piece::Text(&escape::unescape(&written).map_err(unreadable)?))?;
                }
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(damaged()),
                _ => {}
            }
            if depth > DEPTH {
                return Err(damaged());
            }
        }
    }
}
