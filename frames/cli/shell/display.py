"""What the shell and `frames track` show of a turn and of a domain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table

from ...engine.step import Step
from ...evaluation.conversations.reading import BotTurn, UserTurn
from ...model.message import Entity
from ...model.settings import FrameIntent, Settings, Slot
from ...model.store import FrameStore
from ...model.values import fold, show
from ..terminal import frame_table, plain, question_line, slot_options

_MOST_ROWS = 30


def heading(turn: UserTurn | BotTurn, step: Step) -> str:
    if isinstance(turn, UserTurn):
        return f"user: {turn.message.text}  ({turn.message.intent or 'no intent'}, {_status(step)})"
    return "bot: " + "; ".join(filter(None, [turn.say, *turn.deeds()]))


def understood(turn: UserTurn, step: Step) -> str:
    entities = ", ".join(map(_entity, turn.message.entities))
    return f"{turn.message.intent or 'no intent'}({entities}): {_status(step)}"


def _status(step: Step) -> str:
    return f"{step.status}: {step.refusal.text}" if step.refusal else step.status


def _entity(entity: Entity) -> str:
    return f"{'.'.join(filter(None, (entity.entity, entity.role, entity.group)))}={show(entity.value)}"


def state_parts(settings: Settings, store: FrameStore) -> Iterator[RenderableType]:
    yield frame_table(store)
    if store.shared:
        yield plain(f"shared: {show(store.shared)}")
    if pending := store.dialogue.pending:
        yield plain(question_line(settings, pending), "yellow")


def list_line(store: FrameStore) -> str:
    """What "the second one" counts in."""
    shown = [f"#{number} is {idx}" for number, idx in enumerate(store.numbered, start=1) if idx is not None]
    return f"list: {', '.join(shown[:_MOST_ROWS])}{', ...' * (len(shown) > _MOST_ROWS)}"


def slots_table(settings: Settings) -> RenderableType:
    rows = [
        (name, "frame" if slot.in_frame else "shared", slot.type, _sources(slot), "; ".join(slot_options(slot)))
        for name, slot in settings.slots.items()
    ]
    return table(("slot", "kept in", "type", "filled from", "settings"), rows)


def _sources(slot: Slot) -> str:
    names = (".".join(filter(None, (m.entity, m.role, m.group))) or m.type for m in slot.mappings)
    return ", ".join(dict.fromkeys(names))


def aliases_table(settings: Settings) -> RenderableType:
    rows = [
        (name, show(main), show(list(others)))
        for name, slot in settings.slots.items()
        for main, others in slot.aliases.items()
    ]
    return table(("slot", "value", "also called"), rows)


def intents_table(settings: Settings) -> RenderableType:
    rows = [
        (name, i.on_frame_ref_identified, i.on_frame_match_failed, i.on_frame_ambiguous, "; ".join(_intent_options(i)))
        if i.can_contain_frame_ref
        else (name, "(no frame settings)")
        for name, i in settings.intents.items()
    ]
    return table(("intent", "found", "not found", "ambiguous", "settings"), rows)


def _intent_options(intent: FrameIntent) -> Iterator[str]:
    named = {"forgets": ", ".join(intent.forget), "into": intent.into, "within": intent.within}
    yield from (f"{label} {value}" for label, value in named.items() if value)
    yield from ["searches"] * intent.searches + ["the policy decides"] * intent.policy_decides


def collections_table(settings: Settings) -> RenderableType:
    rows = [(c.name, ", ".join(c.words), c.count or "", ", ".join(c.slots)) for c in settings.collections.values()]
    return table(("collection", "words", "count", "own slots"), rows)


def catalogue_parts(settings: Settings, part: str) -> Iterator[RenderableType]:
    if (catalogue := settings.catalogue) is None:
        yield plain("The domain has no catalogue.")
        return
    found = [key for key, name in catalogue.names.items() if fold(part) in fold(show(name))]
    rows = [
        (show(catalogue.names[key]), *(show(list(catalogue.items[key].get(slot, ()))) for slot in catalogue.choices))
        for key in found[:_MOST_ROWS]
    ]
    yield table((catalogue.by, *catalogue.choices), rows)
    if len(found) > _MOST_ROWS:
        yield plain(f"There are {len(found) - _MOST_ROWS:,} more. Give a part of a name to narrow them.")


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> RenderableType:
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="dim")
    for column in columns:
        result.add_column(plain(column), overflow="fold")
    for row in rows:
        result.add_row(*map(plain, row))
    return result if result.row_count else plain("There are none.")
