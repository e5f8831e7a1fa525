"""`frames check`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from ...domain import checks
from ...domain.frames_file import role_names
from ...domain.parser import load_settings
from ...domain.project import beside, frames_file, read_domain, unread_files
from ...domain.reader import at
from ...engine.policy import is_quick
from ...model.errors import FramesError
from ...model.settings import FrameIntent, Settings
from ...model.values import show
from ...registry import policy_for
from .. import stock_rasa
from ..bot_folder import BotFolder
from ..options import PATH
from ..shell.project import find_domain
from ..terminal import counted, say, slot_options


@click.command("check")
@click.argument("path", type=PATH, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the names and the findings as JSON.")
def command(path: Path | None, as_json: bool) -> None:
    """Show a bot's frame settings, and find mistakes in them and in the files beside its domain.

    PATH is a bot's folder, by default the current one, a domain's file or directory, or a frames.yml.
    """
    domain = find_domain(path) or Path("domain.yml")
    content = read_domain(domain)
    settings = load_settings(domain)
    bot = BotFolder(beside(domain), settings)
    mistakes = [*checks.ineffective_settings(content, settings), *bot.mistakes]
    warnings = [*checks.warnings(content, settings), *bot.warnings, *unread_files(domain)]
    file, notes = frames_file(domain), list(stock_rasa.notes(domain) if bot.is_bot else ())
    try:
        if is_quick(policy_for(settings, None)) and "policy_timeout" in content["frames"]:
            problem = f"'policy_timeout' has no effect, as the policy '{settings.policy}' never waits."
            warnings.append(at(content["frames"], "policy_timeout", problem))
    except FramesError as error:
        mistakes.append(f"{domain}: {error}")
    if as_json:
        names = {
            "slots": list(map(str, content["slots"])),
            "frame_slots": list(settings.frame_slots),
            "intents": list(settings.intents),
        }
        click.echo(json.dumps({**names, "mistakes": mistakes, "warnings": warnings, "notes": notes}))
    else:
        say("\n".join(_summary(settings, role_names(file or {}))))
    for label, findings in (("Note", notes), ("Warning", warnings), ("Mistake", mistakes)):
        for finding in findings:
            say(f"{label}: {finding}", err=True)
    if mistakes:
        raise SystemExit(1)
    if not as_json:
        click.echo(f"No mistakes, but {counted(len(warnings), 'warning')}." if warnings else "No mistakes found.")


def _summary(settings: Settings, roles: Mapping[str, str]) -> Iterator[str]:
    framed = {name: intent for name, intent in settings.intents.items() if intent.can_contain_frame_ref}
    width = max(map(len, [*settings.frame_slots, *framed]), default=0)
    yield "Frame slots:" if settings.frame_slots else "Frame slots: none"
    for name, slot in settings.frame_slots.items():
        yield f"  {name:{width}}  {'; '.join([slot.type, *slot_options(slot)])}"
    yield f"Shared slots: {', '.join(n for n in settings.slots if n not in settings.frame_slots) or 'none'}"
    yield "Intents with frame settings:" if framed else "Intents with frame settings: none"
    for name, intent in framed.items():
        role = f"{roles[name]:{max(map(len, roles.values()))}} = " if roles else ""
        yield f"  {name:{width}}  {role}{'; '.join(_intent_options(intent))}"
    yield f"Other intents: {', '.join(name for name in settings.intents if name not in framed) or 'none'}"
    for name, each in settings.collections.items():
        parts = (("words", each.words), ("count", each.count), ("own slots", each.slots))
        yield "; ".join([f"Collection: {name}", *_given(parts)])
    if catalogue := settings.catalogue:
        size, slots = counted(len(catalogue.items), "item"), ", ".join(catalogue.choices) or "no choices"
        yield f"Catalogue: {size} by {catalogue.by}; with {slots}"
    if settings.label:
        yield f"Label: {settings.label}"
    if settings.examples:
        yield f"Examples: {', '.join(f'{len(texts)} of {name}' for name, texts in settings.examples.items())}"
    yield f"Policy: {settings.policy}; max_frames: {settings.max_frames}; threshold: {settings.threshold}"
    names = ("runs_in", "read_text", "actions_may_edit", "policy_timeout", "key")
    yield "; ".join(_given((name, getattr(settings, name)) for name in names))


def _intent_options(intent: FrameIntent) -> Iterator[str]:
    if intent.on_frame_ref_identified == "undo":
        yield "takes the last change back"
        return
    yield f"found: {intent.on_frame_ref_identified}"
    yield f"not found: {'stay' if intent.on_frame_ref_identified == 'update' else intent.on_frame_match_failed}"
    yield f"ambiguous: {intent.on_frame_ambiguous}"
    yield from [f"forgets {', '.join(intent.forget)}"] * bool(intent.forget)
    yield from _given((("into", intent.into), ("within", intent.within)))
    yield from (name for name in ("searches", "policy_decides") if getattr(intent, name))


def _given(parts: Iterable[tuple[str, Any]]) -> Iterator[str]:
    return (f"{name}: {show(list(v) if isinstance(v, tuple) else v)}" for name, v in parts if v not in (None, ()))
