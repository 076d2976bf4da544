"""Starts the page, and passes the browser's events to it."""

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from king.cards import BIT
from ui.app import files
from ui.app.app import App
from ui.app.page import page, root_attributes
from ui.browser.display import Display
from ui.browser.handover import ScreenCache, take_over
from ui.browser.platform import BrowserWindow, LocalStorage, Timers, WebLock, is_screen_cache
from ui.core.actions import Action
from ui.core.output import HEADING, Effects
from ui.core.platform import Platform
from ui.features import FEATURES
from ui.screens.page import crash_page
from ui.table import signals
from ui.table.input import Pointer
from ui.table.keys import latin

_CONTROL = "[data-move], [data-action]"
_TYPED = ("text", "textarea")


class Page:
    app: App
    _screen_cache: ScreenCache

    def __init__(self) -> None:
        self._container = document.getElementById("app")
        self._display = Display(self._container)
        self._window = BrowserWindow(self.run, self._run_unless_crashed)
        self._crashed = False

    def start(self) -> None:
        self._container.addEventListener("click", create_proxy(self._on_click_after_crash))
        self._listen(self._container, "click", self._on_click)
        self._listen(self._container, "king-drop", self._on_drop)
        self._listen(self._container, "change", self._on_change)
        self._listen(self._container, "input", self._on_input)
        self._listen(self._container, "cancel", self._on_cancel, capture=True)
        self._listen(window, "popstate", self._on_back)
        self._listen(window, "hashchange", lambda event: self._follow_fragment())
        window.addEventListener("storage", create_proxy(self._on_storage))
        self._listen(window, "resize", lambda event: self._measure())
        document.addEventListener("keydown", create_proxy(self._on_key))
        self._listen(window, "king-offline", lambda event: None)
        # A page that was frozen has missed the storage events, and perhaps a midnight.
        self._listen(window, "king-stale", lambda event: self.app.storage_changed())
        for kind in files.PICKERS:
            picker = document.getElementById(f"{kind}-file")
            picker.addEventListener("change", create_proxy(partial(self._on_file, kind)))
        self._listen(document.getElementById("bot-file"), "change", self._on_bot_file)
        self.run(self._open)
        # The probe is one rem wide, so it also tells of a change in the size of text.
        observer = window.ResizeObserver.new(create_proxy(lambda *_: self.run(self._measure)))
        observer.observe(document.getElementById("rem"))
        document.documentElement.setAttribute("data-ready", "")
        self._window.tell_parent(signals.READY)

    def run(self, step: Callable[[], object]) -> None:
        """Do one thing, then draw the outcome. An exception ends in a message, never a freeze."""
        if self._crashed:
            return
        try:
            step()
            self.app.settle()
            self._display.set_root_attributes(root_attributes(self.app))
            self._display.show(page(self.app), self.app.context.output.take())
            self._screen_cache.renew_soon()
        except Exception:
            self._crash(traceback.format_exc())

    def _run_quietly(self, work: Callable[[], bool]) -> None:
        """Do some work, and redraw only if it returns True."""
        try:
            if work():
                self.run(lambda: None)
        except Exception:
            self._crash(traceback.format_exc())

    def _run_unless_crashed(self, work: Callable[[], bool]) -> None:
        if not self._crashed:
            self._run_quietly(work)

    def _open(self) -> None:
        platform = Platform(
            LocalStorage(), Timers(self.run), self._window, WebLock(self._run_quietly)
        )
        self.app = App(platform, FEATURES, window.location.search)
        self._display.set_root_attributes(root_attributes(self.app))
        self._measure()
        self._screen_cache = ScreenCache(self.app, self._run_unless_crashed)
        take_over(self.app, self._display)
        self._follow_fragment()

    def _follow_fragment(self) -> None:
        self.app.follow_fragment(window.location.hash)

    def _crash(self, details: str) -> None:
        self._crashed = True
        window.console.error(details)
        # A reload must not lead straight back to what has failed.
        window.king.writeScreenCache("")
        has_match = hasattr(self, "app") and self.app.navigation.save is not None
        self._show_crash(details, has_match=has_match)

    def _show_crash(self, details: str, *, has_match: bool) -> None:
        self._display.start_over()
        self._display.show(crash_page(details, has_match=has_match), Effects("", HEADING))

    def _listen(
        self, target: Any, kind: str, handle: Callable[[Any], None], *, capture: bool = False
    ) -> None:
        target.addEventListener(kind, create_proxy(lambda e: self.run(lambda: handle(e))), capture)

    def _measure(self) -> None:
        font_size = document.getElementById("rem").getBoundingClientRect().width
        root = document.documentElement
        self.app.context.preferences.fit(window.innerWidth, root.clientHeight, font_size or 16)

    def _on_click(self, event: Any) -> None:
        click, control = window.king.lastClick, event.target.closest(_CONTROL)
        move = control and control.getAttribute("data-move")
        if click.isEcho and not self._only_selects(move, click.pointer):
            event.preventDefault()
        elif move:
            self.app.activate(move, click.pointer)
        elif control:
            subject = control.getAttribute("data-subject") or ""
            self.app.perform(control.getAttribute("data-action"), subject)
        elif event.target.tagName == "DIALOG":
            self.app.handle(Action.CLOSE)

    def _only_selects(self, move: str | None, pointer: Pointer) -> bool:
        """Tell whether this touch would only select a card, which is safe even in a double tap."""
        is_card = bool(move) and move in BIT
        return is_card and pointer == "touch" and not self.app.context.settings["one_tap"]

    def _on_drop(self, event: Any) -> None:
        self.app.activate(event.target.getAttribute("data-move"), "drag")

    def _on_click_after_crash(self, event: Any) -> None:
        if not self._crashed or not (control := event.target.closest(_CONTROL)):
            return
        action = control.getAttribute("data-action")
        if action == Action.RELOAD:
            window.location.reload()
        elif action == Action.RESCUE and (save := self.app.navigation.save):
            self.app.files.download_save(save)
            if not self._window.can_save_files():
                self._show_crash(save.to_json(), has_match=False)

    def _on_change(self, event: Any) -> None:
        box = event.target
        if box.type in _TYPED:
            return
        checked = box.checked
        # The screen decides what is ticked, and it may refuse the change.
        if box.type == "checkbox":
            box.checked = not checked
        self.app.change(box.name, box.value, checked)

    def _on_input(self, event: Any) -> None:
        if (field := event.target).type in _TYPED:
            self.app.change(field.name, field.value, True)

    def _on_key(self, event: Any) -> None:
        if event.repeat and event.key in ("Enter", " "):
            event.preventDefault()
        elif not (event.ctrlKey or event.altKey or event.metaKey):
            self.run(lambda: self._press(event))

    def _press(self, event: Any) -> None:
        if event.target.matches('input[type="text"]'):
            action = event.target.getAttribute("data-enter")
            if action and event.key == "Enter" and not event.isComposing:
                event.preventDefault()
                self.app.perform(action, event.target.getAttribute("data-subject") or "")
            return
        card = event.target.closest(".holding [data-move]")
        key = latin(event.key or "", event.code or "")
        if self.app.press(key, card.getAttribute("data-move") if card else None):
            event.preventDefault()

    def _on_storage(self, event: Any) -> None:
        # Two tabs would otherwise answer each other's cache with a new one, for ever.
        if not is_screen_cache(str(event.key)):
            self.run(self.app.storage_changed)

    def _on_cancel(self, event: Any) -> None:
        self.app.handle(Action.CLOSE)

    def _on_back(self, event: Any) -> None:
        if self._display.went_back():
            self.app.back()

    def _on_bot_file(self, event: Any) -> None:
        if event.target.files.length:
            self._window.picked_bot = event.target.files.item(0)
            event.target.value = ""
            self.app.handle(Action.START_BOT)

    async def _on_file(self, kind: str, event: Any) -> None:
        # The proxy of an empty file is false, so this counts the files.
        if not event.target.files.length:
            return
        file = event.target.files.item(0)
        ends = to_js([file.slice(0, files.END_BYTES), file.slice(-files.END_BYTES)])
        limit = files.size_limit((await window.Blob.new(ends).arrayBuffer()).to_bytes())
        data = await file.slice(0, limit + 1).arrayBuffer()
        event.target.value = ""
        self.run(lambda: self.app.files.open(kind, file.name, data.to_bytes()))


def start() -> None:
    Page().start()
