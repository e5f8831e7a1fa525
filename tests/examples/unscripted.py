"""Whole conversations with the travel agent, with what should happen at each message.

Run this file with some of `unscripted/*.txt` to see every reply and the share that is right. In those files a blank
line ends a conversation, and a line is `message => check ; check`. A check is a regular expression that the reply
must hold or, after `!`, must not. A reply that starts or makes a booking is wrong unless a check asks for it.
"""

import re
import sys
from pathlib import Path

FILES = sorted(Path(__file__).with_name("unscripted").glob("*.txt"))
_ONLY_IF_EXPECTED = ("Good choice", "Booked!", "have cancelled your", "didn't catch")


def conversations(path):
    blocks = path.read_text(encoding="utf-8").split("\n\n")
    turns = ([line.split(" => ") for line in block.splitlines() if not line.startswith("#")] for block in blocks)
    return list(filter(None, turns))


def is_right(reply, expected):
    checks = [*expected.split(" ; "), *(f"!{words}" for words in _ONLY_IF_EXPECTED if words not in expected)]
    return all(bool(re.search(check.lstrip("!"), reply, re.DOTALL)) != check.startswith("!") for check in checks)


def hear(chat, *messages):
    """The reply to the last message."""
    return [chat.say(message) for message in messages][-1]


def played(chat, conversation):
    """Each message, its reply, and whether that is right."""
    return [(message, reply := chat.say(message), is_right(reply, expected)) for message, expected in conversation]


class StandIn:
    """The stand-in, with the face of a conversation on real Rasa."""

    def __init__(self, bot):
        bot.say("/restart")
        self.bot, self.buttons = bot, {}

    def say(self, text):
        replies = self.bot.say(text)
        self.buttons = {title: payload for reply in replies for title, payload in reply.buttons}
        return "\n".join(reply.text for reply in replies)

    @property
    def frames(self):
        return self.bot.frames


if __name__ == "__main__":
    from frames.cli.standin.bot import Bot
    from frames.cli.standin.examples import examples

    bot = Bot(examples()["travel_agent"])
    turns = [turn for name in sys.argv[1:] for each in conversations(Path(name)) for turn in played(StandIn(bot), each)]
    for message, reply, right in turns:
        print(f"{'ok   ' if right else 'WRONG'} {message}\n      {' / '.join(map(str.strip, reply.splitlines()))}")
    print(f"{sum(right for *_, right in turns)} of {len(turns)} messages were right.")
