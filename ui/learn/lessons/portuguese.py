"""The lessons of Portuguese King: the strict bar, and the festas with their offers."""

from king.i18n import N_
from king.words.coaching.principles import PRINCIPLES
from ui.learn.lessons.choosing_trumps import (
    ALL_LOW,
    FLAT,
    HEARTS,
    LONG_HEARTS,
    NAME_HEARTS,
    SHORT_TRUMPS,
)
from ui.learn.script import ANY_OTHER, Lesson, Say, Scene, ask, right, wrong

_STILL_BARRED = Scene(
    "no_hearts",
    "A.K3..A 5.7.4.5 .J9.8.9 8.Q.J.7",
    leader=1,
    steps=(
        "S5 H9 S8",
        ask(N_("A heart has been thrown, and your ace must take it."), right("SA"), lit="H9 SA"),
        ask(
            N_("Even now you may not lead a heart, while you hold any other suit."),
            right("CA", "C5 C9 C7"),
            lit="CA",
        ),
        ask(
            N_("You have nothing but hearts left, so at last you may lead one."),
            right("H3", "H7 HJ HQ", N_("Four hearts, and all for someone else."), "HQ"),
            wrong("HK", "H7 HJ HQ", N_("Your king takes all four hearts."), "HK"),
            lit="HK H3",
        ),
    ),
)

_OFFER = Scene(
    "",
    LONG_HEARTS,
    leader=3,
    is_settled=False,
    steps=(
        Say(N_("In a festa the dealer names the game, but first the others may bid for that.")),
        Say(N_("A bid in positives buys a hand in which each trick scores 25.")),
        ask(
            N_("You speak only once, and these hearts want to be trumps: bid 3 positives."),
            right(
                "bid:3",
                "pass pass accept",
                N_("Accepted: you will pay the dealer 75, however the hand goes."),
            ),
            right(
                "bid:2",
                "pass pass accept",
                N_("Accepted: 2 was enough this time, so you pay the dealer only 50."),
            ),
            right(
                "bid:1",
                "pass pass accept",
                N_("Accepted: 1 was enough this time, but so low a bid is easily beaten."),
            ),
            wrong(
                "pass",
                "bid:3 pass accept trump:S",
                N_("Someone else names spades, and your hearts will be trumped."),
                HEARTS,
            ),
            wrong(
                "bid_nulls:1 bid_nulls:2 bid_nulls:3 bid_nulls:4",
                "pass pass accept",
                N_("That buys nulls, where each trick that your high cards take costs 75."),
            ),
            wrong(ANY_OTHER, "pass pass accept", N_("Accepted gladly: 3 would have been enough.")),
            lit=HEARTS,
        ),
        NAME_HEARTS,
    ),
)

_ANSWER = Scene(
    "",
    FLAT,
    leader=0,
    is_settled=False,
    steps=(
        Say(N_("Now it is your festa, with no long suit and no high cards.")),
        "bid:4 pass pass",
        ask(
            N_("You are offered 4 positives, worth 100: do you accept?"),
            right("accept", "trump:S", N_("You get the 100, and keep any tricks that you take.")),
            wrong("refuse", "", N_("Refusing is free, but no game suits these cards that well.")),
        ),
    ),
)

_SUITS = "trump:S trump:H trump:D trump:C"
_NO_TRUMPS = Scene(
    "",
    "AKQ.AKQ.AKQ.AK32 JT987.JT.JT9.QJT 654.98765.87.987 32.432.65432.654",
    leader=0,
    is_settled=False,
    steps=(
        "pass pass pass",
        ask(
            N_("Nobody bids, and you hold the top of every suit: name your game."),
            right("trump:none", "", N_("With no trumps, nothing can beat your high cards.")),
            wrong(_SUITS, "", N_("Trumps would only give the others a way to beat your winners.")),
            wrong(
                "choose:nulls", "", N_("In nulls every trick costs 75, and you would take most.")
            ),
        ),
    ),
)

_NULLS = Scene(
    "",
    ALL_LOW,
    leader=0,
    is_settled=False,
    steps=(
        "pass pass pass",
        ask(
            N_("These cards will never take a trick: name the game that pays for that."),
            right(
                "choose:nulls", "", N_("In nulls everyone starts with 325, and a trick costs 75.")
            ),
            wrong(_SUITS, "", SHORT_TRUMPS),
            wrong("trump:none", "", N_("Tricks score there, and you would take none.")),
        ),
    ),
)

LESSONS = (
    Lesson(
        "strict_bar",
        N_("Hearts stay barred"),
        N_("Where hearts are the penalty, lead one only when you hold nothing else."),
        (_STILL_BARRED,),
        "portuguese",
    ),
    Lesson(
        "nulls",
        N_("No trumps and nulls"),
        N_("Play nulls with low cards, no trumps with high."),
        (_NO_TRUMPS, _NULLS),
        "portuguese",
    ),
    Lesson(
        "offers",
        N_("Bidding in a festa"),
        PRINCIPLES["strong_trumps"],
        (_OFFER, _ANSWER),
        "portuguese",
    ),
)
