"""The moves for collections, `update` and `searches`. Each makes its turns and returns True, or has no place."""

from __future__ import annotations

from typing import Any

from ...model.settings import FrameIntent
from ...quantities.comparing import number
from ..conversations.reading import BotTurn
from . import wishing
from .descriptions import by_pointer, by_values
from .memory import Option
from .speaker import Speaker
from .wording import Part


def collect(user: Speaker) -> bool:
    """ "Add two of the second one"."""
    memory = user.memory
    for intent in user.dice.shuffled(user.vocabulary.collecting):
        home, ways = str(intent.into), user.vocabulary.ways(intent)
        if memory.on_screen not in (None, home) or intent.forget or user.settings.collections[home].slots:
            continue
        for option in user.by_interest(o for o in memory.in_view if o.parent or not user.vocabulary.offered):
            if option.values and (core := _naming(user, intent, option)):
                count = user.settings.collections[home].count
                more = {count: user.dice.between(2, 4)} if count and ways.get(count) and user.dice.chance(0.4) else {}
                line, is_new = memory.put(home, {**option.values, **more}, option)
                memory.turn_to(line)
                core += [", ", *user.spoken(intent, more)] if more else []
                return user.say(intent, "add", core, "created" if is_new else "matched")
    return False


def wish_into(user: Speaker) -> bool:
    """ "And one for Ben": a wish whose frame is made in a collection."""
    memory = user.memory
    for intent in user.dice.shuffled(user.vocabulary.filling):
        home = str(intent.into or intent.within)
        slots = memory.slots_of(home)
        names = [n for n in user.vocabulary.ways(intent) if n in slots and slots[n].identifies and not slots[n].is_list]
        lines = memory.lines(home)
        if not names or any(names[0] not in line.values for line in lines):
            continue
        values = {names[0]: user.value_for(names[0], [line.values[names[0]] for line in lines])}
        values |= {name: user.value_for(name) for name in names[1:3] if user.dice.chance(0.5)}
        if None not in values.values():
            last = next((o for o in reversed(memory.visited) if o in lines), lines[-1] if lines else memory.current)
            kept = {n: v for n, v in last.values.items() if n in slots and slots[n].carry_over}
            line, _ = memory.put(home, {n: v for n, v in kept.items() if n not in intent.forget} | values)
            return user.say(intent, "add", user.spoken(intent, values), "created", user.attend(intent, line))
    return False


def change(user: Speaker) -> bool:
    """ "Change the latte to large"."""
    memory = user.memory
    for intent in user.dice.shuffled(user.vocabulary.changing):
        for option in user.by_interest(_reachable(user, intent)):
            if (values := _other_value(user, intent, option)) and (core := _naming(user, intent, option)):
                memory.note(option, values)
                memory.turn_to(option)
                return user.say(intent, "update", [*core, user.wording.to(), *user.spoken(intent, values)], "matched")
    return False


def go_to_line(user: Speaker) -> bool:
    """Remove a line of a collection, ask about it or turn to it."""
    for intent in user.dice.shuffled(user.vocabulary.inside):
        for line in user.by_interest(_reachable(user, intent)):
            if core := _naming(user, intent, line):
                if (action := intent.on_frame_ref_identified) == "remove":
                    user.memory.drop(line)
                    return user.say(intent, action, core, "matched")
                return user.say(intent, action, core, "matched", user.attend(intent, line))
    return False


def see_collection(user: Speaker) -> bool:
    """The bot lists a collection."""
    filled = [name for name in user.settings.collections if user.memory.lines(name)]
    if not filled or isinstance(user.turns[-1], BotTurn):
        return False
    user.memory.on_screen, user.memory.topic = user.dice.pick(filled), None
    user.turns.append(BotTurn(show=user.memory.on_screen))
    return True


def search_again(user: Speaker) -> bool:
    """After an offer or a line, a search goes on from the search that it came from."""
    memory = user.memory
    search = memory.current.source or memory.current
    search = search.parent or search
    if search is memory.current or search.home or search not in memory.options:
        return False
    visited = memory.visited
    memory.turn_to(search)
    user.only_searches = True
    searched = any(move(user) for move in user.dice.shuffled([wishing.explore, wishing.refine]))
    user.only_searches = False
    reached, memory.visited = memory.current, visited
    if searched:
        memory.turn_to(reached)
    return searched


def _reachable(user: Speaker, intent: FrameIntent) -> list[Option]:
    if home := intent.within or intent.into:
        return user.memory.lines(home)
    return [] if user.memory.on_screen else user.memory.options


def _naming(user: Speaker, intent: FrameIntent, option: Option) -> list[Part]:
    """One value that the option alone has, or a pointer. Empty if there is neither."""
    memory, among = user.memory, user.memory.lines(option.home) if option.home else None
    named = [v for v in by_values(memory, option, user.vocabulary.ways(intent), among) if len(v) == 1]
    ways = [user.spoken(intent, values) for values in named]
    pointers = [user.wording.ordinal(among.index(option) + 1)] if among else by_pointer(memory, option, user.wording)
    ways += [[pointer] for pointer in pointers if pointer]
    return user.dice.pick(ways) if ways else []


def _other_value(user: Speaker, intent: FrameIntent, option: Option) -> dict[str, Any]:
    """A line changes its count, so that it stays unlike the other lines."""
    slots, ways = user.memory.slots_of(option.home), user.vocabulary.ways(intent)
    count = user.settings.collections[option.home].count if option.home else None
    names = [n for n in slots if ways.get(n) and not slots[n].is_list and n not in user.settings.key]
    for name in user.dice.shuffled(name for name in names if count in (None, name) and option.values):
        held = user.memory.value(option, name)
        value = int(number(held) or 1) + user.dice.between(1, 3) if name == count else user.value_for(name, [held])
        if value is not None and (held is not None or not slots[name].identifies):
            return {name: value}
    return {}
