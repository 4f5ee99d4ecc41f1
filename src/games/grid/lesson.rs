//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Claim the most boxes with your beanbag.",
    set_up: &[
        "Chalk a grid with {rows in words} and {columns in words}, and a line to throw from.",
        "Everyone needs a beanbag.",
    ],
    steps: &[
        "On your turn, you stand behind the line and throw your beanbag at the grid.",
        "If you land in an empty box, it is yours. Sign it, or draw in it! Then the next player \
         throws.",
        "If you land in a box that is taken, even your own, you get one more throw.",
        "[miss=pass]If you miss the grid, your turn is over.",
        "[miss=retry]If you miss the grid, you get one more throw too.",
        "You never get more than two throws in a turn.",
        "If your beanbag is on a line, it counts for the box that has most of it.",
        "When every box is taken, you count yours. Most boxes wins, and a tie shares the win.",
    ],
    players: &["Ana", "Ben", "Cy"],
    sample: &[
        Scene::of("throw A1", "Ana lands in A1. It is empty, so she signs it."),
        Scene::of(
            "throw A1; throw B1",
            "Ben lands in A1 too. That is Ana's, so he throws once more. B1 is empty, and now it \
             is his.",
        ),
        Scene::of("throw miss", "[miss=pass]Cy's beanbag sails past the grid. That turn is over."),
        Scene::of(
            "throw miss; throw A2",
            "[miss=retry]Cy's beanbag sails past the grid. Cy throws once more, and wins A2.",
        ),
        Scene::of("throw B2", "Ana lands in B2. Now she has two boxes."),
    ],
    tips: &[
        "Have another game ready for afterward: chalking takes a while, so this one is rarely \
         played twice running.",
        "The last few boxes take the longest, so the referee says when a lead can no longer be \
         caught.",
    ],
};
