//! A result as it is typed: `Ruby 104, Theo 67 --winner Ruby`, with or without its commas.

use super::entry::Word;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::text::is_number;
use crate::{names, text};

/// Comes before each winner's name, in the stored entry too.
pub const WINNER: &str = "--winner";

/// Stands in place of the score of a child who did not play.
pub const DID_NOT_PLAY: &str = "-";

/// The words of one name, or the player that a stored entry has in their place.
pub type Named = Vec<Word>;

/// Those joined by `and`, and the score written after them.
#[derive(Debug, Default, PartialEq)]
pub struct Side {
    pub names: Vec<Named>,
    pub score: Option<u32>,
    /// Whether a dash is written in place of the score.
    pub is_absent: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Scoreline {
    pub sides: Vec<Side>,
    pub winners: Vec<Named>,
}

#[derive(Clone, PartialEq)]
enum Token {
    Part(Word),
    Number(String),
    Dash,
    And,
    Comma,
    Winner,
}

/// A dash of any length, by itself.
pub fn is_a_dash(word: &str) -> bool {
    word.chars().map(text::straighten).eq(DID_NOT_PLAY.chars())
}

/// Whether a word joins two partners.
pub fn is_and(word: &str) -> bool {
    word.eq_ignore_ascii_case("and") || word == "&"
}

/// Whether a word is a score, or stands in place of one.
pub fn is_a_score(word: &str) -> bool {
    is_number(word) || is_a_dash(word)
}

fn token(word: &str) -> Token {
    match word.to_lowercase().as_str() {
        WINNER => Token::Winner,
        _ if is_and(word) => Token::And,
        _ if is_a_dash(word) => Token::Dash,
        _ if names::is_versus(word) => Token::Comma,
        _ if is_number(word) => Token::Number(word.to_owned()),
        _ => Token::Part(Word::Text(word.to_owned())),
    }
}

fn tokens(words: &[Word]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for word in words {
        let Word::Text(text) = word else {
            tokens.push(Token::Part(word.clone()));
            continue;
        };
        // No name has a comma, so quotes with one inside are round the whole list.
        let is_a_list = text.trim_end_matches(names::COMMAS).contains(names::COMMAS);
        for (place, piece) in text.split(names::COMMAS).enumerate() {
            if place > 0 {
                tokens.push(Token::Comma);
            }
            if is_a_list {
                tokens.extend(piece.replace(':', " ").split_whitespace().map(token));
            } else {
                // No name has a colon either, so `Ana:104` is a name and its score.
                let parts = piece.split(':').map(str::trim);
                tokens.extend(parts.filter(|part| !part.is_empty()).map(token));
            }
        }
    }
    tokens
}

/// Splits `"Ruby 104" "Theo 67"`. With a score or a winner anywhere, `"Emma 2"` is a name.
fn with_quoted_scores(tokens: Vec<Token>) -> Vec<Token> {
    let mut split = Vec::new();
    for each in &tokens {
        match each {
            Token::Comma => split.push(Token::Comma),
            Token::Part(Word::Text(text)) if text.rsplit(' ').next().is_some_and(is_a_score) => {
                split.extend(text.split_whitespace().map(token));
            }
            _ => return tokens,
        }
    }
    split
}

/// In `Ana - 104`, the dash only leads to the score.
fn without_leading_dashes(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept = Vec::new();
    for token in tokens {
        if matches!(token, Token::Number(_)) && kept.last() == Some(&Token::Dash) {
            kept.pop();
        }
        kept.push(token);
    }
    kept
}

fn name_of(tokens: &[Token]) -> Named {
    let word = |token: &Token| match token {
        Token::Part(word) => Some(word.clone()),
        Token::Number(digits) => Some(Word::Text(digits.clone())),
        Token::Dash | Token::And | Token::Comma | Token::Winner => None,
    };
    tokens.iter().filter_map(word).collect()
}

fn names_in(tokens: &[Token]) -> impl Iterator<Item = Named> {
    let names = tokens.split(|token| !matches!(token, Token::Part(_) | Token::Number(_)));
    names.filter(|name| !name.is_empty()).map(name_of)
}

fn side(tokens: &[Token]) -> Result<Side> {
    let (written, before) = match tokens.split_last() {
        Some((Token::Number(digits), before)) => (digits.as_str(), before),
        Some((Token::Dash, before)) => (DID_NOT_PLAY, before),
        _ => return Ok(Side { names: names_in(tokens).collect(), ..Side::default() }),
    };
    let names: Vec<Named> = names_in(before).collect();
    let fault = match written.parse() {
        _ if names.is_empty() => "has no name before it",
        _ if written == DID_NOT_PLAY => return Ok(Side { names, score: None, is_absent: true }),
        Ok(score @ ..10_000) => return Ok(Side { names, score: Some(score), is_absent: false }),
        _ => "is too large for a score",
    };
    Err(Error::input(format!("{} {fault}.", text::quoted(written))).typing_hint(Scoreline::HOW))
}

impl Scoreline {
    pub const HOW: &str = "Type each name and then its score, as in `Ruby 104, Theo 67`, or give \
                           no scores and add --winner NAME.";

    pub fn read(words: &[Word]) -> Result<Scoreline> {
        let tokens = without_leading_dashes(with_quoted_scores(tokens(words)));
        let flags_start = tokens.iter().position(|token| *token == Token::Winner);
        let (listed, flags) = tokens.split_at(flags_start.unwrap_or(tokens.len()));
        // A number ends a side, unless its score follows it, as in `Emma 2 14`.
        let goes_on = |token: &Token, next: &Token| match (token, next) {
            (Token::Comma | Token::Dash, _) | (_, Token::Comma) => false,
            (Token::Number(_), next) => matches!(next, Token::Number(_) | Token::Dash),
            _ => true,
        };
        let mut sides: Vec<Side> = listed.chunk_by(goes_on).map(side).collect::<Result<_>>()?;
        sides.retain(|side| !side.names.is_empty());
        let winners = names_in(flags).collect();
        let line = Scoreline { sides, winners };
        let unscored = line.sides.iter().find(|side| side.score.is_none() && !side.is_absent);
        if let Some(side) = unscored.filter(|_| line.has_scores()) {
            let name = text::quoted(&as_typed(&side.names[0]));
            return Err(Error::input(format!("{name} has no score."))
                .hint("For a child who did not play, type - in place of the score.")
                .and_hint(Message::about_typing(Scoreline::HOW)));
        }
        Ok(line)
    }

    pub fn has_scores(&self) -> bool {
        self.sides.iter().any(|side| side.score.is_some())
    }
}

pub fn as_typed(name: &[Word]) -> String {
    text::joined(name.iter().filter_map(Word::as_text), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(words: &[&str]) -> Result<String> {
        let words: Vec<Word> = words.iter().map(|word| Word::Text(word.to_string())).collect();
        let sides = Scoreline::read(&words)?.sides.into_iter().map(|side| {
            let names = text::joined(side.names.iter().map(|name| as_typed(name)), "+");
            format!("{names}={}", side.score.unwrap_or_default())
        });
        Ok(text::joined(sides, ";"))
    }

    #[test]
    fn commas_and_quotes_make_no_difference() {
        for words in [
            &["Mary", "Ann", "104,", "Theo", "67"][..],
            &["Mary", "Ann", "104", "Theo", "67"],
            &["Mary Ann", "104", "and", "Theo", "67"],
            &["Mary", "Ann", "104,Theo", "67,"],
            &["Mary Ann 104, Theo 67"],
            &["Mary Ann 104", "Theo 67"],
        ] {
            assert_eq!(read(words).unwrap(), "Mary Ann=104;Theo=67", "{words:?}");
        }
    }

    #[test]
    fn partners_share_a_score_and_a_name_may_end_in_a_number() {
        let words = ["Mia", "and", "Emma", "2", "5", "vs", "Wyatt", "&", "Yara", "3"];
        assert_eq!(read(&words).unwrap(), "Mia+Emma 2=5;Wyatt+Yara=3");
    }

    #[test]
    fn a_missing_score_or_name_is_refused() {
        for words in
            [&["Ruby", "104,", "Theo"][..], &["104,", "Theo", "6"], &["Ruby", "99999999999"]]
        {
            assert!(read(words).is_err(), "{words:?}");
        }
    }
}
