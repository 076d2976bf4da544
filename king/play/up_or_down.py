"""Who is up and who is down, in a tradition that tells them apart."""

from king.play.picks import trump_contract
from king.play.table import Table


def tricks_to_get_up(table: Table) -> tuple[int, ...]:
    """The trump tricks that each seat lacks: 0 if it is up. Empty where nobody is up or down."""
    line = table.game.tradition.up_from
    if line is None:
        return ()
    trick = trump_contract(table.game).unit_points
    return tuple(max(0, -((total - line) // trick)) for total in table.totals)
