//! Workbooks of several sheets, as xlsx and as ods.

use std::io::{Cursor, Write};

use super::{outcome, passed_over, roster};

/// Each sheet's name and rows, with `|` between rows, `,` between cells and `~` before a hidden row.
type Sheets<'a> = &'a [(&'a str, &'a str)];

fn zipped(parts: Vec<(String, String)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xml_rows(rows: &str, tag: &str, hidden: &str, cell: impl Fn(&str) -> String) -> String {
    let row = |row: &str| {
        let cells: String = row.trim_start_matches('~').split(',').map(&cell).collect();
        format!("<{tag} {}>{cells}</{tag}>", if row.starts_with('~') { hidden } else { "" })
    };
    rows.split('|').map(row).collect()
}

fn xlsx(sheets: Sheets) -> Vec<u8> {
    let mut index = String::new();
    let mut links = String::new();
    let mut parts = Vec::new();
    for (id, (name, rows)) in sheets.iter().enumerate() {
        index += &format!(r#"<x:sheet name="{name}" r:id="{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="{id}" Type="/worksheet" Target="/xl/worksheets/{id}.xml"/>"#
        );
        let cell = |text: &str| {
            format!(
                r#"<c t="inlineStr"><f>A1</f><is><r><t>{text}</t></r><rPh><t>x</t></rPh></is></c>"#
            )
        };
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                xml_rows(rows, "row", r#"hidden="1""#, cell)
            ),
        ));
    }
    parts.push(("xl/workbook.xml".into(), format!("<workbook>{index}</workbook>")));
    parts.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    parts.push(("_rels/.rels".into(), r#"<Relationships><Relationship Type="/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.into()));
    zipped(parts)
}

fn ods(sheets: Sheets) -> Vec<u8> {
    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><office:annotation><text:p>x</text:p></office:annotation>\
             <text:p>{}</text:p><draw:frame><text:p>Ask Pat</text:p></draw:frame></table:table-cell>",
            text.replace(' ', "<text:s/>")
        )
    };
    let table = |(name, rows): &(&str, &str)| {
        let rows = xml_rows(rows, "table:table-row", r#"table:visibility="collapse""#, cell);
        format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
    };
    zipped(vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), String::new()),
        ("content.xml".into(), sheets.iter().map(table).collect()),
    ])
}

#[test]
fn the_sheets_with_campers_are_found() {
    let cabins = "Ana Silva/Otters; Kofi O'Neil/Far Shore";
    let table = "Name,Cabin|Ana Silva,Otters|Kofi O&apos;Neil,Far Shore";
    let cases: [(Sheets, &str, &str); 9] = [
        (&[("Otters", "Ana Silva"), ("Far Shore", "Kofi O&#39;Neil")], "", cabins),
        (
            &[
                ("Notes", "Bring Towels"),
                ("Otters", "First,Last|Ana,Silva"),
                ("Far Shore", "Kofi O'Neil"),
                ("Staff", "Name|Pat Quill"),
            ],
            "",
            cabins,
        ),
        (
            &[
                ("Campers", table),
                ("Waitlist", "Name,Cabin|Uma Voss,Otters"),
                ("Extras", "Bug Spray"),
            ],
            "",
            cabins,
        ),
        (&[("Sheet1", table), ("Sheet2", "Otters|Far Shore"), ("Sheet3", "")], "", cabins),
        (
            &[
                ("Girls", "Name,Cabin|Ana Silva,Otters"),
                ("Boys", "Name,Cabin|Kofi O'Neil,Far Shore"),
            ],
            "",
            cabins,
        ),
        (&[("Week 1", table), ("Week 2", "Name|Uma Voss")], "", "--sheet"),
        (&[("Alphabetical", table), ("Sorted", table)], "", "--sheet"),
        (&[("Staff", table), ("Other", "Name|Uma Voss")], "--sheet staff", cabins),
        (&[("List", table)], "--sheet Campers", "--sheet"),
    ];
    for (sheets, flags, wanted) in cases {
        for workbook in [xlsx(sheets), ods(sheets)] {
            let read = outcome(workbook, flags);
            assert!(
                read == wanted || (wanted == "--sheet" && read.contains(wanted)),
                "{sheets:?}: {read}"
            );
        }
    }
}

#[test]
fn a_hidden_row_is_passed_over_and_still_gives_its_cabin() {
    let sheets: Sheets = &[("List", "Cabin,Name|Otters,Ana|,Ben|~Bears,Wes|,Cy"), ("Staff", "Pat")];
    for workbook in [xlsx(sheets), ods(sheets)] {
        assert_eq!(outcome(&workbook, ""), "Ana/Otters; Ben/Otters; Cy/Bears");
        let roster = roster(&workbook, "").unwrap();
        assert_eq!(passed_over(&roster), [(4, "hidden row"), (1, "staff")]);
        assert_eq!(roster.passed_over[1].sheet.as_deref(), Some("Staff"));
        assert_eq!(roster.skipped_rows, [4]);
    }
}
