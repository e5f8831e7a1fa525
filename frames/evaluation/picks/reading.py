"""A file of picks: on each line, as JSON, a user's message, the offers before it, and the one that was meant."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from ...domain.files import read_bytes, text_of
from ...model import limits
from ...model.errors import InputError, brief
from ...model.message import Message
from ...model.values import key

VERSION = 1
Offers = Sequence[Mapping[str, Any]]
_EXAMPLE = '{"text": "the one with a pool", "offers": [{"about": "gym"}, {"about": "pool"}], "gold": 1}'


@frozen
class Pick:
    """`gold` and `focus` are places in the last list of offers, from 0."""

    line: int
    set: str
    lists: Sequence[Offers]
    message: Message
    gold: int | None
    focus: int | None
    slots: Mapping[str, Any] | None


def holds_picks(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))


def read_picks(path: Path) -> tuple[list[Pick], int]:
    """The picks, and how many lines were left out because they have no offers."""
    lines = [(number, line.decode()) for number, line in enumerate(_text(path).encode().splitlines(), 1)]
    read = [_pick_on(line, path, number) for number, line in lines if line.strip()]
    if not (picks := [pick for pick in read if pick]):
        raise InputError(f"{path}: holds no pick. Write one on each line, such as {_EXAMPLE}")
    return picks, len(read) - len(picks)


def _text(path: Path) -> str:
    if path.suffix.lower() != ".gz":
        return text_of(read_bytes(path), str(path))
    try:
        with gzip.open(path) as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be unpacked ({error}). Check that it is a whole gzip file.") from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{path}: unpacks to more than the limit of {limits.FILE_BYTES // 1_000_000} MB. Split it.")
    return text_of(data, str(path))


def _pick_on(line: str, path: Path, number: int) -> Pick | None:
    try:
        return _pick(json.loads(line), number)
    except InputError as error:
        raise InputError(f"{path}, line {number}: {error}") from None
    except (ValueError, RecursionError) as error:
        problem = f"not valid JSON ({getattr(error, 'msg', 'too large to read')})"
        raise InputError(f"{path}, line {number}: {problem}. Write each pick whole, on a line of its own.") from None


def _pick(data: Any, number: int) -> Pick | None:
    if isinstance(data, dict) and data.get("version", VERSION) != VERSION:
        raise InputError(f"has version {brief(data['version'])}, and this release reads {VERSION}. Upgrade it.")
    if not isinstance(data, dict) or not data.keys() >= {"text", "offers", "gold"}:
        raise InputError(f"a pick needs 'text', 'offers' and 'gold'. Write it like {_EXAMPLE}")
    if data["offers"] == []:
        return None
    lists = _lists(data["offers"])
    message = Message(data.get("intent") or "select", data.get("entities"), data["text"])
    gold, focus = (_place(name, data.get(name), lists[-1]) for name in ("gold", "focus"))
    return Pick(number, str(data.get("set") or "picks"), lists, message, gold, focus, data.get("slots"))


def _lists(offers: Any) -> list[Offers]:
    def is_one_list(each: Any) -> bool:
        return isinstance(each, list) and bool(each) and all(isinstance(offer, dict) for offer in each)

    if is_one_list(offers):
        return [offers]
    if isinstance(offers, list) and all(map(is_one_list, offers)):
        return offers
    raise InputError(f"'offers' is {brief(offers)}. Give a list of offers, each a mapping of slots to values.")


def _place(name: str, given: Any, offers: Offers) -> int | None:
    """An offer is given by its place, or by a text that it alone holds."""
    if given is None or (type(given) is int and 0 <= given < len(offers)):
        return given
    holders = [
        at for at, offer in enumerate(offers) if isinstance(given, str) and key(given) in map(key, offer.values())
    ]
    if len(holders) == 1:
        return holders[0]
    raise InputError(
        f"'{name}' is {brief(given)}. Give a text that just one of the last offers holds, "
        f"that offer's place as a number from 0 to {len(offers) - 1}, or null for none of them."
    )
