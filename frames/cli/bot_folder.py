"""What a bot with frame slots needs besides its domain: the importer, an action server, and training data."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..domain.files import read_bytes, read_yaml
from ..domain.reader import as_list, at
from ..domain.training_data import sections
from ..model.errors import InputError
from ..model.settings import Settings

IMPORTER = "frames.rasa.importer.FramesImporter"
_RASAS_IMPORTER = re.compile(r"(rasa\..*)?(RasaFileImporter|MultiProjectImporter)")
_IMPORT = re.compile(r"^\s*(?:import\s.*\bframes\.rasa\b|from\s+frames(?:\.rasa\b|\s+import\s.*\brasa\b))", re.M)
_EDIT = re.compile(r"^[^#\n]*?\b(Frame(?:Updated|Switched|Removed))\(", re.M)
_USE = re.compile(r"^[^#\n]*\btracker\.frames\b", re.M)


class BotFolder:
    """Reads the files, and runs none of them. A folder without a config.yml is no bot, and has no findings."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self.is_bot = (folder / "config.yml").is_file()
        if settings.frame_slots and self.is_bot:
            for check in (self._importer, self._endpoint, self._actions, self._training_data):
                try:
                    check()
                except InputError as error:
                    self.mistakes.append(str(error))

    def _importer(self) -> None:
        config = _mapping(path := self._folder / "config.yml")
        importers = as_list(config.get("importers"))
        if not all(isinstance(each, Mapping) and "name" in each for each in importers):
            raise InputError(at(config, "importers", f"an importer needs a 'name'. Write '- name: {IMPORTER}'."))
        names = [str(each["name"]) for each in importers]
        rasas = [name for name in names if _RASAS_IMPORTER.fullmatch(name)]
        custom = [n for n in names if n not in rasas and "." in n and not n.startswith("frames.")]
        remedy = f"Write 'importers: [{{name: {IMPORTER}}}]'"
        if IMPORTER in names:
            problem = "would read the domain a second time, without frames. Remove it: ours takes its place."
            self.mistakes += [at(config, "importers", f"{name} {problem}") for name in rasas]
        elif custom:
            self.warnings.append(f"{path}: names the importer {custom[0]}, which must be a subclass of {IMPORTER}.")
        elif (self._folder / "exported").is_dir():
            self.warnings.append(f"{path}: lacks our importer. {remedy}, or train on what `frames export` wrote.")
        else:
            self.mistakes.append(f"{path}: lacks our importer, so Rasa would know nothing of frames. {remedy}.")

    def _endpoint(self) -> None:
        if self._settings.runs_in == "rasa":
            return
        found = (_mapping(path).get("action_endpoint") for path in self._folder.glob("*endpoints*.y*ml"))
        if not any(isinstance(each, Mapping) and (each.get("url") or each.get("actions_module")) for each in found):
            self.mistakes.append(
                f"{self._folder / 'endpoints.yml'}: has no 'action_endpoint' with a 'url', so no message would reach "
                "the frames. Add one, or put 'runs_in: rasa' in the frame settings."
            )

    def _actions(self) -> None:
        files = [*sorted((self._folder / "actions").rglob("*.py")), *self._folder.glob("actions.py")]
        code = {path: read_bytes(path).decode("utf-8-sig", errors="replace") for path in files}
        needed = self._settings.runs_in != "rasa" or any(map(_USE.search, code.values()))
        if needed and not any(map(_IMPORT.search, code.values())):
            problem = "nothing here imports frames.rasa, so the action server would know nothing of frames."
            # Without any code here, the actions may live in another repository.
            findings = self.mistakes if code else self.warnings
            findings.append(f"{self._folder / 'actions'}: {problem} Put 'import frames.rasa' in its __init__.py.")
        for path, text in code.items():
            if _IMPORT.search(text) and (edit := _EDIT.search(text)) and not self._settings.actions_may_edit:
                self.mistakes.append(f"{path}: uses {edit[1]}. Put 'actions_may_edit: true' in the frame settings.")

    def _training_data(self) -> None:
        framed = [name for name, intent in self._settings.intents.items() if intent.can_contain_frame_ref]
        framed = [name for name in framed if name != "nlu_fallback"]  # Rasa's own, which has no examples
        for kinds, what in ((["nlu"], "NLU examples"), (["rules", "stories"], "rule or story")):
            used = {name for kind in kinds for entry in sections(self._folder, kind) for name in _intents(entry)}
            if used and (missing := [name for name in framed if name not in used]):
                self.warnings.append(f"{self._folder / 'data'}: has no {what} for {', '.join(missing)}.")


def _mapping(path: Path) -> Mapping[str, Any]:
    content = read_yaml(path)
    return content if isinstance(content, Mapping) else {}


def _intents(part: Any) -> Iterator[str]:
    """The intents that NLU examples, a rule or a story name."""
    if isinstance(part, Mapping) and "intent" in part:
        yield str(part["intent"]).partition("/")[0]
    for inner in part.values() if isinstance(part, Mapping) else part if isinstance(part, list) else ():
        yield from _intents(inner)
