"""The example bots that come with the package."""

from __future__ import annotations

from importlib import resources
from pathlib import Path

DEFAULT_EXAMPLE = "travel_agent"


def examples() -> dict[str, Path]:
    """Each example's folder, by name."""
    root = Path(str(resources.files("frame_examples")))
    return {config.parent.name: config.parent for config in sorted(root.glob("*/config.yml"))}
