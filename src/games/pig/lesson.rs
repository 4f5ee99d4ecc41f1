//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Be the first to reach {target} points.",
    set_up: &["Sit in a circle, with two dice.", "Everyone starts with 0 points in their bank."],
    steps: &[
        "On your turn, you roll both dice and add them up. You can roll again and again, and keep \
         adding.",
        "When you say \"Stop!\", the points from your turn go into your bank. Then the next player \
         rolls.",
        "If you roll one 1, your turn is over. You lose the points from this turn, but your bank \
         is safe.",
        "If you roll two 1s, you bust. That means your whole bank goes back to 0.",
        "[doubles-win=no]If you roll any other double, like two 4s, you add it and must roll \
         again, even if you have reached {target}. Three doubles in a row is a bust.",
        "[doubles-win=yes]If you roll any other double, like two 4s, you add it. If that takes you \
         to {target} or more, you win at once. If not, you cannot stop yet. Three doubles in a row is a \
         bust.",
        "[hundred=roll]Watch out for {target - 1}! If your bank and your turn add up to exactly \
         {target - 1}, you bust.",
        "[hundred=bank]Watch out for {target - 1}! If you stop on exactly {target - 1}, you bust. \
         So if you land there, keep rolling.",
        "You win when your bank and your turn add up to {target} or more.",
    ],
    players: &["Ana", "Ben", "Cy"],
    sample: &[
        Scene::of(
            "roll 3 6; roll 2 3; stop",
            "Ana rolls 9. She tries again, and gets 5 more. Then she stops, and banks all 14.",
        ),
        Scene::of(
            "roll 4 4; roll 2 3; stop",
            "Ben rolls a double, so he cannot stop. He gets 5 more, and then banks 13.",
        ),
        Scene::of(
            "roll 5 6; roll 1 3",
            "Cy rolls 11, and tries for more. Oh no, a 1! Those 11 points are gone.",
        ),
        Scene::of("roll 1 1", "Now Ana rolls two 1s. Bust! Her bank goes from 14 back to 0."),
    ],
    tips: &["Pig is best with 2 to 6 players."],
};
