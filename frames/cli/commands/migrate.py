"""`frames migrate`."""

from __future__ import annotations

import json
import re
from pathlib import Path

import click

from ...domain.files import read_bytes, replace_file, text_of
from ...domain.frames_file import NAME, settings_in_domain
from ...domain.migration import migrated
from ...domain.overwritten import added_to, restored
from ...domain.project import beside, domain_parts, frames_file, read_domain
from ...domain.yaml_writing import dump_for_rasa
from ...model.errors import InputError
from ..options import PATH
from ..shell.project import find_domain
from ..terminal import say

_NEWLINE = re.compile(r"\r\n?")


@click.command("migrate")
@click.argument("path", type=PATH, required=False)
def command(path: Path | None) -> None:
    """Make a bot's domain plain Rasa, by moving its frame settings and their comments into frames.yml.

    If the bot has a frames.yml, take out of the domain what `rasa interactive` wrote into it.
    PATH is a bot's folder, by default the current one, or a domain's file or directory.
    """
    domain = find_domain(path) or Path("domain.yml")
    has_settings = any(settings_in_domain(read_domain(domain)))
    if frames_file(domain):
        parts = domain_parts(domain).items()
        texts = {path: dump_for_rasa(restored(part)) for path, part in parts if added_to(part)}
        _write({path: text.encode() for path, text in texts.items()})
        say("The domain is plain again." if texts else f"The settings are in {NAME} already.")
    elif has_settings:
        _write(_moved(domain))
        say("The settings mean what they did. `frames check` shows them.")
    else:
        raise InputError(f"{domain}: has no frame settings to move. To add some, write a {NAME} beside it.")


def _moved(domain: Path) -> dict[Path, bytes]:
    if (target := beside(domain) / NAME).exists():
        raise InputError(f"{target}: exists, and holds something else. Rename it, and try again.")
    saved = {path: read_bytes(path) for path in domain_parts(domain)}
    texts = {path: text_of(data, str(path)) for path, data in saved.items()}
    plain = {path: _NEWLINE.sub("\n", text) for path, text in texts.items()}
    file, new = migrated(domain, plain)
    files = {target: file.encode()}
    for path, text in new.items():
        if text.rstrip() != plain[path].rstrip():
            newline = found[0] if (found := _NEWLINE.search(texts[path])) else "\n"
            files[path] = text.replace("\n", newline).encode(json.detect_encoding(saved[path]))
    return files


def _write(files: dict[Path, bytes]) -> None:
    """In this order: if one fails, the settings are in two places, and never in none."""
    for path, data in files.items():
        replace_file(path, data)
        say(f"Wrote {path}")
