"""What the shell and `frames track` show of a turn and of a domain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table

from ...engine.step import Step
from ...evaluation.conversations.reading import BotTurn, UserTurn
from ...model.message import Entity
from ...model.settings import Settings, Slot
from ...model.store import FrameStore
from ...model.values import show
from ..terminal import frame_table, plain, question_line


def heading(turn: UserTurn | BotTurn, step: Step) -> str:
    if isinstance(turn, UserTurn):
        return f"user: {turn.message.text}  ({turn.message.intent or 'no intent'}, {step.status})"
    parts = [turn.say, turn.set and f"sets {show(dict(turn.set))}", turn.create and f"offers {len(turn.create)}"]
    return "bot: " + "; ".join(str(part) for part in (*parts, turn.ask and f"asks for {turn.ask}") if part)


def understood(turn: UserTurn, step: Step) -> str:
    entities = ", ".join(map(_entity, turn.message.entities))
    return f"{turn.message.intent or 'no intent'}({entities}): {step.status}"


def _entity(entity: Entity) -> str:
    return f"{'.'.join(filter(None, (entity.entity, entity.role, entity.group)))}={show(entity.value)}"


def state_parts(store: FrameStore) -> Iterator[RenderableType]:
    yield frame_table(store)
    if store.shared:
        yield plain(f"shared: {show(store.shared)}")
    if store.question:
        yield plain(question_line(store.question), "yellow")


def slots_table(settings: Settings) -> RenderableType:
    rows = [
        (name, "frame" if slot.in_frame else "shared", slot.type, _sources(slot), "; ".join(_options(slot)))
        for name, slot in settings.slots.items()
    ]
    return table(("slot", "kept in", "type", "filled from", "settings"), rows)


def _sources(slot: Slot) -> str:
    names = (".".join(filter(None, (m.entity, m.role, m.group))) or m.type for m in slot.mappings)
    return ", ".join(dict.fromkeys(names))


def _options(slot: Slot) -> Iterator[str]:
    if slot.carry_over:
        yield "carries over"
    if slot.initial_value is not None:
        yield f"starts as {show(slot.initial_value)}"
    named = [("values", slot.values), ("least", slot.least), ("most", slot.most)]
    for label, words in [*named, *(("exclusive", group) for group in slot.exclusive)]:
        if words:
            yield f"{label}: {show(list(words))}"


def aliases_table(settings: Settings) -> RenderableType:
    rows = [
        (name, show(main), show(list(others)))
        for name, slot in settings.slots.items()
        for main, others in slot.aliases.items()
    ]
    return table(("slot", "value", "also called"), rows)


def intents_table(settings: Settings) -> RenderableType:
    rows = [
        (name, i.on_frame_ref_identified, i.on_frame_match_failed, i.on_frame_ambiguous, ", ".join(i.forget))
        if i.can_contain_frame_ref
        else (name, "(no frame settings)")
        for name, i in settings.intents.items()
    ]
    return table(("intent", "found", "not found", "ambiguous", "forgets"), rows)


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> RenderableType:
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="dim")
    for column in columns:
        result.add_column(column, overflow="fold")
    for row in rows:
        result.add_row(*map(plain, row))
    return result if result.row_count else plain("There are none.")
