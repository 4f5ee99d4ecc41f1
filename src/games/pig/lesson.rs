//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Be the first to reach {target} points.",
    set_up: &["Sit in a circle, with two dice."],
    steps: &[
        "On your turn, you roll both dice and add them up. You can roll as often as you dare.",
        "When you stop, you bank your points: they go into your score.",
        "If you roll one 1, your turn is over, and you lose what you have not banked.",
        "If you roll two 1s, you bust: your whole score goes back to 0.",
        "If you roll other doubles, you must roll again. Three doubles in a row is a bust.",
        "[hundred=roll]If you land just one short of {target}, you bust too!",
    ],
    players: &["Ana", "Ben", "Cy", "Dee"],
    sample: "roll 3 6; roll 2 3; stop; roll 4 4; roll 6 6; roll 2 3; stop; roll 5 6; roll 1 3; \
             roll 3 4; stop; roll 1 1; roll 2 2; roll 5 5; roll 3 3",
    tips: &["Pig is best with 2 to 6 players."],
};
