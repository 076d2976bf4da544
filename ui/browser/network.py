"""Implements ``ui.core.network`` in a browser, over assets/online/wire.js."""

from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from ui.browser.history import rewrite_address
from ui.core.network import Loaded
from ui.core.platform import Cancel


class BrowserSocket:
    def __init__(self, wire: Any, address: str, *callbacks: Callable[..., None]) -> None:
        self._proxies = [create_proxy(callback) for callback in callbacks]
        self._socket = wire.connect(address, *self._proxies)

    def send(self, frame: str) -> None:
        self._socket.send(frame)

    def close(self) -> None:
        self._socket.close()
        for proxy in self._proxies:
            proxy.destroy()


class BrowserNetwork:
    def __init__(
        self,
        run: Callable[[Callable[[], object]], None],
        run_quietly: Callable[[Callable[[], bool]], None],
    ) -> None:
        self._run, self._run_quietly = run, run_quietly
        self._wire: Any = None

    def load(self, done: Callable[[Loaded], None]) -> None:
        def on_loaded(parts: Any) -> None:
            self._wire, listing, (date_ahead, age) = parts
            failure = "" if window.isSecureContext else "insecure"
            self._run(lambda: done(Loaded(failure, listing, date_ahead, age)))

        window.king.loadOnline().then(
            on_loaded, lambda _: self._run(lambda: done(Loaded("unloaded")))
        )

    def every_second(self, callback: Callable[[], None]) -> Cancel:
        proxy = create_proxy(lambda: self._run(callback))
        stop = self._wire.everySecond(proxy)
        return lambda: stop()

    def run_quietly(self, work: Callable[[], bool]) -> None:
        self._run_quietly(work)

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_frame: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> BrowserSocket:
        return BrowserSocket(self._wire, address, on_open, on_frame, on_close)

    def claim(self, name: str, done: Callable[[], None], on_lost: Callable[[], None]) -> Cancel:
        lock = self._wire.claim(f"{window.king.storagePrefix}room:{name}")
        lock.granted.then(lambda _: self._run(done))
        lock.ended.then(lambda is_stolen: is_stolen and self._run(on_lost))
        return lambda: lock.release()

    def derive(self, phrase: str, done: Callable[[str, str], None]) -> None:
        self._wire.derive(phrase).then(lambda pair: self._run(lambda: done(*pair)))

    def new_secret(self) -> str:
        return str(self._wire.newSecret())

    def public_key(self, secret: str) -> str:
        return str(self._wire.publicKey(secret))

    def encrypt(self, key: str, text: str) -> str:
        return str(self._wire.encrypt(key, text))

    def decrypt(self, key: str, payload: str) -> str:
        return str(self._wire.decrypt(key, payload))

    def sign(self, secret: str, kind: int, topic: str, content: str, time: float) -> str:
        return str(self._wire.sign(secret, kind, topic, content, time))

    def verify(self, event: str) -> bool:
        return bool(self._wire.verify(event))

    def sign_text(self, secret: str, text: str) -> str:
        return str(self._wire.signText(secret, text))

    def verify_text(self, public_key: str, text: str, signature: str) -> bool:
        return bool(self._wire.verifyText(public_key, text, signature))

    def multiply(
        self, products: Sequence[tuple[str, int]], done: Callable[[list[str]], bool]
    ) -> None:
        text = " ".join(f"{point}:{scalar:x}" for point, scalar in products)
        result = self._wire.multiply(text)
        result.then(lambda points: self._run_quietly(lambda: done(points.split())))

    def qr_code(self, text: str) -> str:
        return str(self._wire.qrCode(text))

    def show_room(self, code: str) -> None:
        rewrite_address("hash", code and f"room={code}")
