"""Every pattern of every grammar matches its own example."""

import pytest

from frames import FrameTracker, Message
from frames.language import english, spanish
from frames.language.sentence import Sentence

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
INTENTS = {
    "switch": REFERS,
    "populate": {**REFERS, "on_frame_ref_identified": "populate"},
    "copy": {**REFERS, "on_frame_ref_identified": "copy", "into": "cart"},
    "update": {**REFERS, "on_frame_ref_identified": "update", "within": "cart"},
    "remove": {**REFERS, "on_frame_ref_identified": "remove", "within": "cart"},
}
NAMES = ("Tilda", "Vera", "Beech Lodge", "Dumbo", "Goa", "Bali", "Vigo", "Lugo", "Urracas")


def bot(language):
    tracker = FrameTracker.from_domain(
        {
            "intents": [{name: settings} for name, settings in INTENTS.items()],
            "slots": {name: {"frame_slot": True} for name in ("name", "price", "floor", "size", "quantity")},
            "frames": {"words": language, "collections": {"cart": {"count": "quantity", "words": ["basket", "order"]}}},
        }
    )
    offers = [{"name": name, "price": 100 + at, "floor": at} for at, name in enumerate(NAMES)]
    return tracker, tracker.bot_step(tracker.start(), create=offers).store


BOTS = {"en": bot("en"), "es": bot("es")}
PATTERNS = [("en", each) for each in english.GRAMMAR] + [("es", each) for each in spanish.GRAMMAR]


@pytest.mark.parametrize(("language", "pattern"), PATTERNS, ids=[f"{code}: {each.name}" for code, each in PATTERNS])
def test_a_pattern_matches_its_example(language, pattern, monkeypatch):
    matched, found = [], Sentence.found

    def recording(sentence, layer):
        matches = found(sentence, layer)
        matched.extend(match.pattern for match in matches)
        return matches

    monkeypatch.setattr(Sentence, "found", recording)
    tracker, store = BOTS[language]
    for intent in INTENTS:
        tracker.step(store, Message(intent, {"size": "large"} if "large" in pattern.example else {}, pattern.example))
    assert pattern in matched
