//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Be the first to reach End.",
    set_up: &[
        "Put your marker on Start.",
        "Split your 8 dice into a skiing pile and a shooting pile.",
    ],
    steps: &[
        "On an open square, you roll your skiing dice and move that far. You stop on the first X.",
        "On an X, you roll your shooting dice, and move one square for each 5.",
        "After the last X of a group, you may split your dice again.",
        "[attacks=yes]Instead of moving, you may attack with your shooting dice. Add up those \
         that are not 5s. If that is more than the squares between you, your rival loses a die \
         for each 5.",
        "You need no exact roll to reach End.",
    ],
    players: &["Ana", "Ben"],
    sample: "split 5 3; split 4 4; roll 3 5 2 6 1; roll 2 4 3 1; roll 5 2 5; attack Ana 5 4 3 2; \
             discard 1 0; roll 5 5 5; split 5 2",
    tips: &[],
};
