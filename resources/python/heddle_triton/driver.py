"""The driver that Triton uses in place of CUDA's or HIP's."""

from __future__ import annotations

import functools
import hashlib
import os
import sys
from typing import Any, Callable

import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel
from triton.runtime import _allocation

from . import captures, timing
from .arguments import Arguments
from .runtime import Device, KernelFault


def nvidia_tool(name: str) -> str:
    """The path of one that this Triton uses, or an empty text."""
    try:
        return str(getattr(triton.knobs.nvidia, name).path)
    except RuntimeError:
        return ""


def folder_of(kernel: Any) -> str:
    return os.path.dirname(os.path.abspath(str(next(iter(kernel.metadata_group.values())))))


class Launcher:
    """Triton makes one for each kernel that it has compiled, and calls it for each launch."""

    def __init__(self, device: Device, source: Any, metadata: Any) -> None:
        self.device = device
        self.source = source
        self.metadata = metadata
        self.folder = ""

    def __call__(self, x: int, y: int, z: int, stream: int, kernel: int, packed_metadata: object, launch_metadata: object,
                 on_entry: Callable[[object], None] | None, on_exit: Callable[[object], None] | None, *values: Any) -> None:
        __tracebackhide__ = True  # noqa: F841 (pytest reads it, and then shows the test's own line.)
        if on_entry is not None:
            on_entry(launch_metadata)
        if x * y * z > 0:
            self.launch([int(x), int(y), int(z)], kernel, values)
        if on_exit is not None:
            on_exit(launch_metadata)

    def launch(self, grid: list[int], kernel: int, values: tuple[Any, ...]) -> None:
        __tracebackhide__ = True  # noqa: F841
        device, metadata = self.device, self.metadata
        arguments = Arguments(getattr(metadata, "tensordesc_meta", None) or [], device.exposed)
        arguments.add(tuple(self.source.signature.values()), values)
        blocks = [grid[0] * metadata.num_ctas, grid[1], grid[2]]
        if scratch_bytes := getattr(metadata, "global_scratch_size", 0) * blocks[0] * blocks[1] * blocks[2]:
            scratch = _allocation._allocator.get()(scratch_bytes, metadata.global_scratch_align, 0)
            arguments.add("*", scratch)
        is_captured = device.captures and device.purpose != "autotune" and isinstance(self.source, ASTSource)
        reply = device.call(
            "launch", kernel=kernel, purpose=device.purpose, grid=blocks, threads=metadata.num_warps * device.gpu.wave_size,
            cluster=metadata.num_ctas, shared=metadata.shared, cooperative=bool(metadata.launch_cooperative_grid),
            arguments=arguments.values, storages=arguments.storages(), tables=arguments.tables,
            capture=captures.describe(self.source, metadata, self.folder, grid, values) if is_captured else None)
        device.now = device.now.after(reply["nanoseconds"])
        # A script goes on after a fault if a GPU would. A test should fail, so that its report shows which one it is.
        if reply.get("stopped") or (reply.get("faults") and "PYTEST_CURRENT_TEST" in os.environ):
            raise KernelFault("\n".join(reply["faults"]))


class Utilities:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.loading: Any = None

    def get_device_properties(self, index: int | None = None) -> dict[str, object]:
        gpu = self.device.gpu
        return {"max_shared_mem": gpu.shared_per_block, "max_num_regs": 65536, "multiprocessor_count": gpu.compute_units,
                "warpSize": gpu.wave_size, "sm_clock_rate": gpu.kilohertz, "mem_clock_rate": gpu.memory_kilohertz,
                "mem_bus_width": gpu.memory_bus_bits, "arch": gpu.target, "max_threads_per_sm": gpu.threads_per_unit}

    def load_binary(self, name: str, binary: bytes, shared: int, index: int) -> tuple[int, int, int, int, int]:
        """Gives a module, a function, its registers, its spills, and the most threads that a block of it may have."""
        gpu = self.device.gpu
        folder = self.loading._run.folder = folder_of(self.loading)
        tools = [nvidia_tool(tool) if gpu.is_nvidia else "" for tool in ("ptxas", "nvdisasm")]
        reply = self.device.call("load", image=[folder, *tools])
        granules = -(-max(reply["registers"], 1) // 8)
        most_threads = min(65536 // (8 * granules) // 128 * 128, 1024) if gpu.is_nvidia else 1024
        return reply["kernel"], reply["kernel"], reply["registers"], reply["spills"], most_threads

    def set_printf_fifo_size(self, size: int) -> None:
        """The executor's has no limit to raise."""


class Driver:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.utils = Utilities(device)
        self.launcher_cls = functools.partial(Launcher, device)

    def is_active(self) -> bool:
        return True

    def get_current_target(self) -> Any:
        gpu = self.device.gpu
        return GPUTarget("cuda", 10 * gpu.major + gpu.minor, 32) if gpu.is_nvidia else GPUTarget("hip", gpu.target, gpu.wave_size)

    def get_device_capability(self, index: int | None = None) -> tuple[int, int]:
        return self.device.gpu.major, self.device.gpu.minor

    def get_current_device(self) -> int:
        return 0

    def set_current_device(self, index: int) -> None:
        """There is one device."""

    def get_current_stream(self, index: int | None = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch
        return torch.device("cuda", 0)

    def get_device_interface(self) -> Any:
        import torch
        return torch.cuda

    def get_benchmarker(self) -> Any:
        return triton.testing.do_bench

    def get_empty_cache_for_benchmark(self) -> None:
        """Predicted times are for warm caches."""

    def clear_cache(self, cache: None) -> None:
        pass


def use_own_cache(device: Device) -> None:
    if "TRITON_CACHE_DIR" not in os.environ:
        triton.knobs.cache.dir = device.cache
    # Triton's own key is a digest of its whole installation, which takes a second.
    library = triton._C.libtriton.__file__
    setattr(triton.runtime.cache, "triton_key", lambda: f"{triton.__version__} {library} {os.stat(library).st_mtime_ns}")
    # It also leaves out the file's path, so the code of a copied kernel would name the file that it was copied from.
    hash_of_text = ASTSource.hash

    def hash_with_path(source: Any) -> str:
        return hashlib.sha256(os.fsencode(hash_of_text(source) + source.fn.fn.__code__.co_filename)).hexdigest()

    ASTSource.hash = hash_with_path


def install(device: Device) -> None:
    driver = Driver(device)
    triton.runtime.driver.set_active(driver)
    triton.runtime.driver._default = driver
    use_own_cache(device)
    # In an environment that has not been activated, conda-forge's Triton would miss the tools that came with it.
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), os.path.dirname(sys.executable)])
    load = CompiledKernel._init_handles

    def load_knowing_folder(kernel: Any) -> None:
        driver.utils.loading = kernel
        load(kernel)

    CompiledKernel._init_handles = load_knowing_folder
    timing.install(device)
    if device.captures:
        captures.install()
    if device.can_launch:
        device.call("start")
