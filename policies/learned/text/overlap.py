"""How each frame compares with the tokens of a message, whether or not the tagger took them for values."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from rapidfuzz import fuzz, process

from frames import Entity, Frame

from ..features import Features
from .reading import Reading
from .tagger import slots_by_token
from .tokens import Token, tokens


class Overlap:
    def __init__(self, reading: Reading) -> None:
        self._scene, self._tagged = scene, tagged = reading.scene, reading.tagged
        self._purposes = reading.purposes
        self._held = [slots_by_token(frame.given.items()) for frame in scene.frames]
        self._holders = Counter(word for each in self._held for word in each)
        said = (each.token for each in tagged if each.token.shape not in scene.item.fillers)
        self.spellings = {token.text: like for token in said if (like := _spellings(token, self._holders))}
        """For each token of the message that some frame holds: how the frames spell it."""
        self._hits = [
            {word: held[min(both)] for word, like in self.spellings.items() if (both := like & held.keys())}
            for held in self._held
        ]
        self._hit = Counter(word for each in self._hits for word in each)
        self._hit_in_list = Counter(word for idx in scene.frames.listed for word in self._hits[idx])
        self._found = {each.token.text: each.slot for each in tagged if each.slot}
        self._place = {each.token.text: at / len(tagged) for at, each in enumerate(tagged)}
        self._place_in_reply = {token.text: at for at, token in enumerate(tokens(scene.reply))}

    def of_frame(self, frame: Frame) -> Features:
        return self._of_hits(frame.idx) | self._of_likely_values(frame) | self._of_context(frame)

    def purposes(self, frame: Frame) -> Features:
        """What the tokens that the frame holds were said for, and those that conflict with it."""
        result: Features = defaultdict(float)
        for (token, slots), purposes in zip(self._tagged, self._purposes):
            conflict = sum(chance for slot, chance in slots.items() if slot in frame.given) if purposes else 0
            for purpose, chance in purposes.items():
                if token.text in self._hits[frame.idx]:
                    result[f"hit for: {purpose}"] += chance / self._hit[token.text]
                else:
                    result[f"conflict for: {purpose}"] = max(result[f"conflict for: {purpose}"], chance * conflict)
        return result

    def _of_hits(self, idx: int) -> Features:
        """A hit is a token of the message that the frame holds. One that few frames hold weighs more."""
        frames, hits, found = self._scene.frames, self._hits[idx], self._found
        details = [word for word, slot in hits.items() if slot not in self._scene.lasting]
        own = [word for word in hits if word not in self._hits[frames.current_idx]]
        in_list = [self._hit_in_list[word] for word in hits]
        return {
            "hits": len(hits),
            "hit_slots": len(set(hits.values())),
            "hit_weight": sum(1 / self._hit[word] for word in hits),
            "word_hit_weight": sum(1 / self._hit[word] for word in hits if not word[0].isdigit()),
            "detail_hit_weight": sum(1 / self._hit[word] for word in details),
            "large_number_hits": sum(word[0].isdigit() and len(word) > 2 for word in details),
            "hits_beyond_active": len(own),
            "detail_hits_beyond_active": sum(word in details for word in own),
            "hits_in_found_slot": sum(found.get(word) == slot for word, slot in hits.items()),
            "hits_in_other_slot": sum(found.get(word, slot) != slot for word, slot in hits.items()),
            "hits_in_reply": sum(word in self._place_in_reply for word in own),
            "hits_within_list": sum(1 / count for count in in_list if 0 < count < len(frames.listed)),
            "last_hit_place": max((self._place[word] for word in own), default=-1),
        }

    def _of_likely_values(self, frame: Frame) -> Features:
        """Like a `Fit`, but each slot counts by the tagger's chance that the message gives it."""
        matches: dict[str, float] = {}
        conflicts: dict[str, float] = {}
        unset: dict[str, float] = {}
        given, hits = frame.given, self._hits[frame.idx]
        for token, chances in self._tagged:
            for slot, chance in chances.items():
                if slot not in given:
                    verdict = unset
                elif self.spellings.get(token.text, {token.text}) & slots_by_token([(slot, given[slot])]).keys():
                    verdict = matches
                else:  # a token that the frame holds in another slot may well be mislabelled
                    verdict, chance = conflicts, chance * (0.4 if token.text in hits else 1)
                verdict[slot] = max(verdict.get(slot, 0), chance)
        return {
            "likely_matches": sum(matches.values()),
            "likely_conflicts": sum(conflicts.values()),
            "likely_sole_conflict": max((p - matches.get(slot, 0) for slot, p in conflicts.items()), default=0),
            "likely_lasting_conflicts": sum(p for slot, p in conflicts.items() if slot in self._scene.lasting),
            "likely_open": sum(unset.values()),
        }

    def _of_context(self, frame: Frame) -> Features:
        scene, given, history = self._scene, frame.given, self._scene.request.history
        replied = _agreements(given, (entity for turn in history[-1:] for entity in turn.entities))
        earlier = _agreements(given, (entity for turn in history[-3:-1] for entity in turn.entities))
        rare = (word for word in self._held[frame.idx] if self._holders[word] <= 2)
        lasting = ((slot, value) for slot, value in scene.frames.current.given.items() if slot in scene.lasting)
        return {
            "reply_matches": replied.count(True),
            "reply_conflicts": replied.count(False),
            "earlier_matches": earlier.count(True),
            "earlier_conflicts": earlier.count(False),
            "last_place_in_reply": max((self._place_in_reply.get(word, -1) for word in rare), default=-1),
            "lasting_differences": sum(given.get(slot, value) != value for slot, value in lasting),
        }


def _agreements(given: Mapping[str, object], entities: Iterable[Entity]) -> list[bool]:
    return [given[slot] == value for slot, value, *_ in entities if value is not None and slot in given]


def _spellings(token: Token, held: Collection[str]) -> set[str]:
    """The held tokens that this one may stand for: itself, a number that it rounds, or a word that it misspells."""
    if token.amount is not None and token.amount >= 100:
        gaps = {word: abs(float(word) - token.amount) for word in held if word.replace(".", "", 1).isdecimal()}
        limit = min(min(gaps.values(), default=0) + 1, 0.04 * token.amount)
        return {word for word, gap in gaps.items() if gap <= limit}
    if token.text in held:
        return {token.text}
    if token.amount is None and len(token.text) > 3:
        return {word for word, *_ in process.extract(token.text, list(held), scorer=fuzz.ratio, score_cutoff=80)}
    return set()
