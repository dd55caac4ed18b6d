"""Answers the common questions of `torch.cuda` for the chosen GPU."""

from __future__ import annotations

import contextlib
import math
import types
from typing import Any

import torch

from .runtime import Device, Gpu, Moment
from .torch_devices import is_called_by_torch


def do_nothing(*arguments: object, **keywords: object) -> None:
    """Work is done when it is launched, so there is never anything to wait for."""


class Stream(contextlib.nullcontext):  # type: ignore[type-arg]
    cuda_stream = 0
    device = torch.device("cuda", 0)
    synchronize = wait_stream = wait_event = do_nothing

    def __init__(self, *arguments: object, **keywords: object) -> None:
        super().__init__(self)

    def query(self) -> bool:
        return True

    def record_event(self, event: Any = None) -> Any:
        event = event or torch.cuda.Event()
        event.record()
        return event


def event_class(device: Device) -> type:
    class Event:
        synchronize = wait = do_nothing

        def __init__(self, *arguments: object, **keywords: object) -> None:
            self.moment = Moment()

        def record(self, stream: object = None) -> None:
            self.moment = device.now

        def query(self) -> bool:
            return True

        def elapsed_time(self, end: Event) -> float:
            device.call("note", topic="timed")
            return end.moment.milliseconds_since(self.moment)

    return Event


def properties_of(gpu: Gpu) -> types.SimpleNamespace:
    return types.SimpleNamespace(
        name=gpu.name, major=gpu.major, minor=gpu.minor, total_memory=gpu.memory_bytes, multi_processor_count=gpu.compute_units,
        L2_cache_size=gpu.cache_bytes, warp_size=gpu.wave_size, max_threads_per_multi_processor=gpu.threads_per_unit,
        max_threads_per_block=1024, regs_per_multiprocessor=65536, shared_memory_per_multiprocessor=gpu.shared_per_unit,
        shared_memory_per_block=48 * 1024 if gpu.is_nvidia else gpu.shared_per_block, shared_memory_per_block_optin=gpu.shared_per_block,
        gcnArchName=gpu.name if gpu.is_nvidia else gpu.target, is_integrated=0, is_multi_gpu_board=0)


def install(device: Device) -> None:
    gpu = device.gpu
    stream = Stream()
    constants = {
        "current_device": 0, "get_device_name": gpu.name, "get_device_capability": (gpu.major, gpu.minor),
        "get_device_properties": properties_of(gpu), "is_bf16_supported": not gpu.is_nvidia or gpu.major >= 8,
        "mem_get_info": (gpu.memory_bytes, gpu.memory_bytes), "is_current_stream_capturing": False,
        "current_stream": stream, "default_stream": stream, "stream": stream,
        # Tensors are not in the GPU's memory, so how much of that they would take is unknown.
        "memory_allocated": math.nan, "max_memory_allocated": math.nan, "memory_reserved": math.nan, "max_memory_reserved": math.nan,
    }
    for name, answer in constants.items():
        setattr(torch.cuda, name, lambda *arguments, answer=answer, **keywords: answer)
    for name in ("init", "synchronize", "set_device", "set_stream", "empty_cache", "reset_peak_memory_stats"):
        setattr(torch.cuda, name, do_nothing)
    torch.cuda.is_available = lambda: not is_called_by_torch()
    torch.cuda.device_count = lambda: 0 if is_called_by_torch() else 1
    # A script's random numbers for the GPU come from the CPU's generator.
    torch.cuda.manual_seed = torch.cuda.manual_seed_all = torch.default_generator.manual_seed
    torch.cuda.Stream = torch.cuda.device = torch.cuda.device_of = Stream
    torch.cuda.Event = event_class(device)
    # Scripts tell the vendors apart by which of these is set.
    torch.version.cuda, torch.version.hip = (torch.version.cuda or "12.8", None) if gpu.is_nvidia else (None, torch.version.hip or "6.4")
