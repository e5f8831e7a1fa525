"""A shell that keeps a chat for the page to show, in place of printing."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from attrs import Factory, define
from rich.console import Console

from ...engine.step import Step
from ...evaluation.conversations.reading import UserTurn
from ...model.errors import InputError
from ...model.message import Message
from ...model.store import FrameStore
from ..shell.commands import Shell
from ..shell.project import Interpreter
from ..shell.session import Session, Taken
from ..standin.replies import Reply

if TYPE_CHECKING:
    from ..shell.bot_session import BotSession

_NOTE_WIDTH = 100
_AS_IN_THE_DEMO = {"/back": ":undo", "/restart": ":reset"}


@define
class Exchange:
    """One line from the user, and all that came of it."""

    line: str
    shown: str
    """The line, or the title of the button that sent it. The greeting shows nothing."""
    before: FrameStore
    after: FrameStore
    replies: Sequence[Reply] = Factory(list)
    note: str = ""
    """What the shell printed."""
    message: Message | None = None
    step: Step | None = None
    is_turn: bool | None = None
    """Whether the session has something to undo for it. It has none for `:slots`, or after a fallback."""
    starts_again: bool = False
    """Whether the bot let go of earlier messages, as it does in a restart."""


class Playground(Shell):
    def __init__(
        self,
        session: Session,
        interpreter: Interpreter | None,
        domain: Path | None,
        greeting: str | None = None,
        tour: Sequence[str] = (),
    ) -> None:
        super().__init__(session, interpreter, domain)
        self.exchanges: list[Exchange] = []
        self._greeting, self._tour = greeting, tour
        self._open: Exchange | None = None
        self._greet()

    @property
    def said(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.shown]

    @property
    def suggestion(self) -> str | None:
        """The tour's next message, until the user goes another way."""
        lines = [exchange.line for exchange in self.said]
        is_on_tour = len(lines) < len(self._tour) and lines == list(self._tour[: len(lines)])
        return self._tour[len(lines)] if is_on_tour else None

    def enter(self, line: str) -> None:
        """Takes any line that the shell takes. One that is refused leaves the chat as it was."""
        self._exchange(self.run, _AS_IN_THE_DEMO.get(line, line), line)

    def press(self, payload: str, title: str) -> None:
        """The bot wrote a button's payload, so it is a message even if it looks like a command."""
        self._exchange(self._say, payload, title)

    def _exchange(self, take: Callable[[str], None], line: str, shown: str) -> None:
        turns, store, messages = self.session.turns, self.session.store, len(self.session.messages)
        self._open = exchange = Exchange(line, shown, store, store)
        self.console = Console(file=(printed := io.StringIO()), width=_NOTE_WIDTH, color_system=None)
        take(line)
        if self._open is None:  # going back and restarting leave no trace
            return
        exchange.after, exchange.note = self.session.store, printed.getvalue().rstrip()
        exchange.starts_again = len(self.session.messages) < messages
        if exchange.is_turn is None:
            exchange.is_turn = self.session.turns is not turns
        self.exchanges.append(exchange)

    def _show_exchange(self, heard: Sequence[Taken], replies: Sequence[Reply]) -> None:
        exchange = cast(Exchange, self._open)
        exchange.replies, exchange.is_turn = replies, bool(heard)
        if heard:
            exchange.message, exchange.step = cast(UserTurn, heard[0].turn).message, heard[0].step
        elif step := cast("BotSession", self.session).step_taken_back(exchange.before):
            exchange.message, exchange.step = step.message, step

    def do_undo(self) -> None:
        if not self.said:
            raise InputError("There is nothing to undo.")
        if self.exchanges[-1].starts_again:
            raise InputError("The bot started again at that message, which cannot be taken back.")
        expected = len(self.session.messages) - 1
        if self.exchanges[-1].is_turn:
            self.session.undo()
        self.exchanges.pop()
        self._send_again(expected - len(self.session.messages))
        self._open = None

    def _send_again(self, count: int) -> None:
        """Rasa takes a question back together with its answer, so the message that raised it is lost too."""
        lost: list[Exchange] = []
        while len(lost) < count:
            if (exchange := self.exchanges.pop()).is_turn:
                lost.insert(0, exchange)
        for exchange in lost:
            self.press(exchange.line, exchange.shown)

    def do_reset(self) -> None:
        super().do_reset()
        self.exchanges = []
        self._greet()
        self._open = None

    def do_frames(self) -> None:
        """The page always shows them."""

    def do_quit(self) -> None:
        raise InputError("To leave, press Ctrl-C in the terminal that started the playground.")

    def _greet(self) -> None:
        if self._greeting:
            self.press(self._greeting, "")
