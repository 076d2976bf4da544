"""The keys and sockets that online play needs. ``ui.browser.network`` provides them."""

from collections.abc import Callable
from typing import Protocol


class Socket(Protocol):
    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """No callback follows."""


class Network(Protocol):
    """Keys are hexadecimal text. Every callback but a socket's runs as a step of the page."""

    def load(self, done: Callable[[str, str, float], None]) -> None:
        """Must come first.

        ``done`` gets "", "insecure" or "unloaded"; relays.json's text; and by how many seconds this
        device's clock follows the site's, or 0 if the site does not say.
        """

    def every_second(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Also in a hidden tab, whose timers are held back. The function returned stops it."""

    def step(self, callback: Callable[[], None]) -> None:
        """Run the callback, then draw the page. Most frames change nothing that is shown."""

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_frame: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> Socket: ...

    def claim(
        self, name: str, done: Callable[[], None], on_lost: Callable[[], None]
    ) -> Callable[[], None]:
        """Take a lock from whichever tab has it. The function returned lets it go."""

    def derive(self, phrase: str, done: Callable[[str, str], None]) -> None:
        """Stretch a phrase into a topic and a key."""

    def new_secret(self) -> str:
        """256 random bits, fit to be a private key."""

    def public_key(self, secret: str) -> str: ...

    def shared_key(self, secret: str, public_key: str) -> str: ...

    def encrypt(self, key: str, text: str) -> str: ...

    def decrypt(self, key: str, payload: str) -> str:
        """Empty if the payload was not made with this key."""

    def sign(self, secret: str, kind: int, topic: str, content: str, time: float) -> str:
        """An event, as JSON."""

    def verify(self, event: str) -> bool: ...

    def qr_code(self, text: str) -> str:
        """A picture's data: URL."""

    def show_room(self, code: str) -> None:
        """Put the code in the page's address, or with none take it out."""
