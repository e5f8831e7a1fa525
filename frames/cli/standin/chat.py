"""The demo's screen: the bot's replies, its buttons, and the frames whenever they change."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...model.errors import InputError
from ...model.frame import Frame
from ...model.store import FrameStore
from ...model.values import show
from .. import terminal
from .bot import Bot

_MOST_ROWS = 12
_MARGIN = 5


class Chat:
    def __init__(self, bot: Bot, console: Console) -> None:
        self.bot, self._console = bot, console
        self._buttons: Sequence[tuple[str, str]] = ()
        self._numbered = False

    def echo(self, line: str) -> None:
        _speak(self._console, "you", terminal.plain(line, "bold"))

    def send(self, line: str) -> None:
        before = self.bot.frames
        try:
            replies = self.bot.say(self._payload(line) or line)
        except InputError as error:
            self._console.print(terminal.plain(f"{error}\n", "red"))
            return
        frames = self.bot.frames
        self._buttons = replies[-1].buttons if replies else ()
        # A number may itself be the answer: to a form's question, or to "3 or 5 nights?".
        self._numbered = not frames.requested_slot and not any(re.match(r"\d", title) for title, _ in self._buttons)
        for reply in replies:
            _speak(self._console, "bot", terminal.plain(reply.text))
        if self._buttons:
            _speak(self._console, "", self._button_row())
        if _looks(frames) != _looks(before):
            self._show(frames)
        self._console.print()

    def _payload(self, line: str) -> str | None:
        """The payload of the one button that has this number or title."""
        chosen = [
            payload
            for number, (title, payload) in enumerate(self._buttons, 1)
            if line.casefold() == title.casefold() or (self._numbered and line.rstrip(".") == str(number))
        ]
        return chosen[0] if len(chosen) == 1 else None

    def _button_row(self) -> Text:
        labels = [f"[{n}] {title}" if self._numbered else f"[{title}]" for n, (title, _) in enumerate(self._buttons, 1)]
        rows = [""]
        for label in labels:
            if rows[-1] and len(rows[-1]) + len(label) > self._console.width - _MARGIN:
                rows.append("")
            rows[-1] += f"{label}  "
        return terminal.plain("\n".join(row.rstrip() for row in rows), "cyan")

    def _show(self, frames: FrameStore) -> None:
        """A long table keeps the frames in play and the most recently used. A wide one loses its least varied slots."""
        in_play = {frames.current_idx, *frames.refs, *frames.listed, *(each.idx for each in frames if each.collection)}
        kept = sorted(frames.used, key=in_play.__contains__)[-max(_MOST_ROWS, len(in_play)) :]
        rows = [frames[idx] for idx in sorted(kept)]
        hidden = [name for name in frames.slots if any(terminal.is_prose(row[name]) for row in rows)]
        filled = [name for name in frames.slots if name not in hidden and any(name in row for row in rows)]
        by_variety = sorted(filled, key=lambda name: len({show(row[name]) for row in rows if name in row}))
        while self._too_wide(table := self._table(frames, rows, hidden)) and len(by_variety) > 1:
            hidden.append(by_variety.pop(0))
        left_out = [terminal.counted(len(frames) - len(rows), "frame")] * (len(rows) < len(frames)) + hidden
        notes = ["* active", *["> referred to"] * bool(frames.refs)]
        self._console.print()
        self._console.print(table)
        self._console.print(
            terminal.plain("; ".join(notes + [f"not shown: {', '.join(left_out)}"] * bool(left_out)), "dim")
        )

    def _table(self, frames: FrameStore, rows: Sequence[Frame], without: Collection[str]) -> Table:
        table = terminal.frame_table(frames, rows, without)
        if self._too_wide(table):
            table.padding = (0, 0, 0, 0)
        return table

    def _too_wide(self, table: Table) -> bool:
        unlimited = self._console.options.update_width(10_000)
        return self._console.measure(table, options=unlimited).maximum > self._console.width


def _looks(frames: FrameStore) -> object:
    return [dict(frame) for frame in frames], frames.current_idx, frames.refs


def _speak(console: Console, speaker: str, text: Text) -> None:
    """Wrapped lines stay clear of the speaker's name."""
    prefix = f"{speaker}>" if speaker else ""
    for line in text.wrap(console, max(console.width - _MARGIN, 10)):
        line.rstrip()
        console.print(Text.assemble((prefix.ljust(_MARGIN), "bold magenta" if speaker == "bot" else "bold"), line))
        prefix = ""
