"""Serves the game with a programmer's own bot in the other seats, for ``king --bot``."""

import sys
import traceback
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from king import own_bot
from king.cli.server import SiteHandler
from king.formats.documents import MAX_BYTES, BadRecord
from king.view import View

FOLDER = "/bot/"
"""The game is served here, since an installed copy answers for the root without asking."""
_LOCAL_NAMES = ("127.0.0.1", "localhost")


def bot_handler(name: str, bot: Callable[[View], object]) -> type[SiteHandler]:
    class BotHandler(SiteHandler):
        def do_GET(self) -> None:
            address = urlsplit(self.path)
            if address.path in (FOLDER, f"{FOLDER}index.html"):
                self._send("text/html", _page_with_bot(Path(self.directory), name))
            elif address.path.startswith(FOLDER):
                self.path = "/" + self.path.removeprefix(FOLDER)
                super().do_GET()
            elif address.path == "/":
                self.send_response(HTTPStatus.TEMPORARY_REDIRECT)
                self.send_header("Location", address._replace(path=FOLDER).geturl())
                self.end_headers()
            else:
                super().do_GET()

        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "")
            if self.path != f"{FOLDER}move" or not self._is_from_the_game():
                self.send_error(HTTPStatus.FORBIDDEN)
            elif not length.isdecimal() or int(length) > MAX_BYTES:
                self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            else:
                self._answer(self.rfile.read(int(length)))

        def _is_from_the_game(self) -> bool:
            """No other site may run the bot or read its tracebacks."""
            host = self.headers.get("Host", "")
            is_local = host.partition(":")[0] in _LOCAL_NAMES
            return is_local and self.headers.get("Origin") == f"http://{host}"

        def _answer(self, question: bytes) -> None:
            try:
                view = View.from_json(question)
            except BadRecord as error:
                self.send_error(HTTPStatus.BAD_REQUEST, explain=str(error))
            else:
                self._send("application/json", _reply_in_time(bot, view))

        def _send(self, kind: str, text: str) -> None:
            body = text.encode()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    return BotHandler


def _page_with_bot(site: Path, name: str) -> str:
    page = (site / "index.html").read_text(encoding="utf-8")
    return page.replace("<html ", f'<html data-served-bot="{escape(name)}" ', 1)


def _reply_in_time(bot: Callable[[View], object], view: View) -> str:
    """Return the bot's reply, or where it was when its time ran out.

    The arena ends the process of a bot that is late, but this process must go on serving the game.
    A thread cannot be stopped, so a late one is left behind.
    """
    replies: list[str] = []
    thread = Thread(target=lambda: replies.append(own_bot.reply(bot, view)), daemon=True)
    thread.start()
    thread.join(own_bot.MOVE_SECONDS)
    frame = sys._current_frames().get(thread.ident or 0)
    if replies:
        return replies[0]
    return own_bot.failure("".join(traceback.format_stack(frame)) + own_bot.TOO_SLOW)
