//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Get closest to 15 without going over.",
    set_up: &["Sit round a heap of dice.", "The tallest starts."],
    steps: &[
        "On your turn, you roll one die, or you pass.",
        "If you roll an even number, you keep that die.",
        "If you roll an odd number, you choose who gets it: a rival, or yourself.",
        "If your dice add up to more than 15, you fall, and you are out.",
        "Once you pass, you roll no more. When everyone has passed, the highest total wins.",
    ],
    players: &["Ana", "Ben", "Cy"],
    sample: "roll 6; roll 4; roll 5 Ana; roll 2; roll 6; roll 3 Cy; pass; roll 6; pass",
    tips: &[],
};
