"""The moves that go back to options. Each makes its turns and returns True, or finds that it has no place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations

from ...model.settings import FrameIntent
from ..conversations.reading import BotTurn
from .descriptions import by_pointer, by_values, facts
from .memory import Option
from .speaker import Speaker
from .vocabulary import Ways
from .wording import Part


def return_to(user: Speaker) -> bool:
    return _refer(user, "switch", user.by_interest(o for o in user.memory.options if o is not user.memory.active))


def ask_about(user: Speaker) -> bool:
    return _refer(user, "populate", user.by_interest(user.memory.in_view))


def repeat(user: Speaker) -> bool:
    return user.has_room() and _refer(user, "copy", user.by_interest(user.memory.options))


def give_up(user: Speaker) -> bool:
    """Remove an option, but never the one closest to the goal."""
    return _refer(user, "remove", sorted(user.memory.options, key=user.liking)[:-1])


def settle(user: Speaker) -> bool:
    """End on the option closest to the goal, or the closest that can be singled out."""
    better = [option for option in user.memory.options if user.liking(option) > user.liking(user.memory.active)]
    return _refer(user, "switch", sorted(better, key=user.liking, reverse=True))


def compare(user: Speaker) -> bool:
    """Two options by name, or all that were shown."""
    memory, intents = user.memory, _intents(user, "populate")
    # An intent that never asks which one is the likelier to be meant for several.
    for intent in [i for i in intents if i.on_frame_ambiguous != "ask"] or intents:
        everything = user.wording.pointer("all")
        if everything and len(memory.shown) > 1 and user.dice.chance(0.4):
            return user.say(intent, "compare", [everything], "matched", memory.shown)
        ways = user.vocabulary.ways(intent)
        names = {option: by_values(memory, option, ways) for option in user.by_interest(memory.options)}
        for first, second in combinations(names, 2):
            for a, b in ((a, b) for a in names[first] for b in names[second] if len(a) == 1 and a.keys() == b.keys()):
                if not any(memory.slots[name].is_list for name in a):
                    memory.show([first, second])
                    core = [*user.spoken(intent, a), user.wording.conjunction(), *user.spoken(intent, b)]
                    return user.say(intent, "compare", core, "matched", memory.shown)
    return False


def be_vague(user: Speaker) -> bool:
    """Say what fits several options equally, expect to be asked which, and then tell."""
    memory = user.memory
    asking = [i for i in user.referring if i.on_frame_ambiguous == "ask"]
    for intent in user.dice.shuffled(i for i in asking if i.on_frame_ref_identified != "copy"):
        ways = _ways(user, intent)
        for option in user.by_interest(memory.options):
            known = facts(memory, option, ways)
            vague = [(user.spoken(intent, {n: v}), memory.holders({n: v})) for n, v in known.items()]
            if option in memory.shown and isinstance(user.turns[-1], BotTurn):
                vague.append(([user.wording.it()], memory.shown))
            for core, rivals in user.dice.shuffled(vague):
                answers = [values for values in by_values(memory, option, ways, rivals) if len(values) == 1]
                if answers and _are_alike(user, rivals):
                    user.say(intent, intent.on_frame_ref_identified, core, "ambiguous")
                    return _carry_out(user, intent, option, "answer", user.spoken(intent, user.dice.pick(answers)))
    return False


def _are_alike(user: Speaker, options: Sequence[Option]) -> bool:
    """Whether a listener should be too unsure to guess.

    An offer is no rival of the wish that it answers, and nor is an option just shown of an older one.
    """
    equally_fresh = len({option in user.memory.shown for option in options}) == 1
    unsure = 1 / len(options) < user.vocabulary.settings.threshold
    return len(options) > 1 and unsure and equally_fresh and not any(option.parent in options for option in options)


def _ways(user: Speaker, intent: FrameIntent) -> Ways:
    """ "Cancel the honey" takes the honey off, so nobody names a whole drink that way."""
    removes = intent.on_frame_ref_identified == "remove"
    return {n: way for n, way in user.vocabulary.ways(intent).items() if not (removes and user.memory.slots[n].is_list)}


def _intents(user: Speaker, action: str) -> list[FrameIntent]:
    return user.dice.shuffled(i for i in user.referring if i.on_frame_ref_identified == action)


def _refer(user: Speaker, action: str, options: Iterable[Option]) -> bool:
    memory, intents = user.memory, _intents(user, action)
    for option in options if len(memory.options) > 1 else ():
        for intent in intents:
            named = [user.spoken(intent, v) for v in by_values(memory, option, _ways(user, intent))]
            if action == "copy" and intent.forget:  # a value said would read as one to keep
                named = []
            pointed: list[list[Part]] = [[pointing] for pointing in by_pointer(memory, option, user.wording)]
            it: list[list[Part]] = [[user.wording.it()]] if option is memory.topic else []
            if kinds := [kind for kind in (named, pointed, it) if kind]:
                return _carry_out(user, intent, option, action, user.dice.pick(user.dice.pick(kinds)))
    return False


def _carry_out(user: Speaker, intent: FrameIntent, option: Option, act: str, core: Sequence[Part]) -> bool:
    memory = user.memory
    if intent.on_frame_ref_identified == "remove":
        memory.drop(option)
        return user.say(intent, act, core, "matched")
    if intent.on_frame_ref_identified == "copy":
        kept = [n for n in option.values if not intent.forget or memory.slots[n].carry_over and n not in intent.forget]
        memory.turn_to(memory.copy(option, kept))
        return user.say(intent, act, core, "created")
    return user.say(intent, act, core, "matched", user.attend(intent, option))
