"""What a bot says."""

from typing import NamedTuple


class Reply(NamedTuple):
    text: str
    buttons: tuple[tuple[str, str], ...] = ()
    """Titles and payloads."""
