"""Russian King: 32 cards, seven penalties, and then the same seven as a plus."""

from king.cards import BIT, OF_SUIT, Cards, of_ranks
from king.i18n import N_
from king.rules.clauses import Clause, Follow, StrictBar
from king.rules.contracts import Contract, Everything, each_trick
from king.rules.options import hands_option
from king.rules.tradition import RatingScale, Tradition

_FREE = (Follow(),)
_BARRED = (Follow(), StrictBar("H"))


def _half(sign: int, names: dict[str, str]) -> tuple[Contract, ...]:
    """Return the seven penalties or the seven pluses. ``names`` has their ids in order."""
    tricks, hearts, men, queens, last, king, everything = names

    def cards(id: str, clauses: tuple[Clause, ...], scoring: Cards, points: int) -> Contract:
        return Contract(
            id, clauses, name=names[id], penalty_cards=scoring, card_points=sign * points
        )

    six = (
        Contract(tricks, _FREE, name=names[tricks], trick_points=each_trick(sign * 20)),
        cards(hearts, _BARRED, OF_SUIT["H"], 20),
        cards(men, _FREE, of_ranks("KJ"), 20),
        cards(queens, _FREE, of_ranks("Q"), 40),
        Contract(last, _FREE, name=names[last], trick_points=each_trick(sign * 80, last=2)),
        cards(king, _BARRED, BIT["HK"], 160),
    )
    return (*six, Everything.of(everything, _BARRED, six, name=names[everything]))


_PENALTIES = {
    "no_tricks": N_("No tricks"),
    "no_hearts": N_("No hearts"),
    "no_kings_jacks": N_("No kings or jacks"),
    "no_queens": N_("No queens"),
    "last_two": N_("Last two"),
    "king_of_hearts": N_("King of hearts"),
    "no_anything": N_("Everything"),
}
_PLUSES = {
    "take_tricks": N_("Take tricks"),
    "take_hearts": N_("Take hearts"),
    "take_kings_jacks": N_("Take kings and jacks"),
    "take_queens": N_("Take queens"),
    "take_last_two": N_("Take the last two"),
    "take_king": N_("Take the king"),
    "take_everything": N_("Take everything"),
}

RUSSIAN = Tradition(
    name="russian",
    title=N_("Russian King"),
    summary=N_("Eight cards each: seven penalties, then win them all back."),
    family="russian",
    language="ru",
    contracts=(*_half(-1, _PENALTIES), *_half(+1, _PLUSES)),
    options=(hands_option([*_PENALTIES, *_PLUSES]),),
    leader_offset=1,
    first_is_leader=True,
    pack=of_ranks("789TJQKA"),
    clockwise=True,
    rating_scale=RatingScale((35, 64, 78, 94, 100), 0.009),
    cast=(
        *("Маша", "Дима", "Катя"),
        *("Игорь", "Оля", "Антон"),
        *("Сергей", "Ирина", "Павел"),
        *("Галина", "Виктор", "Нина"),
        *("Борис", "Зоя", "Фёдор"),
    ),
    notes=N_(
        "These rules follow the usual game, not the code of a federation. Tables differ on the "
        "points, on the order of the hands, and on whether a hand ends with its last scoring card."
    ),
)
