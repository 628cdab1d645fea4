"""Starts a campaign, and ends it cleanly whatever ends it."""

from __future__ import annotations

import contextlib
import errno
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import wait
from pathlib import Path
from typing import Any

from fuzz.campaign.aiming import places, points
from fuzz.campaign.cluster import ClusterPool
from fuzz.campaign.lane import LaneOptions
from fuzz.campaign.listener import Listener
from fuzz.campaign.loop import Campaign
from fuzz.campaign.options import Engine, Options
from fuzz.campaign.pool import LocalPool
from fuzz.campaign.state import Progress, State
from fuzz.campaign.tally import add
from fuzz.campaign.tasks import Prepare
from fuzz.replay import builds
from harness.errors import UserError
from harness.files import require_writable
from harness.targets import DECLARED, DEFAULT_TARGETS, lookup

_SHORT_SECONDS = 300.0


def launch(progress: Progress, state: State, listener: Listener) -> dict[str, Any]:
    """Runs to the end or to a signal, and returns the summary."""
    options, tally = progress.options, progress.tally
    started, cpu_before = time.monotonic() - tally.wall_seconds, tally.cpu_seconds
    require_writable(Path(options.findings))
    rules = options.config.active_rules(options.strict)
    aim, aimed = options.aim, points.points_of(options.aim) if options.aim else []
    if aim and not aimed:
        raise UserError("The source has changed, and the aimed lines are gone. Start a new run.")
    watch = points.watch_of(aim, aimed) if aim else None
    usual = places.targets_for([*aim.lines, *[""] * bool(aim.operators)]) if aim else _usual_on(options.device)
    doubts = builds.doubts(options.baseline, builds.packages(options.targets)) if options.baseline else []
    for notice in (*(aim.notices if aim else ()), *doubts):
        listener.warning(notice)
    coverage = _collects_coverage(options) and not aim
    lanes = LaneOptions(rules, options.device, options.stock, coverage, options.config.timeout, watch, options.baseline)
    with _stop_on_signals() as stop, contextlib.ExitStack() as stack:
        state.save(progress)
        pool: LocalPool | ClusterPool = LocalPool(lanes, state.root, 1 if options.scheduler else options.jobs)
        stack.callback(pool.close)
        preparing = pool.submit(Prepare(options, usual))
        while not wait([preparing], timeout=0.2).done:
            if stop.is_set():
                return tally.summary(options.seed, "", rules, 0)
        reply = preparing.result()
        if reply.value is None:
            raise UserError(f"eagerdiff failed while starting. See {state.log(''.join(reply.internal_errors))}.")
        add(tally.cpu, Prepare.activity, reply.cpu_seconds + reply.starting_seconds)
        listener.prepared(reply.value)
        for notice in reply.notices:
            listener.notice(notice)
        campaign = Campaign(progress, reply.value, state, listener, aimed)
        if options.scheduler:
            cpu_before += pool.cpu_seconds - time.process_time()
            pool.close()
            pool = ClusterPool(options.scheduler, lanes, reply.value.torch)
            stack.callback(pool.close)
        try:
            campaign.run(pool, stop, started, cpu_before)
            campaign.save()
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            stack.close()  # the workers' caches make room for the last save
            with contextlib.suppress(OSError):
                campaign.save()
            listener.summary(campaign.summary(), progress)
            raise UserError(
                f"The disk is full ({error.filename or state.root}). Every finding announced is stored. "
                "Free some space, then go on with `fuzz run --resume`."
            ) from None
        return campaign.summary()


def _usual_on(device: str) -> tuple[str, ...]:
    """Programs of plain Python say nothing of a GPU, and would store the CPU's bugs under its name."""
    return tuple(target for target in DEFAULT_TARGETS if device == "cpu" or not lookup(target).interprets)


def _collects_coverage(options: Options) -> bool:
    """Before Python 3.12 its probes take seconds to make, and torch's lines say little of a user's own backend."""
    is_short = options.seconds is not None and options.seconds < _SHORT_SECONDS
    only_own = bool(options.targets) and not DECLARED.keys() & set(options.targets)
    if options.engine is Engine.RANDOM or (is_short and only_own):
        return hasattr(sys, "monitoring")
    return True


@contextlib.contextmanager
def _stop_on_signals() -> Iterator[threading.Event]:
    stop = threading.Event()
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
