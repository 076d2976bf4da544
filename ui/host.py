"""What the page needs from the world outside Python. ``ui.browser`` provides it; tests fake it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

Cancel = Callable[[], None]


class StorageError(Exception):
    """Storage is full, or denied."""


class Storage(Protocol):
    def names(self) -> list[str]:
        """Empty if storage is denied."""

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """Raises StorageError."""

    def remove(self, name: str) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...


class Worker(Protocol):
    def post(self, message: str) -> None: ...

    def stop(self) -> None: ...


class Window(Protocol):
    def languages(self) -> list[str]: ...

    def date(self, seconds: float, language: str) -> str: ...

    def set_query(self, query: str) -> None:
        """Change the address without loading anything."""

    def download(self, name: str, text: str) -> None: ...

    def pick_file(self) -> None:
        """Ask for a file, which arrives through ``App.import_file``."""

    def play_sound(self, name: str) -> None: ...

    def start_worker(
        self, on_message: Callable[[str], None], on_death: Callable[[], None]
    ) -> Worker | None:
        """None where the browser allows no worker."""


class Host(NamedTuple):
    storage: Storage
    clock: Clock
    window: Window
