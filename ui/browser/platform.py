"""Implements ``ui.core.platform`` in a browser."""

import json
import sys
from collections.abc import Callable
from itertools import count
from time import time
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from ui.browser.history import rewrite_address
from ui.core.platform import Cancel, StorageError, StorageFull, Worker

if TYPE_CHECKING:
    from ui.core.drawing import Drawing
    from ui.core.network import Network

PREFIX: str = window.king.storagePrefix
_SCREEN_CACHE = f":{window.king.SCREEN_CACHE_NAME}"
IS_FRAMED: bool = document.documentElement.hasAttribute("data-framed")
"""A framed game leaves the history and the focus of its host page alone."""

Runner = Callable[[Callable[[], object]], None]
"""A runner calls a callback as one step of the page: it catches errors, and then redraws."""


def is_screen_cache(key: str) -> bool:
    """Tell whether the key holds cached screens, which are not one of the store's documents."""
    return key.endswith(_SCREEN_CACHE)


class LocalStorage:
    """Where storage is denied, even reading ``window.localStorage`` throws."""

    def names(self) -> list[str]:
        try:
            keys = window.Object.keys(window.localStorage)
        except JsException:
            return []
        ours = (key for key in keys.to_py() if key.startswith(PREFIX) and not is_screen_cache(key))
        return [key.removeprefix(PREFIX) for key in ours]

    def read(self, name: str) -> str | None:
        try:
            text = window.localStorage.getItem(PREFIX + name)
        except (JsException, AttributeError):
            return None
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        try:
            window.localStorage.setItem(PREFIX + name, text)
        except (JsException, AttributeError) as error:
            is_full = getattr(error, "name", "") == "QuotaExceededError"
            if not (is_full and window.king.dropScreenCaches()):
                raise (StorageFull if is_full else StorageError) from error
            self.write(name, text)

    def remove(self, name: str) -> None:
        if self.read(name) is not None:
            window.localStorage.removeItem(PREFIX + name)


class WebLock:
    """Runs work under the lock that tabs share. One proxy serves every request, as in Timers."""

    def __init__(self, run: Callable[[Callable[[], bool]], None]) -> None:
        self._run = run
        self._queue: list[Callable[[], bool]] = []
        self._proxy = create_proxy(lambda *_: self._on_granted())
        # A page that is going away would never be granted the lock.
        window.addEventListener("pagehide", self._proxy)

    def __call__(self, work: Callable[[], bool]) -> None:
        self._queue.append(work)
        window.king.withStorageLock(self._proxy)

    def _on_granted(self) -> None:
        queue, self._queue = self._queue, []
        for work in queue:
            self._run(work)


class Timers:
    """All timers share one proxy, so none is left behind for the garbage collector to miss."""

    def __init__(self, run: Runner) -> None:
        self._run = run
        self._ids = count()
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._proxy = create_proxy(self._fire)

    def now(self) -> float:
        return time()

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        id = next(self._ids)
        self._callbacks[id] = callback
        timer = window.setTimeout(self._proxy, seconds * 1000, id)

        def cancel() -> None:
            window.clearTimeout(timer)
            self._callbacks.pop(id, None)

        return cancel

    def _fire(self, id: int) -> None:
        self._run(self._callbacks.pop(id))


class BotWorker:
    def __init__(
        self, run: Runner, on_message: Callable[[str], None], on_death: Callable[[], None]
    ) -> None:
        self._proxies = (
            create_proxy(lambda event: run(lambda: on_message(event.data))),
            create_proxy(lambda event: run(on_death)),
        )
        self._worker = window.king.startWorker()
        self._worker.onmessage, self._worker.onerror = self._proxies

    def post(self, message: str) -> None:
        self._worker.postMessage(message)

    def stop(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        for proxy in self._proxies:
            proxy.destroy()


class BrowserWindow:
    def __init__(self, run: Runner, run_quietly: Callable[[Callable[[], bool]], None]) -> None:
        self._run, self._run_quietly = run, run_quietly
        self._languages = list(window.navigator.languages)
        self._download_url: str | None = None
        self._is_awake = False
        self._served_bot = str(document.documentElement.getAttribute("data-served-bot") or "")
        self.picked_bot: Any = None

    def languages(self) -> list[str]:
        return self._languages

    def is_framed(self) -> bool:
        return IS_FRAMED

    def may_clear_storage(self) -> bool:
        return bool(window.king.mayClearStorage())

    def load_features(self, done: Callable[[bool], None]) -> None:
        def arrived() -> None:
            # importlib.invalidate_caches needs importlib.metadata, which is not shipped.
            sys.path_importer_cache.clear()
            done(True)
            document.documentElement.setAttribute("data-features", "")

        window.king.loadFeatures().then(
            lambda _: self._run(arrived),
            lambda error: self._run(lambda: done(False)),
        )

    def date(self, seconds: float, language: str) -> str:
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        return str(window.Date.new(seconds * 1000).toLocaleString(language, style))

    def set_query(self, query: str) -> None:
        rewrite_address("search", query)

    def address(self) -> str:
        return str(window.location.href).partition("#")[0].partition("?")[0]

    def today(self) -> int:
        now = window.Date.new()
        return int(now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate())

    def share(self, text: str, done: Callable[[str], None]) -> None:
        window.king.share(text).then(lambda outcome: self._run(lambda: done(outcome)))

    def share_picture(self, name: str, drawing: "Drawing") -> None:
        from ui.browser.picture import share_picture

        share_picture(name, drawing)

    def print(self) -> None:
        window.print()

    def keep_awake(self, awake: bool) -> None:
        if awake != self._is_awake:
            self._is_awake = awake
            window.king.keepAwake(awake)

    def network(self) -> "Network":
        from ui.browser.network import BrowserNetwork

        return BrowserNetwork(self._run, self._run_quietly)

    def can_save_files(self) -> bool:
        return bool(window.king.canSaveFiles)

    def download(self, name: str, text: str, kind: str = "application/json") -> None:
        if self._download_url:
            window.URL.revokeObjectURL(self._download_url)
        blob = window.Blob.new(to_js([text]), to_js({"type": kind}))
        link = document.createElement("a")
        link.href = self._download_url = window.URL.createObjectURL(blob)
        link.download = name
        link.click()

    def pick_file(self, kind: str) -> None:
        document.getElementById(f"{kind}-file").click()

    def served_bot(self) -> str:
        return self._served_bot

    def bot_file(self) -> tuple[str, int] | None:
        return None if self.picked_bot is None else (self.picked_bot.name, self.picked_bot.size)

    def connect_to_bot(self, on_message: Callable[[str], None]) -> Worker:
        from ui.browser.own_bot import BotChannel

        return BotChannel(self.picked_bot, lambda text: self._run(lambda: on_message(text)))

    def tell_parent(self, message: dict[str, object]) -> None:
        if IS_FRAMED:
            window.king.tellParent(json.dumps(message))

    def offline_state(self) -> str:
        return str(window.king.offline)

    def update(self) -> None:
        window.king.update()

    def play_sound(self, name: str) -> None:
        from ui.browser.sound import play

        play(name)

    def start_worker(
        self, on_message: Callable[[str], None], on_death: Callable[[], None]
    ) -> BotWorker | None:
        try:
            return BotWorker(self._run, on_message, on_death)
        except JsException:
            return None
