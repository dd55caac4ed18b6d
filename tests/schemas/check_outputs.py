"""Usage: check_outputs.py HEDDLE. Checks what each command writes, and each saved sample, against resources/schemas.

The published schemas allow further fields, since later versions may add some. Here they are closed, so that a field
which no schema describes fails.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

try:
    import jsonschema
except ImportError:
    print("Skipped: python3-jsonschema is not installed.")
    sys.exit(77)

ROOT = Path(__file__).resolve().parents[2]
COMMANDS = [
    "report resources/examples/transpose.hip",
    "report resources/examples/transpose.hip --target gfx942,gfx1100",
    "diff resources/examples/transpose_naive.hip resources/examples/transpose.hip --fail-on lds",
    "run resources/examples/transpose.toml --against resources/examples/transpose_naive.hip",
    "advise resources/examples/transpose.toml --try",
    "predict resources/examples/transpose.toml --across mi300a,w7800",
    "calibrate tests/data/timing/h100_calibration.json",
    "tune tests/data/formats/sweep-1.json",
    "plan resources/examples/mlp.toml --list barrier_count --capacity 1MiB --largest BATCH",
    "plan tests/data/fuzz/onnx/small.onnx",
    "diff tests/data/formats/plan-1.json tests/data/formats/plan-1-chain.json",
    "order tests/data/traces/two_streams.json --split step",
    "diff tests/data/traces/two_streams.json tests/data/fuzz/xes/log.xes",
    "analyze tests/data/matrices/csr.npz tests/data/formats/run-result-1-gpu.json tests/data/formats/advice-1.json",
    "devices",
]


def documents(heddle: str) -> Iterator[tuple[str, Any]]:
    for command in COMMANDS:
        result = subprocess.run([heddle, *command.split(), "--json"], cwd=ROOT, capture_output=True, check=False)
        if result.returncode > 1:
            sys.exit(f"{command}: {result.stderr.decode()}")
        yield command, json.loads(result.stdout)
    for sample in sorted((ROOT / "tests/data/formats").iterdir()):
        if sample.suffix in (".json", ".heddle"):
            yield sample.name, json.loads(sample.read_text())


def closed(node: dict[str, Any]) -> dict[str, Any]:
    return {"additionalProperties": False, **node} if "properties" in node and "type" in node else node


def main(heddle: str) -> int:
    schemas = {
        path.name: json.loads(path.read_text(), object_hook=closed) for path in (ROOT / "resources/schemas").iterdir()
    }
    unused = set(schemas)
    failures = 0
    for name, document in documents(heddle):
        file = document["kind"].removeprefix("heddle.") + ".schema.json"
        unused.discard(file)
        jsonschema.Draft7Validator.check_schema(schemas[file])
        resolver = jsonschema.RefResolver("", schemas[file], store=schemas)
        for error in jsonschema.Draft7Validator(schemas[file], resolver=resolver).iter_errors(document):
            print(f"{name}: /{'/'.join(map(str, error.absolute_path))}: {error.message[-300:]}")
            failures += 1
    for file in unused:
        print(f"Nothing was checked against {file}.")
    return 1 if failures or unused else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
