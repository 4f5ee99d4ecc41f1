//! Looking back, and printing. Whatever can be looked at can be printed.

use super::campers::{choose_group, find_child};
use super::choose::{Menu, ask, choose, is_first, until_right};
use super::file_browser::name_a_file;
use super::run::run_command;
use super::seating::{choose_game, seat_a_table, settle_house_rules, with_players};
use super::sessions::{find_open_table, find_session};
use super::step::{Item, Step, Stop};
use super::{corrections, olympics};
use crate::cli::command::Context;
use crate::clock::{Day, Span};
use crate::command_line::CommandLine;
use crate::games;

/// Asks what a page needs, and gives the command that shows it.
type Page = fn(&mut Context) -> Step<CommandLine>;

/// A label, and what `--on` calls it.
type Period = (&'static str, Option<&'static str>);

const TODAY: Period = ("Today", Some("today"));
const YESTERDAY: Period = ("Yesterday", Some("yesterday"));
const THIS_WEEK: Period = ("This week", Some("this week"));
const LAST_WEEK: Period = ("Last week", Some("last week"));
const EVER: Period = ("Every day so far", None);

pub const HISTORY: &[Item] = &[
    Item::new("One game's summary", &["summary ..."], |context, line| {
        let id = find_session(context)?;
        run_command(context, line.clone().word(id))?;
        let ways = [
            ("Back to the menu", None),
            ("Print it", Some(true)),
            ("Correct this game", Some(false)),
        ];
        if choose(context, "What next?", ways)?.ok_or(Stop::Back)? {
            return print_or_save(context, line.word(id));
        }
        corrections::menu(context, id)
    }),
    Item::new("One game's score pad, and every entry", &[], |context, _| {
        show(context, |context| Ok(CommandLine::new("log").word(find_session(context)?)))
    }),
    Item::new("The list of games", &["history"], |context, _| show(context, list_of_games)),
    Item::new("One camper's games, or only their wins", &[], |context, _| {
        show(context, campers_games)
    }),
    Item::new("The day's report", &["report"], |context, _| show(context, report)),
    Item::new("Campers' statistics", &["stats"], |context, _| show(context, statistics)),
    Item::new("One camper", &[], |context, _| {
        show(context, |context| {
            let line = CommandLine::new("stats").word(find_child(context, "Which camper?")?);
            with_a_game(context, line)
        })
    }),
    Item::new("The cabins' standings", &[], |context, _| show(context, cabins)),
    Item::new("Week by week", &[], |context, _| {
        show(context, |_| Ok(CommandLine::new("stats --by week")))
    }),
    Item::new("Day by day", &[], |context, _| {
        show(context, |context| with_a_period(context, "stats --by day", THIS_WEEK))
    }),
    Item::new("The record book", &["records ..."], |context, _| show(context, records)),
];

pub fn print(context: &mut Context, _: CommandLine) -> Step {
    let pages: [(&str, Page); 13] = [
        ("The wall page, for the children", |context| filtered(context, "report --wall", TODAY)),
        ("Certificates to take home", |context| {
            filtered(context, "report --per-camper", THIS_WEEK)
        }),
        ("One child's certificate", |context| {
            let name = find_child(context, "Whose?")?;
            Ok(with_a_period(context, "report --per-camper", THIS_WEEK)?.flag("--player", [name]))
        }),
        ("The Olympics: medals, points and brackets", |context| {
            Ok(CommandLine::new("olympics")
                .flag("--olympics", olympics::choose_an_olympics(context)?))
        }),
        ("The day's report, for counselors", report),
        ("One game's summary", |context| {
            Ok(CommandLine::new("summary").word(find_session(context)?))
        }),
        ("A score sheet, to play without the laptop", sheet),
        ("A poster that teaches a game", lesson),
        ("A game's rules", rules),
        ("The roster", roster),
        ("Campers' statistics", statistics),
        ("The cabins' standings", cabins),
        ("The record book", records),
    ];
    let mut menu = Menu::default();
    loop {
        let page = menu.choose_or_back(context, "Which page?", pages)?;
        match page(context).and_then(|line| print_or_save(context, line)) {
            Err(Stop::Back) => {}
            done => return done,
        }
    }
}

pub fn show(context: &mut Context, page: Page) -> Step {
    let line = page(context)?;
    run_command(context, line.clone())?;
    let ways = [("Back to the menu", Way::BackToTheMenu)].into_iter().chain(WAYS_TO_PRINT);
    let way = choose(context, "What next?", ways)?;
    print_by(context, line, way)
}

#[derive(Clone, Copy)]
enum Way {
    Browser,
    File { extension: &'static str },
    BackToTheMenu,
}

const WAYS_TO_PRINT: [(&str, Way); 3] = [
    ("Open it in the browser, to print", Way::Browser),
    ("Save it as a PDF", Way::File { extension: "pdf" }),
    ("Save it as a web page", Way::File { extension: "html" }),
];

pub fn print_or_save(context: &mut Context, line: CommandLine) -> Step {
    let way = choose(context, "What next?", WAYS_TO_PRINT)?;
    print_by(context, line, way)
}

fn print_by(context: &mut Context, line: CommandLine, way: Way) -> Step {
    match way {
        Way::Browser => run_command(context, line.word("--open")),
        Way::File { extension } => {
            let file = name_a_file(context, line.name(), extension)?;
            run_command(context, line.word("-o").path(&file))
        }
        Way::BackToTheMenu => Err(Stop::Back),
    }
}

/// `None` is every day.
fn period(context: &mut Context, likeliest: Period) -> Step<Option<String>> {
    let mut spans = [TODAY, YESTERDAY, THIS_WEEK, LAST_WEEK, EVER];
    spans.sort_by_key(|&span| span != likeliest);
    let spans = spans.into_iter().map(|(label, span)| (label, Some(span)));
    let another = ("Another day, or a month", None);
    if let Some(span) = choose(context, "For when?", spans.chain([another]))? {
        return Ok(span.map(String::from));
    }
    until_right(context, |context| {
        let typed = ask(context, "When, like monday, July 6 or July")?;
        Span::parse(&typed, Day::today())?;
        Ok(Some(typed))
    })
}

/// A report is of today unless it is told otherwise.
fn with_a_period(context: &mut Context, command: &str, likeliest: Period) -> Step<CommandLine> {
    let span = period(context, likeliest)?;
    let line = CommandLine::new(command);
    let needs_all = span.is_none() && command.starts_with("report");
    Ok(line.switch("--all", needs_all).flag("--on", span))
}

fn with_a_group(context: &mut Context, line: CommandLine) -> Step<CommandLine> {
    let group = choose_group(context, "For whom?", "The whole camp")?;
    Ok(line.flag("--group", group))
}

fn with_a_game(context: &mut Context, line: CommandLine) -> Step<CommandLine> {
    let games = games::ALL.iter().map(|facts| (facts.title, Some(facts.id)));
    let game = choose(context, "Of which game?", [("Every game", None)].into_iter().chain(games))?;
    Ok(line.flag("--game", game))
}

fn with_only_wins(context: &mut Context, line: CommandLine) -> Step<CommandLine> {
    let is_all = is_first(context, "Which of their games?", "All of them", "Only those they won")?;
    Ok(line.switch("--won", !is_all))
}

fn filtered(context: &mut Context, command: &str, likeliest: Period) -> Step<CommandLine> {
    let line = with_a_period(context, command, likeliest)?;
    with_a_group(context, line)
}

fn list_of_games(context: &mut Context) -> Step<CommandLine> {
    let line = filtered(context, "history", EVER)?;
    let line = with_a_game(context, line)?;
    if line.has_word("--group") { with_only_wins(context, line) } else { Ok(line) }
}

fn campers_games(context: &mut Context) -> Step<CommandLine> {
    let name = find_child(context, "Which camper?")?;
    let line = with_a_period(context, "history --all", EVER)?.flag("--player", [name]);
    let line = with_a_game(context, line)?;
    with_only_wins(context, line)
}

fn report(context: &mut Context) -> Step<CommandLine> {
    filtered(context, "report", TODAY)
}

fn statistics(context: &mut Context) -> Step<CommandLine> {
    let line = filtered(context, "stats", EVER)?;
    with_a_game(context, line)
}

fn cabins(context: &mut Context) -> Step<CommandLine> {
    with_a_period(context, "stats --by group", THIS_WEEK)
}

fn records(context: &mut Context) -> Step<CommandLine> {
    let line = filtered(context, "records", EVER)?;
    with_a_game(context, line)
}

pub fn roster(context: &mut Context) -> Step<CommandLine> {
    with_a_group(context, CommandLine::new("players"))
}

pub fn rules(context: &mut Context) -> Step<CommandLine> {
    Ok(CommandLine::new("rules").word(choose_game(context)?.id))
}

pub fn lesson(context: &mut Context) -> Step<CommandLine> {
    Ok(CommandLine::new("teach").word(choose_game(context)?.id))
}

fn sheet(context: &mut Context) -> Step<CommandLine> {
    enum Names {
        Blank,
        Chosen,
        OfATable,
    }
    let kinds = [
        ("A blank one", Names::Blank),
        ("With the players' names", Names::Chosen),
        ("For a table that is open", Names::OfATable),
    ];
    let line = CommandLine::new("sheet");
    let names = choose(context, "What kind of sheet?", kinds)?;
    Ok(match names {
        Names::OfATable => line.flag("--session", [find_open_table(context)?.id]),
        Names::Blank => line.word(choose_game(context)?.id),
        Names::Chosen => {
            let game = choose_game(context)?;
            let names = seat_a_table(context, game)?;
            let ((), rules) =
                settle_house_rules(context, game, names.len(), &[("Make the sheet", ())])?;
            with_players(context, line.word(game.id), &names)?.flag("--rule", rules)
        }
    })
}
