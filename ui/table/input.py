"""The player's place at the table: turns touches, clicks and keys into moves, and answers them."""

from typing import Literal

from king.cards import BIT, SEATS, SUITS, Card, Cards
from king.moves import PASS, Move
from king.play.refusals import Refusal
from ui.core.i18n import _
from ui.core.output import Output
from ui.core.platform import Cancel, Host
from ui.storage.settings import NAMES
from ui.table.arrangement import arranged, reached
from ui.table.claiming import Claiming
from ui.table.commentary import Commentary
from ui.table.preferences import Comfort
from ui.table.session import Session
from ui.table.signals import Moment, signal
from ui.table.solo import Solo
from ui.words import cards
from ui.words.guide import advice
from ui.words.narration import Narrator, claim_offer, sentences
from ui.words.refusals import explanation, no_help, refused

Pointer = Literal["mouse", "touch", "none"]

GAP_SECONDS = 0.7
"""How long a played card's slot stays open, so that nothing slides under the finger."""

PRIMARY = "#primary"
CHOICES = '.choices [data-move]:not([aria-disabled="true"])'
HOLDING = '.holding [tabindex="0"]'


class Place:
    def __init__(self, session: Session, host: Host, comfort: Comfort, output: Output) -> None:
        self.session = session
        self._host = host
        self._comfort = comfort
        self._output = output
        self._commentary = Commentary()
        self._close_gaps: Cancel | None = None
        self._moment = Moment.of(session)
        self._deal = (-1, 0)
        self._cursor: Card | None = None
        self._gaps: Cards = 0
        self.selected: Card | None = None
        self.refusal = ""
        self.answer = ""
        self.note = ""
        self.suggested: Move | None = None
        self.claiming = Claiming(host.clock, lambda: output.say(claim_offer()))

    @property
    def solo(self) -> Solo | None:
        return self.session if isinstance(self.session, Solo) else None

    @property
    def narrator(self) -> Narrator:
        brief = self._comfort.settings["speech"] == "brief"
        return Narrator(self.session.view, self._names, brief, self.session.held)

    @property
    def _names(self) -> list[str]:
        """The settings rename the player, and the bots of a match with nobody else in it."""
        players, seat = self.session.players, self.session.seat
        is_alone = all(player.kind != "remote" for player in players)
        chosen = [str(self._comfort.settings[NAMES[(s - seat) % len(SEATS)]]) for s in SEATS]
        return [
            (is_alone and name) or player.name or _("You")
            for name, player in zip(chosen, players, strict=True)
        ]

    @property
    def may_have_help(self) -> bool:
        return bool(self.solo and self.solo.save.allows_help)

    @property
    def slots(self) -> tuple[Card, ...]:
        """The holding from left to right, with the cards just played."""
        falling = self._comfort.settings["rank_order"] == "falling"
        return arranged(self.session.view.holding | self._gaps, falling=falling)

    @property
    def cards(self) -> tuple[Card, ...]:
        holding = self.session.view.holding
        return tuple(card for card in self.slots if holding & BIT[card])

    @property
    def cursor(self) -> Card | None:
        """The one card that Tab stops at."""
        held = self.cards
        return self._cursor if self._cursor in held else next(iter(held), None)

    @property
    def has_card_in_trick(self) -> bool:
        hand = self.session.view.table.hand
        return any(hand.played[self.session.seat] & BIT[card] for card in hand.trick)

    @property
    def has_card_to_play(self) -> bool:
        phase = self.session.view.table.hand.phase
        return self.session.stage == "turn" and phase in ("tricks", "domino")

    def objection(self, card: Card) -> Refusal | None:
        """The rule against a card, when it is time to play one."""
        return self.session.view.refusal(card) if self.has_card_to_play else None

    def label(self, card: Card) -> str:
        objection = self.objection(card)
        return refused(cards.label(card), card, objection) if objection else cards.label(card)

    def activate(self, move: Move, pointer: Pointer) -> None:
        if move not in BIT:
            self._attempt(move)
            return
        self._cursor = move
        if pointer == "none" and self._comfort.settings["assist"] == "auto":
            self._notice_assistance()
        two_steps = self._comfort.assisted or pointer == "touch"
        if self.session.stage == "trick" and not self._comfort.assisted:
            self.session.proceed()
            self.settle()
            self.selected = move if two_steps else None
        elif two_steps and self.selected != move and self._may_select(move):
            self.selected, self.refusal = move, ""
        else:
            self._attempt(move)

    def confirm(self) -> None:
        if self.selected:
            self._attempt(self.selected)
        else:
            self.refuse(_("Select a card first."))

    def proceed(self) -> None:
        if self.session.stage in ("trick", "summary") or self.session.waits_for_other_tab:
            self.session.proceed()
            self.focus_on_decision()

    def skip_wait(self) -> None:
        if self.session.stage == "trick" and not self._comfort.assisted:
            self.session.proceed()

    def undo(self) -> None:
        if not self.may_have_help:
            self.refuse(no_help())
            return
        if not (self.solo and self.solo.can_undo):
            self.refuse(_("There is nothing to take back in this hand."))
            return
        self.solo.undo()
        self.selected = None
        self._output.say(_("Move taken back."))
        self.focus_on_decision()

    def claim(self) -> None:
        if not (self.solo and self.claiming.is_possible):
            self.refuse(_("There is nothing to claim now."))
            return
        self.solo.claim()
        self._commentary.skip_to_the_score(self.session)
        self.focus_on_decision()

    def suggest(self, move: Move, hint: str) -> None:
        assert self.solo
        self.solo.note_hint()
        self.suggested = move
        self.show_answer(hint)

    def show_answer(self, answer: str) -> None:
        self.answer = answer
        self._output.say(answer)

    def dismiss_note(self) -> None:
        if self.answer:
            self.answer = ""
        else:
            self.note = ""

    def point_at(self, card: Card) -> None:
        self._cursor = card

    def navigate(self, key: str) -> None:
        """Move the focus within the holding: by card, by suit, or to the nth suit."""
        if (cursor := self.cursor) is None:
            return
        self._cursor = reached(self.cards, cursor, key) or cursor
        if key.isdigit() and self._cursor[0] != (suit := SUITS[int(key) - 1]):
            self._output.say(_("You have no {suit}.").format(suit=cards.suit_name(suit)))
        elif self._cursor == cursor:
            # The focus stays put, so a screen reader would say nothing by itself.
            self._output.say(self.label(cursor))
        self._output.focus(HOLDING)

    def settle(self) -> None:
        """Bring what is shown and said in line with the match, after anything has happened."""
        session, assisted = self.session, self._comfort.assisted
        hand = session.view.table.hand
        if (deal := (hand.number, hand.misdeals)) != self._deal:
            self._deal, self._gaps, self._cursor, self.selected = deal, 0, None, None
            self.note = self.narrator.deal_notice()
        if self.selected not in self.cards:
            self.selected = None
        if (moment := Moment.of(session)) != self._moment:
            sound = bool(self._comfort.settings["sound"])
            signal(self._host.window, self._moment, session, sound=sound)
            self._moment, self.refusal, self.answer = moment, "", ""
            self.suggested = None
        self._output.say(self._commentary.due(session, self.narrator, assisted=assisted))
        was_possible = self.claiming.is_possible
        self.claiming.consider(session.view if self.solo and self.has_card_to_play else None)
        if self.claiming.is_possible and not was_possible:
            self._output.say(claim_offer())
        self._introduce()

    def _introduce(self) -> None:
        hand, settings = self.session.view.table.hand, self._comfort.settings
        if hand.phase not in ("tricks", "domino"):
            return
        name = "trumps" if hand.terms.has_trumps else hand.terms.id
        if name not in settings.introduced:
            settings.mark_introduced(name)
            self.note = sentences(self.note, advice(hand.terms).intro)

    def _notice_assistance(self) -> None:
        if not self._comfort.assistance_noticed:
            self._comfort.assistance_noticed = True
            self.selected = None
            self.show_answer(
                _(
                    "Assisted controls are on. Select a card, then activate it again or use Play. "
                    "Each trick waits for Collect."
                )
            )
            self.session.reschedule()

    def _may_select(self, card: Card) -> bool:
        """A card can be picked out ahead of one's turn, but not against the rules."""
        stage = self.session.stage
        return stage in ("waiting", "trick") or (self.has_card_to_play and not self.objection(card))

    def _attempt(self, move: Move) -> None:
        session = self.session
        if session.stage in ("trick", "summary"):
            self.refuse(self.narrator.prompt(), then_focus=PRIMARY)
        elif not (refusal := session.view.refusal(move)):
            self._play(move)
        elif session.view.legal_moves() == (PASS,) and session.view.table.hand.phase == "domino":
            self.refuse(self.narrator.prompt(), then_focus=PRIMARY)
        else:
            is_early = refusal.rule == "wrong_phase"
            self.refuse(explanation(move, refusal), then_focus=CHOICES if is_early else None)

    def refuse(self, reason: str, then_focus: str | None = None) -> None:
        self.refusal = reason
        self._output.say(reason)
        if then_focus:
            self._output.focus(then_focus)

    def _play(self, move: Move) -> None:
        held = self.cards
        self.session.play(move)
        if move in BIT:
            self.selected, self.note = None, ""
            after = held[held.index(move) + 1 :] or held[-2:]
            self._cursor = after[0]
            self._keep_gap(move)
        if (
            move in BIT
            and self._comfort.assisted
            and not self.session.view.table.hand.terms.is_domino
        ):
            self._output.focus(PRIMARY)
        else:
            self.focus_on_decision()

    def focus_on_decision(self) -> None:
        stage = self.session.stage
        if stage == "summary":
            self._output.focus(PRIMARY)
        else:
            self._output.focus("[data-result] h1" if stage == "result" else f"{CHOICES}, {HOLDING}")

    def _keep_gap(self, card: Card) -> None:
        if self._close_gaps:
            self._close_gaps()
        self._gaps |= BIT[card]
        self._close_gaps = self._host.clock.after(GAP_SECONDS, self._on_gaps_due)

    def _on_gaps_due(self) -> None:
        self._gaps = 0
