"""Online play needs these keys and sockets. ``ui.browser.network`` provides them."""

from collections.abc import Callable, Sequence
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
    """Keys are hexadecimal text. Callbacks run as steps of the page, unless they say otherwise."""

    def load(self, done: Callable[[Loaded], None]) -> None:
        """Load the code of online play. This must be called before anything else."""

    def every_second(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back every second, even in a hidden tab. Return a function that stops it."""

    def run_quietly(self, work: Callable[[], bool]) -> None:
        """Do some work, and draw the page only if it returns True."""

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_frame: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> Socket:
        """The callbacks draw nothing, since most frames change nothing that is shown."""

    def claim(
        self, name: str, done: Callable[[], None], on_lost: Callable[[], None]
    ) -> Callable[[], None]:
        """Take a lock from whichever tab has it. Return a function that releases it."""

    def derive(self, phrase: str, done: Callable[[str, str], None]) -> None:
        """Stretch a phrase into a topic and a key."""

    def new_secret(self) -> str:
        """Return 256 random bits that are fit to be a private key."""

    def public_key(self, secret: str) -> str: ...

    def encrypt(self, key: str, text: str) -> str: ...

    def decrypt(self, key: str, payload: str) -> str:
        """Return the plain text, or "" if the payload was not made with this key."""

    def sign(self, secret: str, kind: int, topic: str, content: str, time: float) -> str:
        """Return a signed event as JSON."""

    def verify(self, event: str) -> bool: ...

    def sign_text(self, secret: str, text: str) -> str:
        """Return a BIP-340 signature in base64."""

    def verify_text(self, public_key: str, text: str, signature: str) -> bool: ...

    def multiply(
        self, products: Sequence[tuple[str, int]], done: Callable[[list[str]], bool]
    ) -> None:
        """Multiply points of ristretto255 by scalars, off the main thread. ``done`` runs quietly.

        A point is 64 hexadecimal digits, or a shorter name that is hashed to the curve.
        """

    def qr_code(self, text: str) -> str:
        """Return the ``data:`` URL of a QR code that holds the text."""

    def show_room(self, code: str) -> None:
        """Put the code in the page's address. An empty code takes it out."""
