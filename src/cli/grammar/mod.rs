//! Reading a command line, and describing the commands: help, the manual page and Tab.

#[cfg(test)]
mod arbitrary_text_tests;
mod command_lists;
pub mod guesses;
pub mod help;
pub mod parser;
#[cfg(test)]
mod same_words_tests;
pub mod shell_completion;
