"""A reusable child process that calls functions for its parent, and can be killed at any moment.

It is a plain subprocess: `multiprocessing` would import the user's main script again.
"""

import atexit
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, Literal

from certigame.errors import InternalError
from certigame.solvers.run import collect_seldom, ignore
from certigame.solvers.sending import receive, send

_BOOT = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from certigame.solvers.worker import serve; serve(int(sys.argv[1]))"
)
_POLL_SECONDS = 0.1

_idle: list["Worker"] = []
_to_parent: IO[bytes] | None = None


_Message = tuple[Literal["note", "returned", "raised"], Any]


class WorkerDied(InternalError):
    """The process ended in the middle of a call."""


class Worker:
    def __init__(self) -> None:
        self._inbox: queue.SimpleQueue[_Message] = queue.SimpleQueue()
        self.used = False
        watched, self._lifeline = os.pipe()
        self._process = subprocess.Popen(
            [sys.executable, "-c", _BOOT, str(watched), *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[watched] if sys.platform == "linux" else [],
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        os.close(watched)
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def call(
        self,
        function: Callable[..., Any],
        *arguments: Any,
        deadline: float = float("inf"),
        on_note: Callable[[Any], None] = ignore,
        abandoned: Callable[[], bool] = lambda: False,
    ) -> Any:
        """Raises `TimeoutError`, with the call still running, at the `time.monotonic` deadline or
        once the call is abandoned."""
        self.used = True
        # A dead worker is reported through the inbox.
        with suppress(BrokenPipeError):
            _send(self._process.stdin, (function, arguments))
        while (left := deadline - time.monotonic()) > 0 and not abandoned():
            try:
                kind, content = self._inbox.get(timeout=min(left, _POLL_SECONDS))
            except queue.Empty:
                continue
            if kind == "returned":
                return content
            if kind != "note":
                raise content
            on_note(content)
        raise TimeoutError

    def last_notes(self) -> Iterator[Any]:
        """End the worker, and give the notes that it had sent and no call has heard."""
        self.stop()
        with suppress(queue.Empty):
            while (message := self._inbox.get(timeout=1))[0] == "note":
                yield message[1]

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._process.stdin and not self._process.stdin.closed:
            os.close(self._lifeline)
            with suppress(BrokenPipeError):
                self._process.stdin.close()

    def _listen(self, replies: IO[bytes]) -> None:
        with replies:
            try:
                while True:
                    self._inbox.put(receive(replies))
            except (EOFError, pickle.UnpicklingError):
                status = self._process.wait()
                cause = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
                error: InternalError = WorkerDied(
                    f"the worker process {cause}; it may have run out of memory"
                )
            except Exception as unreadable:
                error = InternalError(f"the worker's reply cannot be read: {unreadable!r}")
        self._inbox.put(("raised", error))


@contextmanager
def borrowed() -> Iterator[Worker]:
    """An idle worker or a new one. After any exception it is killed, since it may be busy."""
    worker = _take_idle() or Worker()
    try:
        yield worker
    except BaseException:
        worker.stop()
        raise
    _idle.append(worker)


def _take_idle() -> Worker | None:
    with suppress(IndexError):
        while not (worker := _idle.pop()).alive:
            worker.stop()
        return worker
    return None


@atexit.register
def stop_idle() -> None:
    while worker := _take_idle():
        worker.stop()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)


def inside_worker() -> bool:
    return _to_parent is not None


def note(content: Any) -> None:
    """From inside a worker, tell the parent something before the call returns."""
    _send(_to_parent, ("note", content))


def serve(lifeline: int) -> None:
    """The worker's main loop."""
    global _to_parent
    collect_seldom()
    _to_parent = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # stray prints must not enter the replies
    # A batch system signals every process of a job. The parent saves its work, and then ends us.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform == "linux":
        import fcntl

        # When the parent dies the pipe closes, and SIGIO ends us even while CaDiCaL holds the GIL.
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    requests: queue.SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...]]] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=[requests], daemon=True).start()
    while True:
        function, arguments = requests.get()
        try:
            _send(_to_parent, ("returned", function(*arguments)))
        except Exception as error:
            import traceback

            error.add_note("In the worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
            _send(_to_parent, ("raised", error))


def _receive(requests: "queue.SimpleQueue[Any]") -> None:
    try:
        while True:
            requests.put(receive(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        pass  # the parent is gone
    except Exception as error:
        _send(_to_parent, ("raised", InternalError(f"the worker cannot load its task: {error!r}")))
    finally:
        os._exit(0)


def _send(stream: IO[bytes] | None, content: Any) -> None:
    if stream is not None:
        send(stream, content)
