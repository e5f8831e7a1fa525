"""The importer to name in config.yml."""

from __future__ import annotations

import copy
import json
import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import Any

import yaml
from rasa.shared.constants import DOMAIN_SCHEMA_FILE
from rasa.shared.core.domain import Domain, InvalidDomain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.data import is_likely_yaml_file
from rasa.shared.exceptions import RasaException, YamlException
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.importers.utils import story_graph_from_paths, training_data_from_paths
from rasa.shared.utils.io import YAMLError, read_yaml
from rasa.shared.utils.validation import validate_yaml_schema

from ..domain.files import Loader, read_bytes, text_of
from ..domain.project import folder_of, read_domain
from ..domain.reader import domain_text, merge, name_of, options_of
from ..domain.roles import INTENT_KEYS
from ..domain.training_data import TrainingData, readable_training_data
from ..domain.yaml_checks import check_events
from ..domain.yaml_writing import dump_yaml
from ..model.errors import FramesError
from . import names
from .actions import ACTIONS
from .stock import load_stock_domain, stock_domain, stock_rules

__all__ = ["FramesImporter"]


class FramesImporter(RasaFileImporter):  # type: ignore[misc]
    """Reads a bot as Rasa's own importer does, and adds the slots, actions and rules that frames need."""

    @cached_property
    def _stock(self) -> dict[str, Any]:
        if not self._domain_path or not Path(self._domain_path).exists():  # `rasa train nlu` needs no domain
            return {}
        path = Path(self._domain_path)
        try:
            domain = read_domain(path, _read_by_rasa, partial(_merged_by_rasa, path))
            stock = stock_domain(domain, folder_of(path), self._nlu_data())
        except (FramesError, RasaException, yaml.YAMLError, YAMLError) as error:
            raise InvalidDomain(_with_its_place(error, path)) from None
        try:
            validate_yaml_schema(json.dumps(stock, ensure_ascii=False, default=str), DOMAIN_SCHEMA_FILE)
        except YamlException as error:
            error.filename = f"{path} (as `frames export` writes it)"
            raise
        if domain["frames"].get("runs_in") == "rasa":
            for name, kind in names.SLOT_TYPES_INSIDE_RASA.items():
                stock["slots"][name]["type"] = kind
            stock["slots"][names.SETTINGS_SLOT]["on_action_server"] = _replaced_actions(domain, folder_of(path))
        return stock

    def _nlu_data(self) -> TrainingData:
        """Our reader is much quicker than Rasa's, which only turns the older JSON formats into YAML for it."""
        older = [name for name in self._nlu_files if not is_likely_yaml_file(name)]
        with tempfile.TemporaryDirectory() as folder:
            if older:
                Path(folder, "nlu.yml").write_text(training_data_from_paths(older, "en").nlu_as_yaml(), "utf-8")
            return readable_training_data(Path(name) for name in (*self._nlu_files, folder) if name not in older)

    def get_domain(self) -> Domain:
        return Domain.from_dict(copy.deepcopy(self._stock)) if self._stock else super().get_domain()

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        stories = super().get_stories(exclusion_percentage)
        if not self._stock:
            return stories
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "frames_rules.yml")
            path.write_text(dump_yaml(stock_rules(self._stock)), encoding="utf-8")
            ours = story_graph_from_paths([str(path)], self.get_domain())
        for step in ours.story_steps:
            step.source_name = "frames"  # a temporary path here would make Rasa train again every time
        return stories.merge(ours)

    def get_config(self) -> dict[str, Any]:
        config: dict[str, Any] = super().get_config()
        policies = config.get("policies")  # with none, Rasa picks its defaults, which include RulePolicy
        if policies and not any("Rule" in str(policy.get("name")) for policy in policies):
            return {**config, "policies": [*policies, {"name": "RulePolicy", "enable_fallback_prediction": False}]}
        return config


def _merged_by_rasa(path: Path, files: Mapping[Path, Any]) -> dict[str, Any]:
    """Rasa has its own way with a name that two parts define, and takes them in the order in which it finds them."""
    walked = (Path(root, name) for root, _, found in os.walk(path, followlinks=True) for name in found)
    parts = [files[file] for file in walked if file in files] or list(files.values())
    ours = merge(parts)
    filled = [{section: content for section, content in merge([part]).items() if content} for part in parts]
    rasas = reduce(lambda so_far, part: Domain.merge_domain_dicts(part, so_far), filled)
    # Rasa's merge knows nothing of frame settings, and would lose those of an intent that two files list.
    frame_keys = {
        name_of(entry): {key: value for key, value in options_of(entry).items() if key in INTENT_KEYS}
        for entry in ours["intents"]
        if isinstance(options_of(entry), Mapping)
    }
    intents = [
        {name_of(entry): {**(options_of(entry) or {}), **keys}} if (keys := frame_keys.get(name_of(entry))) else entry
        for entry in rasas.get("intents", ())
    ]
    return merge([{**rasas, "intents": intents, "frames": ours["frames"]}])


def _read_by_rasa(path: Path) -> Any:
    """Rasa has its own ways with `${NAME}` and escapes."""
    text = text_of(read_bytes(path), str(path))
    with suppress(yaml.scanner.ScannerError, yaml.parser.ParserError):  # Rasa judges the syntax, and we the size
        check_events(yaml.parse(domain_text(path), Loader), text)
    return read_yaml(text)


def _with_its_place(error: Exception, path: Path) -> str:
    """Rasa's reader keeps no line numbers, so ours looks for the mistake again."""
    try:
        load_stock_domain(path)
    except FramesError as located:
        return str(located)
    return str(error)


def _replaced_actions(domain: Mapping[str, Any], folder: Path) -> list[str]:
    """Those of our actions that the bot has its own version of: the domain lists it, or a class extends ours."""
    files = [*folder.glob("actions.py"), *folder.glob("actions/**/*.py")]
    code = b"\n".join(file.read_bytes() for file in files)
    listed = set(map(name_of, domain["actions"]))
    return [
        name
        for name, action in ACTIONS.items()
        if name in listed or re.search(rf"class \w+\([^)]*{action.__name__}|return .{name}.".encode(), code)
    ]
