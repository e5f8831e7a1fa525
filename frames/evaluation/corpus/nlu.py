"""An ordinary NLU, fitted on the corpus: it guesses the acts for policies that do not read text themselves."""

from __future__ import annotations

from collections.abc import Iterable

from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from frame_policies.learned.text.tagger import values_in
from frame_policies.learned.text.tagger_fitting import Lesson, fit_tagger

from ...model.message import Turn
from .dialogues import Act, Dialogue, Utterance
from .messages import INFORM, SWITCH, Messages

_OTHER = "request"


class StockNlu:
    """TF-IDF and a linear model tell a switch from a wish and from the rest. A tagger finds the values."""

    def __init__(self, dialogues: Iterable[Dialogue], messages: Messages) -> None:
        lessons, intents = [], []
        for dialogue in dialogues:
            before = None
            for turn in dialogue.turns:
                if turn.by_user:
                    acts = turn.said.acts
                    values = messages.values(slot for act in acts for slot in act.slots)
                    lessons.append(Lesson(before, turn.said.text, list(values.items())))
                    intents.append(
                        next((name for name in (SWITCH, INFORM) for act in acts if act.name == name), _OTHER)
                    )
                before = messages.remembered(turn.said, turn.by_user)
        self._tagger = fit_tagger(lessons)
        self._flags = {slot for lesson in lessons for slot, value in lesson.values if value is True}
        words = TfidfVectorizer(token_pattern=r"\w+|\?|^", ngram_range=(1, 2), sublinear_tf=True)
        model = LinearSVC(C=0.5, dual=True, random_state=0) if len(set(intents)) > 1 else DummyClassifier()
        self._intents = make_pipeline(words, model).fit([lesson.text for lesson in lessons], intents)

    def hear(self, text: str, before: Turn | None) -> Utterance:
        slots = [
            (slot, slot in self._flags or " ".join(token.text for token in run))
            for slot, run in values_in(self._tagger.tag(text, before))
        ]
        return Utterance(text, (Act(str(self._intents.predict([text])[0]), tuple(slots)),))
