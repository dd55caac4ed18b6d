"""Runs each kernel of tests/data/sanitizer under compute-sanitizer, and prints cases.csv with the results filled in.

It needs an NVIDIA GPU and the CUDA toolkit. Usage: run_sanitizer.py sm_90 > cases.csv
"""

import csv
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parent / "data" / "sanitizer"
TOOLS = ("memcheck", "racecheck", "synccheck", "initcheck")


def output_of(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False).stdout


def measure(row: dict[str, str], launcher: list[str]) -> dict[str, str]:
    command = launcher + [row[key] for key in ("kernel", "grid", "block", "shared")]
    # A kernel that crashes fails under every tool, so the first tool that objects is the one that found the fault.
    for tool in TOOLS:
        text = output_of(["compute-sanitizer", "--tool", tool, *command])
        summary = re.search(r"(?:ERROR|RACECHECK) SUMMARY: (\d+)", text)
        if summary is None:
            sys.exit(f"{row['kernel']}: {tool} gave no summary:\n{text}")
        if summary[1] != "0":
            print(row["kernel"], *text.splitlines()[1:3], sep="\n  ", file=sys.stderr)
            row["compute_sanitizer"] = tool
            break
    else:
        row["compute_sanitizer"] = ""
    row["out_sum"] = "" if row["fault"] else output_of(command).split()[1]
    return row


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open(DATA / "cases.csv", encoding="utf-8") as table:
        launcher = [f"{folder}/launch_case", f"{folder}/cases.cubin"]
        subprocess.run(["nvcc", HERE / "launch_case.cu", "-o", launcher[0]], check=True)
        subprocess.run(
            ["nvcc", f"-arch={sys.argv[1]}", "-cubin", "-lineinfo", DATA / "cases.cu", "-o", launcher[1]], check=True
        )
        reader = csv.DictReader(table)
        writer = csv.DictWriter(sys.stdout, reader.fieldnames or [], lineterminator="\n")
        writer.writeheader()
        with ThreadPoolExecutor(8) as pool:
            writer.writerows(pool.map(lambda row: measure(row, launcher), reader))


if __name__ == "__main__":
    main()
