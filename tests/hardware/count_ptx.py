"""Records what Nsight Compute says of the kernels in tests/data/ptx. It needs an NVIDIA GPU, nvcc, ncu and PyTorch.

    count_ptx.py FOLDER   writes tensor_accesses.csv, stalls.csv and stalls.cubin there
"""
import csv
import ctypes
import subprocess
import sys
from itertools import product
from pathlib import Path

DATA = Path(__file__).parent.parent / "data/ptx"
ACCESSES = [(name, stride, 0) for name, stride in product(["load1", "load2", "load4", "store1", "store4"], [0, 16, 32, 48, 64, 128, 144])]
ACCESSES += [(name, size * stride, size * step) for name, size in [("copy4", 4), ("copy8", 8), ("copy16", 16), ("bypass16", 16)]
             for stride, step in [(1, 1), (2, 1), (3, 1), (8, 1), (1, 2), (1, 8), (1, 64), (8, 64)]]
ACCESSES += [(name, stride, 0) for name, stride in product(["fragment_a", "fragment_b"], [32, 48, 64, 128, 144])]
ACCESSES += [(name, width + layout, step) for name, steps in [("rows", [1024]), ("bypass_rows", [128, 1024, 1056, 1040])]
             for width, layout, step in product([2, 4, 8], [0, 16, 32, 48, 256, 512, 768], steps)]
ACCESSES += [("bypass16", stride, step) for stride, step in [(80, 16), (112, 16), (144, 16), (16, 48), (48, 48), (16, 0), (32, 32), (144, 144), (64, 64)]]
STALLS = "saxpy gather chase stencil reduce tiled_product prefetching counting local_array copying".split()


def launch_all(cubin: Path) -> None:
    import torch
    count = 1 << 22
    buffers = [torch.rand(count, device="cuda"), torch.randperm(count, device="cuda").int(), torch.zeros(count, device="cuda")]
    pointers = [ctypes.c_void_p(each.data_ptr()) for each in buffers]
    driver, module, kernel = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p(), ctypes.c_void_p()
    driver.cuModuleLoadData(ctypes.byref(module), cubin.read_bytes())
    launches = [(name, count // 256, 256, [*pointers, ctypes.c_int(count)]) for name in STALLS]
    if cubin.stem != "stalls":
        launches = [(name, 1, 32, [pointers[0], ctypes.c_int(stride), ctypes.c_int(step)]) for name, stride, step in ACCESSES]
    for name, grid, block, arguments in launches:
        driver.cuModuleGetFunction(ctypes.byref(kernel), module, name.encode())
        driver.cuLaunchKernel(kernel, grid, 1, 1, block, 1, 1, 0, None, (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments)), None)
    torch.cuda.synchronize()


def profile(name: str, kernels: list[str], folder: Path) -> list[list[dict[str, str]]]:
    """For each launch, a row for each instruction."""
    cubin = folder / f"{name}.cubin"
    subprocess.run(["nvcc", "-arch=sm_90", "-cubin", "-lineinfo", "-o", cubin, f"{name}.cu"], check=True, cwd=DATA)
    text = subprocess.run(["ncu", "--section", "SourceCounters", "--warp-sampling-interval", "0", "-k", f"regex:^({'|'.join(kernels)})$", "--page", "source",
                           "--csv", sys.executable, __file__, cubin], check=True, capture_output=True, text=True).stdout
    # It prints each launch twice.
    return [list(csv.DictReader(part.splitlines()[1:])) for part in text.split('"Kernel Name"')[1::2]]


def total(rows: list[dict[str, str]], column: str, mnemonics: tuple[str, ...]) -> int:
    return sum(int(row.get(column) or 0) for row in rows if any(each in row["Source"] for each in mnemonics))


def main(folder: Path) -> None:
    lines = ["kernel,stride,step,passes,sectors"]
    for case, rows in zip(ACCESSES, profile("tensor_accesses", sorted({name for name, _, _ in ACCESSES}), folder)):
        counts = total(rows, "L1 Wavefronts Shared", ("LDSM", "STSM", "LDGSTS")), total(rows, "L2 Theoretical Sectors Global", ("LDGSTS",))
        lines.append(",".join(map(str, case + counts)))
    (folder / "tensor_accesses.csv").write_text("\n".join(lines) + "\n")
    lines = ["kernel,instruction,long_scoreboard_samples"]
    for name, rows in zip(STALLS, profile("stalls", STALLS, folder)):
        lines += [f"{name},{index},{row['stall_long_sb']}" for index, row in enumerate(rows) if int(row["stall_long_sb"]) > 0]
    (folder / "stalls.csv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    path = Path(sys.argv[1]).resolve()
    launch_all(path) if path.suffix == ".cubin" else main(path)
