"""One request from search to verified result, within its time limit."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from certigame.answers import UNKNOWN
from certigame.errors import InputError, InternalError, OverLimit, Rejected
from certigame.models.goals import Finding
from certigame.plugins import Plugin
from certigame.saving import certificate_of
from certigame.solvers.run import Run, ignore
from certigame.verify import Result, check_certificate

_QUICK_SECONDS = 0.1


class Request(NamedTuple):
    question: str
    search: Callable[..., Finding[Any]]
    instances: tuple[Any, ...]
    parameters: Mapping[str, Any]
    method: str
    seed: int
    plugins: tuple[Plugin, ...] = ()
    note: Any = ()  # the author's, which the verifier passes over
    workers: int | None = None
    scheduler: str | None = None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the bounds that were verified before it."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


class Crashed(InternalError):
    """The worker died, with the bounds that were verified before it did."""

    def __init__(self, cause: str, result: Result) -> None:
        super().__init__(cause)
        self.result = result


def answer(
    request: Request, deadline: float | None, progress: Callable[[str], None] = ignore
) -> Result:
    """With a `time.monotonic` deadline the work runs in a worker, which is then killed."""
    bounds = _Bounds(request)
    progress("searching")
    try:
        if deadline is None:
            return _search(request, progress, bounds.offer)
        return _search_in_worker(request, deadline, progress, bounds)
    except OverLimit as limit:
        return replace(bounds.best(), limit=str(limit))
    except MemoryError:
        return replace(bounds.best(), limit="there is not enough memory")
    except KeyboardInterrupt:
        raise Interrupted(bounds.best()) from None


def answer_in_worker(request: Request) -> Result:
    """Sends the parent each verified bound, and a few progress notes a second."""
    from certigame.solvers.worker import note

    last_note = -_QUICK_SECONDS

    def progress(text: str) -> None:
        nonlocal last_note
        if time.monotonic() > last_note + _QUICK_SECONDS:
            last_note = time.monotonic()
            note(text)

    return _search(request, progress, lambda found: note(verified(request, found)))


def verified(request: Request, found: Any) -> Result:
    """Of a finding, or of bare evidence for bounds.

    The claim is written from the request, so a search cannot answer some other question.
    """
    finding = found if isinstance(found, Finding) else Finding(UNKNOWN, found)
    instances = [instance.to_json() for instance in request.instances]
    instance = instances[0] if len(instances) == 1 else instances or None
    certificate = certificate_of(
        request.question,
        instance,
        request.parameters,
        finding.answer,
        finding.evidence,
        request.note,
    )
    try:
        result = check_certificate(certificate, request.plugins)
    except Rejected as error:
        if any(plugin.rules for plugin in request.plugins):
            advice = "see that the rules are deterministic, and that equal positions play alike"
            raise InputError(f"the strategy found does not replay ({error}); {advice}") from error
        raise InternalError(
            f"the evidence for {request.question} failed its check: {error}"
        ) from error
    return replace(result, method=finding.method, limit=finding.limit)


class _Bounds:
    """Most runs finish, so the latest offer is verified only when it is needed."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._latest: Any = None

    def offer(self, found: Any) -> None:
        self._latest = found

    def best(self) -> Result:
        request, latest = self._request, self._latest
        if latest is None:
            instance = request.instances[0] if len(request.instances) == 1 else request.instances
            return Result(request.question, request.parameters, instance=instance)
        return latest if isinstance(latest, Result) else verified(request, latest)


def _search_in_worker(
    request: Request, deadline: float, progress: Callable[[str], None], bounds: _Bounds
) -> Result:
    from certigame.solvers.worker import WorkerDied, borrowed

    def hear(note: Result | str) -> None:
        if isinstance(note, str):
            progress(note)
        else:
            bounds.offer(note)

    try:
        with borrowed() as worker:
            try:
                result: Result = worker.call(
                    answer_in_worker, request, deadline=deadline, on_note=hear
                )
            except KeyboardInterrupt:
                # A verified bound may still be on its way.
                for note in worker.last_notes():
                    if not isinstance(note, str):
                        bounds.offer(note)
                raise
            return result
    except TimeoutError:
        return bounds.best()
    except WorkerDied as error:
        raise Crashed(str(error), bounds.best()) from None


def _search(
    request: Request, progress: Callable[[str], None], offer: Callable[[Any], None]
) -> Result:
    run = Run(request.method, request.seed, progress, offer)
    if not (request.workers or request.scheduler):
        return _searched(request, run)
    from certigame.models.spreading import checking_on

    with checking_on(request.workers, request.scheduler) as crew:
        return _searched(request, replace(run, crew=crew))


def _searched(request: Request, run: Run) -> Result:
    try:
        finding = request.search(run, *request.instances, **request.parameters)
    except (InputError, InternalError, MemoryError, OSError):
        raise
    except Exception as error:
        # A solver's wrong model can break a decoder in any way.
        raise InternalError(f"the search for {request.question} failed: {error!r}") from error
    run.progress("verifying")
    try:
        result = verified(request, finding)
    except InternalError as error:
        if run.crew and isinstance(error.__cause__, Rejected):
            run.crew.forget_parts()  # a damaged one must not spoil the next run too
        raise
    if run.crew and result.answer is not UNKNOWN:
        run.crew.forget_parts()
    return result
