"""Finding entities by the names and patterns in a bot's NLU data, forgiving a typo in each word."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ...domain.training_data import TrainingData
from ...language.lexicon import part_of_speech
from ...model.message import Entity, Message
from ...model.values import fold

_TOKEN = re.compile(r"[^\s!-/:-@\[-`{-~’]+(?:['’](?:t|d|ll|m|re|ve)\b)?", re.IGNORECASE)  # "Goa's" still names Goa
_SHORTEST_WITH_TYPO = 5  # in a shorter word, one changed letter makes another word


def tokens(text: str) -> list[str]:
    """ "Don't" and "dont" are one word."""
    return [fold(re.sub("['’]", "", word)) for word in _TOKEN.findall(text)]


def _one_typo_from(said: str, known: Iterable[str]) -> list[str]:
    """The first letter must be right. A short word may only lack, swap or double letters: "smal", "mroe", "yess"."""
    similar = sorted(each for each in known if each[0] == said[0])
    near = (found for found, *_ in process.extract(said, similar, scorer=OSA.distance, score_cutoff=1, limit=None))
    return [
        each
        for each in near
        if min(len(each), len(said)) >= _SHORTEST_WITH_TYPO or len(each) > len(said) > 2 or set(each) == set(said)
    ]


def _with_more_vowels(said: str, known: Iterable[str]) -> list[str]:
    """As "weekend" is to "wknd"."""
    pattern = re.compile("[aeiou]*".join(map(re.escape, said)) + "[aeiou]*")
    return list(filter(pattern.fullmatch, known)) if len(said) > 2 else []


def _cues(examples: list[Message]) -> dict[tuple[str, ...], str]:
    """The pairs of words that one entity nearly always follows. After "trip to", an unknown word is a place."""
    seen: Counter[tuple[str, ...]] = Counter()
    followed: Counter[tuple[tuple[str, ...], str]] = Counter()
    for example in examples:
        words = tokens(example.text)
        seen.update(zip(words, words[1:]))
        followed.update((tuple(tokens(example.text[: each.start])[-2:]), each.entity) for each in example.entities)
    return {
        cue: entity for (cue, entity), times in followed.items() if len(cue) == 2 and times >= max(3, 0.8 * seen[cue])
    }


class EntityFinder:
    def __init__(self, data: TrainingData) -> None:
        self._synonyms = data.synonyms
        annotated = [(e.entity, example.text[e.start : e.end]) for example in data.examples for e in example.entities]
        kinds = {entity for entity, _ in annotated}  # as in Rasa, other tables and regexes name no entity
        self._regexes = [(name, each) for name, found in data.regexes.items() if name in kinds for each in found]
        self._hints = [(name, each) for name, found in data.regexes.items() if name not in kinds for each in found]
        self._uses = Counter(word for example in data.examples for word in tokens(example.text))
        self.known_words = set(self._uses)

        listed = [(entity, name) for entity, names in data.lookups.items() if entity in kinds for name in names]
        # Where there is only a regex, it knows better than the examples when "4" is a number of nights.
        by_regex = data.regexes.keys() - data.lookups.keys()
        named = [(entity, name) for entity, name in annotated if entity not in by_regex] + listed
        by_value = {self._value(name): entity for entity, name in named if isinstance(self._value(name), str)}
        named += [(by_value[v], name) for name, v in data.synonyms.items() if isinstance(v, str) and v in by_value]
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        spellings: dict[str, str] = {}
        for entity, name in named:
            votes[" ".join(tokens(name))][entity] += 1
            spellings[" ".join(tokens(name))] = name
        self._names = {said: (votes[said].most_common(1)[0][0], name) for said, name in spellings.items() if said}
        self._longest = max((said.count(" ") + 1 for said in self._names), default=0)
        self._cues = {cue: entity for cue, entity in _cues(data.examples).items() if entity not in by_regex}

    def find(self, text: str) -> list[Entity]:
        """The entities in spoken order. Of two that overlap, the longer one stays."""
        kept: list[tuple[int, int, str, str]] = []
        known = [*self._by_regex(text), *self._by_name(text), *self._by_regex_respelt(text)]
        known.sort(key=lambda each: each[0] - each[1])
        for found in (*known, *self._by_cue(text)):
            if not any(found[0] < end and start < found[1] for start, end, _, _ in kept):
                kept.append(found)
        return [Entity(entity, self._value(name), start=start, end=end) for start, end, entity, name in sorted(kept)]

    def respelt(self, word: str) -> str:
        """The commonest word of the examples that this one may be a slip for. They may hold a slip once themselves."""
        if self._uses[word] > 1 or part_of_speech(word) != "strange":
            return word
        similar = sorted(each for each in self.known_words if each[0] == word[0] and each != word)
        meant = _one_typo_from(word, similar) or _with_more_vowels(word, similar)
        return max([word, *meant], key=self._uses.__getitem__)

    def corrected(self, text: str) -> str:
        """The text with its typos respelt, so that a regex finds "checkout" in "chekout"."""
        return re.sub(r"\b[a-z]+\b(?!['’])", lambda word: self.respelt(word[0]), text)

    def hints(self, text: str, at: int | None = None) -> list[str]:
        """The names of the regexes that find no entity, but match the text, or the part of it around `at`."""
        found = ((name, match) for name, each in self._hints for match in each.finditer(text))
        return list({f"hint {name}": 0 for name, match in found if at is None or match.start() <= at < match.end()})

    def _value(self, name: str) -> object:
        return self._synonyms.get(name.lower(), name)

    def _by_regex(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        for entity, pattern in self._regexes:
            for found in pattern.finditer(text):
                if words := tokens(found[0]):
                    kind, name = self._named(words) or (None, "")
                    yield *found.span(), entity, name if kind == entity else found[0]

    def _by_regex_respelt(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        """Finds "next weekend" in "nxt wknd". Respelling keeps the number of words, which tells their old places."""
        if (corrected := self.corrected(text)) == text:
            return
        pairs = zip(_TOKEN.finditer(corrected), _TOKEN.finditer(text))
        old_place = {at: old for new, typed in pairs for at, old in zip(new.span(), typed.span())}
        for start, end, entity, name in self._by_regex(corrected):
            if start in old_place and end in old_place:
                yield old_place[start], old_place[end], entity, name

    def _by_name(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        places = list(_TOKEN.finditer(text))
        words = tokens(text)
        for first in range(len(words)):
            for end in range(first + 1, min(first + self._longest, len(words)) + 1):
                if named := self._named(words[first:end]):
                    yield places[first].start(), places[end - 1].end(), *named

    def _by_cue(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        words = tokens(text)
        for at, place in enumerate(_TOKEN.finditer(text)):
            entity = self._cues.get(tuple(words[max(at - 2, 0) : at]))
            if entity and words[at].isalpha() and words[at] not in self.known_words:
                yield *place.span(), entity, place[0]

    def _named(self, words: list[str]) -> tuple[str, str] | None:
        said = " ".join(words)
        if said in self._names or self.known_words.issuperset(words):
            return self._names.get(said)
        if drawn_out := self._names.get(re.sub(r"([a-z])\1{2,}", r"\1", said)):  # "Goaaa"
            return drawn_out
        if len(words) == 1 and part_of_speech(said) != "strange":  # "fiance" is no slip for "France"
            return None
        long_names = (name for name in self._names if len(name) >= _SHORTEST_WITH_TYPO)
        found = [self._names[name] for name in _one_typo_from(said, long_names)]
        # "Xtra hot" is as near to "extra hot" as to "xtra shot".
        return found[0] if len({str(self._value(name)) for _, name in found}) == 1 else None
