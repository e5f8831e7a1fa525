"""Settings that come inside a data file, such as a tracker dump or a results database.

Such a file may be a stranger's, so it never chooses code to run or a file to read.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..model.errors import InputError, brief
from ..model.settings import Settings
from .parser import parse_settings
from .reader import merge
from .word_lists import languages

_SELF_CONTAINED_POLICIES = ("rules", "stay", "rasa-frames")


def embedded_settings(domain: Any, source: str, warn: Callable[[str], object] = str) -> Settings:
    """`rules` stands in for a policy that needs code, a file or a server, and `warn` is told so."""
    if not isinstance(domain, dict):
        raise InputError(f"{source}: its frame settings are damaged.")
    merged = merge([domain])
    section = merged["frames"]
    for key, inline in (("words", languages()), ("catalogue", [])):
        if isinstance(section.get(key), str) and section[key] not in inline:
            raise InputError(f"{source}: '{key}' names a file, which only your own domain may do.")
    section.pop("policy_options", None)
    if section.get("policy", "rules") not in _SELF_CONTAINED_POLICIES:
        policy = brief(section.pop("policy"))
        warn(f"{source} names the policy {policy}. Only your own domain or --policy may load it, so 'rules' is used.")
    return parse_settings(merged)
