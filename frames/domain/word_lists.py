"""The word lists that come with the library. Each language is a YAML file in `words/`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .files import read_yaml

_FOLDER = Path(__file__).with_name("words")


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yml"))


@cache
def built_in(language: str) -> Mapping[str, Any]:
    return dict(read_yaml(_FOLDER / f"{language}.yml"))


def stemmers() -> list[str]:
    import snowballstemmer

    return list(snowballstemmer.algorithms())
