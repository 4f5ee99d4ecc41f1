//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Keep your shadow away from whoever is IT.",
    set_up: &[
        "Find a sunny, open place, and agree where its edges are.",
        "Choose one child to be IT. Everyone else spreads out.",
    ],
    steps: &[
        "When you hear \"Go!\", you run, and you keep your shadow away from IT.",
        "If you are IT, you tag someone by stepping on their shadow.",
        "You never touch anyone. Touching is a foul, and you are still IT.",
        "If IT steps on your shadow, you are the new IT. Now you do the chasing.",
        "[tag-backs=yes]You may tag anyone, even the child who just tagged you.",
        "[tag-backs=no]No tag-backs! You may not tag the child who just tagged you.",
        "You play for as long as you like, and nobody wins or loses.",
    ],
    players: &["Ana", "Ben", "Cy", "Dee"],
    sample: &[
        Scene::of("go; tag Ben", "Go! Ana is IT. She jumps on Ben's shadow, so now Ben is IT."),
        Scene::of(
            "foul",
            "Ben chases Dee, and taps her on the arm. That is a foul, so he is still IT.",
        ),
        Scene::of("tag Cy", "Cy's long shadow slides right under Ben's foot. Now Cy is IT."),
        Scene::of("tag Dee; end", "Cy catches Dee's shadow. Then everyone stops for a drink."),
    ],
    tips: &[
        "Late in the day is easier, since shadows are longest then. Midday is hardest.",
        "Remind everyone to step on shadows, and not on people.",
    ],
};
