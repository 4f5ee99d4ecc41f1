//! Each kind of list in several forms. `|` stands for the end of a line.

use super::outcome;

const PLAIN: &str = "Ana Silva; Kofi Ito; Zuri Okafor; Dee Marsh";
const CABINS: &str = "Ana Silva/Otters; Kofi Ito/Otters; Zuri Okafor/Bears; Dee Marsh/Bears";

fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>) {
    let mut faults = Vec::new();
    for (list, flags, wanted) in cases {
        let read = outcome(list.replace('|', "\n"), flags);
        let names_the_flag =
            wanted.starts_with("--") && read.starts_with("refused") && read.contains(wanted);
        if read != wanted && !names_the_flag {
            faults.push(format!("{list} {flags}\n    {read}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn all_give(wanted: &str, lists: &[&str]) {
    check(lists.iter().map(|list| (*list, "", wanted)));
}

fn each_gives(cases: &[(&str, &str)]) {
    check(cases.iter().map(|(list, wanted)| (*list, "", *wanted)));
}

/// The lists as written, and again with cabins and children that no list of words has.
fn all_give_cabins(lists: &[&str]) {
    let renamed = |text: &str| {
        let swaps = [
            ("Otters", "Wombats"),
            ("Bears", "Kestrels"),
            ("Ana", "Oona"),
            ("Dee", "Tavi"),
        ];
        swaps
            .iter()
            .fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
    };
    let (others, wanted): (Vec<String>, _) = (
        lists.iter().map(|list| renamed(list)).collect(),
        renamed(CABINS),
    );
    let as_written = lists.iter().map(|list| (*list, "", CABINS));
    check(
        as_written.chain(
            others
                .iter()
                .map(|list| (list.as_str(), "", wanted.as_str())),
        ),
    );
}

#[test]
fn cabins_as_headings() {
    all_give_cabins(&[
        "Otters|Ana Silva|Kofi Ito|Bears|Zuri Okafor|Dee Marsh",
        "Otters||Ana Silva|Kofi Ito||Bears||Zuri Okafor|Dee Marsh",
        "Pine Lake Adventures||Otters|Ana Silva|Kofi Ito||Bears|Zuri Okafor|Dee Marsh",
        "Camp Pine - Week 2|== Otters ==|Ana Silva|Kofi Ito|== Bears ==|Zuri Okafor|Dee Marsh",
        "# Week 2 roster|## Otters|- Ana Silva|- Kofi Ito|## Bears|- Zuri Okafor|- Dee Marsh",
        "Otters|------|Ana Silva|Kofi Ito||Bears|-----|Zuri Okafor|Dee Marsh",
        "Otters (2)|Ana Silva|Kofi Ito||Bears (2 campers)|Zuri Okafor|Dee Marsh",
        "Otters|  Ana Silva|  Kofi Ito|Bears|\tZuri Okafor|\tDee Marsh",
        "Cabin: Otters|Silva, Ana|Ito, Kofi|Cabin: Bears|Okafor, Zuri|Marsh, Dee",
        "Otters|Counselor: Pat Quill|Ana Silva|Kofi Ito||Bears|Counselors: Sam Reed, Jo Tarn|Zuri Okafor|Dee Marsh",
        "Otters:|Staff:|Pat Quill|Campers:|Ana Silva|Kofi Ito||Bears:|Staff:|Sam Reed|Campers:|Zuri Okafor|Dee Marsh",
        "Otters:|Ana Silva|Kofi Ito|Staff:|Pat Quill||Bears:|Zuri Okafor|Dee Marsh|Waiting list|Otters:|Uma Voss",
        "Otters - Pat Quill|Ana Silva|Kofi Ito||Bears (Counselor: Sam)|Zuri Okafor|Dee Marsh",
        "Otters|Name,Age|Ana Silva,9|Kofi Ito,9||Bears|Name,Age|Zuri Okafor,9|Dee Marsh,9",
        "Cabin:,Otters|Name,Age|Ana Silva,9|Kofi Ito,9||Cabin:,Bears|Name,Age|Zuri Okafor,9|Dee Marsh,9",
        "Otters,|,Ana Silva|,Kofi Ito|Bears,|,Zuri Okafor|,Dee Marsh",
        "Otters|Ana Silva,9|Kofi Ito,10|Bears|Zuri Okafor,9|Dee Marsh,8",
    ]);
    // Under a header, only words that are plainly a cabin make a heading.
    each_gives(&[
        (
            "Name,Age|Otters,|Ana Silva,9|Kofi Ito,|Bears,|Zuri Okafor,9|Dee Marsh,9",
            CABINS,
        ),
        (
            "First,Last|Otters,|Ana,Silva|Kofi,Ito|Bears,|Zuri,Okafor|Dee,Marsh",
            CABINS,
        ),
        (
            "Otters|Ana|Kofi||Bears|Zuri|Dee",
            "Ana/Otters; Kofi/Otters; Zuri/Bears; Dee/Bears",
        ),
        (
            "Wombats|Ana|Kofi||Kestrels|Zuri",
            "Ana/Wombats; Kofi/Wombats; Zuri/Kestrels",
        ),
        (
            "TALL TIMBER|Ana Silva||FAR SHORE|Kofi Ito",
            "Ana Silva/TALL TIMBER; Kofi Ito/FAR SHORE",
        ),
        (
            "Tall Timber|1. Ana|2. Kofi|Far Shore|1. Zuri",
            "Ana/Tall Timber; Kofi/Tall Timber; Zuri/Far Shore",
        ),
        (
            "Girls|Ana Silva||Boys|Kofi Ito",
            "Ana Silva/Girls; Kofi Ito/Boys",
        ),
        (
            "Sunrise|Ana Silva|Ben Ito||Moonbeam|Cy Po|Jo Li",
            "Ana Silva/Sunrise; Ben Ito/Sunrise; Cy Po/Moonbeam; Jo Li/Moonbeam",
        ),
        (
            "Cabin 1, Pat Quill|Ana||No cabin yet:|Kofi",
            "Ana/Cabin 1; Kofi",
        ),
        (
            "Otters|Counselor|Pat Quill|Ana Silva|Bears|Cy Po",
            "Ana Silva/Otters; Cy Po/Bears",
        ),
        (
            "Maple|Ana Silva|Oak|Kofi Ito",
            "Ana Silva/Maple; Kofi Ito/Oak",
        ),
        (
            "Bunk A|Ana|Tent 12|Kofi|Red Team|Zuri",
            "Ana/Bunk A; Kofi/Tent 12; Zuri/Red Team",
        ),
        (
            "Cabin 1 - Otters|Ana|Cabin 2 - Bears|Kofi",
            "Ana/Cabin 1 - Otters; Kofi/Cabin 2 - Bears",
        ),
    ]);
}

#[test]
fn cabins_across_the_page() {
    all_give_cabins(&[
        "Otters,Bears,Notes|Ana Silva,Zuri Okafor,new|Kofi Ito,Dee Marsh,",
        "Name,Cabin,,Name,Cabin,Notes|Ana Silva,Otters,,Zuri Okafor,Bears,new|Kofi Ito,Otters,,Dee Marsh,Bears,",
        "```txt|Otters: Ana Silva, Kofi Ito|Bears: Zuri Okafor, Dee Marsh, ask at the office|```",
        "Otters, Bears|Ana Silva,Zuri Okafor|Kofi Ito,Dee Marsh",
        "Week 2;;|Otters;;Bears|Ana Silva;;Zuri Okafor|Kofi Ito;;Dee Marsh|2;;2",
        "#\tOtters\tBears\tWaiting list|1\tAna Silva\tZuri Okafor\tUma Voss|2\tKofi Ito\tDee Marsh",
        "Otters      Bears|Ana Silva   Zuri Okafor|Kofi Ito    Dee Marsh",
        "Otters, Bears|Ana Silva, Zuri Okafor|Kofi Ito, Dee Marsh",
        "Otters,,,Bears,|Name,Age,,Name,Age|Ana Silva,9,,Zuri Okafor,9|Kofi Ito,9,,Dee Marsh,9",
        "Cabin,First,Last,Cabin,First,Last|Otters,Ana,Silva,Bears,Zuri,Okafor|Otters,Kofi,Ito,Bears,Dee,Marsh",
        "Name,Cabin,,Name,Cabin|Ana Silva,Otters,,Dee Marsh,Bears|Kofi Ito,Otters,,,|Zuri Okafor,Bears,,,",
        "Otters: Ana Silva and Kofi Ito|Bears: Zuri Okafor; Dee Marsh|Staff: Pat Quill, Sam Reed",
        "Week 2 list|Otters - Ana Silva (9), Kofi Ito (nuts, eggs)|Bears - Zuri Okafor, Dee Marsh.",
        "Otters: Ana Silva,Kofi Ito|Bears: Zuri Okafor,Dee Marsh,Pat Quill (counselor)",
        "Otters,Ana Silva,Kofi Ito|Bears,Zuri Okafor,Dee Marsh",
        "Ana Silva - Otters|Kofi Ito - Otters|Zuri Okafor - Bears|Dee Marsh - Bears",
        "Ana Silva (Otters)|Kofi Ito (Otters)|Zuri Okafor (Bears)|Dee Marsh (Bears)",
    ]);
    all_give(
        CABINS,
        &[
            "Otters:|Ana Silva, Kofi Ito|Bears:|Zuri Okafor, Dee Marsh",
            "Cabin,Campers|Otters,\"Ana Silva, Kofi Ito\"|Bears,\"Zuri Okafor|Dee Marsh\"",
        ],
    );
    each_gives(&[
        (
            "Cabin 1: Ana, Kofi, Zuri|Cabin 2: Dee",
            "Ana/Cabin 1; Kofi/Cabin 1; Zuri/Cabin 1; Dee/Cabin 2",
        ),
        (
            "Sunrise: Ana, Ben|Moonbeam: Zuri",
            "Ana/Sunrise; Ben/Sunrise; Zuri/Moonbeam",
        ),
        (
            "Sunrise,Moonbeam|Ana Silva,Cy Po|Ben Ito,Jo Li",
            "Ana Silva/Sunrise; Ben Ito/Sunrise; Cy Po/Moonbeam; Jo Li/Moonbeam",
        ),
        (
            "Cabin 7,Cabin 8|Ana,Zuri|Kofi,",
            "Ana/Cabin 7; Kofi/Cabin 7; Zuri/Cabin 8",
        ),
        ("Ana Silva, Kofi Ito, Zuri Okafor and Dee Marsh", PLAIN),
    ]);
}

#[test]
fn a_cabin_written_once_or_dittoed() {
    all_give_cabins(&[
        "Name,Cabin|Ana Silva,Otters|Kofi Ito,|Zuri Okafor,Bears|Dee Marsh,",
        "Cabin,Name|Otters,|,Ana Silva|,Kofi Ito|Bears,|,Zuri Okafor|,Dee Marsh",
        "Cabin,Name,Role|Otters,Pat Quill,Counselor|,Ana Silva,|,Kofi Ito,|Bears,Zuri Okafor,|,Dee Marsh,",
        "Cabin,Name|Otters,Ana Silva|,Kofi Ito||Bears,Zuri Okafor|,Dee Marsh|Staff,Pat Quill|,Sam Reed",
        "Name,Cabin|Ana Silva,Otters|Kofi Ito,\"|Zuri Okafor,Bears|Dee Marsh,\"",
        "Name;Cabin|Ana Silva;Otters|Kofi Ito;”|Zuri Okafor;Bears|Dee Marsh;Same as above",
        "Cabin     Name|Otters    Ana Silva|          Kofi Ito|Bears     Zuri Okafor|          Dee Marsh",
    ]);
    each_gives(&[
        (
            "Name,Cabin|Ana,Otters|Kofi,|Zuri,Bears",
            "Ana/Otters; Kofi; Zuri/Bears",
        ),
        (
            "Cabin,Name|Otters,Ana|Otters,Dee|,Kofi|TBD,Zuri",
            "Ana/Otters; Dee/Otters; Kofi; Zuri",
        ),
        (
            "name,group|Ana,Otters|Ben,|Cy,Bears|Dee,",
            "Ana/Otters; Ben; Cy/Bears; Dee",
        ),
    ]);
}

#[test]
fn those_who_are_not_campers() {
    all_give(
        PLAIN,
        &[
            "Staff|Pat Quill|Sam Reed||Campers|Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh",
            "Counselors:|Pat Quill||Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh",
            "Ana Silva|Pat Quill - Head Counsellor|Kofi Ito|Sam Reed, CIT|Zuri Okafor|Mrs. Tarn|Dee Marsh|Counselor Jo",
            "Ana Silva|Wes Tarn (cancelled)|Kofi Ito|Uma Voss [WAITLIST]|Zuri Okafor|Jo Lee - not coming|Dee Marsh",
            "Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh|WAIT LIST (2):|Uma Voss||Cancellations|Wes Tarn 555-123-4567",
            "Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh||4 campers|Girls: 3|Boys: 1|Please bring a towel|Page 1 of 1",
            "Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh||Waiting list|Name,Phone|Uma Voss,555-1234",
            "Camp Pinewood|Monday 6 July|Date: 6/7/2026|Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh|Note: swim at 3",
            "Ana Silva|Kofi Ito|Zuri Okafor|Dee Marsh||Still waiting for a place:|Uma Voss",
            "Name,Role|Ana Silva,Camper|Pat Quill,Photographer|Kofi Ito,Camper|Zuri Okafor,|Dee Marsh,Day camper",
            "Name,Cancelled?|Ana Silva,|Wes Tarn,Yes|Kofi Ito,no|Zuri Okafor,|Dee Marsh,",
            "Name,Attending|Ana Silva,Y|Wes Tarn,N|Kofi Ito,Y|Zuri Okafor,Y|Dee Marsh,",
            "Name,Who|Ana Silva,Camper|Pat Quill,Camp Nurse|Kofi Ito,Camper|Zuri Okafor,Staff child|Dee Marsh,Camper",
            "Name,Notes|Ana Silva,mom is staff|Kofi Ito,nurse|Zuri Okafor,|Dee Marsh,",
            "Name,Counselor,Relationship|Ana Silva,Pat Quill,Mother|Kofi Ito,Pat Quill,Guardian|Zuri Okafor,,|Dee Marsh,,",
            "Name,Age|Ana Silva,9|Kofi Ito,9|Zuri Okafor,9|Dee Marsh,9|Average age,9|Number of campers,4",
        ],
    );
    all_give_cabins(&[
        "Name,Cabin|Ana Silva,Otters|Kofi Ito,Otters|Zuri Okafor,Bears|Dee Marsh,Bears||Otters,2|Bears,2|,4|Vegetarians,1|Spaces left,3",
        "Cabin,Name|Otters,Ana Silva|Otters,Kofi Ito|Otters total,2|Bears,Zuri Okafor|Bears,Dee Marsh|Bears,2",
        "Name,Cabin|Ana Silva,Otters|Kofi Ito,Otters|Uma Voss,Waitlist|Zuri Okafor,Bears|Dee Marsh,Bears",
        "Name,Cabin|Ana Silva,Otters|Kofi Ito,Otters||Cabin,Age,Name|Bears,9,Zuri Okafor|Bears,9,Dee Marsh",
    ]);
}

#[test]
fn what_is_written_beside_a_name() {
    all_give(
        PLAIN,
        &[
            "Ana Silva, age 9|Kofi Ito 10|Zuri Okafor - 9 years old|Dee Marsh 8yo",
            "Ana Silva\tPeanuts|Kofi Ito 2016-04-01|Zuri Okafor\tBee stings|Dee Marsh",
            "Ana Silva (3rd grade)|Kofi Ito [10]|Zuri Okafor (b. 2016)|Dee Marsh, 9, vegetarian",
            "Ana Silva (Hives)|Kofi Ito—Night Terrors|Zuri Okafor: Heart Condition|Dee Marsh*",
            "Ana Silva Egg Allergy|Kofi Ito needs a bottom bunk|Zuri Okafor ADHD|Dee Marsh, no pork",
            "Ana (Asthma) Silva|Kofi Ito (nuts, eggs)|Zuri Okafor -shy|Dee Marsh (week 2 only)",
            "Silva, Ana (9)|Ito, Kofi, 10|Okafor, Zuri - Migraines|Marsh, Dee age 8",
            "First,Last|Ana (Tourettes),Silva|Kofi,Ito (9)|Zuri,\"Okafor|Uses Crutches\"|Dee,Marsh",
            "Name|\"Ana|Silva\"|Kofi Ito <ito@example.org>|Zuri Okafor (dropped off late)|Dee Marsh (counselor's kid)",
        ],
    );
    each_gives(&[
        (
            "Robert Nutter (Bob)|Matilda Marsh (Tilda)|Zuri Okafor (goes by Zee)",
            "Robert Nutter=Bob; Matilda Marsh=Tilda; Zuri Okafor=Zee",
        ),
        (
            "Kofi “Scooter” Ito|Zuri 'Zee' O'Neil|Ana Silva aka Bunny",
            "Kofi Ito=Scooter; Zuri O'Neil=Zee; Ana Silva=Bunny",
        ),
        (
            "Last,First|Ito,Kofi (Ace)|Silva,Ana",
            "Kofi Ito=Ace; Ana Silva",
        ),
        (
            "Name,Preferred name|Matilda Marsh,Tilda|Ana Silva,Ana|Kofi Ito,n/a",
            "Matilda Marsh=Tilda; Ana Silva; Kofi Ito",
        ),
        (
            "Emma (Otters)|Emma (Bears)|Ben|Cy",
            "Emma (Otters); Emma (Bears); Ben; Cy",
        ),
        (
            "Emma 1|Emma 2|Liam (W)|Liam (C)",
            "Emma 1; Emma 2; Liam (W); Liam (C)",
        ),
        ("Ana 9|Kofi 10|April 8", "Ana; Kofi; April"),
        (
            "Ana and Ben Silva|Kofi Ito",
            "refused: Row 1: There seems to be more here than a child's name. Put just one child's name there, or delete the row.",
        ),
    ]);
}

#[test]
fn names_that_look_like_words() {
    for list in [
        "Summer Weeks|Ben List|Page Turner|Cy Nurse|Jo Camp|Zuri Cook|Hunter Wait|June Parent|Kofi House",
        "Christian|Zuri|Son|Cook|Nick",
        "Kid 1|Child 4|Kid 100",
        "James|Ana Silva|Kofi Ito|Zuri Okafor",
        "Miles|Ana|Kofi||Lucas|Zuri|Dee",
        "Willow|Ana|Kofi|Aspen|Zuri",
        "Ana Rivers|Kofi Ito||Zuri Hawks|Dee Marsh",
        "Maria de la Cruz|Jan van 't Hof|Juan Carlos Garcia Lopez|Kofi Ito Jr.|ana silva|李明",
        "ANA SILVA|KOFI ITO||ZURI OKAFOR|DEE MARSH",
    ] {
        all_give(&list.replace("||", "|").replace('|', "; "), &[list]);
    }
    each_gives(&[
        (
            "Child, Zuri|Staff, Cy|Nurse, Kofi|Lodge, Ben",
            "Zuri Child; Cy Staff; Kofi Nurse; Ben Lodge",
        ),
        (
            "Last,First,Cabin|Staff,Cy,Otters||Child,Zuri,Bears|Weeks,Summer,",
            "Cy Staff/Otters; Zuri Child/Bears; Summer Weeks",
        ),
        (
            "Summer Weeks (9)|Ben List, 10|Summer Lee (allergic to all nuts)",
            "Summer Weeks; Ben List; Summer Lee",
        ),
        (
            "Garcia Lopez, Maria Jose|Silva, James|Ito, Lucas",
            "Maria Jose Garcia Lopez; James Silva; Lucas Ito",
        ),
        (
            "Otters:|Zuri|Ana Silva|Tavi|Ben Ito||Kofi|Cy Po|Jo Li",
            "Zuri/Otters; Ana Silva/Otters; Tavi/Otters; Ben Ito/Otters; Kofi/Otters; Cy Po/Otters; Jo Li/Otters",
        ),
        (
            "Name,Allergies|Kofi Ito,|Zuri Po,nuts|Tavi Li,|Oona Wu,eggs",
            "Kofi Ito; Zuri Po; Tavi Li; Oona Wu",
        ),
        ("Name,Cabin|Ana,1|Kofi,2|Zuri,2", "Ana/1; Kofi/2; Zuri/2"),
        (
            "Name,Group|Ana,Girls|Kofi,Boys|Zuri,CIT",
            "Ana/Girls; Kofi/Boys; Zuri/CIT",
        ),
    ]);
}

#[test]
fn headers_and_last_names() {
    all_give(
        "Ana Silva/Otters; Kofi Ito/Bears",
        &[
            "Vorname;Name;Gruppe|Ana;Silva;Otters|Kofi;Ito;Bears",
            "Nom,Prénom,Groupe|Silva,Ana,Otters|Ito,Kofi,Bears",
            "Camper,Last name,Cabin|Ana,Silva,Otters|Kofi,Ito,Bears",
            "First name,Last name,Child,Cabin|Pat,Quill,Ana Silva,Otters|Sam,Reed,Kofi Ito,Bears",
            "Your name,Name of your child (required),Which cabin is your child in?|Pat Quill,Ana Silva,Otters|Sam Reed,Kofi Ito,Bears",
        ],
    );
    let both = "--name-column 1 --name-column 2";
    let grouped = "--name-column 1 --group-column 2";
    check([
        ("Voornaam,Achternaam|Ana,Silva", both, "Ana Silva"),
        (
            "Keresztnév,Vezetéknév|Ana,Silva|Kofi,Ito",
            both,
            "--no-header",
        ),
        (
            "Keresztnév,Vezetéknév|Ana,Silva",
            "--name-column 1 --name-column 2 --header",
            "Ana Silva",
        ),
        (
            "Név,Csoport|Ana Silva,Otters|Kofi Ito,Otters",
            grouped,
            "--header",
        ),
        (
            "Kofi,Ito|Zuri,Okafor",
            "--name-column 1 --name-column 2 --no-header",
            "Kofi Ito; Zuri Okafor",
        ),
        ("Ana,Child|Ben,Lodge", both, "Ana Child; Ben Lodge"),
        (
            "Kofi Ito,Group A|Zuri Okafor,Group B",
            grouped,
            "Kofi Ito/Group A; Zuri Okafor/Group B",
        ),
        (
            "Kofi Ito,Camper|Pat Quill,Counselor|Zuri Okafor,Camper",
            "--name-column 1",
            "Kofi Ito; Zuri Okafor",
        ),
        ("Nevek|Ana Silva|Kofi Ito", "", "--header"),
        (
            "Cher|Ana Silva|Kofi Ito|Dee Marsh",
            "--no-header",
            "Cher; Ana Silva; Kofi Ito; Dee Marsh",
        ),
        ("Ana, Silva|Ben, Ito", "", "--name-column"),
        (
            "Thomas, Zuri|James, Kofi|Scott, Oona",
            "",
            "Zuri Thomas; Kofi James; Oona Scott",
        ),
        (
            "Táborozók|Ana Silva|Kofi Ito",
            "--header",
            "Ana Silva; Kofi Ito",
        ),
        (
            "Name,Family,Cabin|Ana,Silva,Otters|Kofi,Ito,Bears",
            "",
            "--name-column 1 --name-column 2",
        ),
        (
            "Name,,Cabin|Ana,Silva,Otters|Kofi,Ito,Bears",
            "",
            "--name-column 1 --name-column 2",
        ),
        (
            "Name,Family|Ana,Silva|Kofi,Ito",
            "--name-column 1",
            "Ana; Kofi",
        ),
        ("Name,Town,Gender|Ana,Leeds,F|Kofi,York,M", "", "Ana; Kofi"),
        (
            "First name,Initial|Liam,M|Ana,F",
            "",
            "--name-column 1 --name-column 2",
        ),
        (
            "Name,Junior|Pat Quill,Ana Quill|Sam Reed,Ben Reed",
            "",
            "--name-column",
        ),
        ("Name,Cabin 1|Ana,Otters", "", "Ana/Otters"),
        (
            "Name,Child 1,Child 2|Pat Quill,Ana Quill,Ben Quill",
            "",
            "--name-column",
        ),
        (
            "Name,Phone,Name,Phone|Ana Silva,1,Pat Quill,2",
            "",
            "--name-column",
        ),
        (
            "Ana Silva, Pat Quill|Ben Ito, Sam Reed",
            "",
            "--name-column",
        ),
        ("Otters,Ana,Silva|Bears,Kofi,Ito", "", "--name-column"),
    ]);
}

#[test]
fn a_longer_name_twice_in_a_group_is_one_child_and_a_single_word_is_two() {
    each_gives(&[
        (
            "Ana Silva|Emma|ANA  SILVA|Emma",
            "Ana Silva; Emma (1); Emma (2)",
        ),
        (
            "Name,Cabin|Ana Silva,Otters|Ana Silva,Bears|Ana Silva,otters",
            "Ana Silva (Otters)/Otters; Ana Silva (Bears)/Bears",
        ),
    ]);
}

#[test]
fn under_a_header_each_row_with_a_name_is_a_child() {
    each_gives(&[
        (
            "Name|Zuri|Ben Ito|Cy Lee||Kofi|Jo Li",
            "Zuri; Ben Ito; Cy Lee; Kofi; Jo Li",
        ),
        (
            "First,Last|Mira,None|Null,Quill|Zuri,True|Ketut,",
            "Mira None; Null Quill; Zuri True; Ketut",
        ),
        (
            "Name|\"Oakley - Reed, Mira\"|Ana Silva - Hives|Zuri - asthma",
            "Mira Oakley - Reed; Ana Silva; Zuri",
        ),
        (
            "First,Last|Mary - Kate,Ito|Ana,Silva - no nuts",
            "Mary - Kate Ito; Ana Silva",
        ),
        (
            "Name,Class|Summer Page,Leaders|Coach Ito,Reserves|Pip and Posy Lark,Helpers",
            "Summer Page/Leaders; Coach Ito/Reserves; Pip and Posy Lark/Helpers",
        ),
        (
            "Name,Homeroom|Ana Silva 555-123-4567,4B|Added later,|Ben Ito,4B",
            "refused: Row 3: This looks like a note, not a name. Delete the row, or write the name with its capitals.",
        ),
        (
            "Name,Den,Age|Jo Li,1,8|Jo Li,1,11|Jo Li,1,8|Jo Li,1,",
            "Jo Li (1)/1; Jo Li (2)/1",
        ),
    ]);
}

#[test]
fn a_remark_comes_off_a_cabin_and_what_tells_two_apart_stays() {
    each_gives(&[
        (
            "Name,Cabin|Ana,Otters|Ben,Otters (Gran)|Cy,Otters - top bunk",
            "Ana/Otters; Ben/Otters; Cy/Otters",
        ),
        (
            "Name,Cabin|Ana,Otters (custody dad only)|Ben,Bears (foster care)",
            "Ana/Otters; Ben/Bears",
        ),
        (
            "Name;Cabin|Ana;Bears|Ben;Bears, Gran|Cy;Bears*|Jo;3 (Boys)|Al;3 (Boys) (Gran)|Di;3 (Girls) - nut allergy",
            "Ana/Bears; Ben/Bears; Cy/Bears; Jo/3 (Boys); Al/3 (Boys); Di/3 (Girls)",
        ),
        (
            "Cabin 3 (Girls)|Ana|Cabin 3 (Boys)|Ben|Cabin 4 (Pat)|Cy",
            "Ana/Cabin 3 (Girls); Ben/Cabin 3 (Boys); Cy/Cabin 4",
        ),
    ]);
}

/// Each refusal, and then the list as its hint says to mend it.
#[test]
fn following_a_hint_reads_the_list_right() {
    let wanted = "Zuri Okafor/Otters; Kofi Ito/Bears";
    for (list, flags, hint, mended, more_flags) in [
        (
            "Ref2,Hut2,Won|Zuri Okafor,Otters,No|Kofi Ito,Bears,Yes",
            "--name-column 1 --group-column 2",
            "--header",
            None,
            " --header",
        ),
        (
            "Zuri Okafor,Otters|Kofi Ito,Bears",
            "",
            "--name-column 1 --group-column 2",
            None,
            "--name-column 1 --group-column 2",
        ),
        (
            "Name;Cabin|Okafor; Zuri;Otters|Kofi Ito;Bears",
            "",
            "a semicolon",
            Some("Name;Cabin|\"Zuri Okafor; new\";Otters|Kofi Ito;Bears"),
            "",
        ),
        (
            "Name,Cabin|Zuri Okafor,Otters|Kofi Ito,Bears||Bus,Time|North,Noon",
            "",
            "Delete row 5",
            Some("Name,Cabin|Zuri Okafor,Otters|Kofi Ito,Bears"),
            "",
        ),
        (
            "Name,Cabin|Zuri Okafor,4-Mar|Kofi Ito,Bears",
            "",
            "as Text",
            Some("Name,Cabin|Zuri Okafor,Otters|Kofi Ito,Bears"),
            "",
        ),
    ] {
        let refusal = outcome(list.replace('|', "\n"), flags);
        assert!(
            refusal.starts_with("refused") && refusal.contains(hint),
            "{list}: {refusal}"
        );
        check([(
            mended.unwrap_or(list),
            &*format!("{flags}{more_flags}"),
            wanted,
        )]);
    }
    let unclear = "Sunrise|Ana Silva|Ben Ito|Moonbeam|Cy Po";
    check([
        (unclear, "", "--no-header"),
        (
            unclear,
            "--no-header",
            "Sunrise; Ana Silva; Ben Ito; Moonbeam; Cy Po",
        ),
        (
            "Sunrise:|Ana Silva|Moonbeam:|Cy Po",
            "",
            "Ana Silva/Sunrise; Cy Po/Moonbeam",
        ),
        ("Pine Lake||Ana Silva|Ben Ito", "", "--header"),
        (
            "Pine Lake||Ana Silva|Ben Ito",
            "--header",
            "Ana Silva; Ben Ito",
        ),
    ]);
}
