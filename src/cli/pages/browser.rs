//! Printing a page to PDF through a browser that is installed.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::temp_folder;
use crate::error::{Error, Result};
use crate::text;

const VARIABLE: &str = "SCOREPAD_BROWSER";
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A browser that ends by itself leaves no files open in the folder that is then deleted.
const TIME_TO_END: Duration = Duration::from_secs(1);
const ADVICE: &str =
    "Use --open (or -o wall.html and open that), then choose Print and Save as PDF.";

const LOG: &str = "messages.txt";
const LINES_QUOTED: usize = 3;
const LONGEST_LINE: usize = 300;

const FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--no-pdf-header-footer",
    // On Windows it otherwise keeps its messages to itself.
    "--enable-logging=stderr",
    // What versions before 111 call it.
    "--print-to-pdf-no-header",
    // A new profile would otherwise ask for the keychain's password.
    "--use-mock-keychain",
    "--password-store=basic",
    // The page needs no network, and the children's names are on it.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

const ON_THE_PATH: &[&str] = &[
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "msedge",
];

const ON_WINDOWS: &[&str] = &[
    r"Google\Chrome\Application\chrome.exe",
    r"Microsoft\Edge\Application\msedge.exe",
    r"Chromium\Application\chrome.exe",
];

const ON_A_MAC: &[&str] = &[
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Chromium.app/Contents/MacOS/Chromium",
];

pub struct Browser {
    program: PathBuf,
    time_limit: Duration,
}

fn usual_places() -> Vec<PathBuf> {
    let mut places = Vec::new();
    let mut add = |folders: &[PathBuf], names: &[&str], ending: &str| {
        for name in names {
            let absolute = folders.iter().filter(|folder| folder.is_absolute());
            places.extend(absolute.map(|folder| folder.join(format!("{name}{ending}"))));
        }
    };
    if cfg!(windows) {
        let roots = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];
        let roots: Vec<_> = roots.iter().filter_map(env::var_os).map(PathBuf::from).collect();
        add(&roots, ON_WINDOWS, "");
    }
    if cfg!(target_os = "macos") {
        let own = dirs::home_dir().unwrap_or_default().join("Applications");
        add(&["/Applications".into(), own], ON_A_MAC, "");
    }
    let path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    add(&path, ON_THE_PATH, env::consts::EXE_SUFFIX);
    places
}

/// Whoever owns a folder that was just made is who we are.
#[cfg(unix)]
fn is_root(just_made: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    just_made.metadata().is_ok_and(|folder| folder.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}

fn flag(name: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(name);
    flag.push(path);
    flag
}

fn whole_pdf(path: &Path) -> Option<Vec<u8>> {
    let bytes = fs::read(path).ok()?;
    (bytes.starts_with(b"%PDF-") && bytes.trim_ascii_end().ends_with(b"%%EOF")).then_some(bytes)
}

/// Quotes the messages that are likeliest to give the cause: the fatal ones, or else the last.
fn what_it_said(messages: &str) -> String {
    let messages = console::strip_ansi_codes(messages);
    let mut lines: Vec<&str> =
        messages.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    if lines.iter().any(|line| line.contains("FATAL")) {
        lines.retain(|line| line.contains("FATAL"));
    }
    lines.dedup();
    if lines.is_empty() {
        return "The browser gave no message.".to_owned();
    }
    let last_lines = &lines[lines.len().saturating_sub(LINES_QUOTED)..];
    let shown = |line: &&str| text::shorten(&text::printable(line), LONGEST_LINE);
    format!("The browser said: \"{}\"", text::joined(last_lines.iter().map(shown), " "))
}

impl Browser {
    pub fn find() -> Result<Browser> {
        let named = env::var_os(VARIABLE).filter(|name| !name.is_empty());
        let usual = || usual_places().into_iter().find(|place| place.is_file());
        let Some(program) = named.map(PathBuf::from).or_else(usual) else {
            let error = "scorepad needs Chrome, Edge or Chromium to write a PDF, and found none.";
            let or_name_it = format!("Or set {VARIABLE} to the browser's program.");
            return Err(Error::input(error).typing_hint(ADVICE).and_hint(or_name_it));
        };
        Ok(Browser { program, time_limit: TIME_LIMIT })
    }

    /// A browser on a busy laptop can fail and then succeed, so it gets a second try.
    pub fn print(&self, html: &[u8]) -> Result<Vec<u8>> {
        let mut messages = String::new();
        self.print_once(html, &mut messages)
            .or_else(|_| self.print_once(html, &mut messages))
            .map_err(|error| error.and("scorepad tried twice.").and(&what_it_said(&messages)))
    }

    /// Each try has a new folder, since a browser that failed may have left its profile locked.
    /// Whatever the browser says is added to `messages`.
    fn print_once(&self, html: &[u8], messages: &mut String) -> Result<Vec<u8>> {
        let new_folder = temp_folder::new_folder()?;
        let printed = self.print_in(new_folder.path(), html);
        let log = fs::read(new_folder.path().join(LOG)).unwrap_or_default();
        *messages += &format!("{}\n", String::from_utf8_lossy(&log));
        temp_folder::remove(new_folder);
        printed
    }

    fn print_in(&self, new_folder: &Path, html: &[u8]) -> Result<Vec<u8>> {
        let page = new_folder.join("page.html");
        let pdf = new_folder.join("page.pdf");
        fs::write(&page, html).map_err(|cause| Error::file("write", &page, &cause))?;
        // A pipe would stay open for as long as any of the browser's processes lives.
        let log = new_folder.join(LOG);
        let open_the_log = || {
            let file = File::options().create(true).append(true).open(&log);
            file.map_err(|cause| Error::file("write", &log, &cause))
        };
        let mut command = Command::new(&self.program);
        command.args(FLAGS);
        if is_root(new_folder) {
            // It will not start its sandbox as root.
            command.arg("--no-sandbox");
        }
        let mut child = command
            .arg(flag("--user-data-dir=", &new_folder.join("profile")))
            .arg(flag("--print-to-pdf=", &pdf))
            .arg(&page)
            .stdin(Stdio::null())
            .stdout(open_the_log()?)
            .stderr(open_the_log()?)
            .spawn()
            .map_err(|cause| self.failure(&format!("could not be started: {cause}")))?;
        let printed = self.watch(&pdf, &mut child);
        child.kill().ok();
        child.wait().ok();
        printed
    }

    /// Goes by the file. On a Mac, Chrome may write it and never end, and Edge may hand the page to
    /// another process and end at once.
    fn watch(&self, pdf: &Path, child: &mut Child) -> Result<Vec<u8>> {
        let started = Instant::now();
        let mut whole_since = None;
        loop {
            let ending = child.try_wait().ok().flatten();
            let waited = started.elapsed();
            match (whole_pdf(pdf), ending) {
                (Some(bytes), _)
                    if ending.is_some()
                        || whole_since.get_or_insert_with(Instant::now).elapsed() > TIME_TO_END =>
                {
                    return Ok(bytes);
                }
                (None, Some(ending)) if !ending.success() || waited > self.time_limit / 3 => {
                    return Err(self.failure(&format!("did not print the page ({ending})")));
                }
                (None, None) if waited > self.time_limit => {
                    let seconds = self.time_limit.as_secs();
                    return Err(self.failure(&format!("was stopped after {seconds} seconds")));
                }
                _ => thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    fn failure(&self, what: &str) -> Error {
        let program = self.program.display();
        Error::input(format!("No PDF was written, because {program} {what}.")).typing_hint(ADVICE)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_file_counts_whatever_the_process_does() {
        let write = "printf '%%PDF-1' >$0; sleep .1; echo %%EOF >>$0";
        for (script, outcome) in [
            (format!("{write}; exec sleep 600"), Ok(12)),
            (format!("({write}) &"), Ok(12)),
            ("exit 1".into(), Err("did not print")),
            ("printf '%%PDF-1 half' >$0".into(), Err("did not print")),
            ("exec sleep 600".into(), Err("was stopped")),
        ] {
            let time_limit = Duration::from_millis(if outcome.is_ok() { 60_000 } else { 500 });
            let browser = Browser { program: "sh".into(), time_limit };
            let pdf = tempfile::NamedTempFile::new().unwrap();
            let mut child =
                Command::new("sh").args(["-c", &script]).arg(pdf.path()).spawn().unwrap();
            let watched = browser.watch(pdf.path(), &mut child);
            child.kill().ok();
            child.wait().unwrap();
            match outcome {
                Ok(length) => assert_eq!(watched.unwrap().len(), length),
                Err(reason) => assert!(watched.unwrap_err().message.contains(reason)),
            }
        }
    }
}
