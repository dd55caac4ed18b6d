"""Gives triton.autotune and do_bench predicted times."""

from __future__ import annotations

import contextlib
import math
from typing import Any, Callable, Iterator, Sequence

import triton.testing
from triton.runtime import Autotuner

from .runtime import Device

# For a configuration with no prediction. It loses to any that has one, and beats one that does not fit, which is infinite.
UNKNOWN_MILLISECONDS = 1e30


@contextlib.contextmanager
def launching_for(device: Device, purpose: str) -> Iterator[None]:
    earlier, device.purpose = device.purpose, purpose
    try:
        yield
    finally:
        device.purpose = earlier


def predicted_milliseconds(device: Device, work: Callable[[], object]) -> float:
    is_tuning = device.purpose == "autotune"
    start = device.now
    with launching_for(device, "autotune" if is_tuning else "benchmark"):
        work()
    milliseconds = device.now.milliseconds_since(start)
    if not is_tuning:
        device.call("note", topic="timed")
        return milliseconds
    # The autotuner's own launches are no part of a time that is being taken around them.
    device.now = start
    return UNKNOWN_MILLISECONDS if math.isnan(milliseconds) else milliseconds


def summary(milliseconds: float, quantiles: Sequence[float] | None, return_mode: str) -> float | list[float]:
    if quantiles is not None:
        return [milliseconds] * len(quantiles) if len(quantiles) != 1 else milliseconds
    return [milliseconds] if return_mode == "all" else milliseconds


def install(device: Device) -> None:
    def do_bench(fn: Callable[[], object], warmup: float = 25, rep: float = 100, grad_to_none: object = None,
                 quantiles: Sequence[float] | None = None, return_mode: str = "mean") -> float | list[float]:
        return summary(predicted_milliseconds(device, fn), quantiles, return_mode)

    def do_bench_cudagraph(fn: Callable[[], object], rep: float = 20, grad_to_none: object = None,
                           quantiles: Sequence[float] | None = None, return_mode: str = "mean") -> float | list[float]:
        return summary(predicted_milliseconds(device, fn), quantiles, return_mode)

    try_configuration, run = Autotuner._bench, Autotuner.run

    def predict_configuration(tuner: Any, *arguments: object, **keywords: object) -> Any:
        with launching_for(device, "autotune"):
            return try_configuration(tuner, *arguments, **keywords)

    def run_and_tell(tuner: Any, *arguments: object, **keywords: object) -> Any:
        choices = len(tuner.cache)
        kernel = run(tuner, *arguments, **keywords)
        if len(tuner.cache) > choices:
            best = tuner.configs_timings[tuner.best_config]
            is_predicted = (best[0] if isinstance(best, Sequence) else best) < UNKNOWN_MILLISECONDS
            choice = ", ".join(f"{name}={value}" for name, value in tuner.best_config.all_kwargs().items() if name != "num_ctas")
            device.call("note", topic="autotuned" if is_predicted else "not tuned", kernel=tuner.base_fn.__name__, choice=choice)
        return kernel

    def tune_afresh(tuner: Any, key: object, configurations: object, tune: Callable[[], None]) -> bool:
        """Predicted times must never be kept where a run on a GPU would take them for measured ones."""
        tune()
        return False

    triton.testing.do_bench = do_bench
    triton.testing.do_bench_cudagraph = do_bench_cudagraph
    Autotuner._bench = predict_configuration
    Autotuner.run = run_and_tell
    Autotuner.check_disk_cache = tune_afresh
