"""How the frame settings travel in a Rasa model.

They are the initial value of a slot, which reaches every action by any transport and is never stored. The catalogue
can be large, so it lies compressed in that slot's mapping, which is part of no tracker.

The NLU examples lie compressed in a variation of our question, for a channel that does not exist. Rasa ignores the
texts of responses when it asks whether the domain has changed, so new examples neither train the policies again nor
stop `rasa train --finetune`.
"""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from ..domain.catalogue import catalogue_data
from ..domain.overwritten import ADDED, EXAMPLES_CHANNEL
from ..domain.parser import parse_settings, word_lists
from ..domain.reader import merge, name_of, options_of
from ..domain.roles import INTENT_KEYS
from ..model import limits, state
from ..model.settings import Settings
from .names import ASK_RESPONSE, SETTINGS_SLOT

SETTINGS_VERSION = 1
_SLOT_KEYS = ("type", "initial_value", "frame_slot", "auto_fill", "mappings")


def settings_text(domain: Mapping[str, Any], settings: Settings, added: Mapping[str, Any]) -> str:
    """The part of the domain that the engine reads, as versioned JSON."""
    section = {key: value for key, value in domain["frames"].items() if key not in ("catalogue", "examples")}
    essentials = {
        "version": SETTINGS_VERSION,
        "intents": [
            {name_of(entry): {key: value for key, value in options_of(entry).items() if key in INTENT_KEYS}}
            for entry in domain["intents"]
            if settings.intents[name_of(entry)].can_contain_frame_ref
        ],
        "entities": settings.entities,
        "slots": {
            name: {key: value for key, value in (options or {}).items() if key in _SLOT_KEYS}
            for name, options in domain["slots"].items()
        },
        "forms": domain["forms"],
        "frames": {**section, "words": word_lists(domain, settings.folder)},
        ADDED: added,
    }
    return _compact(essentials)


def catalogue_mappings(domain: Mapping[str, Any], folder: Path | None) -> list[dict[str, str]]:
    """A mapping that does nothing but hold the catalogue, if there is one."""
    if (data := catalogue_data(domain["frames"], folder)) is None:
        return []
    return [{"type": "custom", "catalogue": _packed(data)}]


def example_variations(settings: Settings) -> list[dict[str, str]]:
    """A variation of a response that does nothing but hold the examples, if there are any."""
    return [{"channel": EXAMPLES_CHANNEL, "text": _packed(settings.examples)}] if settings.examples else []


def settings_in(domain: Mapping[str, Any] | None) -> Any:
    """The settings text in a model's domain."""
    return _options(domain).get("initial_value")


def packed_catalogue(domain: Mapping[str, Any] | None) -> str | None:
    return next((each["catalogue"] for each in _options(domain).get("mappings", ()) if "catalogue" in each), None)


def packed_examples(domain: Mapping[str, Any] | None) -> str | None:
    variations = ((domain or {}).get("responses") or {}).get(ASK_RESPONSE, ())
    return next((each["text"] for each in variations if each.get("channel") == EXAMPLES_CHANNEL), None)


def read_settings(text: str, catalogue: str | None, examples: str | None) -> Settings:
    data = state.loads(text, "frame settings", SETTINGS_VERSION)
    if catalogue:
        data["frames"]["catalogue"] = _unpacked(catalogue)
    sentences = _unpacked(examples) if examples else {}
    own = {name: tuple(each) for name, each in sentences.items()}
    return evolve(parse_settings(merge([data])), examples=own, most_answers=limits.BUTTONS)


def _options(domain: Mapping[str, Any] | None) -> Mapping[str, Any]:
    options: Mapping[str, Any] = ((domain or {}).get("slots") or {}).get(SETTINGS_SLOT, {})
    return options


def _packed(data: Any) -> str:
    return base64.b64encode(zlib.compress(_compact(data).encode(errors="replace"), 9)).decode()


def _unpacked(text: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(text)))


def _compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False, default=str)
