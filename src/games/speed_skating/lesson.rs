//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Get closest to 15 without going over.",
    set_up: &["Sit around a heap of dice.", "The tallest player starts."],
    steps: &[
        "On your turn, you roll one die, or you pass. The dice in front of you add up to your \
         total.",
        "If you roll a 2, 4 or 6, you keep that die.",
        "If you roll a 1, 3 or 5, you choose who gets it. You can keep it, or give it to another \
         skater.",
        "If your total goes over 15, you fall, and you are out.",
        "[passed=open]Once you pass, you never roll again. But be careful! Other skaters can still \
         give you dice, so you can be put out after passing.",
        "[passed=safe]Once you pass, you never roll again, and you are safe. Nobody can give you a \
         die.",
        "When everyone has passed or is out, the highest total wins. A tie shares the win. If you \
         are the only skater left, you win at once.",
    ],
    players: &["Ana", "Ben", "Cy"],
    sample: &[
        Scene::of(
            "roll 6; roll 4; roll 5 Ana",
            "Ana keeps a 6, and Ben keeps a 4. Cy rolls a 5, and gives it to Ana. She has 11.",
        ),
        Scene::of("pass; roll 6", "Ana passes on 11. Ben rolls a 6, so he has 10."),
        Scene::of(
            "roll 5 Ana",
            "[passed=open]Cy gives Ana another 5. That makes 16, so she is out, even though she \
             passed.",
        ),
        Scene::of("roll 5 Cy", "[passed=safe]Cy rolls another 5. Ana is safe, so Cy keeps it."),
        Scene::of(
            "pass; roll 4; pass",
            "[passed=open]Ben passes. Cy keeps a 4, and passes too. Ben wins with 10!",
        ),
        Scene::of(
            "pass; roll 4; pass",
            "[passed=safe]Ben passes. Cy keeps a 4, and passes on 9. Ana wins with 11!",
        ),
    ],
    tips: &[],
};
