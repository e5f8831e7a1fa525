"""Reading typed values out of a domain, and noting each mistake with its place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..model.errors import brief, suggest
from .reader import as_list, at


class Fields:
    def __init__(self) -> None:
        self.mistakes: list[str] = []

    def mistake(self, mapping: object, key: object, problem: str) -> None:
        self.mistakes.append(at(mapping, key, problem))

    def mapping(self, parent: Mapping[Any, Any], key: Any, what: str) -> Mapping[Any, Any]:
        value = parent.get(key)
        if isinstance(value, Mapping):
            return value
        if value is not None:
            self.mistake(parent, key, f"{what} must hold 'key: value' pairs, not {brief(value)}.")
        return {}

    def known_keys(self, mapping: Mapping[Any, Any], known: Iterable[str], what: str) -> None:
        for key in mapping:
            if key not in known:
                self.mistake(mapping, key, f"{what} has the unknown key '{key}'. {suggest(key, known)}")

    def flag(self, mapping: Mapping[str, Any], key: str, what: str, default: bool = False) -> bool:
        value = mapping.get(key)
        if value is not None and not isinstance(value, bool):
            self.mistake(mapping, key, f"{what}: '{key}' is {brief(value)}. Write true or false.")
        return default if value is None else value is True

    def scalars(self, mapping: Mapping[Any, Any], key: Any, value: Any, what: str) -> tuple[Any, ...]:
        if any(each is None or isinstance(each, list | Mapping) for each in as_list(value)):
            self.mistake(mapping, key, f"{what}: '{key}' holds {brief(value)}. Write a list of words there.")
            return ()
        return tuple(as_list(value))

    def phrases(self, mapping: Mapping[Any, Any], key: Any, what: str) -> tuple[str, ...]:
        return tuple(map(str, self.scalars(mapping, key, mapping.get(key), what)))

    def names(
        self, mapping: Mapping[Any, Any], key: str, what: str, known: Iterable[str], kind: str
    ) -> tuple[str, ...]:
        """The names under `key`, each of which must be a known slot or collection."""
        given = self.phrases(mapping, key, what)
        for name in given:
            if name not in known:
                self.mistake(
                    mapping, key, f"{what}: '{key}' names '{name}', which is no {kind}. {suggest(name, known)}"
                )
        return tuple(name for name in given if name in known)

    def name(self, mapping: Mapping[Any, Any], key: str, what: str, known: Iterable[str], kind: str) -> str | None:
        given = self.names(mapping, key, what, known, kind)
        if len(given) > 1:
            self.mistake(mapping, key, f"{what}: '{key}' names several. Give one {kind}.")
        return given[0] if given else None
