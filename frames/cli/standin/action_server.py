"""A project's custom actions, run in this process by rasa-sdk's executor."""

from __future__ import annotations

import asyncio
import importlib
import importlib.util
import inspect
import pkgutil
import sys
import traceback
from collections.abc import Iterator, Mapping
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from rasa_sdk import Action
from rasa_sdk.executor import ActionExecutor

from ...model.errors import InputError
from ...rasa.actions import ACTIONS

_PACKAGE = "actions"


class ActionServer:
    def __init__(self, folder: Path, domain: Mapping[str, Any]) -> None:
        self._domain = domain
        self._executor = ActionExecutor()
        try:
            for action in (*ACTIONS.values(), *_action_classes(folder)):
                self._executor.register_action(action())
        except Exception as error:
            raise InputError(f"{folder / _PACKAGE}: cannot be loaded ({_cause(error, folder)}).") from error
        self._folder = folder

    def __contains__(self, name: str) -> bool:
        return name in self._executor.actions

    def run(self, name: str, tracker: Mapping[str, Any]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
        """The action's events and responses."""
        call = {"next_action": name, "sender_id": tracker["sender_id"], "tracker": tracker, "domain": self._domain}
        try:
            result = dict(asyncio.run(self._executor.run(call)))  # a dict in rasa-sdk 3.6, and a model later
        except Exception as error:
            raise InputError(f"The action '{name}' failed ({_cause(error, self._folder)}).") from error
        return result["events"], result["responses"]


def _cause(error: Exception, folder: Path) -> str:
    own = [at for at in traceback.extract_tb(error.__traceback__) if Path(at.filename).is_relative_to(folder)]
    return f"{type(error).__name__}: {error}" + (f"; {own[-1].filename}, line {own[-1].lineno}" if own else "")


def _action_classes(folder: Path) -> Iterator[Any]:
    for module in _modules(folder):
        for value in vars(module).values():
            defined_here = inspect.isclass(value) and value.__module__ == module.__name__
            if defined_here and issubclass(value, Action) and not inspect.isabstract(value):
                yield value


def _modules(folder: Path) -> list[ModuleType]:
    """The project's `actions` package takes the place of any other, such as one in the working folder."""
    path = folder / _PACKAGE
    for name in [name for name in sys.modules if name.partition(".")[0] == _PACKAGE]:
        del sys.modules[name]
    source = next((file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()), None)
    spec = source and importlib.util.spec_from_file_location(_PACKAGE, source) or ModuleSpec(_PACKAGE, None)
    spec.submodule_search_locations = [str(path)]
    package = sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    if spec.loader:
        spec.loader.exec_module(package)
    inside = pkgutil.walk_packages([str(path)], f"{_PACKAGE}.")
    return [package, *(importlib.import_module(module.name) for module in inside)]
