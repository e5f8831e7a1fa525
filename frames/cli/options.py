"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ..model.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
FILE = click.Path(path_type=Path, dir_okay=False)
policy_option = click.option("--policy", metavar="P", help="A policy's name or module:Class, in place of the domain's.")


def recording(command: F) -> F:
    """Adds `--db` and `--name`, as the arguments `db: Path | None` and `name: str`.

    The name defaults to the command's. A database that cannot take a run is refused before the work starts.
    """
    text = "Record the run in this SQLite file, for `frames report`."
    db = click.option("--db", type=FILE, is_eager=True, callback=_usable, help=text)
    name = click.option("--name", metavar="NAME", callback=_named, help="The experiment's name in --db.")
    return db(name(command))


def playground(command: F) -> F:
    """Adds `--web` and `--port`, as the arguments `web: bool` and `port: int | None`."""
    web = click.option("--web", is_flag=True, is_eager=True, help="Open the playground, a page in your browser.")
    text = "The playground's port, by default any free one."
    port = click.option("--port", type=click.IntRange(1, 65535), metavar="N", callback=_with_web, help=text)
    return web(port(command))


def _with_web(context: click.Context, option: click.Parameter, port: int | None) -> int | None:
    if port is not None and not context.params.get("web"):
        raise click.UsageError("--port is the playground's port. Give --web too.")
    return port


def refuse_to_clobber(out: Path, first_line: str) -> None:
    """A command replaces only a file that it wrote, which it knows by the `first_line`."""
    if out.is_file():
        with out.open("rb") as file:
            start = file.read(len(first_line))
        if start and start != first_line.encode():
            raise InputError(f"{out}: exists, and this command did not write it. Name another file, or delete it.")


def _usable(context: click.Context, option: click.Parameter, db: Path | None) -> Path | None:
    if db is not None:
        from ..evaluation.experiments.database import prepare

        prepare(db)
    return db


def _named(context: click.Context, option: click.Parameter, name: str | None) -> str:
    if name is not None and context.params.get("db") is None:
        raise click.UsageError("--name names a recorded run. Give --db FILE too.")
    return name or str(context.command.name)
