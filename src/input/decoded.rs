//! A file's or a pipe's bytes, as numbered lines of text.

use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::{limits, text};

/// How much the detector sees past the first accent. It is slow, and needs no more.
const SAMPLE_BYTES: usize = 1 << 16;

/// The usual one, an old Mac's, Word's and a phone's.
const LINE_BREAKS: [char; 4] = ['\n', '\r', '\u{b}', '\u{2028}'];

pub fn encoding_named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::input(format!("There is no encoding called {}.", text::quoted(label))).hint(
            "Try utf-8, windows-1252, windows-1250, windows-1251, macintosh, gbk or shift_jis.",
        )
    })
}

pub struct Decoded {
    content: String,
    /// Unless it was named, or is Unicode.
    guessed: Option<&'static Encoding>,
}

impl Decoded {
    pub fn read(file: impl Read, named: Option<&'static Encoding>) -> Result<Decoded> {
        let mut bytes = Vec::new();
        file.take(limits::TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if super::is_workbook(&bytes) || bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF")
        {
            return Err(Error::input(
                "This is a word processor's or a spreadsheet's own file, not plain text.",
            )
            .hint("Use Save As, and choose Plain Text (.txt)."));
        }
        limits::check_text(bytes.len())?;
        let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        // The hint makes short Western lists come out right.
        let likely = detector.guess(Some(b"us"), Utf8Detection::Allow);
        let (content, used, has_errors) = named.unwrap_or(likely).decode(&bytes);
        if has_errors || content.contains('\0') {
            return Err(Error::input(format!("This is not text in {}.", used.name()))
                .hint("Save it as plain text in UTF-8.")
                .typing_hint(
                    "Or name its encoding, such as --encoding utf-16le or --encoding windows-1252.",
                ));
        }
        let is_a_guess = named.is_none() && used.output_encoding() != UTF_8;
        Ok(Decoded { content: content.replace("\r\n", "\n"), guessed: is_a_guess.then_some(used) })
    }

    /// Those that are not blank, each with its number from 1.
    pub fn lines(&self) -> impl Iterator<Item = Result<(usize, String)>> {
        (1..)
            .zip(self.content.split(LINE_BREAKS))
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| visible(number, line))
    }

    /// The lines whose letters would be others in another encoding, if this one is a guess.
    pub fn lines_in_doubt(&self) -> impl Iterator<Item = (usize, String)> {
        let lines = self.guessed.iter().flat_map(|_| self.lines().flatten());
        lines.filter(|(_, line)| !line.is_ascii())
    }

    /// What to say about the names that a guessed encoding has spelled.
    pub fn guess(&self, mut names: Vec<String>) -> Option<Message> {
        names.sort();
        names.dedup();
        let encoding = self.guessed.filter(|_| !names.is_empty())?.name();
        let names = text::some_of(names, 30);
        let guess = format!("The file was read as {encoding}, which gives {names}.");
        let how_to_mend = "If that is misspelled, import the file with another encoding: \
                           --encoding macintosh for a Mac's file, or --encoding windows-1250 for \
                           Central Europe. If you have imported it already, `revert` first.";
        Some(Message::from(guess).and(Message::about_typing(how_to_mend)))
    }
}

/// UTF-8 lines as they come, blank ones too. It never waits for more than the line that it gives.
pub fn piped_lines(mut pipe: impl BufRead) -> impl Iterator<Item = Result<(usize, String)>> {
    let mut total = 0;
    (1..).map_while(move |number| {
        let mut bytes = Vec::new();
        let read = pipe.by_ref().take(limits::LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes);
        let line = String::from_utf8_lossy(&bytes);
        let line = visible(number, line.trim_end_matches(['\r', '\n']));
        total += bytes.len();
        let line = limits::check_text(total).map_err(|error| error.on_line(number)).and(line);
        Some(match read {
            Ok(0) => return None,
            Err(cause) => Err(unreadable(cause)),
            Ok(_) if line.is_ok() && (str::from_utf8(&bytes).is_err() || bytes.contains(&0)) => {
                let error = Error::input("This is not text in UTF-8.").on_line(number);
                Err(error.hint(
                    Message::from("Save it as UTF-8.")
                        .and(Advice::described("import", "reads a file in other encodings too")),
                ))
            }
            Ok(_) => line,
        })
    })
}

fn visible(number: usize, line: &str) -> Result<(usize, String)> {
    limits::check_line(line.len()).map_err(|error| error.on_line(number))?;
    Ok((number, line.replace(text::is_invisible, "")))
}

pub(super) fn unreadable(cause: io::Error) -> Error {
    Error::input(format!("The input cannot be read: {cause}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<(usize, String)>> {
        Decoded::read(bytes, None)?.lines().collect()
    }

    #[test]
    fn every_usual_encoding_and_line_ending_reads_the_same_and_only_unicode_is_no_guess() {
        let text = "José Muñoz\r\n\r\nZoë\rAna\n";
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for (bytes, is_a_guess) in [
            (text.as_bytes().to_vec(), false),
            ([b"\xef\xbb\xbf", text.as_bytes()].concat(), false),
            (marked().flat_map(u16::to_le_bytes).collect(), false),
            (marked().flat_map(u16::to_be_bytes).collect(), false),
            (encoding_rs::WINDOWS_1252.encode(text).0.into(), true),
        ] {
            let lines = [(1, "José Muñoz".into()), (3, "Zoë".into()), (4, "Ana".into())];
            assert_eq!(read(&bytes).unwrap(), lines, "{bytes:?}");
            let in_doubt = Decoded::read(&bytes[..], None).unwrap().lines_in_doubt().count();
            assert_eq!(in_doubt, if is_a_guess { 2 } else { 0 });
        }
    }

    #[test]
    fn a_file_or_a_pipe_may_have_20_mb_of_text_and_no_more() {
        let most = ("a".repeat(3999) + "\n").repeat(5000);
        for (text, fits) in [(most.clone(), true), (most + "a", false)] {
            assert_eq!(Decoded::read(text.as_bytes(), Some(UTF_8)).is_ok(), fits);
            assert_eq!(piped_lines(text.as_bytes()).all(|line| line.is_ok()), fits);
        }
    }

    #[test]
    fn a_line_may_be_4096_bytes_and_no_more() {
        for (length, fits) in [(4096, true), (4097, false)] {
            let line = "a".repeat(length) + "\r\n";
            assert_eq!(read(line.as_bytes()).is_ok(), fits);
            assert_eq!(piped_lines(line.as_bytes()).all(|line| line.is_ok()), fits);
        }
    }
}
