"""The moves that bring in values. Each makes its turns and returns True, or finds that it has no place."""

from __future__ import annotations

from typing import Any

from ...model.settings import FrameIntent
from ...quantities.comparing import same
from ..conversations.reading import BotTurn
from .descriptions import by_values
from .speaker import Speaker


def refine(user: Speaker) -> bool:
    """Say more about the active option."""
    memory, active = user.memory, user.memory.active
    wishing = [i for i in user.wishing if not active.values or i.on_frame_ref_identified == "switch"]
    wishing = [i for i in wishing if not i.forget and i.on_frame_ref_identified != "populate"] or wishing
    for intent in user.dice.shuffled(wishing or user.correcting):
        unsaid = [name for name in _slots(user, intent) if name not in active.values]
        chosen = unsaid[:1] + user.dice.shuffled(unsaid[1:])[: user.dice.between(0, 2 - bool(active.values))]
        values = {name: user.value_for(name) for name in chosen}
        if values and not active.parent and not memory.holders(values, memory.shown):
            act = "refine" if active.values else "state"
            memory.note(active, values)
            return user.say(intent, act, user.spoken(intent, values), "matched", user.attend(intent, active))
    return False


def explore(user: Speaker) -> bool:
    """Try an option that has not come up yet."""
    for intent in user.dice.shuffled(user.wishing):
        values = _other_value(user, intent)
        if values and user.has_room():
            lost = [name for name in _slots(user, intent) if not user.memory.slots[name].carry_over]
            restated = lost[:1] + [name for name in lost[1:4] if user.dice.chance(0.4)]
            values = {**{name: user.value_for(name) for name in restated}, **values}
            if not user.memory.holders(values):
                referred = user.attend(intent, user.memory.add(values, intent.forget))
                user.memory.show([])
                act = "add" if intent.on_frame_ref_identified == "copy" and not intent.forget else "explore"
                return user.say(intent, act, user.spoken(intent, values), "created", referred)
    return False


def explore_two(user: Speaker) -> bool:
    """ "Goa and Bali"."""
    memory = user.memory
    for intent in user.dice.shuffled(i for i in user.wishing if i.on_frame_ref_identified != "populate"):
        first = _other_value(user, intent, leading=True)
        second = {name: user.value_for(name, [value]) for name, value in first.items()}
        if first and None not in second.values() and user.has_room(2):
            if memory.holders(first) or memory.holders(second):
                continue
            memory.show([memory.add(values, intent.forget) for values in (first, second)])
            for option in memory.shown:
                memory.turn_to(option)
            core = [*user.spoken(intent, first), user.wording.conjunction(), *user.spoken(intent, second)]
            return user.say(intent, "state", core, "created", memory.shown)
    return False


def wish_again(user: Speaker) -> bool:
    """Return to an earlier wish by stating it again."""
    memory, active = user.memory, user.memory.active
    carried = {name: value for name, value in active.values.items() if memory.slots[name].carry_over}
    for intent in user.dice.shuffled(i for i in user.wishing if i.on_frame_ref_identified == "switch"):
        for option in user.by_interest(o for o in memory.options if o is not active and not o.parent):
            for values in by_values(memory, option, user.vocabulary.ways(intent)):
                contradicts = (
                    any(n in active.values and not memory.slots[n].is_list for n in values) and len(values) < 2
                )
                if contradicts and all(same(option.values.get(n), v) for n, v in carried.items() if n not in values):
                    memory.turn_to(option)
                    return user.say(intent, "explore", user.spoken(intent, values), "matched")
    return False


def same_again(user: Speaker) -> bool:
    """ "Another one"."""
    memory = user.memory
    intents = [i for i in user.wishing if i.on_frame_ref_identified == "copy" and not i.forget]
    if not (intents and memory.active.values and user.has_room()):
        return False
    memory.turn_to(memory.copy(memory.active, memory.active.values))
    memory.show([])
    return user.say(user.dice.pick(intents), "again", [], "created")


def correct(user: Speaker) -> bool:
    """ "No, I meant...": the active option itself changes."""
    for intent in user.dice.shuffled(user.correcting):
        if not user.memory.active.parent and (values := _other_value(user, intent)):
            user.memory.note(user.memory.active, values)
            return user.say(intent, "correct", user.spoken(intent, values), "none")
    return False


def answer_the_bot(user: Speaker) -> bool:
    """The bot asks for a slot that the active option lacks."""
    active, vocabulary = user.memory.active, user.vocabulary
    asked = [name for name in vocabulary.values if vocabulary.answering.get(name) and name not in active.values]
    asked = [name for name in asked if name in vocabulary.wished or name not in vocabulary.offered]
    if not asked or user.memory.current is not active or active.parent and vocabulary.searching:
        return False
    slot = user.dice.pick(asked)
    intent, entity = user.dice.pick(vocabulary.answering[slot])
    user.turns.append(BotTurn(ask=slot))
    user.memory.note(active, {slot: user.goal[slot]})
    return user.say(intent, "answer", user.wording.values({slot: user.goal[slot]}, {slot: entity}), "matched")


def hear_offers(user: Speaker) -> bool:
    """The bot offers a few options for the active wish."""
    memory, active, count = user.memory, user.memory.active, user.dice.between(2, 3)
    slots = [name for name in user.vocabulary.offered if name not in active.values]
    answered = any(option.parent is active for option in memory.options)
    if not slots or memory.current is not active or active.parent or answered or not user.has_room(count):
        return False
    offers: list[dict[str, Any]] = [{} for _ in range(count)]
    # Many offers differ in every slot, and some share a value, which makes it a vague thing to say.
    key = user.settings.key
    for name in [n for n in slots if memory.slots[n].least or memory.slots[n].most or n in key] + slots[:4]:
        for at, offer in enumerate(offers):
            besides = [other[name] for other in offers[:at]] if user.dice.chance(0.8) or name in key else []
            besides += [option.values.get(name) for option in memory.options if name in key]
            besides += user.out_of_bounds(name, {**active.values, **offer})
            value = offer[name] if name in offer else user.value_for(name, besides)
            if value is None and name in key:  # the item would be one that was offered before
                return False
            offer[name] = user.goal[name] if value is None else value
    offers = [{name: offer[name] for name in slots if name in offer} for offer in user.dice.shuffled(offers)]
    memory.show([memory.add(offer, parent=active) for offer in offers])
    memory.topic = None
    user.turns.append(BotTurn(create=tuple(offers)))
    return True


def chat(user: Speaker) -> bool:
    """Say something that should change nothing."""
    plain = [intent for intent in user.vocabulary.plain if intent not in user.vocabulary.correcting]
    return user.say(plain[0] if plain else FrameIntent("chat"), "chat", [], "none")


def _slots(user: Speaker, intent: FrameIntent) -> list[str]:
    return [name for name in user.vocabulary.wished if name in user.vocabulary.ways(intent)]


def _other_value(user: Speaker, intent: FrameIntent, leading: bool = False) -> dict[str, Any]:
    """One value that contradicts the active option. A `leading` one can stand for a whole option."""
    active, slots = user.memory.active, user.memory.slots
    names = [name for name in _slots(user, intent) if name in active.values and not slots[name].is_list]
    names = [name for name in names if name in intent.forget] or names
    if leading:
        names = [name for name in names if slots[name].carry_over or name == user.vocabulary.wished[0]]
    for name in user.dice.shuffled(names):
        if (value := user.value_for(name, [active.values[name]])) is not None:
            return {name: value}
    return {}
