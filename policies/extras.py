"""Libraries that only some policies need."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from frames import PolicyError


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Turns a failed import into the command that installs the policy's extra."""
    try:
        yield
    except ImportError as error:
        raise PolicyError(
            f"The policy '{extra}' needs libraries that are not installed ({error}). "
            f'In your checkout of Frames for Rasa, run: pip install ".[{extra}]"'
        ) from error
