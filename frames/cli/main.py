"""The `frames` command. Subcommands are imported when they run, which keeps `--help` quick."""

from __future__ import annotations

import importlib
import io
import sys
from typing import Any

import click

from ..model.errors import FramesError, suggest

COMMANDS = {
    "demo": "Chat with the travel agent. Needs no Rasa.",
    "init": "Write an example bot out as a starter project.",
    "check": "Show a bot's frame settings, and find mistakes in its folder.",
    "migrate": "Move a domain's frame settings into frames.yml.",
    "export": "Write a domain and our rules as plain Rasa files.",
    "track": "Replay conversations and show the frames turn by turn.",
    "shell": "Explore a domain or a running bot, and record tests.",
    "test": "Check the expectations in conversation files.",
    "simulate": "Make simulated conversations for a domain.",
    "train": "Fit the learned or the phrases policy.",
    "benchmark": "Score policies on the Frames corpus, or on a file of picks.",
    "report": "Write recorded experiments as one HTML page.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command '{cmd_name}'. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = importlib.import_module(f"{__package__}.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (FramesError, OSError) as error:
            from .terminal import printable

            named = isinstance(error, OSError) and error.filename
            text = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and named else str(error)
            raise click.ClickException(printable(text)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="frames-for-rasa")
def main() -> None:
    """A memory for the several items a person discusses with a Rasa bot."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
