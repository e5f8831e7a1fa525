"""`frames check`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import click

from ...domain import checks
from ...domain.parser import folder_of, parse_settings
from ...domain.reader import read_domain
from ...model.errors import FramesError
from ...model.settings import Settings, Slot
from ...model.values import show
from ...registry import policy_for
from ..options import PATH
from ..terminal import say


@click.command("check")
@click.argument("domain", type=PATH, default="domain.yml")
@click.option("--json", "as_json", is_flag=True, help="Print the names and the findings as JSON.")
def command(domain: Path, as_json: bool) -> None:
    """Show the frame settings in DOMAIN, a file or a directory, and find mistakes in them."""
    content = read_domain(domain)
    settings = parse_settings(content, folder_of(domain))
    mistakes, warnings = list(checks.ineffective_settings(content, settings)), list(checks.warnings(settings))
    try:
        policy_for(settings, None)
    except FramesError as error:
        mistakes.append(f"{domain}: {error}")
    if as_json:
        names = {
            "slots": list(map(str, content["slots"])),
            "frame_slots": list(settings.frame_slots),
            "intents": list(settings.intents),
        }
        click.echo(json.dumps({**names, "mistakes": mistakes, "warnings": warnings}))
    else:
        say("\n".join(_summary(settings)))
    for label, findings in (("Warning", warnings), ("Mistake", mistakes)):
        for finding in findings:
            say(f"{label}: {finding}", err=True)
    if mistakes:
        raise SystemExit(1)
    if not as_json:
        click.echo("No mistakes found.")


def _summary(settings: Settings) -> Iterator[str]:
    framed = {name: intent for name, intent in settings.intents.items() if intent.can_contain_frame_ref}
    width = max(map(len, [*settings.frame_slots, *framed]), default=0)
    yield "Frame slots:" if settings.frame_slots else "Frame slots: none"
    for name, slot in settings.frame_slots.items():
        yield f"  {name:{width}}  {'; '.join(_slot_options(slot))}"
    yield f"Shared slots: {', '.join(n for n in settings.slots if n not in settings.frame_slots) or 'none'}"
    yield "Intents with frame settings:" if framed else "Intents with frame settings: none"
    for name, intent in framed.items():
        forget = f"; forgets {', '.join(intent.forget)}" if intent.forget else ""
        yield (
            f"  {name:{width}}  found: {intent.on_frame_ref_identified}; not found: "
            f"{intent.on_frame_match_failed}; ambiguous: {intent.on_frame_ambiguous}{forget}"
        )
    yield f"Other intents: {', '.join(name for name in settings.intents if name not in framed) or 'none'}"
    yield f"Policy: {settings.policy}; max_frames: {settings.max_frames}; threshold: {settings.threshold}"


def _slot_options(slot: Slot) -> Iterator[str]:
    yield slot.type
    if slot.carry_over:
        yield "carries over"
    if slot.initial_value is not None:
        yield f"starts as {show(slot.initial_value)}"
    for label, names in (("least", slot.least), ("most", slot.most), ("aliases for", tuple(slot.aliases))):
        if names:
            yield f"{label}: {show(list(names))}"
    for group in slot.exclusive:
        yield f"exclusive: {show(list(group))}"
