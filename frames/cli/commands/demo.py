"""`frames demo`."""

from __future__ import annotations

import re
import sys
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...model.errors import InputError, suggest
from ...model.frame import Frame
from ...model.store import FrameStore
from ...model.values import show
from .. import terminal
from ..standin.examples import DEFAULT_EXAMPLE, examples

if TYPE_CHECKING:
    from ..standin.bot import Bot

Buttons = Sequence[tuple[str, str]]

_QUIT = ("quit", "exit", "/quit", "/exit", "/stop")
_MOST_ROWS = 12
_MARGIN = 5


@click.command("demo")
@click.argument("example", default=DEFAULT_EXAMPLE)
def command(example: str) -> None:
    """Chat with a bot and watch its frames change. Needs no Rasa.

    EXAMPLE is travel_agent (the default), coffee_order, or the folder of a Rasa project.
    Messages come from the terminal or from a pipe, one on each line.
    """
    from ..standin.bot import Bot  # it loads scikit-learn, which `frames --help` should not wait for

    folder = _folder_of(example)
    console = terminal.console()
    console.print(
        f"{terminal.printable(folder.name)}: /back undoes a turn, /restart starts again, /quit leaves.", style="dim"
    )
    chat = _Chat(Bot(folder), console)
    if "greet" in chat.bot.intents:
        chat.send("/greet")
    for line in _lines(console):
        if line.lower() in _QUIT:
            break
        if line:
            chat.send(line)


def _folder_of(example: str) -> Path:
    known = examples()
    if (Path(example) / "domain.yml").is_file() or (Path(example) / "domain").is_dir():
        return Path(example).resolve()
    if example in known:
        return known[example]
    if Path(example).is_dir():
        raise InputError(f"{example}: has no domain.yml. Name a Rasa project's folder, or one of: {', '.join(known)}.")
    raise InputError(f"'{example}' is neither an example nor a folder. {suggest(example, known)}")


def _lines(console: Console) -> Iterator[str]:
    if not sys.stdin.isatty():
        for line in sys.stdin:
            if line := line.strip("\ufeff").strip():
                _speak(console, "you", terminal.plain(line, "bold"))
                yield line
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` history and editing)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("you> ").strip()
    console.print()


class _Chat:
    def __init__(self, bot: Bot, console: Console) -> None:
        self.bot, self._console = bot, console
        self._buttons: Buttons = ()
        self._numbered = False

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
        """A long table keeps the frames in play and the most recently used. A wide one drops what all share."""
        in_play = {frames.current_idx, *frames.refs, *frames.listed}
        kept = sorted(frames.used, key=in_play.__contains__)[-max(_MOST_ROWS, len(in_play)) :]
        shown = [frames[idx] for idx in sorted(kept)]
        notes = ["* active", *["> referred to"] * bool(frames.refs)]
        table = self._table(frames, shown)
        if self._too_wide(table) and len(shown) > 1:
            shared = {name: value for name, value in shown[0].items() if all(each[name] == value for each in shown)}
            table = self._table(frames, shown, shared)
            notes += [f"{name} is {show(value)} in all" for name, value in shared.items()]
        notes += [f"{len(frames) - len(kept)} more not shown"] * (len(kept) < len(frames))
        self._console.print()
        self._console.print(table)
        self._console.print(terminal.plain("; ".join(notes), "dim"))

    def _table(self, frames: FrameStore, rows: Sequence[Frame], without: Container[str] = ()) -> Table:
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
