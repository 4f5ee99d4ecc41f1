//! `-o wall.pdf` and `--open`, with a shell script standing in for the browser.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use crate::camp::{Camp, says};

/// Keeps its arguments and its page, and then does as it is told with `$pdf`.
fn with_a_browser(then: &str) -> Camp {
    let mut camp = Camp::after("result pig Ana 104, Ben 67");
    camp.write(
        "browser",
        format!(
            r#"#!/bin/sh
printf '%s\n' "$@" > arguments
for page; do case "$page" in --print-to-pdf=*) pdf="${{page#*=}}";; esac; done
cp "$page" seen.html
ls -ld "${{page%/*}}" > mode
{then}
"#
        ),
    );
    fs::set_permissions(camp.path("browser"), Permissions::from_mode(0o755)).unwrap();
    camp.set("SCOREPAD_BROWSER", camp.path("browser").display());
    camp.set("HOME", camp.path("").display());
    camp.set("TMPDIR", camp.path("").display());
    camp
}

fn text(camp: &Camp, file: &str) -> String {
    String::from_utf8(camp.read(file)).unwrap()
}

#[test]
fn the_browser_prints_a_private_page_with_a_profile_of_its_own() {
    let camp = with_a_browser(r#"printf '%%PDF-1.4 page %%%%EOF\n' > "$pdf""#);
    assert_eq!(camp.json("report --wall -o wall.PDF")["wrote"], "wall.PDF");
    assert_eq!(text(&camp, "wall.PDF"), "%PDF-1.4 page %%EOF\n");
    says(&text(&camp, "seen.html"), "Scored 67 points");
    assert!(text(&camp, "mode").starts_with("drwx------"));
    let arguments = text(&camp, "arguments");
    let folder = camp.path("scorepad-pages");
    says(&arguments, &format!("--user-data-dir={}/", folder.display()));
    says(&arguments, "--headless");
    says(&arguments, "--disable-background-networking");
    let is_root = camp.store().metadata().unwrap().uid() == 0;
    assert_eq!(arguments.contains("--no-sandbox"), is_root);
    assert!(!folder.exists());
}

#[test]
fn a_pdf_is_written_whole_or_not_at_all() {
    for failure in [r#"printf '%%PDF-1.4 half' > "$pdf"; exit 1"#, "exit 1"] {
        let camp = with_a_browser(failure);
        camp.write("wall.pdf", "last week's");
        says(&camp.fails(2, "summary -o wall.pdf"), "did not print the page");
        assert_eq!(text(&camp, "wall.pdf"), "last week's");
        assert!(!camp.path("scorepad-pages").exists());
    }
}

#[test]
fn a_browser_that_fails_once_is_tried_again() {
    let camp = with_a_browser(
        r#"[ -e tried ] || { touch tried; exit 1; }; printf '%%PDF-1.4 page %%%%EOF' > "$pdf""#,
    );
    camp.ok("summary -o wall.pdf");
    assert_eq!(text(&camp, "wall.pdf"), "%PDF-1.4 page %%EOF");
    assert!(!camp.path("scorepad-pages").exists());
}

#[test]
fn a_browser_that_fails_twice_is_quoted() {
    let camp = with_a_browser(r"echo try >> tries; printf 'Out of \033[2Jmemory\n\n' >&2; exit 7");
    let error = camp.fails(2, "summary -o wall.pdf");
    says(&error, "did not print the page (exit status: 7). scorepad tried twice.");
    says(&error, "The browser said: \"Out of memory\"");
    assert!(!error.contains('\x1b'));
    assert_eq!(text(&camp, "tries"), "try\ntry\n");
    says(&with_a_browser("exit 1").fails(2, "summary -o wall.pdf"), "gave no message");
    for script in [
        "[ -e tried ] || echo No display; touch tried; exit 1",
        "echo FATAL: No display >&2; seq 100 >&2; exit 1",
    ] {
        says(&with_a_browser(script).fails(2, "summary -o wall.pdf"), "No display\"");
    }
}

#[test]
fn with_no_browser_the_advice_is_to_print_from_one() {
    let mut camp = with_a_browser("");
    camp.set("SCOREPAD_BROWSER", camp.path("missing").display());
    says(&camp.fails(2, "summary -o wall.pdf"), "Save as PDF");
    says(&camp.fails(2, "history -o wall.pdf --format csv"), "Leave out --format");
    if cfg!(target_os = "linux") {
        camp.set("SCOREPAD_BROWSER", "");
        camp.set("PATH", camp.path("").display());
        let error = camp.fails(2, "summary -o wall.pdf");
        says(&error, "found none");
        says(&error, "Save as PDF");
    }
    assert!(!camp.path("wall.pdf").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn an_opened_page_is_private_in_plain_sight_and_cleared_later() {
    use std::time::{Duration, SystemTime};

    let mut camp = with_a_browser("");
    // With nothing on the path, no real browser opens.
    camp.set("PATH", camp.path("").display());
    let open = || {
        let said = camp.ok("summary --open").replace('\n', "");
        let folders =
            fs::read_dir(camp.path("scorepad-pages")).unwrap().map(|entry| entry.unwrap().path());
        let named: Vec<_> = folders
            .filter(|folder| said.contains(folder.file_name().unwrap().to_str().unwrap()))
            .collect();
        assert!(named[0].join("scorepad.html").is_file());
        named[0].clone()
    };
    let old = open();
    let recent = open();
    assert_eq!(old.metadata().unwrap().mode() & 0o777, 0o700);
    let theirs = camp.path("scorepad-pages/photos");
    fs::create_dir(&theirs).unwrap();
    for folder in [&old, &theirs] {
        let yesterday = SystemTime::now() - Duration::from_secs(86_400);
        fs::File::open(folder).unwrap().set_modified(yesterday).unwrap();
    }
    open();
    assert_eq!([old, recent, theirs].map(|folder| folder.exists()), [false, true, true]);
}
