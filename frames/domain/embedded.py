"""Settings that come inside a data file, such as a tracker dump or a results database.

Such a file may be a stranger's, so it never chooses code to run or a file to read.
"""

from __future__ import annotations

from typing import Any

from ..model.errors import InputError, brief
from ..model.settings import Settings
from .parser import parse_settings
from .reader import merge
from .word_lists import languages

_SELF_CONTAINED_POLICIES = ("rules", "stay", "rasa-frames")


def embedded_settings(domain: Any, source: str) -> tuple[Settings, str | None]:
    """The settings, and a warning if `rules` stands in for their policy."""
    if not isinstance(domain, dict):
        raise InputError(f"{source}: its frame settings are damaged.")
    merged, warning = merge([domain]), None
    section = merged["frames"]
    for key, inline in (("words", languages()), ("catalogue", [])):
        if isinstance(section.get(key), str) and section[key] not in inline:
            raise InputError(f"{source}: '{key}' names a file, which only your own domain may do. Give --domain.")
    section.pop("policy_options", None)
    if section.get("policy", "rules") not in _SELF_CONTAINED_POLICIES:
        warning = (
            f"{source} names the policy {brief(section.pop('policy'))}, which only your own domain or --policy may "
            "load. The replay uses 'rules'."
        )
    return parse_settings(merged), warning
