"""What our own policies use beyond `frames`, for yours to use too. docs/policies.md describes each name."""

from .domain.files import locked, read_json, read_yaml, replace_file
from .domain.reader import as_list, at
from .domain.word_lists import built_in, languages
from .domain.yaml_writing import flow
from .engine.answering import Weigh, read_answer
from .engine.effects import carried_over
from .engine.policy import is_async, policy_error
from .engine.waiting import seconds_left
from .language.spans import is_payload
from .language.spans import locate as entity_spans
from .language.texts import texts_of
from .model.errors import brief, suggest
from .model.values import key, show, words_of
from .quantities.comparing import number, same
from .registry import load_policy
from .released import Counts, Evidence, Named, Said, chances, link_between, may_be_named, narrow
from .resolve.descriptions import favours_some, leaders
from .resolve.fit import offers_would_fill

__all__ = [
    "Evidence",
    "Named",
    "Weigh",
    "chances",
    "favours_some",
    "Counts",
    "Said",
    "leaders",
    "link_between",
    "may_be_named",
    "read_answer",
    "texts_of",
    "as_list",
    "at",
    "brief",
    "built_in",
    "carried_over",
    "entity_spans",
    "flow",
    "is_async",
    "is_payload",
    "key",
    "languages",
    "load_policy",
    "locked",
    "narrow",
    "number",
    "offers_would_fill",
    "policy_error",
    "read_json",
    "read_yaml",
    "replace_file",
    "same",
    "seconds_left",
    "show",
    "suggest",
    "words_of",
]
