"""`frames shell`."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from ...domain.files import text_of
from ...model.errors import FramesError
from ...tracker import FrameTracker
from ..options import playground
from ..shell.commands import Shell
from ..shell.project import Interpreter, find_domain
from ..shell.session import Session
from ..terminal import printable

_PROMPT = "> "


@click.command("shell")
@click.argument("domain", type=click.Path(path_type=Path), required=False)
@click.option("--policy", metavar="P", help="A policy's name or module:Class, in place of the domain's.")
@click.option("--nlu", metavar="MODULE:FUNCTION", help="Understand plain text with this function.")
@click.option("--url", metavar="URL", help="Talk to the Rasa server there, which must run with --enable-api.")
@playground
def command(
    domain: Path | None, policy: str | None, nlu: str | None, url: str | None, web: bool, port: int | None
) -> None:
    """Type messages such as /inform{"city": "Goa"}, see the frames, and :save the conversation as a test.

    DOMAIN is a domain or a bot's folder, by default the current one. In the shell, :help lists the commands.
    Lines may also be piped in; the exit status is then 1 if any of them was refused.
    """
    domain = find_domain(domain)
    session, interpreter = _session(domain, policy, nlu, url)
    if web:
        from ..web.playground import Playground
        from ..web.server import serve

        serve(Playground(session, interpreter, domain), port)
    else:
        _read_lines(Shell(session, interpreter, domain))


def _read_lines(shell: Shell) -> None:
    is_terminal, refused = sys.stdin.isatty() and sys.stdout.isatty(), False
    if is_terminal:
        from ..shell.prompt import typed_lines

        shell.print('Type a message, such as /intent{"entity": "value"}, or :help. Tab completes; Ctrl-D leaves.')
    lines = typed_lines(shell.session, _PROMPT) if is_terminal else _piped_lines(shell)
    for number, line in enumerate(map(str.strip, lines), start=1):
        if not line or line.startswith("#"):
            continue
        try:
            shell.run(line)
        except BrokenPipeError:
            raise
        except KeyboardInterrupt:  # leaving would lose the conversation
            if not is_terminal:
                raise
            shell.print("Interrupted.")
        except (FramesError, OSError) as error:
            refused = True
            problem = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) else str(error)
            click.secho(printable(f"Error{'' if is_terminal else f' in line {number}'}: {problem}"), fg="red", err=True)
        if not shell.is_open:
            break
    if refused and not is_terminal:
        raise SystemExit(1)


def _session(
    domain: Path | None, policy: str | None, nlu: str | None, url: str | None
) -> tuple[Session, Interpreter | None]:
    if url is not None:
        if nlu:
            raise click.UsageError("With --url, the bot uses its own NLU. Leave out --nlu.")
        from ..shell.remote import connect  # loads rasa-sdk

        return connect(url, domain, policy), None
    if domain is None:
        raise click.UsageError("There is no domain.yml here. Give a DOMAIN, or the --url of a running bot.")
    tracker = FrameTracker.from_domain(domain, policy)
    return Session(tracker), Interpreter(tracker.settings, nlu)


def _piped_lines(shell: Shell) -> Iterator[str]:
    """Each line is shown after a prompt, so that the output reads as a transcript."""
    for number, raw in enumerate(sys.stdin.buffer, start=1):
        if b"\0" in raw:  # UTF-16, which cannot be read line by line
            raw += sys.stdin.buffer.read()
        for line in io.StringIO(text_of(raw, f"Line {number} of the script"), newline=None):
            if line.strip():
                shell.print(_PROMPT + line.strip())
            yield line
