"""The worker's side of ``ui.thinking``."""

import json
from time import perf_counter

from king.bots import choose
from king.view import View


def answer(message: str) -> str:
    question = json.loads(message)
    started = perf_counter()
    view = View.from_json(question["view"])
    move = choose(view, question["level"], question["seed"], effort=question["effort"])
    return json.dumps(
        {"token": question["token"], "move": move, "seconds": perf_counter() - started}
    )
