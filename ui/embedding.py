"""The events that a page which embeds the game can listen for."""

from king.table import Table

Message = dict[str, object]

READY: Message = {"type": "king:ready"}


def after_hand(table: Table) -> list[Message]:
    sheet = {"rules": table.game.rules, "scores": table.scores, "totals": table.totals}
    row = table.rows[-1]
    hand = {"hand": len(table.rows), "contract": row.contract, "points": row.points}
    messages: list[Message] = [{"type": "king:hand-end", **sheet, **hand}]
    if table.turn is None:
        messages.append({"type": "king:match-end", **sheet, "places": table.places})
    return messages
