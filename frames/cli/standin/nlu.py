"""A small NLU that trains in a moment on a Rasa project's own data."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from ...domain.project import read_part
from ...domain.reader import as_list
from ...domain.training_data import TrainingData, read_training_data
from ...model.errors import InputError
from ...model.message import Entity, Message
from .clauses import Clause, pairs_in, pleasantries_in, spans_of_clauses, without_pleasantries, without_small_talk
from .entities import EntityFinder, tokens
from .payloads import parse_payload
from .word_kinds import is_a_number, kinds_in

FALLBACK_INTENT = "nlu_fallback"
_THRESHOLD = 0.25
_SURE = 0.6  # what a message needs if the examples have none of its words
_ROLE_THRESHOLD = 0.6  # a wrong "not" does more harm than a missed one
_READ_CHARACTERS = 1000
# A word has many runs of letters (#), and several kinds (%), which must not outweigh it. Nor must pleasantries (~).
_WEIGHTS = {"#": 0.6, "%": 0.7, "~": 0.5}


class Nlu:
    """Intents and roles by logistic regression, and entities by their names and regexes."""

    def __init__(self, data: TrainingData, threshold: float = _THRESHOLD) -> None:
        self._threshold = threshold
        self._finder = EntityFinder(data)
        # Examples need not mark what a regex finds, so they are read just as a message will be.
        texts = [(text, e.intent or "") for e in data.examples for text in _with_other_names(e, data)]
        found = {text: self._finder.find(text) for text, _ in texts}
        clauses = (clause for text in found for clause in without_pleasantries(self._clauses(text, found[text])))
        self._known_pairs = {pair for clause in clauses for pair in pairs_in(clause)}
        self._intents = _Classifier([(self._features(text, found[text]), intent) for text, intent in texts])
        with_roles = {entity.entity for example in data.examples for entity in example.entities if entity.role}
        self._roles = {
            name: _Classifier(
                [(self._context(x, e), e.role or "") for x in data.examples for e in x.entities if e.entity == name]
            )
            for name in with_roles
        }

    @classmethod
    def from_project(cls, folder: str | Path) -> Nlu:
        data = read_training_data(Path(folder))
        if not data.examples:
            raise InputError(f"{Path(folder, 'data')}: holds no NLU examples. Add some to data/nlu.yml.")
        return cls(data, _threshold_in(Path(folder, "config.yml")))

    def parse(self, text: str) -> Message:
        """Takes English, or a payload such as `/inform{"city": "Goa"}`. When unsure, the intent is `nlu_fallback`."""
        if text.lstrip().startswith("/"):
            return parse_payload(text)
        read = text[:_READ_CHARACTERS]
        found = self._finder.find(read)
        intent, confidence = self._intents.predict(self._features(read, found))
        is_known = found or not self._finder.known_words.isdisjoint(map(self._finder.respelt, tokens(read)))
        if not is_known and confidence < _SURE:
            confidence = 0.0
        entities = [entity._replace(role=self._role(Message(intent, found, read), entity)) for entity in found]
        return Message(intent if confidence >= self._threshold else FALLBACK_INTENT, entities, text)

    def _features(self, text: str, entities: Sequence[Entity]) -> list[str]:
        """Words, their kinds and pairs, runs of letters, which survive a typo, and what the regexes find."""
        said = self._clauses(text, entities)
        clauses = without_small_talk(without_pleasantries(said), self._known_pairs)
        words = [word for clause in clauses for word in clause]
        kinds = [kind for clause in clauses for kind in kinds_in(clause)]
        pairs = [" ".join(pair) for clause in clauses for pair in pairs_in(clause)]
        spelt = [f"<{word}>" for word in words if not word.startswith("@")]
        runs = [f"#{word[at : at + 4]}" for word in spelt for at in range(len(word) - 3)]
        found = [f"has {each.entity}" for each in entities] * 3 + self._finder.hints(self._finder.corrected(text)) * 9
        return [*words, *kinds, *pairs, *runs, *found, *(f"~{word}" for word in pleasantries_in(said))]

    def _clauses(self, text: str, entities: Sequence[Entity]) -> list[Clause]:
        clauses = (_masked(text, entities, start, end) for start, end in spans_of_clauses(text, entities))
        return [["0" if is_a_number(word) else self._finder.respelt(word) for word in each] for each in clauses]

    def _role(self, message: Message, entity: Entity) -> str | None:
        roles = self._roles.get(entity.entity)
        role, confidence = roles.predict(self._context(message, entity)) if roles else ("", 0.0)
        return role if role and confidence >= _ROLE_THRESHOLD else None

    def _context(self, message: Message, entity: Entity) -> list[str]:
        return [*_surroundings(message, entity), *self._finder.hints(message.text, entity.start) * 4]


class _Classifier:
    def __init__(self, examples: list[tuple[list[str], str]]) -> None:
        features, labels = zip(*examples)
        self._only = labels[0] if len(set(labels)) == 1 else None
        if self._only is None:
            self._vectorizer = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit(features)
            names = self._vectorizer.get_feature_names_out()
            self._vectorizer.idf_ = self._vectorizer.idf_ * [_WEIGHTS.get(name[0], 1) for name in names]
            self._model = LogisticRegression(tol=1e-3, max_iter=1000)
            # A rare label gets some help, but not so much that it wins every unknown word.
            counts = Counter(labels)
            weights = [60 * (len(labels) / len(counts) / counts[label]) ** 0.5 for label in labels]
            # Large weights weaken the regularisation in every scikit-learn; its own parameter has been renamed.
            self._model.fit(self._vectorizer.transform(features), labels, sample_weight=weights)

    def predict(self, features: list[str]) -> tuple[str, float]:
        if self._only is not None:
            return self._only, 1.0
        chances = self._model.predict_proba(self._vectorizer.transform([features]))[0]
        return str(self._model.classes_[chances.argmax()]), float(chances.max())


def _threshold_in(path: Path) -> float:
    """The threshold of the project's own FallbackClassifier, if it has set one."""
    config = read_part(path) if path.is_file() else None
    for step in as_list(config.get("pipeline")) if isinstance(config, Mapping) else ():
        if isinstance(step, Mapping) and step.get("name") == "FallbackClassifier":
            threshold = step.get("threshold")
            return threshold if isinstance(threshold, (int, float)) else _THRESHOLD
    return _THRESHOLD


def _with_other_names(example: Message, data: TrainingData) -> list[str]:
    """The example and, if it has a name that no table lists, the same with a name that the bot has never heard."""
    text, listed = example.text, data.lookups.keys() | data.regexes.keys()
    for entity in sorted(example.entities, key=lambda each: -(each.start or 0)):
        if entity.entity not in listed:
            text = f"{text[: entity.start]}x{text[entity.end :]}"
    return list(dict.fromkeys((example.text, text)))


def _masked(text: str, entities: Sequence[Entity], start: int = 0, end: int | None = None) -> list[str]:
    """The words between two offsets, with each entity's name in place of its value."""
    words = []
    for entity in entities:
        if start <= (entity.start or 0) < (len(text) if end is None else end):
            words += [*tokens(text[start : entity.start]), f"@{entity.entity}"]
            start = entity.end or 0
    return words + tokens(text[start:end])


def _surroundings(message: Message, entity: Entity) -> list[str]:
    """The words around an entity, which tell "from Goa" and "not Goa" from "to Goa"."""
    text, entities = message.text, message.entities
    sentence = max(text.rfind(stop, 0, entity.start) for stop in (". ", "! ", "? ", "; ")) + 1
    before = ["^", "^", *_masked(text, entities, sentence, entity.start)]
    after = [*_masked(text, entities, entity.end or 0), "$", "$"]
    # In "not Goa, Kerala", the words beyond Goa are about Goa.
    nearby = takewhile(lambda word: word != f"@{entity.entity}", before[:-5:-1])
    last = max((each.end or 0 for each in entities if each.entity == entity.entity and each != entity), default=0)
    between = text[last : entity.start] if 0 < last < (entity.start or 0) else ""
    return [
        *["in a later clause"] * 3 * bool(re.search(r"[,.;!]", between) and tokens(between)),
        f"intent {message.intent}",
        f"-1 {before[-1]}",
        f"-2-1 {before[-2]} {before[-1]}",
        *(f"- {word}" for word in nearby),
        f"+1 {after[0]}",
        f"+2 {after[1]}",
        f"{message.intent} +2 {after[1]}",
        f"{message.intent} before another {f'@{entity.entity}' in after}",
    ]
