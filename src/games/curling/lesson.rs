//! What `teach` says.

use crate::games::facts::lesson::{Lesson, Scene};

pub const LESSON: Lesson = Lesson {
    aim: "Have the highest dice in the target.",
    set_up: &[
        "Make two sides, with 8 dice of one color each.",
        "Partners share their side's dice, and take its shots in turn.",
        "The middle of the table is the target.",
    ],
    steps: &[
        "You take turns to shoot dice into the target. Each time, you choose a skill shot or a \
         power shot.",
        "[unkept=hand]For a skill shot, you roll 1, 2 or 3 dice. Any 6 is lost. You pick one other \
         number, and the dice that show it go in. The dice that you do not keep go back in your \
         hand.",
        "[unkept=discard]For a skill shot, you roll 1, 2 or 3 dice. Any 6 is lost. You pick one \
         other number, and the dice that show it go in. The dice that you do not keep are lost too.",
        "For a power shot, you roll one die. If it matches dice in the target, you turn those all \
         up one or all down one, and yours goes in. If not, you lose it. A 1 that goes down is \
         lost, and so is a 6 that goes up.",
        "If three dice in the target match, you choose one to stay, and take the others out.",
        "[turns=side]After five shots for each side, you score. That is called an end.",
        "[turns=player]After five shots for each player, or when your dice run out, you score. \
         That is called an end.",
        "[second=die]The highest die gets 1 point. In a tie, both sides get 1. If you scored, and \
         the next highest die is yours too, you get 1 more.",
        "[second=value]The highest die gets 1 point. In a tie, both sides get 1. If you scored, and \
         you also have the second highest number in the target, you get 1 more.",
        "[tie=share]You take back all your dice after each end. After {ends in words}, most points \
         wins. A tied game is shared.",
        "[tie=extra]You take back all your dice after each end. After {ends in words}, most points \
         wins. If the game is tied, you play another end.",
    ],
    players: &["Ana", "Ben"],
    sample: &[
        Scene::of(
            "skill 2 4 5 keep 5",
            "Ana rolls three dice for a skill shot, and slides in the 5.",
        ),
        Scene::of("skill 4 4 6", "Ben loses his 6, but both of his 4s go in."),
        Scene::of(
            "power 4 down",
            "Ana's power shot is a 4! She turns Ben's 4s into 3s, and her 4 goes in.",
        ),
        Scene::of(
            "power 1; skill 2; skill 5; skill 6; skill 1 2 keep 2; skill 4; skill 1",
            "They play on, and Ben gets a 5 in too. The 5s tie, for 1 point each. Ana's 4 is next \
             highest, so she gets 1 more.",
        ),
    ],
    tips: &[],
};
