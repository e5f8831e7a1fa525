"""The playground for a bot's folder, with the stand-in for Rasa."""

from __future__ import annotations

from pathlib import Path

from rasa_sdk.events import UserUtteranceReverted

from ...domain.project import domain_in
from ...evaluation.conversations.dumps import Dump
from ...tracker import FrameTracker
from ..shell.bot_session import BotSession
from ..standin.bot import Bot
from ..standin.conversation import EventLog
from ..standin.examples import examples
from ..standin.replies import Reply
from .playground import Playground

# What the page suggests to say, one message after the other.
TOURS = {
    "travel_agent": (
        "I want to go to Sikkim from Bangalore",
        "That's too dear. What else is there from 13 to 16 August?",
        "the one with the waterfalls",
        "compare Goa and Coorg",
        "book the cheaper one",
    ),
    "shop": (
        "show me laptops",
        "how much is the borea?",
        "add it to my cart",
        "add two of the one for school",
        "remove the cheaper one",
    ),
    "coffee_order": ("two lattes with oat milk and a small mocha", "make both large", "cancel the mocha"),
}


class _StandIn(Bot):
    """The stand-in, with what a session asks of Rasa's API."""

    def send(self, text: str) -> list[Reply]:
        return self.say(text)

    def tracker(self) -> Dump:
        return Dump.parse(self._conversation.as_tracker(), "The conversation")

    def rewind(self) -> None:
        self._conversation.add([UserUtteranceReverted()])

    def start_again(self) -> None:
        self._conversation = EventLog(self._domain)


def demo_playground(folder: Path) -> Playground:
    domain = domain_in(folder) or folder
    bot = _StandIn(folder)
    session = BotSession(FrameTracker.from_domain(domain), bot)
    tour = TOURS.get(folder.name, ()) if folder in examples().values() else ()
    return Playground(session, None, domain, greeting="/greet" if "greet" in bot.intents else None, tour=tour)
