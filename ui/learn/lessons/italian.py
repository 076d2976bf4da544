"""The lessons of Italian King: the sale of trumps, and Domino."""

from king.i18n import N_
from king.words.coaching.principles import PRINCIPLES
from ui.learn.lessons.choosing_trumps import FLAT, HEARTS, LONG_HEARTS, NAME_HEARTS
from ui.learn.script import ANY_OTHER, Lesson, Say, Scene, ask, right, wrong

_SOLD = N_("The highest bidder names trumps and pays you 3, however the hand goes.")
_SELL = Scene(
    "",
    FLAT,
    leader=1,
    is_settled=False,
    steps=(
        Say(N_("As dealer you name trumps, or sell that choice for a price in tricks.")),
        ask(
            N_("You have no long suit and no high cards: ask a modest price."),
            right("sell:2", "bid:2 bid:3 pass trump:H", _SOLD),
            right("sell:3", "bid:3 pass pass trump:S", _SOLD),
            right("sell:1", "bid:1 bid:2 bid:3 trump:D", _SOLD),
            wrong(
                "trump:S trump:H trump:D trump:C",
                "",
                N_("Those few trumps will take little, and nobody pays you."),
            ),
            wrong(ANY_OTHER, "pass pass pass", N_("Too dear: nobody buys, and you get nothing.")),
        ),
    ),
)

_BUY = Scene(
    "",
    LONG_HEARTS,
    leader=0,
    is_settled=False,
    steps=(
        "sell:3",
        ask(
            N_("Now the dealer asks 3: are your hearts worth that as trumps?"),
            right("bid:3", "pass pass"),
            wrong(
                "pass",
                "bid:3 pass trump:S",
                N_("Someone else names spades, and your hearts will be trumped."),
                HEARTS,
            ),
            lit=HEARTS,
        ),
        NAME_HEARTS,
    ),
)

_HELPED_THEM = wrong(
    "H8", "H9 HT HJ", N_("That let all three lay a heart, and freed no card of yours."), "H9 HT HJ"
)
_ROWS = Scene(
    "domino",
    "A7642.84.954.954 KQ8.KQ93.JT2.QJ2 J53.AT7.AKQ.AKT3 T9.J652.8763.876",
    leader=0,
    steps=(
        Say(N_("Domino has no tricks: the first to lay down every card wins.")),
        ask(N_("Each suit has a row, which starts with its seven."), right("S7"), lit="S7"),
        "S8 H7 H6",
        Say(N_("A row grows card by card, up to the king and down to the ace."), "S8 H6"),
        ask(
            N_("Two of your cards fit: lay the one that leads to more of your own."),
            right("S6", "pass", N_("The next player has nothing that fits, and must pass.")),
            _HELPED_THEM,
            lit="S6 H8",
        ),
        "S5 D7",
        ask(
            N_("You may not pass while a card fits, but you can choose which to hold back."),
            right(
                "S4", "pass S3 C7", N_("Your two is free, and your eight still blocks."), "S2 H8"
            ),
            _HELPED_THEM,
        ),
    ),
)

LESSONS = (
    Lesson(
        "sale",
        N_("Selling trumps"),
        PRINCIPLES["price"],
        (_SELL, _BUY),
        "italian",
    ),
    Lesson(
        "domino",
        N_("Domino"),
        PRINCIPLES["block"],
        (_ROWS,),
        "italian",
    ),
)
