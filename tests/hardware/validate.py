#!/usr/bin/env python3
"""Checks GPU dispatch and timing on a real NVIDIA GPU. docs/accuracy.md has the results.

    validate.py pack FOLDER   where Heddle is built and a CUDA toolkit is installed: fills FOLDER
    validate.py run FOLDER    on the machine with the GPU, which needs only FOLDER and this script
"""
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "resources/examples"
PROGRAMS = HERE.parents[1] / "build/bin"
TRIALS = 20

# For each job that is also timed by time_events: that program's arguments.
TIMED: dict[str, list[object]] = {
    "time-transpose": ["_Z9transposePKfPfi", 128, 128, 32, 8, 2, 4 * 4096**2, 4096],
    "time-padded": ["_Z9transposePKfPfi", 128, 128, 32, 8, 2, 4 * 4096**2, 4096],
    "time-gemm": ["_Z4gemmILi64EEvPKfS1_Pfi", 32, 32, 16, 16, 3, 4 * 2048**2, 2048],
}
FAULTS: dict[str, str | None] = {"wild_write": "out_of_bounds", "asserts": "assert", "hangs": "timeout", "prints": None}


def pack(folder: Path) -> None:
    def job(name: str, *arguments: object) -> None:
        command = [PROGRAMS / "heddle", "run", *map(str, arguments), "--device", "cuda", "--pack", folder / f"{name}.job"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(PROGRAMS / "heddle-runner", folder)
    subprocess.run(["nvcc", "-arch=sm_90", HERE / "time_events.cu", "-o", folder / "time_events", "-lcuda"], check=True)
    for example in EXAMPLES.glob("*.toml"):
        job(f"example-{example.stem}", example, "--check-with-cpu")
    job("example-gemm-128", EXAMPLES / "gemm.toml", "--kernel", "gemm<128>", "--check-with-cpu")
    for name, other in [("transpose", "transpose_naive"), ("reduction", "reduction_tree")]:
        job(f"example-{other}", EXAMPLES / f"{name}.toml", "--against", EXAMPLES / f"{other}.hip", "--check-with-cpu")

    plain, padded = EXAMPLES / "transpose.toml", folder / "transpose.toml"
    shutil.copy(plain, padded)
    source = (EXAMPLES / "transpose.hip").read_text()
    (folder / "transpose.hip").write_text(source.replace("tile[TILE][TILE];", "tile[TILE][TILE + 1];"))
    job("faster-512", padded, "--against", plain)
    job("faster-4096", padded, "--against", plain, "--set", "N=4096")
    job("faster-4096-flushed", padded, "--against", plain, "--set", "N=4096", "--flush-cache")
    job("itself-transpose", plain, "--against", plain, "--no-profile")
    job("itself-gemm", EXAMPLES / "gemm.toml", "--against", EXAMPLES / "gemm.toml", "--set", "N=1024", "--no-profile")
    job("time-transpose", plain, "--set", "N=4096")
    job("time-padded", padded, "--set", "N=4096")
    job("time-gemm", EXAMPLES / "gemm.toml", "--set", "N=2048")
    for kernel in FAULTS:
        job(kernel, HERE / "faults.hip", "--kernel", kernel, "--grid", 1, "--block", 32, "--arg", "f32[128]:iota", "--time-limit", 2)


def run(folder: Path) -> bool:
    outcomes: list[bool] = []

    def result_of(name: str) -> dict[str, Any]:
        saved = folder / f"{name}.json"
        subprocess.run([folder / "heddle-runner", folder / f"{name}.job", "-o", saved], check=False)
        return json.loads(saved.read_text())

    def names(prefix: str) -> list[str]:
        return sorted(path.stem for path in folder.glob(f"{prefix}-*.job"))

    def record(passed: bool, text: str) -> None:
        outcomes.append(passed)
        print("ok    " if passed else "FAILED", text, flush=True)

    for name in names("example"):
        result = result_of(name)
        runs = [result] + ([result["against"]["run"]] if result["against"] else [])
        checks = [check for each in runs for check in each["cpu_checks"] or []]
        agrees = bool(checks) and all(check["agree"] for check in checks) and not result["faults"]
        record(agrees, f"{name}: largest difference from the executor {max((c['largest_error'] for c in checks), default=None)}")
    for name in names("faster"):
        result = result_of(name)
        times = [each["time"]["median_ns"] for each in (result, result["against"]["run"])]
        record(result["against"]["speed"]["verdict"] == "faster", f"{name}: {times[0]:.0f} ns against {times[1]:.0f}, {result['against']['speed']}")
    for name in names("itself"):
        # Heddle never calls the same work faster or slower, so the verdict is worked out here from the samples' figures.
        speeds = [result_of(name)["against"]["speed"] for _ in range(TRIALS)]
        sure = [speed for speed in speeds if speed["ci95_percent"][0] > 0 or speed["ci95_percent"][1] < 0]
        called = [speed for speed in sure if abs(speed["improvement_percent"]) >= 3]
        largest = max(abs(speed["improvement_percent"]) for speed in speeds)
        record(len(called) <= 1, f"{name}: no difference in {TRIALS - len(called)} of {TRIALS}; {len(sure)} intervals leave out 0; largest {largest:.2f}%")
    for name, arguments in TIMED.items():
        result = result_of(name)
        own = result["time"]["median_ns"]
        theirs = float(subprocess.check_output([folder / "time_events", folder / f"{name}.job", *map(str, arguments)]))
        record(abs(own / theirs - 1) <= 0.05, f"{name}: {own:.0f} ns against {theirs:.0f} by events, {100 * (own / theirs - 1):+.2f}%")
    print(result["gpu"], result["roof"])
    for kernel, expected in FAULTS.items():
        result = result_of(kernel)
        record([fault["kind"] for fault in result["faults"]] == ([expected] if expected else []), f"{kernel}: {result['faults']} {result['printed'][:60]!r}")
    return all(outcomes)


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("pack", "run"):
        sys.exit(__doc__)
    if sys.argv[1] == "pack":
        pack(Path(sys.argv[2]).resolve())
    else:
        sys.exit(0 if run(Path(sys.argv[2]).resolve()) else 1)
