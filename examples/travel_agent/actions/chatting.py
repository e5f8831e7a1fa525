"""Actions about the conversation itself: fixed replies, and taking a message back."""

from rasa_sdk.events import Restarted, UserUtteranceReverted

from .figures import WORDS
from .responding import ActionRespond
from .turn import TravelAction


class ActionChat(TravelAction):
    """A fixed reply, unless the intent lacks its cue or the message holds a detail, which matters more."""

    def take(self, turn):
        details = turn.said | {"hotel": turn.hotels, "wish": turn.is_a_wish and turn.says("wishing")}
        if not turn.has_cue or any(map(details.get, WORDS["outweighed_by"].get(turn.intent, ()))):
            return ActionRespond().take(turn)
        turn.say(response=f"utter_{turn.intent}")
        if turn.intent == "goodbye" and turn.in_form:
            turn.say(response="utter_left_open")
            return turn.move_on()
        return [Restarted()] if turn.intent == "start_over" else []


class ActionUndo(TravelAction):
    """Takes back the last message that can have changed something, and repeats the reply before it."""

    def take(self, turn):
        *earlier, _ = turn.exchanges
        acts = [at for at, each in enumerate(earlier) if each.intent not in WORDS["change_nothing"]]
        if not acts:
            return turn.refuse("There is nothing to take back.")
        turn.say(f'I have taken back "{earlier[acts[-1]].text}".')
        if len(acts) > 1:
            turn.say("\n".join(["We were here:", *earlier[acts[-2]].replies]))
        return [UserUtteranceReverted() for _ in turn.exchanges[acts[-1] :]]
