"""What stands between a bot's domain and those of Rasa's commands that read it without our importer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from ..domain.frames_file import NAME, settings_in_domain
from ..domain.overwritten import added_to
from ..domain.project import domain_parts
from ..domain.reader import merge

_COMMANDS = "`rasa test`, `rasa test nlu`, `POST /model/test/intents`, `rasa visualize` and `rasa evaluate markers`"


def notes(domain: Path) -> Iterator[str]:
    parts = domain_parts(domain)
    plain = merge(list(parts.values()))
    if sections := {section for section, _, _ in settings_in_domain(plain)}:
        crashes = f"{_COMMANDS} fail on 'frame_slot', and " if "frame_slots" in sections else ""
        yield (
            f"The frame settings stand in the domain. So {crashes}an export from `rasa interactive` loses them. "
            f"`frames migrate` moves them into {NAME}, with their comments."
        )
    elif bare := [str(name) for name, options in plain["slots"].items() if not _is_whole(options)]:
        yield f"{_COMMANDS} need a version 3 'type' and 'mappings' on these slots: {', '.join(bare)}."
    for path, part in parts.items():
        if added_to(part):
            yield f"{path}: `rasa interactive` wrote our slots and actions here. `frames migrate` takes them out."


def _is_whole(slot: object) -> bool:
    return isinstance(slot, Mapping) and slot.get("type") not in (None, "unfeaturized") and "mappings" in slot
