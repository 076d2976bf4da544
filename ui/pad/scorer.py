"""An open pad: takes each step of entering or correcting a hand, stores it, and answers."""

from king.cards import SEATS
from king.scorepad import Entry, ImpossibleRow, Pad
from ui.app.activity import Content, Notice, Sheet
from ui.app.app import App
from ui.core.i18n import _
from ui.pad import exports, form, sharing, words
from ui.pad.draft import LAST, Draft
from ui.pad.drawer import Drawer
from ui.pad.saved import SavedPad
from ui.pad.screens import problem
from ui.pad.setup import Setup, player_fields
from ui.screens.widgets import button

NEXT_HAND = f"main {form.TITLE}, [data-result] h2"
_CORRECTION, _PLAYERS, _SHARE = "pad-correct", "pad-players", "pad-share"


class Scorer:
    def __init__(self, app: App, drawer: Drawer, saved: SavedPad) -> None:
        self._app = app
        self._drawer = drawer
        self._separator = exports.usual_separator(app.language)
        self._correction: Draft | None = None
        self._players: Setup | None = None
        self.saved = saved
        self._moved_elsewhere = False
        self._is_copy = False

    def notices(self) -> list[Notice]:
        moved = _("This pad has changed in another tab. You now see its latest state.")
        copied = _("This pad was also changed elsewhere. Both versions are kept in the list.")
        return [
            *([Notice("pad moved", moved)] if self._moved_elsewhere else []),
            *([Notice(f"pad copy {self.saved.id}", copied)] if self._is_copy else []),
        ]

    def sheet(self, sheet: Sheet) -> Content | None:
        pad = self.saved.pad
        if sheet.name == _CORRECTION and (draft := self._correction):
            number = draft.dealt.hand.number
            body = [form.entry_form(draft, pad.names)]
            if number == len(pad.entries) - 1:
                body.append(button(_("Take this hand back"), "pad-take-back", symbol="undo-2"))
            return _("Correct hand {number}").format(number=number + 1), body
        if sheet.name == _PLAYERS and (setup := self._players):
            save = button(_("Save"), "pad-rename", look=".primary")
            return _("Players"), [*player_fields(setup), *filter(None, [problem(setup)]), save]
        return sharing.share_sheet(self._separator) if sheet.name == _SHARE else None

    def settle(self) -> None:
        showing = self._app.sheet.name if self._app.sheet else None
        self._correction = self._correction if showing == _CORRECTION else None
        self._players = self._players if showing == _PLAYERS else None

    def put(self, saved: SavedPad) -> None:
        self.saved, self._moved_elsewhere = self._drawer.put(saved), False
        self._is_copy |= self.saved.id != saved.id

    def catch_up(self) -> bool:
        """Take up what another tab has stored. True if there was anything."""
        if newer := self._drawer.newer(self.saved):
            if newer.pad != self.saved.pad and (self._correction or self._players):
                self._app.close_sheet()
            self.saved, self._moved_elsewhere = newer, True
        return newer is not None

    def act(self, action: str, subject: str) -> None:
        # A tap on a screen that was out of date could mean another hand, so it is dropped.
        if self.catch_up():
            return
        pad = self.saved.pad
        match action:
            case "pad-correct":
                number = int(subject)
                self._correction = Draft.of(pad.before(number), pad.entries[number])
                self._app.open_sheet(_CORRECTION)
            case "pad-players":
                self._players = Setup(pad.table.game, pad.names, pad.table.first)
                self._app.open_sheet(_PLAYERS)
            case "pad-share":
                self._app.open_sheet(_SHARE)
            case "pad-send":
                sharing.send(self._app, pad, subject, self._separator)
            case "pad-rename" if self._players:
                self._rename(self._players)
            case "pad-take-back":
                self._take_back()
            case _ if draft := self._draft:
                self._enter(draft, action, subject)

    def change(self, name: str, text: str, checked: bool) -> bool:
        if name == sharing.SEPARATOR_FIELD:
            self._separator = text
        elif self._players:
            return self._players.change(name, text, checked, self._app.settings)
        elif (draft := self._draft) and name == form.buyer_field(draft) and not self.catch_up():
            self._keep(draft.sold_to(None if text == form.NOT_SOLD else int(text)))
        return name.startswith("pad-")

    @property
    def _draft(self) -> Draft | None:
        return self._correction or self.saved.draft

    def _enter(self, draft: Draft, action: str, subject: str) -> None:
        step = 1 if action == "pad-more" else -1
        if action == "pad-save":
            self._save(draft)
        elif action == "pad-choose":
            self._keep(draft.choosing(subject or None))
            self._app.output.focus(f"dialog {form.TITLE}" if self._correction else NEXT_HAND)
        elif subject == "price":
            self._keep(draft := draft.repriced(step))
            self._app.output.say(f"{_('Price')}: {draft.entry.price}.")
        else:
            self._step(draft, int(subject), step)

    def _step(self, before: Draft, seat: int, step: int) -> None:
        self._keep(draft := before.stepped(seat, step))
        counts, names = draft.entry.counts, self.saved.pad.names
        for each in SEATS:
            if each == seat or (each == LAST and counts[each] != before.entry.counts[each]):
                count = words.counted(draft.hand.terms, counts[each])
                self._app.output.say(f"{names[each]}: {count}.")
        if form.makes_king(draft):
            self._app.output.say(form.verdict(draft, names))

    def _keep(self, draft: Draft) -> None:
        self._app.sheet_message = ""
        if self._correction:
            self._correction = draft
        else:
            self._store(self.saved.pad, draft.entry)

    def _save(self, draft: Draft) -> None:
        number, pad = draft.dealt.hand.number, self.saved.pad
        try:
            pad = pad.with_entry(number, draft.entry)
        except ImpossibleRow as error:
            if error.hand.number == number:
                self._app.output.say(words.refused(error))
            else:
                self._app.tell(words.spoils(pad, error))
            return
        self._app.output.say(words.written(pad, number))
        if self._correction:
            self._store(pad, self.saved.entry)
            self._app.close_sheet()
        else:
            self._store(pad, Entry())
            self._app.output.focus(NEXT_HAND)

    def _take_back(self) -> None:
        """The last row goes back into the form, so one tap on Save would restore it."""
        pad = self.saved.pad
        self._store(pad.without_last(), pad.entries[-1])
        self._app.close_sheet()
        self._app.output.focus(NEXT_HAND)
        self._app.output.say(_("Hand {number} is open again.").format(number=len(pad.entries)))

    def _rename(self, setup: Setup) -> None:
        pad = self.saved.pad
        if not setup.check():
            self._app.output.say(setup.problem)
            return
        try:
            self._store(Pad.of(setup.game, setup.first, setup.names, pad.entries), self.saved.entry)
        except ImpossibleRow as error:
            self._app.tell(words.spoils(pad, error))
        else:
            self._app.close_sheet()

    def _store(self, pad: Pad, entry: Entry) -> None:
        self.put(self.saved.with_pad(pad, entry))
