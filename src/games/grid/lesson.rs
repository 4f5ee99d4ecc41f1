//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Claim the most boxes with your beanbag.",
    set_up: &[
        "Chalk a grid, {rows} down by {columns} across, and a line to throw from.",
        "Everyone needs a beanbag.",
    ],
    steps: &[
        "On your turn, you throw your beanbag at the grid.",
        "If you land in an empty box, it is yours. Sign it, or draw in it!",
        "If you land in a box that is taken, you get one more throw, once in each turn.",
        "[miss=pass]If you miss the grid, your turn is over.",
        "When every box is taken, you count yours. Most boxes wins.",
    ],
    players: &["Ana", "Ben", "Cy"],
    sample: "throw A1; throw A1; throw B1; throw miss; throw A2; throw B2",
    tips: &[
        "Have another game ready for afterwards: chalking takes a while, so this one is rarely \
         played twice running.",
        "The last few boxes take the longest, so the referee says when a lead can no longer be \
         caught.",
    ],
};
