"""Online play needs these keys and sockets. ``ui.browser.network`` provides them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class Loaded(NamedTuple):
    """This is what the site answered when online play was loaded."""

    failure: str
    """This is "", "insecure" or "unloaded"."""
    listing: str = ""
    """This is the text of relays.json."""
    date_ahead: float = 0
    """Its ``Date`` header was so many seconds ahead of this device's clock, or 0 if it had none."""
    age: float = 0
    """This is its ``Age`` header."""


class Socket(Protocol):
    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """Close the socket. No callback follows."""


class Network(Protocol):
    """Keys are hexadecimal text. Every callback but a socket's runs as a step of the page."""

    def load(self, done: Callable[[Loaded], None]) -> None:
        """Load the code of online play. This must be called before anything else."""

    def every_second(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back every second, even in a hidden tab. Return a function that stops it."""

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
        """Take a lock from whichever tab has it. Return a function that releases it."""

    def derive(self, phrase: str, done: Callable[[str, str], None]) -> None:
        """Stretch a phrase into a topic and a key."""

    def new_secret(self) -> str:
        """Return 256 random bits that are fit to be a private key."""

    def public_key(self, secret: str) -> str: ...

    def shared_key(self, secret: str, public_key: str) -> str: ...

    def encrypt(self, key: str, text: str) -> str: ...

    def decrypt(self, key: str, payload: str) -> str:
        """Return the plain text, or "" if the payload was not made with this key."""

    def sign(self, secret: str, kind: int, topic: str, content: str, time: float) -> str:
        """Return a signed event as JSON."""

    def verify(self, event: str) -> bool: ...

    def qr_code(self, text: str) -> str:
        """Return the ``data:`` URL of a QR code that holds the text."""

    def show_room(self, code: str) -> None:
        """Put the code in the page's address. An empty code takes it out."""
