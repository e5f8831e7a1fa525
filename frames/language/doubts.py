"""Accounting for every word: which ones nothing explains, and whether they stand where they could name the thing."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, takewhile

from ..resolve.reference import Doubt, Reference
from ..resolve.scene import HARMFUL
from .occasion import Occasion
from .sentence import Sentence
from .tokens import ASIDES, DESCRIBING, MAYBE_NAMING, NAMING, POINTED_AT, RESTRICTING, Token
from .words import Words

_MAY_NAME = frozenset(("noun", "adjective", "comparative", "strange", "number", "measure", "UNSERVED"))
_HEAD_ROLES = (NAMING, DESCRIBING, MAYBE_NAMING)
_POINTS = frozenset(("IT", "VALUE", "COUNT", "CHANGE", "RANGE", "SLOT"))


def explain_the_rest(occasion: Occasion) -> None:
    """A word that is no entity, name, pointer or description may be explained by its role or by the bot's examples."""
    sentence, stem = occasion.sentence, occasion.words.stem
    for at, token in enumerate(sentence.tokens):
        if token.why:
            continue
        if token.role in ASIDES or (token.role == POINTED_AT and "noun" in token.tags):
            token.why = token.role
        elif occasion.taught and stem(token.word) in occasion.taught and not _has_odd_capital(sentence, token):
            token.why = "example"
        elif token.tags.isdisjoint(_MAY_NAME) and not (token.role == NAMING and _has_odd_capital(sentence, token)):
            token.why = "talk"
        elif "number" in token.tags and sentence.has(at + 1, "word", "SLOT") and not sentence.has(at - 1, "NAME"):
            token.why = "count"  # "two tickets"
        elif (
            "strange" in token.tags and not sentence.has_capital(token) and occasion.words.is_misspelt_talk(token.word)
        ):
            token.why = "talk"
        elif "noun" in token.tags and sentence.has(at - 1, "CHANGE") and token.role == NAMING:
            token.why = "entity"  # "vanilla syrup"


def with_doubts(occasion: Occasion, reference: Reference, tokens: list[Token]) -> Reference:
    if not (occasion.settings.read_text and occasion.sentence.text):
        return reference
    explain_the_rest(occasion)
    harms, sentence = occasion.action in HARMFUL, occasion.sentence
    suspects = _suspects(sentence, reference, tokens) if any(not token.why for token in tokens) else []
    if not harms:
        suspects = [token for token in suspects if _seems_a_name(sentence, reference, tokens, token)]
    further = (token for token in further_things(tokens) if harms or _has_odd_capital(sentence, token))
    suspects = list(dict.fromkeys([*suspects, *further]))
    if suspects:
        is_plain = any(_plainly_names(sentence, reference, token) for token in suspects)
        unexplained = tuple(sentence.written(token) for token in suspects)
        return reference._replace(unexplained=unexplained, doubt=Doubt.PLAIN if is_plain else Doubt.SOME)
    if harms and "alike" in sentence.tags and reference.names:
        return reference._replace(doubt=Doubt.SOME)  # "something like the Tilda" may be another
    if occasion.action == "remove" and reference.without and any({"only", "common"} <= t.tags for t in sentence.tokens):
        return reference._replace(doubt=Doubt.SOME)  # a bare "only the Tilda": is it the one to go, or to stay?
    if occasion.action == "remove" and reference.without and not (reference.names or reference.select):
        return reference._replace(doubt=Doubt.SOME)  # is "not Alder" the one to go, or the one to stay?
    if occasion.action == "remove" and not _points(reference, tokens):
        asks_for_it = any("removing" in token.tags for token in tokens)
        return reference._replace(doubt=Doubt.SOME if asks_for_it else Doubt.PLAIN)
    return reference


def _suspects(sentence: Sentence, reference: Reference, tokens: list[Token]) -> list[Token]:
    """The more surely the rest of the mention picks, the closer a word must stand to cast doubt on it."""
    means_all = reference.select is not None and reference.select.kind == "all"
    unknown = [(at, token) for at, token in enumerate(tokens) if not token.why and (token.sign > 0 or means_all)]
    if means_all and (refused := [token for _, token in unknown if token.sign < 0]):
        return refused  # "all but the Dell"
    if reference.names:
        return [token for at, token in unknown if _extends_a_name(tokens, at)]
    heads = [token for _, token in unknown if token.role in _HEAD_ROLES or "UNSERVED" in token.tags]
    has_figure = any(
        "RANGE" in token.tags and "the" in before.tags and token.role in _HEAD_ROLES
        for before, token in pairwise(tokens)
    )
    if has_figure or (reference.select and reference.select.is_place):  # "the second train", "the 7:33 train"
        return [token for token in heads if "noun" not in token.tags]
    if reference.picks or any(token.why == "description" and token.role for token in tokens):
        return [token for at, token in unknown if token in heads and _is_beside_a_pick(tokens, at)]
    # A pronoun or a value tells what the rest of the message is about, unless a word before it has done so.
    first = next((at for at, token in enumerate(tokens) if token.tags & {"IT", "VALUE", "CHANGE"}), len(tokens))
    return [
        token
        for at, token in unknown
        if (at < first and (first == len(tokens) or "strange" in token.tags or _has_odd_capital(sentence, token)))
        or token in heads
        or token.role == RESTRICTING
    ]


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
    return any(token.why in ("pointer", "description") or "UNSERVED" in token.tags for side in sides for token in side)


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
        return (
            sentence.has_capital(token) or "number" in token.tags or not all(name.is_whole for name in reference.names)
        )
    is_described = reference.picks or any(each.why in ("description", "entity", "range") for each in tokens)
    return not is_described and token.role in _HEAD_ROLES and _has_odd_capital(sentence, token)


def _plainly_names(sentence: Sentence, reference: Reference, token: Token) -> bool:
    means_all = reference.select is not None and reference.select.kind == "all" and token.role == DESCRIBING
    compares = "UNSERVED" in token.tags or ("comparative" in token.tags and token.role == DESCRIBING)
    return means_all or compares or _has_odd_capital(sentence, token)


def _has_odd_capital(sentence: Sentence, token: Token) -> bool:
    """German gives every noun a capital, so only the languages that we know tell by it."""
    return sentence.words.language in ("english", "spanish") and sentence.has_capital(token)


def _points(reference: Reference, tokens: list[Token]) -> bool:
    return reference.picks or bool(reference.step) or any(t.why == "description" or t.tags & _POINTS for t in tokens)


def taught_by(words: Words, examples: Iterable[str]) -> frozenset[str]:
    """The stems of the examples' words, but for those that may be the name of a product."""
    return frozenset(
        words.stem(token.word)
        for example in examples
        for run, before, after in _runs(words.tokens(example))
        for token in run
        if token.word != "_" and not _may_be_a_product(run, token, before, after)
    )


def _runs(tokens: list[Token]) -> Iterable[tuple[list[Token], Token | None, Token | None]]:
    """Each run of unlisted words and entities, with the tokens before and after it."""
    first = 0
    for at, token in enumerate([*tokens, None]):
        if token is None or not ("word" in token.tags or token.word == "_"):
            if first < at:
                yield tokens[first:at], tokens[first - 1] if first else None, token
            first = at + 1


def _may_be_a_product(run: list[Token], token: Token, before: Token | None, after: Token | None) -> bool:
    """ "Remove the dell" and "dumbo sounds good" may hold one. "Book a table" and "the _ jacket" do not."""
    if any(each.word == "_" for each in run):
        return False
    if before is None:
        return after is not None and bool(after.tags & {"questions", "common"}) and "verb" not in token.tags
    if before.tags & {"indefinite", "number"}:
        return "strange" in token.tags
    return bool(before.tags & {"the", "adding", "removing", "requests", "swaps", "separators", "demonstratives"})
