"""Finding a policy by its name, or as `module:Class`."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .engine.policy import FramePolicy
from .model.errors import FramesError, PolicyError, brief, suggest
from .model.settings import Settings

GROUP = "frames.policies"


@cache
def policy_names() -> Mapping[str, str]:
    """The installed policies, each with its `module:Class`."""
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=GROUP)}


def policy_for(settings: Settings, policy: FramePolicy | str | None) -> FramePolicy:
    """The given policy, or else the one in the settings."""
    if isinstance(policy, FramePolicy):
        return policy
    if policy is None or policy == settings.policy:
        return load_policy(settings.policy, settings.policy_options, settings.folder, relative=True)
    if isinstance(policy, str):
        return load_policy(policy, folder=settings.folder)
    raise PolicyError(f"{brief(policy)} is not a policy. Give a FramePolicy instance, a name, or module:Class.")


def model_files(settings: Settings) -> list[Path]:
    """The files that the policy's settings name: its model, and its fallback's."""
    options = settings.policy_options
    named = str(options.get("model") or settings.policy.partition("=")[2])
    model, fallback = Path(settings.folder or "", named), str(options.get("fallback")).partition("=")[2]
    return [file for name, file in ((named, model), (fallback, model.parent / fallback)) if name]


def load_policy(
    spec: str, options: Mapping[str, Any] | None = None, folder: Path | None = None, *, relative: bool = False
) -> FramePolicy:
    """`spec` is a name, `module:Class` or `file.py:Class`. A suffix `=FILE` passes `model=FILE`.

    With `relative`, the option `model` is a path from `folder`, unless the class has its own `locate_model`.
    """
    found, model = policy_class(spec, folder), spec.partition("=")[2]
    options = dict(options or {})
    for option in getattr(found, "_model_options", ("model",)):
        if relative and folder and isinstance(options.get(option), str):
            options[option] = str(getattr(found, "locate_model", Path.joinpath)(folder, options[option]))
    try:
        return found(**{**options, **({"model": model} if model else {})})
    except FramesError:
        raise
    except Exception as error:
        raise PolicyError(
            f"The policy {found.__qualname__} cannot be created: {type(error).__name__}: {error}. "
            "Check its policy_options."
        ) from error


def policy_class(spec: str, folder: Path | None = None) -> type[FramePolicy]:
    name = spec.partition("=")[0]
    if ":" not in name and name not in policy_names():
        raise PolicyError(
            f"There is no policy '{name}'. {suggest(name, policy_names())} Name your own as module:Class."
        )
    try:
        found = import_object(name if ":" in name else policy_names()[name], folder)
    except Exception as error:
        raise PolicyError(f"The policy '{name}' cannot be imported: {type(error).__name__}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, FramePolicy)):
        raise PolicyError(f"The policy '{name}' is not a subclass of FramePolicy. Make it one.")
    return found


def import_object(reference: str, folder: Path | None = None) -> Any:
    """`module:name` or `file.py:name`. A module may also lie in the current folder, or in `folder`."""
    module, _, name = reference.rpartition(":")
    places = [str(Path.cwd()), *([str(folder)] if folder else [])]
    if module.endswith(".py"):
        path = Path(module) if Path(module).exists() or not folder else folder / module
        places, module = [str(path.resolve().parent)], path.stem
    added = [place for place in places if place not in sys.path]
    sys.path[:0] = added
    try:
        importlib.invalidate_caches()
        return getattr(importlib.import_module(module), name)
    finally:
        for place in added:
            sys.path.remove(place)
