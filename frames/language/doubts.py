"""Accounting for every word: which ones nothing explains, and whether they stand where they could name the thing."""

from __future__ import annotations

from itertools import pairwise, takewhile

from ..resolve.reference import Doubt, Reference
from ..resolve.scene import HARMFUL
from .occasion import Occasion
from .sentence import Sentence
from .tokens import (
    ASIDES,
    ASKED_FOR,
    ATTRIBUTE,
    DESCRIBING,
    MAYBE_NAMING,
    NAMING,
    POINTED_AT,
    REASON,
    RESTRICTING,
    STOCKING,
    Token,
    tags_of,
)

_MAY_NAME = frozenset(("noun", "adjective", "comparative", "strange", "number", "measure", "UNSERVED"))
_HEAD_ROLES = (NAMING, DESCRIBING, MAYBE_NAMING)
_MAY_SEEK = (ASKED_FOR, MAYBE_NAMING)
_AGAINST = frozenset(
    (
        "removing",
        "off",
        "not",
        "without",
        "refusals",
        "rejections",
        "keep",
        "only",
        "fewer",
        "lowering",
        "whole_cart",
        "back",
    )
)
_POINTS = frozenset(("IT", "VALUE", "COUNT", "CHANGE", "RANGE", "SLOT"))


def explain_the_rest(occasion: Occasion) -> None:
    """A word that is no entity, name, pointer or description may be explained by its role or by the bot's examples."""
    for at, token in enumerate(occasion.sentence.tokens):
        token.why = token.why or _explanation(occasion, at, token)


def _explanation(occasion: Occasion, at: int, token: Token) -> str:
    sentence, is_capital = occasion.sentence, _has_odd_capital(occasion.sentence, token)
    if token.role in _MAY_SEEK and _is_unheard_of(occasion, token):
        return ""
    if token.role in ASIDES:  # but "the Honda Civic", "the Atlas 7" and "his Polestar" are names in any role
        is_a_model = "digits" in token.tags and sentence.has(at - 1, "NAME")
        is_a_name = is_capital and sentence.has(at - 1, "NAME", "possessives", "indefinite")
        return "" if is_a_model or is_a_name else token.role
    if token.role == POINTED_AT and "noun" in token.tags:
        return token.role
    if occasion.words.stem(token.word) in occasion.taught and not is_capital:
        return "example"
    is_placed_as_a_name = token.role == STOCKING or (token.role == NAMING and is_capital)
    if token.tags.isdisjoint(_MAY_NAME) and not is_placed_as_a_name:
        return "talk"
    if _counts(sentence, at):
        return "count"
    if "strange" in token.tags and not is_capital and occasion.words.is_misspelt_talk(token.word):
        return "talk"
    is_its_kind = "noun" in token.tags and sentence.has(at - 1, "CHANGE") and token.role == NAMING  # "vanilla syrup"
    return "entity" if is_its_kind else ""


def _counts(sentence: Sentence, at: int) -> bool:
    """As "two" and "packs" do in "two tickets" and "in packs", unlike the 5 of "Rocky 5 tickets" or "a roof box"."""
    has = sentence.has
    if has(at, "measures"):
        return has(at + 1, "links") or not (has(at - 1, "indefinite") or has(at - 2, "indefinite"))
    return has(at, "number") and (has(at + 1, "periods") or (has(at + 1, "word", "SLOT") and not has(at - 1, "NAME")))


def _is_unheard_of(occasion: Occasion, token: Token) -> bool:
    """If neither the frames nor the bot's examples know of a hostel, "is there a hostel?" may not be about "it"."""
    may_name = (
        token.tags & {"noun", "strange"}
        or token.role == ASKED_FOR
        or ("adjective" in token.tags and token.role == NAMING)
    )
    if not (occasion.has_examples and may_name):
        return False
    return not (occasion.is_in_a_frame(token) or occasion.words.stem(token.word) in occasion.taught)


def with_doubts(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    sentence = occasion.sentence
    if not (occasion.settings.read_text and sentence.text):
        return reference
    explain_the_rest(occasion)
    if absent := [token for token in tokens if token.role == STOCKING and not token.why]:
        doubt = Doubt.ABSENT if occasion.intent.on_frame_ambiguous == "ask" else Doubt.SOME
        return reference._replace(unexplained=tuple(map(sentence.written, absent)), doubt=doubt)
    if any(not token.why for token in tokens) and (suspects := _suspects(occasion, reference, tokens)):
        is_plain = any(_plainly_names(sentence, reference, token) for token in suspects)
        unexplained = tuple(sentence.written(token) for token in suspects)
        plain = Doubt.ABSENT if _may_do_harm(occasion) else Doubt.PLAIN
        return reference._replace(unexplained=unexplained, doubt=plain if is_plain else Doubt.SOME)
    if _seeks_in_vain(reference, tokens) or _passes_over_a_name(occasion, reference, tokens):
        return reference._replace(doubt=Doubt.SOME)
    if occasion.action in HARMFUL and "alike" in sentence.tags and reference.names:
        return reference._replace(doubt=Doubt.SOME)  # "something like the Tilda" may be another
    return _as_a_removal(occasion, reference, tokens) if occasion.action == "remove" else reference


def _seeks_in_vain(reference: Reference, tokens: list[Token]) -> bool:
    """ "The one I haven't seen" and "show me yours" do not mean "it", though no word tells what they do mean."""
    is_told = reference.picks or reference.step or reference.ranges or any(clue.restricts for clue in reference.clues)
    tags = tags_of(tokens)
    return "THING" in tags and not is_told and tags.isdisjoint(("IT", "VALUE", "CHANGE"))


def _passes_over_a_name(occasion: Occasion, reference: Reference, tokens: list[Token]) -> bool:
    """An edit that points at nothing does not mean "it" if a word that was taken for an aside names some frame."""
    if occasion.action not in HARMFUL or reference.picks or reference.mentions_it or reference.clues:
        return False
    return any(token.why in ASIDES and occasion.words.stem(token.word) in occasion.index.name_stems for token in tokens)


def _as_a_removal(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    """A removal needs something that points. In "not Alder" and "only Alder", is Alder to go or to stay?"""
    sentence = occasion.sentence
    has_bare_only = any({"only", "common"} <= token.tags for token in sentence.tokens)
    if reference.without and (has_bare_only or not (reference.names or reference.select or reference.other)):
        return reference._replace(doubt=Doubt.SOME)
    if _points(reference, tokens):
        says_more = any(token.why in ("", REASON) or token.tags & {"requests", "wanting"} for token in tokens)
        is_doubtful = says_more and sentence.tags.isdisjoint(_AGAINST) and not occasion.answering  # "I need the mocha"
        return reference._replace(doubt=Doubt.SOME) if is_doubtful else reference
    asks_for_it = any("removing" in token.tags for token in tokens)
    return reference._replace(doubt=Doubt.SOME if asks_for_it else Doubt.PLAIN)


def _suspects(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """To switch or look, only a word that seems to be a name counts. Where lines have counts, a number may be one."""
    sentence = occasion.sentence
    naming, further = _may_name_it(sentence, reference, tokens), further_things(tokens)
    if not _may_do_harm(occasion):
        naming = [token for token in naming if _seems_a_name(sentence, reference, tokens, token)]
        further = [token for token in further if _has_odd_capital(sentence, token)]
        further += _in_place_of_it(occasion, reference, tokens)
    numbers = [token for token in tokens if not token.why and "number" in token.tags] if occasion.count else []
    unserved = _unserved(tokens) if _may_do_harm(occasion) else []
    return list(dict.fromkeys(naming + further + numbers + unserved))


def _unserved(tokens: list[Token]) -> list[Token]:
    """What is asked for, and cannot be given: "the warmest" with no such slot, or "the same smell"."""
    after_same = [token for before, token in pairwise(tokens) if "same" in before.tags]
    return [token for token in tokens if not token.why and ("UNSERVED" in token.tags or token in after_same)]


def _in_place_of_it(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """With no pick, a noun that is new to the bot may be what the message is about, or what its pronoun means."""
    is_told = reference.picks or any(token.why in ("description", "entity", "range") and token.role for token in tokens)
    if is_told or any("VALUE" in token.tags and token.role not in ASIDES for token in tokens):
        return []
    if pronouns := [at for at, token in enumerate(tokens) if "IT" in token.tags and "THERE" not in token.tags]:
        tokens = [token for last, token in pairwise(tokens[: pronouns[0]]) if "the" in last.tags]
    return [token for token in tokens if not token.why and token.role != ATTRIBUTE and _is_unheard_of(occasion, token)]


def _may_do_harm(occasion: Occasion) -> bool:
    """A bot may book the frame that "book the hilton" switches to. Its examples tell the words that it expects."""
    books = occasion.action == "switch" and "adding" in occasion.sentence.tags and occasion.has_examples
    return books or occasion.action in HARMFUL


def _may_name_it(sentence: Sentence, reference: Reference, tokens: list[Token]) -> list[Token]:
    """The more surely the rest of the mention picks, the closer a word must stand to cast doubt on it."""
    select = reference.select
    if select and select.kind == "all" and (refused := [t for t in tokens if not t.why and t.sign < 0]):
        return refused  # "all but the Dell"
    unknown = {at: token for at, token in enumerate(tokens) if not token.why and token.sign > 0}
    if reference.names:
        others = [t for t in unknown.values() if t.role == DESCRIBING and _has_odd_capital(sentence, t)]
        return [token for at, token in unknown.items() if token in others or _extends_a_name(tokens, at)]
    if _has_a_figure(tokens) or (select and select.is_place):  # "the 7:33 train", "the second train"
        return [token for token in unknown.values() if _is_a_head(token) and "noun" not in token.tags]
    if reference.picks or any(token.why == "description" and token.role for token in tokens):
        return [token for at, token in unknown.items() if _is_a_head(token) and _is_beside_a_pick(tokens, at)]
    return _in_place_of_a_pick(sentence, tokens, unknown)


def _in_place_of_a_pick(sentence: Sentence, tokens: list[Token], unknown: dict[int, Token]) -> list[Token]:
    """A pronoun or a value tells what the rest of the message is about, unless a name before it has done so."""
    first = next((at for at, token in enumerate(tokens) if token.tags & {"IT", "VALUE", "CHANGE"}), None)
    if first is None:
        return list(unknown.values())
    return [
        token
        for at, token in unknown.items()
        if _is_a_head(token)
        or token.role == RESTRICTING
        or (at < first and ("strange" in token.tags or _has_odd_capital(sentence, token)))
        or (at < first and "noun" in token.tags and tags_of(tokens[at : first + 1]).isdisjoint(("stop", "IT")))
    ]


def _is_a_head(token: Token) -> bool:
    return token.role in _HEAD_ROLES or "UNSERVED" in token.tags


def _has_a_figure(tokens: list[Token]) -> bool:
    return any("the" in before.tags and "RANGE" in t.tags and _is_a_head(t) for before, t in pairwise(tokens))


def further_things(tokens: list[Token]) -> list[Token]:
    """The unexplained words that stand as the scarf does in "the green one and the scarf"."""
    return [
        token
        for joint, article, token in zip(tokens, tokens[1:], tokens[2:])
        if not token.why and token.sign > 0 and not token.tags.isdisjoint(("noun", "strange"))
        if "separators" in joint.tags and "comma" not in joint.tags and article.tags & {"the", "indefinite", "COUNT"}
    ]


def _is_beside_a_pick(tokens: list[Token], at: int) -> bool:
    """Whether a word's own clause has the pointer or the description."""
    sides = (takewhile(lambda token: "stop" not in token.tags, side) for side in (tokens[at::-1], tokens[at:]))
    return any(token.why in ("pointer", "description") for side in sides for token in side)


def _extends_a_name(tokens: list[Token], at: int) -> bool:
    """As in "Tilda Pro", "Rocky 5" and "the Oak Lodge". Before a name, a word may also be a verb: "rent Rocky"."""
    if at and "NAME" in tokens[at - 1].tags:
        return "adjective" not in tokens[at].tags or at + 1 == len(tokens) or not tokens[at - 1].meaning.is_whole
    if at + 1 == len(tokens) or "NAME" not in tokens[at + 1].tags:
        return False
    has_article = at > 0 and bool(tokens[at - 1].tags & {"the", "indefinite", "COUNT"})
    return "strange" in tokens[at].tags and at > 0 or has_article and not tokens[at + 1].meaning.is_whole


def _seems_a_name(sentence: Sentence, reference: Reference, tokens: list[Token], token: Token) -> bool:
    if "UNSERVED" in token.tags:
        return not any(each.why == "description" for each in tokens)
    if reference.names:
        may_complete_it = "adjective" not in token.tags and not all(name.is_whole for name in reference.names)
        return sentence.has_capital(token) or "number" in token.tags or may_complete_it
    is_described = reference.picks or any(each.why in ("description", "entity", "range") for each in tokens)
    return not is_described and _has_odd_capital(sentence, token)


def _plainly_names(sentence: Sentence, reference: Reference, token: Token) -> bool:
    means_all = reference.select is not None and reference.select.kind == "all" and token.role == DESCRIBING
    compares = "UNSERVED" in token.tags or ("comparative" in token.tags and token.role == DESCRIBING)
    return means_all or compares or _has_odd_capital(sentence, token)


def _has_odd_capital(sentence: Sentence, token: Token) -> bool:
    """German gives every noun a capital, so only the languages that we know tell by it."""
    return sentence.words.language in ("english", "spanish") and sentence.has_capital(token)


def _points(reference: Reference, tokens: list[Token]) -> bool:
    return reference.picks or bool(reference.step) or any(t.why == "description" or t.tags & _POINTS for t in tokens)
