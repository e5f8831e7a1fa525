"""Showing frames in a terminal. Users' text is never read as markup or as control codes."""

from __future__ import annotations

import re
import sys
from collections.abc import Container, Iterator, Sequence
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.asking import confirmation_text, confirming_verb
from ..model.frame import Frame
from ..model.question import Pending
from ..model.settings import Settings, Slot
from ..model.store import FrameStore
from ..model.values import show

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PIPED_WIDTH = 160


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str, err: bool = False, **style: Any) -> None:
    click.secho(printable(text), err=err, **style)


def warn(text: str) -> None:
    say(f"Warning: {text}", err=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)


def is_prose(value: object) -> bool:
    return isinstance(value, str) and len(value) > 20 and value.count(" ") >= 3


def frame_table(store: FrameStore, rows: Sequence[Frame] = (), without: Container[str] = ()) -> Table:
    """One row for each frame: `*` marks the active one, and `>` those just referred to. `in` is its collection."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="dim")
    rows = rows or store
    columns = [name for name in store.slots if name not in without and any(name in frame for frame in rows)]
    table.add_column("frame", justify="right", no_wrap=True)
    homes = ["in"] * any(frame.collection for frame in rows)
    for name in (*homes, *columns):
        table.add_column(plain(name), overflow="fold")
    for frame in rows:
        active, referred = frame.idx == store.current_idx, frame.idx in store.refs
        cells = [plain(frame.collection or "") for _ in homes]
        cells += [plain(show(frame[name]) if name in frame else "") for name in columns]
        style = "bold green" if active else "cyan" if referred else None
        table.add_row(f"{'>' * referred}{'*' * active}{frame.idx}", *cells, style=style)
    return table


def slot_options(slot: Slot) -> Iterator[str]:
    """A slot's frame settings, in words."""
    yield from ["carries over"] * slot.carry_over + ["does not identify"] * (not slot.identifies)
    yield from ["fixed"] * slot.fixed + ["starts an item"] * slot.starts_item
    if slot.initial_value is not None:
        yield f"starts as {show(slot.initial_value)}"
    lists = [("only in", slot.collections), ("values", slot.values), ("least", slot.least), ("most", slot.most)]
    lists += [("aliases for", tuple(slot.aliases)), *(("exclusive", group) for group in slot.exclusive)]
    yield from (f"{label}: {show(list(words))}" for label, words in lists if words)


def question_line(settings: Settings, pending: Pending) -> str:
    question = pending.question
    if question.is_confirmation:
        return f"{confirmation_text(confirming_verb(settings, pending.message.intent), question)} yes / no"
    options = [*question._titles, *["something else"] * question.has_something_else]
    return f"which {question.slot}? {' / '.join(options)}"
