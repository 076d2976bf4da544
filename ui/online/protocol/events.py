"""These things can happen to a browser at a table, and it can ask for these jobs."""

from dataclasses import dataclass, field
from typing import Any

from king.moves import Move
from king.view import View
from ui.online.protocol.messages import Message, OtherVersion, TableSetup
from ui.online.sealing.shuffle import Product


@dataclass(frozen=True)
class ShuffleStep:
    deal: str
    step: int
    products: list[Product] = field(compare=False)


@dataclass(frozen=True)
class ReadCards:
    deal: str
    products: list[Product] = field(compare=False)


@dataclass(frozen=True)
class Audit:
    head: str
    products: list[Product] = field(compare=False)


@dataclass(frozen=True)
class ChooseMove:
    head: str
    view: View = field(compare=False)
    level: str
    seed: int


@dataclass(frozen=True)
class JudgeClaim:
    head: str
    view: View = field(compare=False)


Job = ShuffleStep | ReadCards | Audit | ChooseMove | JudgeClaim
"""A job is work that takes too long for one step. Its result comes back as ``Done``."""


@dataclass(frozen=True)
class Done:
    job: Job
    result: Any


@dataclass(frozen=True)
class Heard:
    key: str
    message: Message | OtherVersion


@dataclass(frozen=True)
class Tick:
    is_rate_limited: bool = False


class Offline(Tick):
    """This tick comes while nothing gets through, when nobody's silence counts."""


class Connected:
    """The first connection has been made, or a break has ended in which anything may be missed."""


@dataclass(frozen=True)
class Introduce:
    name: str
    face: str
    assisted: bool


@dataclass(frozen=True)
class ChangeSetup:
    setup: TableSetup


@dataclass(frozen=True)
class ChoosePartner:
    key: str


@dataclass(frozen=True)
class FreeSeat:
    key: str


class GetReady:
    """The player is ready for a rematch or, among strangers, to start with bots."""


class Start:
    """The host starts with those who are seated or, after a match, ready for another."""


class AskAgain:
    """A latecomer who was refused asks once more."""


@dataclass(frozen=True)
class AnswerLatecomer:
    key: str
    is_welcome: bool


@dataclass(frozen=True)
class MakeMove:
    move: Move


class MakeClaim:
    """The player claims that the rest of the hand scores the same however it is played."""


@dataclass(frozen=True)
class SawHand:
    number: int


class ComeBack:
    """The player takes their seat back from the bot that moves for them."""


class GoOn:
    """The player wants to go on without those who are silent."""


@dataclass(frozen=True)
class Leave:
    closes_table: bool = False


Event = (
    Heard
    | Done
    | Tick
    | Connected
    | Introduce
    | ChangeSetup
    | ChoosePartner
    | FreeSeat
    | GetReady
    | Start
    | AskAgain
    | AnswerLatecomer
    | MakeMove
    | MakeClaim
    | SawHand
    | ComeBack
    | GoOn
    | Leave
)
