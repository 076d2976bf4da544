"""The principles of good play, which hints, verdicts, puzzles and lessons all teach."""

from king.coach.reasons import Principle
from king.i18n import N_

PRINCIPLES: dict[Principle, str] = {
    # NOTE: A principle and the fact that follows it may have 20 words between them.
    "match": N_("Play for the match, not just this hand."),
    "partners_trick": N_("Your partner’s trick is yours too."),
    "shed": N_("Give a penalty away when you can."),
    "avoid_penalty": N_("Do not risk winning a penalty card."),
    "duck": N_("Duck as high as you can."),
    "spend_high": N_("Spend high cards when it costs least."),
    "discard": N_("Throw your most dangerous card."),
    "void": N_("Empty a suit, to discard on it later."),
    "play_low": N_("Play low, and let the others win."),
    "keep_low": N_("Keep low cards for the danger ahead."),
    "draw_trumps": N_("Draw trumps only when you have plenty."),
    "win_cheaply": N_("Win as cheaply as you can."),
    "cash": N_("Take your winners while you can."),
    "trump": N_("Make extra tricks by trumping."),
    "set_up": N_("Make them spend their high cards."),
    "save_high": N_("Save good cards for when they count."),
    "open_rows": N_("Open the rows that you need."),
    "block": N_("Hold back the cards that others need."),
    "suitable_game": N_("Pick the game that suits your cards."),
    "strong_trumps": N_("Trumps need a long, strong suit."),
    "price": N_("Weigh the price against your hand."),
    "longest": N_("Make your longest suit trumps."),
}
