"""`frames track`."""

from __future__ import annotations

import json
from pathlib import Path

import click
from rich.console import Console
from rich.padding import Padding

from ..engine.step import Step
from ..engine.tracker import FrameTracker
from ..evaluation.conversations import BotTurn, UserTurn, read_conversations
from ..evaluation.replay import observe, replay
from ..values import show
from . import terminal


@click.command("track")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--policy", metavar="P", help="A policy's name or module:Class, in place of the domain's.")
@click.option("--explain", is_flag=True, help="Show why each frame was chosen.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each turn.")
def command(file: Path, policy: str | None, explain: bool, as_json: bool) -> None:
    """Replay the conversations in FILE and show the frames turn by turn."""
    source = read_conversations(file)
    tracker = FrameTracker.from_domain(source.domain, policy)
    console = terminal.console()
    for conversation in source.conversations:
        if not as_json:
            console.rule(terminal.plain(conversation.name, "bold"), align="left")
        for number, (turn, step) in enumerate(replay(tracker, conversation)):
            if as_json:
                line = {"conversation": conversation.name, "turn": number, **observe(step)}
                click.echo(json.dumps({**line, "explanation": step.explain()} if explain else line))
            else:
                _show(console, number, turn, step, explain)


def _show(console: Console, number: int, turn: UserTurn | BotTurn, step: Step, explain: bool) -> None:
    if isinstance(turn, UserTurn):
        heading = f"user: {turn.message.text}  ({turn.message.intent or 'no intent'}, {step.status})"
    else:
        parts = [turn.say, turn.set and f"sets {show(dict(turn.set))}", turn.create and f"offers {len(turn.create)}"]
        heading = "bot: " + "; ".join(str(part) for part in (*parts, turn.ask and f"asks for {turn.ask}") if part)
    console.print(terminal.plain(f"{number}. {heading}", "bold"))
    notes = [f"shared: {show(step.store.shared)}"] if step.store.shared else []
    notes += [terminal.question_line(step.question)] if step.question else []
    notes += [step.explain()] if explain else []
    for part in (terminal.frame_table(step.store), *map(terminal.plain, notes)):
        console.print(Padding(part, (0, 0, 0, 3), expand=False))
    console.print()
