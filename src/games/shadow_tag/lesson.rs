//! What `teach` says.

use crate::games::facts::lesson::Lesson;

pub const LESSON: Lesson = Lesson {
    aim: "Keep your shadow away from whoever is IT.",
    set_up: &[
        "Find a sunny, open place, and agree where its edges are.",
        "Choose one child to be IT.",
    ],
    steps: &[
        "When you hear \"Go!\", you run.",
        "If you are IT, you tag someone by stepping on their shadow. You never touch them.",
        "If your shadow is stepped on, you are the new IT.",
        "You play for as long as you like, and nobody wins or loses.",
    ],
    players: &["Ana", "Ben", "Cy", "Dee"],
    sample: "go; tag Ben; foul; tag Cy; tag Dee; end",
    tips: &[
        "Late in the day is easier, since shadows are longest then. Midday is hardest.",
        "Remind everyone to step on shadows, and not on people.",
    ],
};
