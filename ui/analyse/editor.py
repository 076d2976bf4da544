"""The editor holds the position that is being entered, and asks for its hint."""

from typing import assert_never

from king.cards import BIT, SEATS
from king.coach.hints import Hint
from king.i18n import _
from king.moves import Move
from king.play import notation
from king.saves import Save
from king.view import View
from king.words import cards
from king.words.coaching.hints import explain_hint
from king.words.coaching.moves import move_name
from king.words.narration import sentences
from ui.analyse import editing, screens, words
from ui.analyse.actions import STEPS, AnalyseAction, AnyAnalyseAction, Enter, ShowStep, Step
from ui.app.address import Address
from ui.app.dialogs import Dialog, Dialogs
from ui.app.feature import FullScreenFeature
from ui.app.tables import MatchOpener
from ui.core.actions import Analyse
from ui.core.controls import AnyAction
from ui.core.markup import Node
from ui.core.output import HEADING, Output
from ui.screens.dialogs import Content
from ui.sharing.position import YOU, Position
from ui.table.preferences import Preferences
from ui.words import refusals
from ui.worker.hinting import Hinting
from ui.worker.thinking import Thinking

_STEP = ".steps [aria-current]"
"""This takes the focus when the control that had it goes away."""


class Editor(FullScreenFeature):
    def __init__(
        self,
        navigation: MatchOpener,
        bots: Thinking,
        preferences: Preferences,
        address: Address,
        dialogs: Dialogs,
        output: Output,
    ) -> None:
        self._navigation = navigation
        self._bots = bots
        self._preferences = preferences
        self._address = address
        self._dialogs = dialogs
        self._output = output
        self._step: Step = STEPS[0]
        self._seat = YOU
        """Cards that are tapped or pasted go to this seat."""
        self._pasted = ""
        self._hinting = Hinting(bots, for_points=True)
        self._set(editing.blank(preferences.settings.game(preferences.usual_rules)))

    def arrive(self, text: str) -> None:
        """Show a link's position, or else the one that was here before."""
        self._output.focus(HEADING)
        try:
            if text:
                self._set(Position.parse(text))
                self._seat, self._step = YOU, "cards" if self._position.lacks(YOU) else "play"
        except ValueError as error:
            self._step = STEPS[0]
            self._refuse(words.bad_link(error))

    def perform(self, action: AnyAction) -> bool:
        if not isinstance(action, AnyAnalyseAction):
            return False
        position, self._refusal = self._position, ""
        match action:
            case ShowStep():
                self._show(action.step)
            case Enter() if self._step == "play":
                self._move(action.move)
            case Enter():
                self._deal(action.move)
            case AnalyseAction.TAKE_BACK:
                self._take_back()
            case AnalyseAction.CLEAR:
                self._clear()
            case AnalyseAction.SIT_HERE:
                self._set(position.turned_to(self._seat))
                self._seat = YOU
                self._output.focus("[name=seat]")
            case AnalyseAction.PASTE:
                self._pasted = ""
                self._dialogs.open(action)
                self._output.focus("dialog textarea")
            case AnalyseAction.READ_PASTED:
                self._read_pasted()
            case AnalyseAction.PLAY_OUT:
                self._play_out()
            case _:
                assert_never(action)
        return True

    def change(self, name: str, text: str, checked: bool) -> bool:
        position = self._position
        match name:
            case "rules" | "length":
                self._set(editing.with_game(position, self._preferences.settings.game(text)))
            case "contract":
                self._set(editing.with_contract(position, text or None))
            case "trump":
                self._set(position._replace(trump=text or None))
            case "leader":
                self._set(position._replace(leader=int(text)))
            case "seat":
                self._seat, self._refusal = int(text), ""
            case "pasted":
                self._pasted = text
            case _:
                return False
        return True

    def back(self) -> bool:
        if earlier := STEPS[: STEPS.index(self._step)]:
            self._show(earlier[-1])
        return bool(earlier)

    def settle(self) -> None:
        self._address.bookmark(Analyse.name, self._position.text.lower())
        self._bots.prepare("master")
        view = self._view
        is_wanted = view and view.turn == YOU and self._step == "play"
        self._hinting.follow(view if is_wanted else None, self._say_hint)

    def close(self) -> None:
        self._address.bookmark(Analyse.name, "")
        self._hinting.follow(None, self._say_hint)

    def screen(self) -> Node:
        state = screens.Editing(
            self._position, self._step, self._seat, self._view, self._hinting.hint, self._message
        )
        return screens.editor_screen(state)

    def dialog(self, dialog: Dialog) -> Content | None:
        return screens.paste_dialog(self._step) if dialog.name == AnalyseAction.PASTE else None

    @property
    def _message(self) -> str:
        return self._refusal or (self._problem if self._step == "play" else "")

    def _set(self, position: Position) -> None:
        """Take a position, even if a changed card or contract no longer fits its moves."""
        self._position, self._refusal, self._problem = position, "", ""
        self._view: View | None = None
        try:
            self._view = position.view()
        except ValueError as error:
            self._problem = words.problem(position, error)

    def _show(self, step: Step) -> None:
        self._step, self._refusal = step, ""
        self._output.focus(_STEP)
        if step == "play":
            self._output.say(self._problem or self._prompt)

    @property
    def _prompt(self) -> str:
        return words.prompt(self._view.table) if self._view else ""

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._output.say(reason)

    def _deal(self, card: Move) -> None:
        position, seat = self._position, self._seat
        if not (position.lacks(seat) or position.holdings[seat] & BIT[card]):
            self._refuse(_("This holding is full. Tap one of its cards to take it out."))
        else:
            self._set(editing.with_card_toggled(position, seat, card))
            self._output.say(words.count(self._position, seat))

    def _move(self, move: Move) -> None:
        if not (view := self._view):
            self._refuse(self._problem)
        elif view.turn == YOU and (refusal := view.refusal(move)) and refusal.rule != "not_held":
            self._refuse(refusals.explanation(move, refusal))
        else:
            try:
                self._set(editing.with_moves(self._position, [move]))
            except ValueError:
                self._refuse(words.impossible(view, move))
            else:
                self._output.say(sentences(f"{move_name(view.rules, move)}.", self._prompt))
                if move not in BIT:
                    self._output.focus(_STEP)

    def _take_back(self) -> None:
        self._set(self._position._replace(moves=self._position.moves[:-1]))
        self._output.say(sentences(_("Move taken back."), self._prompt))
        if not self._position.moves:
            self._output.focus(_STEP)

    def _clear(self) -> None:
        """Remove the moves, the chosen seat's cards, or everything, according to the step."""
        position = self._position
        cleared = {
            "contract": position._replace(holdings=(0,) * len(SEATS), moves=()),
            "cards": editing.with_holding(position, self._seat, 0),
            "play": position._replace(moves=()),
        }
        self._set(cleared[self._step])
        self._output.say(_("Cleared."))
        self._output.focus(_STEP)

    def _read_pasted(self) -> None:
        position, text = self._position, self._pasted
        try:
            if self._step == "play":
                self._set(editing.with_moves(position, notation.parse_moves(text)))
                self._output.say(self._prompt)
            else:
                self._set(editing.with_pasted_cards(position, self._seat, text))
                self._output.say(cards.by_suit(self._position.holdings[self._seat]))
        except ValueError as error:
            self._dialogs.tell(words.unreadable(error))
        else:
            self._dialogs.close()

    def _play_out(self) -> None:
        try:
            match = self._position.match()
        except ValueError as error:
            self._refuse(words.problem(self._position, error))
        else:
            save = Save.new(match, self._preferences.level)
            turn = len(match.moves)
            self._navigation.begin(save._replace(purpose="practice", exercise_turn=turn))

    def _say_hint(self, view: View, hint: Hint) -> None:
        self._output.say(explain_hint(view, hint).spoken)
