"""What a message changes. In "make the latte large", `latte` picks a frame, and `large` is written to it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from ..resolve.fit import compare
from ..resolve.reference import Reference
from .doubts import explain_the_rest
from .occasion import Occasion
from .phrases import Phrase
from .tokens import NAMING, PICKING, POINTING, SEEKING, Token, tags_of

_BEFORE_A_PICK = POINTING | {"the", "demonstratives"}
_BEFORE_A_CHANGE = frozenset(("IT", "indefinite", "links", "for_day", "THING", "COUNT"))


def mark_changes(occasion: Occasion, phrases: Sequence[Phrase], new: Sequence[int]) -> None:
    """Tag the values that an update writes. `new` are the positions of the entities with that role."""
    values = [token for phrase in phrases for token in phrase.having(("VALUE",))]
    changes = [
        t for t in values if t.meaning.source in new or t.meaning.source is None or not t.meaning.slot.identifies
    ]
    if replaced := _replaced(occasion, phrases, values):
        for token in replaced:
            token.meaning, token.sign = token.meaning._replace(negated=False), 1
        changes = [token for token in values if token not in replaced]
    elif any(token.meaning.how == "fewer" for phrase in phrases for token in phrase.having(("COUNT",))):
        pass  # "two fewer children" tells which line, and makes nobody a child
    elif new:
        changes += [token for token in values if token.meaning.negated and token.meaning.slot.is_list]
    else:
        has_count = any(token.meaning.how != "of them" for phrase in phrases for token in phrase.having(("COUNT",)))
        leads = [_lead(occasion, phrase, at == 0, changes) for at, phrase in enumerate(phrases)]
        has_more = (
            has_count
            or any(phrase.having(("CHANGE",)) for phrase in phrases)
            or len(values) > sum(len(run) for run, _ in leads)
            or _names_an_unknown_change(occasion, values)
        )
        picks = [
            token
            for phrase, (run, is_definite) in zip(phrases, leads)
            for token in _picks(occasion, phrase, run, is_definite, values[-1:], has_more)
        ]
        picks += [token for token in values if token.meaning.negated and _follows_one(phrases, token)]
        changes = [token for token in values if token not in picks]
    for token in changes:
        write(occasion, token)
    if "swaps" in occasion.sentence.tags:
        _take_off_what_is_swapped(occasion, values)


def _follows_one(phrases: Sequence[Phrase], value: Token) -> bool:
    """As in "the one without sugar"."""
    return any(
        "THING" in one.tags
        for phrase in phrases
        for one, last in zip(phrase.tokens, phrase.tokens[2:])
        if last is value
    )


def _take_off_what_is_swapped(occasion: Occasion, values: list[Token]) -> None:
    """A list could hold both values of "swap the caramel for vanilla"."""
    sentence = occasion.sentence
    for old, new in pairwise(values):
        between = sentence.tokens[slice(*sentence.under(old.end, new.start))]
        if old.meaning.slot is new.meaning.slot and old.meaning.slot.is_list and "swap_links" in tags_of(between):
            old.meaning, old.role = old.meaning._replace(negated=True), TAKEN_OFF
            write(occasion, old)


def _replaced(occasion: Occasion, phrases: Sequence[Phrase], values: list[Token]) -> list[Token]:
    """What picks the line in "a chai instead of the small tea", where nothing else does."""
    things = [token for token in values if token.meaning.slot.name in occasion.thing_slots]
    if sorted(token.meaning.negated for token in things) != [False, True]:
        return []
    if any(token.sign > 0 for phrase in phrases for token in phrase.having(POINTING | {"the", "THING"})):
        return []
    return [token for token in values if token.meaning.negated and not token.meaning.slot.is_list]


def _names_an_unknown_change(occasion: Occasion, values: list[Token]) -> bool:
    """In "goat milk in both mochas" and "make the small mocha hot", the mocha is not what is new."""
    if not values or values[-1].meaning.slot.name not in occasion.thing_slots:
        return False
    explain_the_rest(occasion)
    return any(not token.why for token in occasion.sentence.tokens)


def write(occasion: Occasion, token: Token) -> None:
    token.tags, token.code, _ = occasion.words.made["CHANGE"]


def _lead(occasion: Occasion, phrase: Phrase, is_first: bool, changes: list[Token]) -> tuple[list[Token], bool]:
    """The values in a row that may pick, and whether they are definite. If not, they must open the message."""
    tokens, runs = phrase.tokens, list[tuple[list[Token], bool]]()
    for at, token in enumerate(tokens):
        if "VALUE" not in token.tags or (at and "VALUE" in tokens[at - 1].tags):
            continue
        before = tokens[:at]
        run = list(takewhile(lambda t: "VALUE" in t.tags and t not in changes and not t.meaning.negated, tokens[at:]))
        is_replaced = any(t.meaning.slot is token.meaning.slot for t in tokens[at + 1 :] if "VALUE" in t.tags)
        if run and (_is_definite(occasion, before, run) or (token.role in SEEKING and is_replaced)):
            runs.append((run, True))
        elif run and not runs and tags_of(before).isdisjoint(_BEFORE_A_CHANGE) and is_first:
            runs.append((run, False))
    # "The honey off the latte" has two, and the thing is not in a list slot.
    return min(runs, key=lambda each: (not each[1], each[0][0].meaning.slot.is_list), default=([], False))


def _is_definite(occasion: Occasion, before: list[Token], run: list[Token]) -> bool:
    """As after "the" or a pointer. So are "two more lattes", if there is a latte."""
    last = next((token for token in reversed(before) if token.tags.isdisjoint(("content", "of"))), None)
    if last is None:
        return False
    if "COUNT" not in last.tags:
        return bool(last.tags & _BEFORE_A_PICK) and "IT" not in tags_of(before)
    things = [token for token in run if token.meaning.slot.name in occasion.thing_slots]
    return last.meaning.how == "of them" or bool(things and _holders(occasion, things))


def _picks(
    occasion: Occasion, phrase: Phrase, run: list[Token], is_definite: bool, last: list[Token], has_more: bool
) -> list[Token]:
    """The leading values that some frame holds. `last` is the message's last value."""
    if not run:
        return []
    at, stop = phrase.tokens.index(run[0]), phrase.tokens.index(run[-1]) + 1
    if any(token.tags & {"THING", "things"} for token in phrase.tokens[stop : stop + 1]):
        is_new = run == last and not has_more and not _holders(occasion, run) and run[0].meaning.slot.is_list
        return (
            [] if is_new and "adding" in occasion.sentence.tags else run
        )  # "the large one", but "add the hazelnut one"
    follows_pointer = at > 0 and bool(phrase.tokens[at - 1].tags & POINTING)
    ends_like_the_message = run[-1].meaning.slot is last[0].meaning.slot and (len(run) > 1 or follows_pointer)
    if (not has_more or run[-1] is not last[0]) and (ends_like_the_message or (run[-1] is last[0] and not is_definite)):
        run = run[:-1]
    picks: list[Token] = []
    for token in run:
        # "The second latte" needs two lattes. In "the second one large", the value is a change.
        if _holders(occasion, [*picks, token]) < (2 if follows_pointer and not _is_plural(occasion, phrase, at) else 1):
            break
        picks.append(token)
    is_all_that_is_said = run[:1] == last and not has_more  # "I'd like the caramel"
    return picks or (run[:1] if is_definite and not follows_pointer and not is_all_that_is_said else [])


def _is_plural(occasion: Occasion, phrase: Phrase, at: int) -> bool:
    """As "both lattes" is, and "both large" is not."""
    before, (tags, *_) = phrase.tokens[at - 1], occasion.words.entry(phrase.tokens[at].word or "·")
    return "SELECT" in before.tags and before.meaning.kind == "all" and "adjective" not in tags


def _holders(occasion: Occasion, tokens: list[Token]) -> int:
    said = {token.meaning.slot.name: token.meaning.slot.stored(token.meaning.value) for token in tokens}
    if len(said) < len(tokens):
        return 0
    fits = compare(occasion.frames, Reference(said, locale=occasion.words.locale), approximate=True)
    return sum(not fit.conflicts and not fit.open for fit in fits)


def mark_options_taken_off(occasion: Occasion, phrases: Sequence[Phrase]) -> bool:
    """ "Remove the railcard" and "take the honey off the latte" leave the line. Returns whether one is said."""
    found = False
    for phrase in phrases:
        is_removal = occasion.action == "remove" or any(
            t.tags & {"removing", "withholding", "off"} and "for_day" not in t.tags for t in phrase.tokens
        )
        for at, token in enumerate(phrase.tokens):
            is_without = "VALUE" in token.tags and token.meaning.negated and phrase.having(("without",))
            is_refused = token.sign < 0 and ("SLOT" in token.tags or is_without)
            is_an_option = token.tags & {"VALUE", "SLOT"} and token.meaning
            if (is_removal or is_refused) and is_an_option and _is_taken_off(occasion, phrase.tokens, at):
                if "VALUE" in token.tags:
                    token.meaning = token.meaning._replace(negated=True)
                    write(occasion, token)
                token.role, found = TAKEN_OFF, True
    return found


TAKEN_OFF = "taken off"


def _is_taken_off(occasion: Occasion, tokens: list[Token], at: int) -> bool:
    """The option must be the object itself, unlike in "the one with a railcard" and "the honey latte"."""
    token, after = tokens[at], tokens[at + 1 : at + 2]
    slot = occasion.frames.slots[token.meaning] if "SLOT" in token.tags else token.meaning.slot
    if any(
        each.tags & (POINTING | {"relatives", "VALUE", "RANGE", "THING"})
        and "for_day" not in each.tags
        and token.sign > 0
        for each in tokens[:at]
    ):
        return False
    if at > 1 and "THING" in tokens[at - 2].tags:
        return False  # "the one without sugar"
    if any("SLOT" in each.tags and each.meaning != slot.name for each in after):
        return False  # "the small drink"
    if occasion.action == "remove" and any(each.word in occasion.words.sets["generic"] for each in (token, *after)):
        return False  # "the senior ticket" is the thing itself
    if any(each.tags & {"THING", "things", "NAME", "VALUE", "RANGE", "noun"} for each in after):
        return False
    if occasion.action == "remove" and "COUNT" in tags_of(tokens[:at]) and not slot.is_list:
        return False  # "take away one English ticket"
    is_said_so = (
        occasion.action == "update"
        or "SLOT" in token.tags
        or slot.is_list
        or any(each.tags & {"off", "SLOT"} for each in after)
    )
    is_own_word = "SLOT" not in token.tags or any(frame.is_set(slot.name) for frame in occasion.things)
    return is_said_so and is_own_word and occasion.is_option(slot.name)


def swap_in(occasion: Occasion) -> tuple[list[Token], list[Token]] | None:
    """For "swap A for B" and "B instead of A": the tokens of the line that goes, and of the offer that comes."""
    for old, new in (match.captures for match in occasion.sentence.found(occasion.layers.swaps)):
        may_be_it = "NAME" in tags_of(old) and "VALUE" not in tags_of(new)  # "that one instead of the Tilda"
        picks = [token for token in new if _picks_an_offer(occasion, token) or (may_be_it and "IT" in token.tags)]
        if _are_two_things(occasion, old, picks):
            for token in (*old, *new):
                token.sign, token.role = 1, token.role if token.role in SEEKING else NAMING
            return old, new
    return None


def _are_two_things(occasion: Occasion, old: list[Token], picks: list[Token]) -> bool:
    """ "The collar in green instead" and "three collars rather than one" change the collar's own line."""
    if not tags_of(old).isdisjoint(PICKING | {"IT", "RANGE", "the", "word"}):
        return bool(picks)
    lines = {frame.id for frame in occasion.frames if frame.collection}
    has_a_change = "VALUE" in occasion.sentence.tags or "COUNT" in occasion.sentence.tags
    is_a_line = all("THING" in t.tags for t in picks) or any(_may_be_one_of(occasion, t, lines) for t in picks)
    return bool(picks) and not (has_a_change and is_a_line)


def _may_be_one_of(occasion: Occasion, token: Token, ids: set[int]) -> bool:
    if "NAME" in token.tags:
        return not ids.isdisjoint(token.meaning.frames)
    return not ids.isdisjoint(occasion.index.weights(occasion.words.stem(token.word)))


def _picks_an_offer(occasion: Occasion, token: Token) -> bool:
    if "VALUE" not in token.tags:
        return ("word" in token.tags and occasion.is_in_a_frame(token)) or bool(token.tags & (PICKING | {"RANGE"}))
    slot = token.meaning.slot
    return slot.fixed or occasion.index.name_slots[:1] == [slot.name]
