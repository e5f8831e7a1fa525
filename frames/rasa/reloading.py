"""A policy whose model file may be replaced while the bot runs."""

from __future__ import annotations

import logging
from pathlib import Path

from ..model.settings import Settings
from ..registry import model_files
from ..tracker import FrameTracker

logger = logging.getLogger("frames")


class Reloading:
    """Loads the policy again when its files change. While they are half written or gone, the last good one serves."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._files = settings, model_files(settings)
        self._good: FrameTracker | None = None
        self._stamps: list[tuple[int, int]] = []
        self._filled: set[Path] = set()

    def engine(self) -> FrameTracker:
        stamps = [_stamp(file) for file in self._files]
        if self._good is None:
            self._good = FrameTracker(self._settings)
        elif stamps != self._stamps:
            self._good = self._replacement(stamps) or self._good
        self._stamps = stamps
        self._filled.update(file for file, (_, size) in zip(self._files, stamps) if size)
        return self._good

    def _replacement(self, stamps: list[tuple[int, int]]) -> FrameTracker | None:
        # A copy in progress begins by emptying the file, and an empty phrase file would load.
        if emptied := [file for file, (_, size) in zip(self._files, stamps) if file in self._filled and not size]:
            logger.error("The policy stays as it was, since its file is empty or gone: %s", emptied[0])
            return None
        try:
            return FrameTracker(self._settings)
        except Exception as error:
            logger.error("The policy stays as it was, since its new file cannot be loaded: %s", error)
            return None


def _stamp(file: Path) -> tuple[int, int]:
    """When the file was changed, and its size."""
    try:
        found = file.stat()
    except OSError:
        return 0, 0
    return found.st_mtime_ns, found.st_size
