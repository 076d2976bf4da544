"""Who is up and who is down, in a tradition that tells them apart."""

from king.play.table import Table


def tricks_to_get_up(table: Table) -> tuple[int, ...]:
    """The tricks that each seat lacks: 0 if it is up. Empty where nobody is up or down."""
    result = table.game.tradition.up_or_down
    return tuple(map(result.tricks_short, table.totals)) if result else ()
