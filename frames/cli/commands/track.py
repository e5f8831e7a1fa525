"""`frames track`."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from attrs import evolve
from rich.console import Console
from rich.padding import Padding

from ...domain.files import read_json
from ...evaluation.conversations.misspellings import misspellings
from ...evaluation.conversations.reading import Conversation, UserTurn, read_conversations
from ...evaluation.conversations.recording import recorded
from ...evaluation.conversations.replay import observe, replay
from ...evaluation.conversations.updating import add_conversations
from ...model.errors import InputError
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .. import terminal
from ..options import FILE, PATH, policy_option
from ..shell.display import heading, state_parts
from ..shell.project import find_domain


@click.command("track")
@click.argument("file", type=PATH)
@policy_option
@click.option("--explain", is_flag=True, help="Show why each frame was chosen.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each turn.")
@click.option("--domain", type=PATH, help="The domain to use, in place of the file's own.")
@click.option("--save", type=FILE, help="Add the replay to this file as a test.")
@click.option("--name", metavar="NAME", help="The saved test's name.")
@click.option("--tag", "tags", metavar="T", multiple=True, help="A tag for the saved test. May be repeated.")
def command(
    file: Path,
    policy: str | None,
    explain: bool,
    as_json: bool,
    domain: Path | None,
    save: Path | None,
    name: str | None,
    tags: tuple[str, ...],
) -> None:
    """Replay FILE and show the frames turn by turn.

    FILE is a conversation file, or a Rasa tracker as GET /conversations/ID/tracker gives it.
    """
    if (name or tags) and not save:
        raise click.UsageError("--name and --tag describe a saved test. Give --save FILE too.")
    domain, dump = domain and find_domain(domain), None
    if (data := _tracker_data(file)) is None:
        source = read_conversations(file)
        domain = domain or source.domain
        tracker, conversations = FrameTracker.from_domain(domain, policy), list(source.conversations)
        for warning in misspellings(conversations, tracker.settings):
            terminal.warn(warning)
    else:
        from ...evaluation.conversations.dumps import Dump  # loads rasa-sdk

        dump = Dump.parse(data, str(file))
        if domain or save or (settings := dump.settings(str if policy else terminal.warn)) is None:
            domain = domain or _domain_here(file, saving=save is not None)
            tracker = FrameTracker.from_domain(domain, policy)
        else:
            tracker = FrameTracker(settings, policy)
        tracker = tracker._as_on_rasa()
        conversations = dump.conversations(tracker.settings)
        if not any(isinstance(turn, UserTurn) for each in conversations for turn in each.turns):
            raise InputError(f"{file}: holds no user message. Check the id, and ask with ?include_events=ALL.")
    console = terminal.console()
    ends = [_replay(console, tracker, conversation, explain, as_json) for conversation in conversations]
    if dump and (mismatch := dump.mismatch(tracker, ends[-1])):
        terminal.warn(mismatch)
    if save and domain:
        _save(save, domain, [recorded(tracker, each) for each in conversations if each.turns], name, tags)


def _tracker_data(file: Path) -> Any:
    """The file's JSON, or `None` if it is for the reader of conversation files."""
    try:
        data = read_json(file)
    except InputError:
        if file.suffix.lower() == ".json":
            raise
        return None
    return None if isinstance(data, Mapping) and "conversations" in data and "events" not in data else data


def _domain_here(file: Path, saving: bool) -> Path:
    if domain := find_domain(None):
        return domain
    reason = "a test names its domain" if saving else "it holds no frame settings"
    raise InputError(f"{file}: {reason}. Give --domain, or run this in the bot's folder.")


def _save(path: Path, domain: Path, tests: list[Conversation], name: str | None, tags: Sequence[str]) -> None:
    for at, test in enumerate(tests):
        given = name and (f"{name}, part {at + 1}" if len(tests) > 1 else name)
        tests[at] = evolve(test, name=given or test.name, tags=(*test.tags, *tags))
    add_conversations(path, domain, tests)
    terminal.say(f"Saved {', '.join(repr(test.name) for test in tests)} in {path}.", err=True)


def _replay(
    console: Console, tracker: FrameTracker, conversation: Conversation, explain: bool, as_json: bool
) -> FrameStore:
    store = tracker.start()
    if conversation.turns and not as_json:
        console.rule(terminal.plain(conversation.name, "bold"), align="left")
    for number, (turn, step) in enumerate(replay(tracker, conversation)):
        store = step.store
        if as_json:
            line = {"conversation": conversation.name, "turn": number, **observe(step, tracker.settings.collections)}
            line |= {"refusal": step.refusal.text} if step.refusal else {}
            click.echo(json.dumps({**line, "explanation": step.explain()} if explain else line))
        else:
            console.print(terminal.plain(f"{number}. {heading(turn, step)}", "bold"))
            for part in (*state_parts(tracker.settings, store), *[terminal.plain(step.explain())] * explain):
                console.print(Padding(part, (0, 0, 0, 3), expand=False))
            console.print()
    return store
