"""Puts the stand-ins in place when a script imports Triton or PyTorch, and not before."""

from __future__ import annotations

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Callable


class AfterImport:
    """A finder of modules that finds none itself. It has an action follow the first import of a module."""

    def __init__(self, actions: dict[str, Callable[[], None]], if_triton_is_missing: str) -> None:
        self.actions = actions
        self.if_triton_is_missing = if_triton_is_missing
        self.is_searching = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.actions or self.is_searching:
            return None
        self.is_searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.is_searching = False
        if spec is None and name == "triton" and self.if_triton_is_missing:
            print(f"heddle: {self.if_triton_is_missing}", file=sys.stderr)
            self.if_triton_is_missing = ""
        if spec is None or spec.loader is None:
            return spec
        execute = spec.loader.exec_module

        def execute_and_act(module: ModuleType) -> None:
            execute(module)
            self.actions.pop(name)()

        setattr(spec.loader, "exec_module", execute_and_act)
        return spec


def stand_in_for_gpu(setup: dict[str, Any]) -> None:
    from . import runtime

    device = runtime.Device(setup)

    def adapt_triton() -> None:
        from . import driver
        driver.install(device)

    def adapt_torch() -> None:
        from . import torch_cuda, torch_devices
        torch_devices.install(device)
        torch_cuda.install(device)

    sys.meta_path.insert(0, AfterImport({"triton": adapt_triton, "torch": adapt_torch}, setup["if_missing"] if device.can_launch else ""))
