"""A domain with frame settings, rewritten as one that stock Rasa accepts, and the rules that go with it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..domain import versions
from ..domain.overwritten import IMPLIED, additions
from ..domain.parser import parse_settings
from ..domain.project import folder_of, read_domain
from ..domain.reader import as_list, at, name_of, options_of
from ..domain.roles import INTENT_KEYS
from ..domain.training_data import TrainingData, readable_training_data
from ..model.errors import DomainError
from ..model.settings import FRAME_ID_ENTITY, REF_SLOT, Settings
from . import mappings, names
from .responses import DEFAULTS
from .settings_slot import catalogue_mappings, example_variations, settings_text

_NEVER = "never"


def load_stock_domain(path: Path, data: Sequence[Path] = ()) -> dict[str, Any]:
    """`data` is where the NLU examples are, if not in data/ beside the domain."""
    folder = folder_of(path)
    return stock_domain(read_domain(path), folder, readable_training_data(data or [folder / "data"]))


def stock_domain(
    domain: Mapping[str, Any], folder: Path | None = None, data: TrainingData | None = None
) -> dict[str, Any]:
    """`domain` is merged, as `read_domain` returns it."""
    for name in domain["slots"]:
        if name in names.OUR_SLOTS:
            problem = "belongs to frames. If `rasa interactive` or `frames export` wrote this domain, get yours back."
            raise DomainError(at(domain["slots"], name, f"the slot '{name}' {problem}"))
        if not isinstance(name, str):
            raise DomainError(at(domain["slots"], str(name), f"the slot name {name} is not text. Put it in quotes."))
    settings = parse_settings(domain, folder, data)
    # Each rule and action costs Rasa a little at every prediction, so a bot that cannot refuse gets none for it.
    unneeded = () if settings.catalogue or settings.collections else (names.REFUSE_ACTION, names.REFUSE_RESPONSE)
    defaults = {name: [{"text": text}] for name, text in DEFAULTS.items() if name not in unneeded}
    sections: dict[str, Any] = {
        "intents": [_intent(entry) for entry in domain["intents"]],
        "entities": [
            *(entry for entry in domain["entities"] if name_of(entry) != FRAME_ID_ENTITY),
            *({name: {"influence_conversation": False}} for name in _entities_of_buttons(settings)),
        ],
        "slots": _slots(domain, settings),
        "responses": {
            **{name: [_response(each) for each in as_list(texts)] for name, texts in domain["responses"].items()},
            **{name: texts for name, texts in defaults.items() if not domain["responses"].get(name)},
        },
        "actions": [
            *(_action(entry, settings) for entry in domain["actions"] if name_of(entry) not in names.OUR_ACTIONS),
            *({action: {"send_domain": True}} for action in names.OUR_ACTIONS if action not in unneeded),
        ],
        "forms": {name: _form(form) for name, form in domain["forms"].items()},
    }
    sections["responses"][names.ASK_RESPONSE] += example_variations(settings)
    sections["slots"][names.SETTINGS_SLOT].update(
        initial_value=settings_text(domain, settings, additions(domain, sections)),
        mappings=catalogue_mappings(domain, folder),
    )
    rest = {key: part for key, part in domain.items() if key not in ("version", "frames")}
    return {key: part for key, part in {"version": "3.1", **sections, **rest, **sections}.items() if part}


def stock_rules(stock: Mapping[str, Any]) -> dict[str, Any]:
    """These rules name no intent. So they apply to any message, and Rasa puts them before every rule that names one."""

    def rule(status: str, *actions: str) -> dict[str, Any]:
        return {
            "rule": f"frames: {status}",
            "condition": [{"slot_was_set": [{names.STATUS_SLOT: status}]}],
            "steps": [{"action": action} for action in ("action_listen", *actions)],
            "wait_for_user_input": status != names.RESUME,
        }

    # `rasa data validate` warns of a response that no rule uses, so a rule that never applies uses ours.
    ours = [*DEFAULTS, *names.CONFIRM_RESPONSES, *map(names.ASK_RESPONSE_FOR_SLOT.format, stock["slots"])]
    unused = rule(_NEVER, *(name for name in ours if name in stock["responses"]))
    actions = set(map(name_of, stock["actions"]))
    rules = [rule(status, action) for status, action in names.STATUS_ACTIONS.items() if action in actions]
    return {"version": "3.1", "rules": [*rules, unused]}


def _entities_of_buttons(settings: Settings) -> list[str]:
    """Rasa drops from a payload any entity that the domain does not declare."""
    return [FRAME_ID_ENTITY, *(name for name in settings.key if name not in (FRAME_ID_ENTITY, *settings.entities))]


def _intent(entry: Any) -> Any:
    options = {key: value for key, value in (options_of(entry) or {}).items() if key not in INTENT_KEYS}
    if "use_entities" in options and options["use_entities"] is None:  # version 1's way to say "none"
        options["use_entities"] = []
    return {name_of(entry): options} if options else name_of(entry)


def _action(entry: Any, settings: Settings) -> Any:
    """The catalogue comes with the domain, which an endpoint may be set to send only on demand."""
    needs_domain = settings.catalogue and not name_of(entry).startswith("utter_")
    return {name_of(entry): {"send_domain": True}} if needs_domain else entry


def _response(variation: Any) -> Any:
    return variation if isinstance(variation, Mapping) else {"text": str(variation)}


def _form(form: Any) -> dict[str, Any]:
    ignored = form.get("ignored_intents") if isinstance(form, Mapping) else None
    return {**({"ignored_intents": ignored} if ignored else {}), "required_slots": versions.required_slots(form)}


def _slots(domain: Mapping[str, Any], settings: Settings) -> dict[str, Any]:
    slots = {name: _slot(domain, settings, name) for name in domain["slots"]}
    for name in mappings.slots_for_the_hook(settings):
        # Rasa checks every mapping at every message. One is enough to run the hook before any frame slot's own action.
        names_the_hook = name not in settings.frame_slots or name == next(iter(settings.frame_slots))
        slots[name]["mappings"] = mappings.handed_over(slots[name]["mappings"], names_the_hook)
    hidden = {"type": "any", "influence_conversation": False, "mappings": []}
    if REF_SLOT not in settings.slots:
        slots[REF_SLOT] = {**slots.get(REF_SLOT, hidden), "mappings": []}
    slots.update({name: dict(hidden) for name in names.OUR_SLOTS})
    slots[names.STATUS_SLOT] = {
        "type": "categorical",
        "values": [names.NO_MATCH, *names.STATUS_ACTIONS, _NEVER],
        "mappings": mappings.status_mappings(settings),
    }
    return slots


def _slot(domain: Mapping[str, Any], settings: Settings, name: str) -> dict[str, Any]:
    written = domain["slots"][name] or {}
    options = {key: value for key, value in written.items() if key not in ("frame_slot", "auto_fill")}
    options["type"] = versions.slot_type(written.get("type"))
    given = [*as_list(written.get("mappings")), *versions.mappings_in_forms(domain, name)]
    if name in settings.slots and name in settings.entities and any(m.any_role for m in settings.slots[name].mappings):
        given.insert(
            0, {"type": "from_entity", "entity": name, **({IMPLIED: True} if name in settings.frame_slots else {})}
        )
    return {**options, "mappings": given}
