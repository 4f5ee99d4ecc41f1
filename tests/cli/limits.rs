//! Every limit is refused with a message that states it.

use std::io::Write;

use crate::camp::{Camp, says};

#[test]
fn two_hundred_players() {
    let camp = Camp::new();
    let names = (0..200).map(|kid| format!("Kid{kid} ")).collect::<String>();
    says(&camp.fails(1, &format!("new pig {names} Extra")), "200 players");
    camp.ok(&format!("new pig {names}"));
    says(&camp.fails(1, "join Extra"), "200 players");
}

#[test]
fn ten_thousand_entries_and_then_only_the_end() {
    let camp = Camp::new();
    camp.write("long.txt", format!("new pig Ana Ben\n{}", "12\n".repeat(10_001)));
    says(&camp.fails(1, "import long.txt"), "Line 10002: A session holds at most 10,000 entries.");
    camp.write("long.txt", format!("new pig Ana Ben\n{}", "12\n".repeat(10_000)));
    camp.ok("import long.txt");
    says(&camp.fails(1, "roll 1 2 --session 1"), "10,000 entries");
    says(&camp.fails(1, "fix 1 --insert skip --session 1"), "10,000 entries");
    assert_eq!(camp.json("end --session 1")["entries"], 10_001);
}

#[cfg(target_os = "linux")]
#[test]
fn entries_are_counted_however_many_are_on_a_line() {
    let camp = Camp::new();
    camp.write(
        "long.txt",
        format!("new pig Ana Ben\n{}", ("12 ".repeat(1000) + "\n").repeat(6000)),
    );
    let mut shell = camp.program("sh");
    let script = "ulimit -v 400000; \"$0\" import long.txt";
    let ran =
        crate::camp::Ran::from(shell.args(["-c", script, crate::camp::BINARY]).output().unwrap());
    assert_eq!(ran.code, Some(1), "{ran:?}");
    says(&ran.err, "10,000 entries");
}

#[test]
fn sixty_characters_a_name_and_4096_bytes_a_line() {
    let camp = Camp::new();
    says(&camp.fails(2, &format!("new pig Ana {}", "é".repeat(61))), "60 characters");
    camp.ok(&format!("new pig Ana {}", "é".repeat(60)));
    says(&camp.fails(2, &format!("note {}", "a".repeat(4096))), "4,096 bytes");
}

#[test]
fn twenty_megabytes_of_text_and_a_hundred_of_workbook_even_when_packed() {
    let camp = Camp::new();
    std::fs::File::create(camp.path("huge.txt")).unwrap().set_len(100_000_001).unwrap();
    let mut workbook =
        zip::ZipWriter::new(std::fs::File::create(camp.path("packed.xlsx")).unwrap());
    workbook
        .start_file(
            "xl/sharedStrings.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    (0..101).for_each(|_| workbook.write_all(&[b' '; 1_000_000]).unwrap());
    workbook.finish().unwrap();
    for command in ["import huge.txt", "players import huge.txt"] {
        says(&camp.fails(2, command), "20 MB");
    }
    says(&camp.fails(2, "players import packed.xlsx"), "100 MB");
}

/// The address space is capped, so holding all of the input would be a crash.
#[cfg(target_os = "linux")]
#[test]
fn an_endless_input_is_refused_in_little_memory() {
    let camp = Camp::after("new pig Ana Ben");
    for (pipeline, limit) in [
        ("\"$0\" import /dev/zero", "4,096 bytes"),
        ("\"$0\" players import /dev/zero", "4,096 bytes"),
        ("\"$0\" play </dev/zero", "4,096 bytes"),
        ("yes '# nothing' | \"$0\" import -", "20 MB"),
        ("yes Ana | \"$0\" players import /dev/stdin", "20 MB"),
    ] {
        let script = format!("ulimit -v 80000; {pipeline}");
        let ran = crate::camp::Ran::from(
            camp.program("sh").args(["-c", &script, crate::camp::BINARY]).output().unwrap(),
        );
        assert_eq!(ran.code, Some(2), "{pipeline}: {ran:?}");
        says(&ran.err, limit);
    }
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let quickly = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for (name, content) in parts {
        archive.start_file(*name, quickly).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Every sheet is the same part, and there is one shared string.
fn xlsx(sheets: usize, shared: &str, rows: &str, merges: &str) -> Vec<u8> {
    let sheets = r#"<sheet name="List" r:id="a"/>"#.repeat(sheets);
    zipped(&[
        (
            "_rels/.rels",
            r#"<Relationships><Relationship Type="/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
        ),
        ("xl/workbook.xml", &format!("<workbook>{sheets}</workbook>")),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationships><Relationship Id="a" Type="/worksheet" Target="worksheets/1.xml"/></Relationships>"#,
        ),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        (
            "xl/worksheets/1.xml",
            &format!(
                "<worksheet><sheetData>{rows}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
            ),
        ),
    ])
}

/// One cell, repeated down and across, and then the empty rest of the sheet.
fn ods(text: &str, rows: u32, columns: u32) -> Vec<u8> {
    let content = format!(
        r#"<office:spreadsheet><table:table table:name="List">
        <table:table-row table:number-rows-repeated="{rows}">
        <table:table-cell office:value-type="string" table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>
        </table:table-row><table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:number-columns-repeated="16384"/>
        </table:table-row></table:table></office:spreadsheet>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", ""),
        ("content.xml", &content),
    ])
}

/// One shared string at each of the places. Every sheet is the same records.
fn xls(sheets: usize, shared: &str, places: impl IntoIterator<Item = (u16, u16)>) -> Vec<u8> {
    let record = |kind: u16, data: &[&[u8]]| {
        let data = data.concat();
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
    };
    let begin = |kind: u8| record(0x809, &[&[0, 6, kind, 0], &[0; 12]]);
    let length = (shared.len() as u16).to_le_bytes();
    let strings = record(0xfc, &[&[1, 0, 0, 0, 1, 0, 0, 0], &length, &[0], shared.as_bytes()]);
    let globals = |start: u32| {
        let sheet = record(0x85, &[&start.to_le_bytes(), &[0, 0, 4, 0], b"List"]);
        [begin(5), sheet.repeat(sheets), strings.clone(), record(0xa, &[])].concat()
    };
    let mut records = [globals(globals(0).len() as u32), begin(0x10)].concat();
    for (row, column) in places {
        records.extend(record(0xfd, &[&row.to_le_bytes(), &column.to_le_bytes(), &[0; 6]]));
    }
    records.extend(record(0xa, &[]));
    let mut file = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&records).unwrap();
    file.into_inner().into_inner()
}

const SHARED_ROW: &str = r#"<row><c t="s"><v>0</v></c></row>"#;

#[test]
fn the_workbooks_built_here_read_when_they_are_small() {
    for workbook in [
        xlsx(1, "Ana Silva", SHARED_ROW, ""),
        ods("Ana Silva", 1, 1),
        xls(1, "Ana Silva", [(0, 0)]),
    ] {
        let camp = Camp::new();
        camp.write("list", workbook);
        assert_eq!(camp.json("players import list")["added"][0]["name"], "Ana Silva");
    }
}

/// The address space is capped at 200 MB, so unfolding any of these would be a crash.
#[cfg(target_os = "linux")]
#[test]
fn a_small_file_that_stands_for_a_huge_list_is_refused_in_little_memory() {
    let long = "a".repeat(8000);
    let far_right: String =
        (1..20_000).map(|row| format!(r#"<row><c r="IV{row}"><v>1</v></c></row>"#)).collect();
    let merge = r#"<mergeCell ref="A1:A1048576"/>"#;
    let numbers = "<row><c><v>1</v></c></row>".repeat(2000);
    let camp = Camp::new();
    for (file, limit) in [
        (xlsx(1, &long, &SHARED_ROW.repeat(50_000), ""), "20 MB of text"),
        (xlsx(1, &long, &format!("{SHARED_ROW}{}", numbers.repeat(20)), merge), "20 MB of text"),
        (xlsx(1, "a", &far_right, ""), "1,200,000 cells"),
        (xlsx(1, "a", &numbers, &merge.repeat(20_000)), "1,200,000 cells"),
        (xlsx(1, &long.repeat(200), SHARED_ROW, ""), "1 MB in one cell"),
        (xlsx(1001, "a", SHARED_ROW, ""), "1,000 sheets"),
        (ods("a", 1_000_000, 1), "120,000 rows"),
        (ods("a", 100, 16_384), "1,200,000 cells"),
        (ods(&long, 100_000, 1), "20 MB of text"),
        (xls(1, &long, (0..50_000).map(|row| (row, 0))), "20 MB of text"),
        (xls(1, "a", [(0, 0), (65_535, 255)]), "400,000 cells"),
        (xls(900, &long, (0..1000).map(|row| (row, 0))), "damaged"),
        ("Ana\n".repeat(120_001).into(), "120,000 rows"),
        (format!("{}a\n", ",".repeat(4000)).repeat(400).into(), "1,200,000 cells"),
    ] {
        camp.write("list", file);
        let script = "ulimit -v 200000; \"$0\" players import list";
        let mut shell = camp.program("sh");
        let output = shell.args(["-c", script, crate::camp::BINARY]).output();
        let ran = crate::camp::Ran::from(output.unwrap());
        assert_eq!(ran.code, Some(2), "{limit}: {ran:?}");
        says(&ran.err, limit);
    }
}
