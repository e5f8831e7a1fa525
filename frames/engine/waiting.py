"""Running coroutines from ordinary code, and ordinary code from coroutines. asyncio loads only when it is needed."""

from __future__ import annotations

import contextvars
import threading
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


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

    return in_thread(lambda: asyncio.run(coroutine)).result()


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
