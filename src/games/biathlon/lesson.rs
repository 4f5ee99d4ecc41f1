//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Be the first to reach End.",
    set_up: &[
        "Put your marker on Start.",
        "Split your 8 dice into a skiing pile and a shooting pile.",
    ],
    steps: &[
        "On an open square, you roll all your skiing dice, add them up, and move that far. But you \
         must stop on the first X that you reach.",
        "On an X, you roll all your shooting dice. You move one square for each 5.",
        "When you get past a row of Xs, you may split your dice again. If the pile that you need \
         is empty, you move one die across.",
        "[attacks=yes]Instead of moving, you may attack another skier with your shooting dice. Add \
         up the dice that are not 5s. If that is more than the squares between you, they lose one \
         die for each 5.",
        "[attacks=yes]If you lose all your dice, you are out.",
        "[attacks=no]There are no attacks in this game, so you never lose a die.",
        "The first to End, which is square 56, wins. You do not need an exact roll.",
    ],
    players: &["Ana", "Ben"],
    sample: &[
        Scene::of(
            "split 5 3; split 4 4; roll 3 5 2 6 1",
            "Ana skis with five dice, and rolls 17. She has to stop on the first X, at 16.",
        ),
        Scene::of("roll 2 4 3 1", "Ben skis with four dice, and moves to 10."),
        Scene::of("roll 5 2 5", "Ana shoots with her other three dice. Two 5s take her to 18."),
        Scene::of(
            "attack Ana 5 4 3 2; discard 1 0",
            "[attacks=yes]Ben attacks! 4, 3 and 2 make 9, and only 7 squares are between them. His 5 \
             costs Ana a die.",
        ),
    ],
    tips: &[],
};
