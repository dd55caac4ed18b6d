"""The stand-in device, which libheddle-runtime.so implements."""

from __future__ import annotations

import ctypes
import json
import math
import sys
import threading
import weakref
from dataclasses import dataclass
from typing import Any


class KernelFault(RuntimeError):
    """A kernel has done something wrong, such as reading past the end of a tensor."""


@dataclass(frozen=True)
class Gpu:
    name: str
    target: str
    major: int
    minor: int
    wave_size: int
    compute_units: int
    threads_per_unit: int
    shared_per_block: int
    shared_per_unit: int
    memory_bytes: int
    cache_bytes: int
    kilohertz: int
    memory_kilohertz: int
    memory_bus_bits: int

    @property
    def is_nvidia(self) -> bool:
        return self.target.startswith("sm_")


@dataclass(frozen=True)
class Moment:
    """How far the device has come. Its clock counts the predicted time of each launch, and nothing else."""

    nanoseconds: float = 0
    launches: int = 0
    unpredicted: int = 0

    def after(self, nanoseconds: float | None) -> Moment:
        return Moment(self.nanoseconds + (nanoseconds or 0), self.launches + 1, self.unpredicted + (nanoseconds is None))

    def milliseconds_since(self, start: Moment) -> float:
        is_known = self.launches > start.launches and self.unpredicted == start.unpredicted
        return (self.nanoseconds - start.nanoseconds) / 1e6 if is_known else math.nan


class Device:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.gpu = Gpu(**setup["gpu"])
        self.cache: str = setup["cache"]
        self.captures: bool = setup.get("captures", False)
        self.now = Moment()
        # What launches are for at present: "run", "benchmark" or "autotune".
        self.purpose = "run"
        # By their addresses, the storages that the script has taken an address in. A tensor of pointers may lead there.
        self.exposed: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        self._library: str | None = setup.get("library")
        self._function: Any = None
        self._lock = threading.Lock()

    @property
    def can_launch(self) -> bool:
        return self._library is not None

    def call(self, name: str, **request: object) -> dict[str, Any]:
        if self._library is None:
            raise RuntimeError("a kernel cannot be launched while its file is only being compiled")
        # A kernel may print, and Heddle may end the process.
        sys.stdout.flush()
        with self._lock:
            if self._function is None:
                self._function = ctypes.CDLL(self._library).heddleScriptCall
                self._function.restype = ctypes.c_char_p
            reply: dict[str, Any] = json.loads(self._function(json.dumps({"call": name, **request}).encode()))
        if "error" in reply:
            raise RuntimeError(f"Heddle: {reply['error']}")
        return reply
