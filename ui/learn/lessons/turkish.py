"""The lessons of Turkish King: the duties, picking a contract, and playing with a partner."""

from king.i18n import N_
from king.rules.options import PARTNERS
from king.words.coaching.principles import PRINCIPLES
from ui.learn.lessons.choosing_trumps import (
    ALL_LOW,
    HEARTS,
    HEARTS_NAMED,
    LONG_HEARTS,
    SHORT_TRUMPS,
)
from ui.learn.script import ANY_OTHER, Lesson, Say, Scene, ask, right, wrong

_DROP_AND_THROW = Scene(
    "no_queens",
    "Q3.Q.4. 7.5.8.4 A.9.J.9 5.K.6.K",
    leader=1,
    steps=(
        Say(N_("In this game you may not sit on a penalty card, waiting for a victim.")),
        "S7 SA S5",
        ask(
            N_("The ace already beats your queen, so you must drop her now."),
            right("SQ", "C9 CK"),
            lit="SA SQ",
        ),
        ask(
            N_("When you cannot follow suit, you must throw a penalty card if you have one."),
            right("HQ", "C4", N_("Both queens are gone, and neither is in a trick of yours.")),
            lit="HQ",
        ),
    ),
)

_FLUSH_HER_OUT = Scene(
    "no_queens",
    "A3..A. 8.7.5. K.9.9. Q6.J..",
    leader=0,
    steps=(
        ask(
            N_("The others have the same duties, and one holds the queen of spades: your lead."),
            right("S3", "S8 SK SQ", N_("The king forced the queen down, far from you."), "SK SQ"),
            wrong("SA", "S8 SK SQ", N_("Your ace forced the queen into your own trick."), "SA SQ"),
            wrong("DA", "D5 D9 SQ", N_("A player with no diamonds had to throw her on you."), "SQ"),
        ),
    ),
)

_BARRED = Scene(
    "no_hearts",
    ".83..5 7..4.9 8.9.6. J..9.K",
    leader=0,
    steps=(
        ask(
            N_("Hearts may not be led until one has been thrown: lead your club."),
            right("C5", "C9 H9 CK", N_("Now hearts are broken, and anyone may lead them."), "H9"),
            lit="C5",
        ),
    ),
)

_OVERTRUMP = Scene(
    "trumps",
    "92...3 .8.74. .5.K.9 6..J.K",
    leader=2,
    trump="S",
    steps=(
        "H5 S6",
        ask(
            N_("With no hearts you must trump, and beat the trump on the table if you can."),
            right("S9", "H8", N_("The highest trump takes the trick."), "S9"),
            lit="S6 S9",
        ),
    ),
)

_PICK_TRUMPS = Scene(
    "trumps",
    LONG_HEARTS,
    leader=0,
    is_settled=False,
    steps=(
        Say(N_("You take turns to choose the contract, after looking at your cards.")),
        Say(N_("Your picks are limited: a triangle is a penalty left, and a circle is trumps.")),
        ask(
            N_("One long, strong suit: what do you choose?"),
            HEARTS_NAMED,
            wrong("trump:S trump:D trump:C", "", SHORT_TRUMPS),
            wrong(
                ANY_OTHER, "", N_("Cards this strong are rare: spend a trump pick on them."), HEARTS
            ),
            lit=HEARTS,
        ),
    ),
)

_PICK_A_PENALTY = Scene(
    "no_tricks",
    ALL_LOW,
    leader=0,
    is_settled=False,
    steps=(
        ask(
            N_("These cards can duck anything: choose the penalty that costs the others most."),
            right(
                "choose:no_tricks", "", N_("Thirteen tricks at 50 each, and all for the others.")
            ),
            wrong("trump:S trump:H trump:D trump:C", "", SHORT_TRUMPS),
            wrong(ANY_OTHER, "", N_("Safe, but one penalty is paid on all thirteen tricks.")),
        ),
    ),
)

_LEAVE_THE_WINNER = Scene(
    "trumps",
    ".A3.. .Q5.. .K4.. .87..",
    leader=1,
    trump="S",
    options={PARTNERS: True},
    steps=(
        Say(N_("With partners, you and the player opposite add up your points.")),
        "H5 HK H7",
        ask(
            N_("Your partner’s king is winning: which heart do you play?"),
            right("H3", "H4 H8 HA HQ", N_("The king and the ace took a trick each."), "HA"),
            wrong("HA", "H3 HQ H4 H8", N_("Two winners fell on one trick, so the queen made one.")),
            lit="HK",
        ),
    ),
)

_DROP_ON_A_PARTNER = Scene(
    "no_queens",
    "Q3... 87... A9... 65...",
    leader=2,
    options={PARTNERS: True},
    steps=(
        "SA S5",
        ask(
            N_("Every duty holds on a partner’s trick too, so you must drop your queen."),
            right("SQ", "S7", N_("A high lead can force your own partner’s penalty out."), "SA SQ"),
            lit="SA SQ",
        ),
    ),
)

_SHED_ON_A_PARTNER = Scene(
    "no_tricks",
    "K2... 85... 93... 76...",
    leader=1,
    options={PARTNERS: True},
    steps=(
        "S5 S9 S6",
        ask(
            N_("Your side pays for this trick whatever you play: which card do you get rid of?"),
            right("SK", "S2 S8 S3 S7", N_("The king went for free, and the two lost the lead.")),
            wrong("S2", "S3 S7 SK S8", N_("The king that you kept took a second trick."), "SK"),
            lit="S9",
        ),
    ),
)

LESSONS = (
    Lesson(
        "duties",
        N_("Cards you must play"),
        N_("A penalty card must go at the first chance, so beware of leading high."),
        (_DROP_AND_THROW, _FLUSH_HER_OUT, _BARRED, _OVERTRUMP),
        "turkish",
    ),
    Lesson(
        "picks",
        N_("Choosing the contract"),
        PRINCIPLES["suitable_game"],
        (_PICK_TRUMPS, _PICK_A_PENALTY),
        "turkish",
    ),
    Lesson(
        "partners",
        N_("Playing with a partner"),
        N_("A partner’s trick is yours too: save winners on it, or shed dangerous cards."),
        (_LEAVE_THE_WINNER, _DROP_ON_A_PARTNER, _SHED_ON_A_PARTNER),
        "turkish",
    ),
)
