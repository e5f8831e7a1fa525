"""What each line typed into the shell does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from rich.console import RenderableType

from ...evaluation.conversations.checking import TurnResult, check_conversation
from ...evaluation.conversations.misspellings import entity_problems
from ...evaluation.conversations.reading import BotTurn, UserTurn
from ...evaluation.conversations.updating import add_conversations
from ...model.errors import InputError, brief, suggest
from .. import terminal
from ..standin.replies import Reply
from . import arguments, display
from .caching import Cache
from .project import Interpreter
from .session import Session, Taken
from .usage import BOT_TURNS, COMMANDS

if TYPE_CHECKING:
    from .bot_session import BotSession


class Shell:
    """Each command is the method `do_NAME`, or a turn of the bot. Without an interpreter, Rasa reads the messages."""

    def __init__(self, session: Session, interpreter: Interpreter | None, domain: Path | None) -> None:
        self.session, self.interpreter, self.domain = session, interpreter, domain
        self.settings = session.tracker.settings
        self.console = terminal.console()
        self.is_open = True
        self._cache = Cache(session.tracker.policy)
        self._saved: set[tuple[Path, str]] = set()  # this conversation's tests, which saving again replaces

    def run(self, line: str) -> None:
        if not line.startswith(":"):
            return self._say(line)
        name, rest = arguments.first_word(line[1:].strip())
        name = "quit" if name in ("q", "exit") else name
        if name not in COMMANDS:
            raise InputError(f"There is no command {brief(':' + name)}. {suggest(name, COMMANDS)}")
        if bool(rest) != bool(COMMANDS[name][0]) and not COMMANDS[name][0].startswith("["):
            raise InputError(f"Write :{name} {COMMANDS[name][0] or 'alone'}  ({COMMANDS[name][1]})")
        if name in BOT_TURNS:
            return self._bot(arguments.bot_turn(name, rest, self.session.store))
        command: Callable[..., None] = getattr(self, f"do_{name}")
        return command(rest) if rest else command()

    def print(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print(terminal.plain(part) if isinstance(part, str) else part, soft_wrap=isinstance(part, str))

    def _say(self, text: str) -> None:
        if self.interpreter is None:
            return self._send(cast("BotSession", self.session), text)
        turn = arguments.turn(text) if text.startswith("{") else UserTurn(self.interpreter.message(text))
        if isinstance(turn, BotTurn):
            return self._bot(turn)
        if text.startswith("{"):
            self.interpreter.checked(turn.message)
        self.session.take(turn)
        self._cache.count(self.session.turns[-1].step)
        self._show_exchange(self.session.turns[-1:], [])
        self.print(*entity_problems(turn.message, self.settings))
        return self.do_frames()

    def _send(self, session: BotSession, text: str) -> None:
        earlier = len(session.messages)
        replies = session.send(text)
        heard = session.messages[earlier:]
        for taken in heard:
            self._cache.count(taken.step)
        self._show_exchange(heard, replies)
        self.do_frames()
        if warning := session.mismatch():
            self.print(f"Warning: {warning} :explain and :save use the replay.")

    def _show_exchange(self, heard: Sequence[Taken], replies: Sequence[Reply]) -> None:
        said = [display.understood(cast(UserTurn, taken.turn), taken.step) for taken in heard]
        self.print(terminal.plain("\n".join(said) or "Rasa took that message back, or started again.", "dim"))
        for reply in replies:
            self.print(*[f"bot: {reply.text}"] * bool(reply.text))
            self.print(*(f"  [{title}] {payload}" for title, payload in reply.buttons))

    def _bot(self, turn: BotTurn) -> None:
        self.session.take(turn)
        if turn == BotTurn(ask=turn.ask) and turn.ask:
            return self.print(f"The bot asks for {turn.ask}.")
        return self.do_frames()

    def do_frames(self) -> None:
        store = self.session.store
        self.print(*display.state_parts(self.settings, store))
        if store.listed and (self.settings.collections or store.numbered != store.listed):
            self.print(terminal.plain(display.list_line(store), "dim"))

    def do_turns(self) -> None:
        fixed = {result.number for result in self.session.repairs()}
        lines = [
            f"{number}. {display.heading(taken.turn, taken.step)}{'  [put right]' * (number in fixed)}"
            for number, taken in enumerate(self.session.turns)
        ]
        self.print(*lines or ["There are no turns yet."])

    def do_explain(self) -> None:
        self.print(self.session.turns[self.session.last_message()[0]].step.explain())

    def do_slots(self) -> None:
        self.print(display.slots_table(self.settings))

    def do_aliases(self) -> None:
        self.print(display.aliases_table(self.settings))

    def do_intents(self) -> None:
        self.print(display.intents_table(self.settings))

    def do_collections(self) -> None:
        self.print(display.collections_table(self.settings))

    def do_catalogue(self, part: str = "") -> None:
        self.print(*display.catalogue_parts(self.settings, part))

    def do_meant(self, text: str) -> None:
        self._show_fix(self.session.mean(None if text == "new" else arguments.positions(text)))

    def do_fix(self, text: str) -> None:
        self._show_fix(self.session.fix(lambda store: arguments.edits(text, store, self.settings.collections)))

    def _show_fix(self, dropped_turns: int) -> None:
        if dropped_turns:
            self.print("What the bot did after that message is taken back.")
        self.do_frames()
        self.print(_repair(self.session.turns[-1].result(len(self.session.turns) - 1)))

    def do_cost(self) -> None:
        repairs = self.session.repairs()
        self.print(*(f"turn {result.number}: {_repair(result)}" for result in repairs))
        self.print(f"Repair cost: {sum(result.repair_cost for result in repairs)}")

    def do_accept(self, means: str = "") -> None:
        self.print(self._cache.accept(*self.session.example(), means), self._cache.share())

    def do_cache(self) -> None:
        self.print(self._cache.share())

    def do_save(self, text: str) -> None:
        self.print(self.save(*arguments.destination(text)))

    def save(self, path: Path, name: str, tags: Sequence[str] = ()) -> str:
        """Adds the conversation to a file, and says whether it passes."""
        if self.domain is None:
            raise InputError(
                "A test names its domain, and the shell has none. Start it with DOMAIN, or in the bot's folder."
            )
        test = self.session.conversation(name, tags)
        result = check_conversation(self.session.tracker, test)
        add_conversations(path, self.domain, [test], replace=(path.resolve(), name) in self._saved)
        self._saved.add((path.resolve(), name))
        verdict = "passes" if result.passed else f"fails from turn {result.failures[0].number}, which you put right"
        return f"Saved '{name}' in {path}. It {verdict}."

    def do_undo(self) -> None:
        self.session.undo()
        self.do_frames()

    def do_reset(self) -> None:
        self.session.reset()
        self._saved.clear()
        self.do_frames()

    def do_help(self) -> None:
        rows = [('/intent{"entity": "value"}', "The user says this. Plain text goes through the NLU.")]
        rows += [("{user: TEXT, intent: NAME}", "A turn as in a conversation file: text and roles with no NLU.")]
        rows += [(f":{name} {usage}", purpose) for name, (usage, purpose) in COMMANDS.items()]
        self.print(
            display.table(("type", "effect"), rows), "In the table, * is the active frame and > one referred to."
        )

    def do_quit(self) -> None:
        self.is_open = False


def _repair(result: TurnResult) -> str:
    others = [] if result.repair_cost else [str(difference) for difference in result.differences]
    return f"repair (cost {result.repair_cost}): {'; '.join(others) or result.repair}"
