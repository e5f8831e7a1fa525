"""What both kinds of benchmark share: the options, making a policy, progress and the files written."""

from __future__ import annotations

import inspect
import json
import random
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen
from rich.console import Console
from rich.progress import Progress

from ...domain.files import parse_yaml, replace_file
from ...engine.policy import FramePolicy
from ...model.settings import Settings
from ...registry import load_policy, policy_class, policy_for
from .. import terminal

Report = dict[str, Any]


@frozen
class Options:
    source: Path
    policies: tuple[str, ...]
    seed: int
    errors: bool
    probabilities: Path | None
    as_json: bool
    db: Path | None
    name: str


def new_policy(spec: str, seed: int, bot: Settings | None = None) -> FramePolicy:
    """`spec` may end in options, as in `llm {timeout: 60}`. Without any, a bot's own policy has the bot's."""
    import numpy as np

    random.seed(seed)
    np.random.seed(seed)
    name, options = split_options(spec)
    if bot and not options:
        return policy_for(bot, name)
    folder = bot.folder if bot else None
    if "seed" in inspect.signature(policy_class(name, folder)).parameters:
        options = {"seed": seed, **options}
    return load_policy(name, options, folder)


def split_options(spec: str) -> tuple[str, dict[str, Any]]:
    found = re.fullmatch(r"([^{]*?)\s*(\{.*\})\s*", spec, re.DOTALL)
    return (found[1], parse_yaml(found[2], f"The options of the policy '{found[1]}'")) if found else (spec, {})


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each piece of work."""
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # older versions of rich print a blank line even for a disabled bar
    with Progress(console=console, transient=True, disable=console.quiet, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task(terminal.printable(label).replace("[", "\\["), total=total))


def write_lines(path: Path, rows: Iterable[Report]) -> None:
    replace_file(path, "".join(f"{json.dumps(row)}\n" for row in rows).encode())
