"""The importer to name in config.yml. The only module that imports Rasa itself."""

from __future__ import annotations

import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain, InvalidDomain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.importers.utils import story_graph_from_paths

from ..domain.parser import load_settings
from ..domain.yaml_writing import dump_yaml
from ..model.errors import FramesError
from .stock import filled_by_entities, load_stock_domain, stock_rules

__all__ = ["FramesImporter"]


class FramesImporter(RasaFileImporter):  # type: ignore[misc]
    """Reads a bot as Rasa's own importer does, and adds the slots, actions and rules that frames need."""

    @cached_property
    def _stock(self) -> dict[str, Any]:
        if not self._domain_path or not Path(self._domain_path).exists():  # `rasa train nlu` needs no domain
            return {}
        try:
            return load_stock_domain(Path(self._domain_path))
        except FramesError as error:
            raise InvalidDomain(str(error)) from None

    def get_domain(self) -> Domain:
        if not self._stock:
            return super().get_domain()
        return Domain.from_yaml(dump_yaml(self._stock), f"{self._domain_path} (as `frames export` writes it)")

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        stories = self._with_implied_slots(super().get_stories(exclusion_percentage))
        if not self._stock:
            return stories
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "frames_rules.yml")
            path.write_text(dump_yaml(stock_rules(self._stock)), encoding="utf-8")
            ours = story_graph_from_paths([str(path)], self.get_domain())
        for step in ours.story_steps:
            step.source_name = "frames"  # part of the fingerprint that lets Rasa skip training
        return stories.merge(ours)

    def get_conversation_tests(self) -> StoryGraph:
        return self._with_implied_slots(super().get_conversation_tests())

    def _with_implied_slots(self, stories: StoryGraph) -> StoryGraph:
        """Rasa lets a story's entities set slots through the mappings that the hook has taken over."""
        if self._stock:
            mapped = Domain.from_dict({"slots": filled_by_entities(load_settings(self._domain_path))})
            for step in stories.story_steps:
                step.events = [
                    each
                    for event in step.events
                    for each in (event, *mapped.slots_for_entities(getattr(event, "entities", [])))
                ]
        return stories

    def get_config(self) -> dict[str, Any]:
        config: dict[str, Any] = super().get_config()
        policies = config.get("policies")  # with none, Rasa picks its defaults, which include RulePolicy
        if policies and not any("Rule" in str(policy.get("name")) for policy in policies):
            return {**config, "policies": [*policies, {"name": "RulePolicy", "enable_fallback_prediction": False}]}
        return config
