"""`frames init`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ...domain.files import replace_file
from ...model.errors import InputError, suggest
from ..standin.examples import DEFAULT_EXAMPLE, examples
from ..terminal import say

_LEFT_OUT = {"__pycache__", "models", ".rasa"}


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--example", metavar="NAME", default=DEFAULT_EXAMPLE, help="travel_agent (default), shop or coffee_order."
)
def command(folder: Path, example: str) -> None:
    """Write an example bot into DIR as a starter project. No file is ever overwritten."""
    known = examples()
    if example not in known:
        raise InputError(f"There is no example '{example}'. {suggest(example, known)}")
    source = known[example]
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file. Name a new or empty folder.")
    # Even a data/ or actions/ folder without a clash would mix two bots into one.
    entries = sorted(entry.name for entry in source.iterdir() if entry.name not in _LEFT_OUT)
    if taken := [name for name in entries if (folder / name).exists() or (folder / name).is_symlink()]:
        raise InputError(
            f"{folder}: already has {', '.join(taken)}, so nothing was written. Name a new or empty folder."
        )
    for path in source.rglob("*"):
        if path.is_file() and _LEFT_OUT.isdisjoint((relative := path.relative_to(source)).parts):
            replace_file(folder / relative, path.read_bytes())
    say(
        f"Wrote {example} to {folder}. Next:\n\n"
        f"  cd {shlex.quote(str(folder))}\n"
        "  frames demo .    # chat with it now\n"
        "  rasa train       # or run it on Rasa 3.6, as its README.md says"
    )
