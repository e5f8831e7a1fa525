"""Errors, split by whose fault they are."""

from __future__ import annotations

from collections.abc import Iterable


class FramesError(Exception):
    """Base of every error that this library raises on purpose."""


class InputError(FramesError, ValueError):
    """A file, message or value is wrong, or past a limit."""


class DomainError(InputError):
    """The domain's frame settings are wrong."""


class StateError(FramesError, ValueError):
    """A saved state is damaged, or comes from a newer version."""


class PolicyError(FramesError):
    """A policy cannot be loaded, failed, or returned nonsense."""


class ReadOnlyError(FramesError, TypeError):
    """Code tried to change frames in a way that only the policy may."""


def nearest(word: object, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    by_lower = {choice.lower(): choice for choice in choices}
    found = difflib.get_close_matches(str(word).lower()[:100], by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def suggest(word: object, choices: Iterable[str]) -> str:
    """The remedy for a wrong name: the nearest right one, or else the choices."""
    names = list(choices)
    if found := nearest(word, names):
        return f"Did you mean '{found}'?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."


def brief(value: object) -> str:
    """A value as an error message quotes it."""
    import reprlib

    short = reprlib.Repr()
    short.maxstring = short.maxother = 80
    return short.repr(value)
