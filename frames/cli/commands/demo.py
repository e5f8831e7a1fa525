"""`frames demo`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from ...model.errors import InputError, suggest
from .. import terminal
from ..options import playground
from ..standin.examples import DEFAULT_EXAMPLE, examples

_QUIT = ("quit", "exit", "/quit", "/exit", "/stop")


@click.command("demo")
@click.argument("example", default=DEFAULT_EXAMPLE)
@playground
def command(example: str, web: bool, port: int | None) -> None:
    """Chat with a bot and watch its frames change. Needs no Rasa.

    EXAMPLE is travel_agent (the default), shop, coffee_order, or the folder of a Rasa project.
    Messages come from the terminal or from a pipe, one on each line.
    """
    folder = _folder_of(example)
    if web:
        from ..web.demo import demo_playground
        from ..web.server import serve

        serve(demo_playground(folder), port)
    else:
        _chat(folder)


def _chat(folder: Path) -> None:
    # These load scikit-learn, which `frames --help` should not wait for.
    from ..standin.bot import Bot
    from ..standin.chat import Chat

    console = terminal.console()
    console.print(
        f"{terminal.printable(folder.name)}: /back undoes a turn, /restart starts again, /quit leaves.", style="dim"
    )
    chat = Chat(Bot(folder), console)
    if "greet" in chat.bot.intents:
        chat.send("/greet")
    for line in filter(None, _lines()):
        if not sys.stdin.isatty():
            chat.echo(line)
        if line.lower() in _QUIT:
            break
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


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line.strip("\ufeff").strip() for line in sys.stdin)
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` history and editing)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("you> ").strip()
    click.echo()
