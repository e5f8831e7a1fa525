"""Running coroutines from ordinary code, and ordinary code from coroutines. asyncio loads only when it is needed."""

from __future__ import annotations

import contextvars
import math
import threading
import time
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

_MOST_THREADS = 64
_deadline = contextvars.ContextVar("deadline", default=math.inf)


class TooSlow(Exception):
    pass


class Threads:
    """Runs blocking calls beside the event loop. A call that hangs keeps its thread, so their number is limited."""

    def __init__(self) -> None:
        self._running: set[Future[Any]] = set()

    async def run(self, function: Callable[[], T]) -> T:
        import asyncio

        while len(self._running) >= _MOST_THREADS:
            await asyncio.sleep(0.01)
        self._running.add(future := in_thread(function))
        future.add_done_callback(self._running.discard)
        return await asyncio.wrap_future(future)


async def within(seconds: float, coroutine: Coroutine[Any, Any, T]) -> T:
    """Unlike `asyncio.wait_for`, this does not wait for a coroutine that ignores being cancelled."""
    import asyncio

    before = _deadline.set(time.monotonic() + seconds)
    task = asyncio.ensure_future(coroutine)  # which takes a copy of the context
    _deadline.reset(before)
    try:
        if not (await asyncio.wait([task], timeout=seconds))[0]:
            raise TooSlow
        return task.result()
    finally:
        task.cancel()


def seconds_left() -> float:
    """How much of `policy_timeout` the message in hand has left. Infinite where no such limit applies."""
    return _deadline.get() - time.monotonic()


def at_once(coroutine: Coroutine[Any, Any, T]) -> T:
    """The result of a coroutine that never waits, without an event loop."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
    raise RuntimeError("A coroutine waited, though no policy is async.")


def on_own_loop(coroutine: Coroutine[Any, Any, T]) -> T:
    """The result of any coroutine. It gets a thread, since the caller's may be running a loop, as a notebook's is."""
    import asyncio
    from concurrent.futures import Future

    async def hand_over() -> None:  # at once: closing the loop waits for whatever the coroutine left running
        try:
            result.set_result(await coroutine)
        except BaseException as error:
            result.set_exception(error)

    result: Future[T] = Future()
    in_thread(lambda: asyncio.run(hand_over()))
    return result.result()


def in_thread(function: Callable[[], T]) -> Future[T]:
    """A pool's threads would keep the process from ending while one hangs, so this starts a daemon."""
    from concurrent.futures import Future

    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), name="frames policy", daemon=True).start()
    return future
