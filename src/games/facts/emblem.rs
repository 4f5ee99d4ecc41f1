//! The small drawing that stands for a game on every page.

/// Drawn on a disc that fills a square of 64, so its marks keep within about 10 to 54.
#[derive(Debug)]
pub struct Emblem {
    /// Dark enough to read as ink on a black-and-white printer.
    pub ink: &'static str,
    pub tint: &'static str,
    /// From back to front.
    pub marks: &'static [Mark],
}

/// Each `&str` is an SVG path.
#[derive(Debug)]
pub enum Mark {
    Line(&'static str),
    Solid(&'static str),
    /// White, with an outline.
    Outlined(&'static str),
    /// A solid circle, by its center and radius.
    Dot(f32, f32, f32),
}

impl Emblem {
    /// A tent and its pennant: for the camp, and for a game with no drawing of its own.
    pub const CAMP: Emblem = Emblem {
        ink: "#14594f",
        tint: "#dcefe7",
        marks: &[
            Mark::Outlined("M32 22 14 48H50Z"),
            Mark::Solid("M32 34 25 48H39Z"),
            Mark::Line("M32 22V10M11 48H53"),
            Mark::Solid("M32 9 44 13 32 18Z"),
        ],
    };
}
