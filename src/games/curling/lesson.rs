//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Have the highest dice in the target.",
    set_up: &[
        "Make two sides, with 8 dice of one colour each.",
        "The middle of the table is the target.",
    ],
    steps: &[
        "An end is one round of the game, in which you take five shots. Ends in this game: {ends}.",
        "For a skill shot, you roll up to three dice. Sixes are lost. You pick one number, and \
         those dice go in.",
        "For a power shot, you roll one die. If it matches dice in the target, it goes in, and \
         you move those up or down one. If not, you lose it. Dice pushed past 1 or 6 are lost.",
        "When three dice in the target match, you leave just one.",
        "After each end, you score 1 for the highest die, and 1 more if you have the second \
         highest too. Most points wins.",
    ],
    players: &["Ana", "Ben"],
    sample: "skill 2 4 5 keep 5; skill 4 4 6; power 4 down; power 1; skill 2; skill 5; skill 6; \
             skill 1 2 keep 2; skill 4; skill 1",
    tips: &[],
};
