"""Text that several traditions share."""

from king.rules.wording import N_

ITALIAN_AND_TURKISH = N_(
    "These rules follow common Italian club play, as in Genoa and Lucca, and the usual "
    "Turkish game. They are not the code of any federation. Three things are house rules, on "
    "which tables differ: that a suit is broken only by playing it on another suit, that an "
    "Italian hand ends with its last penalty card, and which options start switched on."
)
