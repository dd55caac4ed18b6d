"""Gives heddle an input just past each of most limits in docs/formats.md, under a cap on memory and on processor time."""

import gzip
import io
import os
import resource
import shutil
import sqlite3
import struct
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

MIB = 2**20
GIB = 2**30
MOST_BYTES = 1536 * MIB
MOST_SECONDS = 30
DATA = Path(__file__).resolve().parent.parent / "data"

Case = tuple[list[str], str]


def put(name: str, start: bytes | str, size: int = 0) -> str:
    """Past `start` the file is a hole, which takes no room on the disk."""
    Path(name).write_bytes(start if isinstance(start, bytes) else start.encode())
    if size:
        os.truncate(name, size)
    return name


def field(number: int, value: bytes | int) -> bytes:
    """Of a protocol buffer."""

    def varint(whole: int) -> bytes:
        return bytes([whole]) if whole < 128 else bytes([whole % 128 + 128]) + varint(whole // 128)

    if isinstance(value, int):
        return varint(number * 8) + varint(value)
    return varint(number * 8 + 2) + varint(len(value)) + value


def model(graph: bytes) -> bytes:
    return field(1, 8) + field(7, graph) + field(8, field(2, 17))


def kernel_cases() -> Iterator[Case]:
    yield ["report", put("huge.hip", "// a\n", 32 * MIB + 1)], "limit of 32 MiB"
    yield ["run", put("long.toml", 'source = "k.hip"\n' + "# a\n" * MIB)], "limited to 4 MiB"
    yield ["run", put("key.toml", 'source = "k.hip"\n' + "a." * 64 + "a = 1\n")], "more than 64 parts"
    yield ["report", put("huge.json", "{", 512 * MIB + 1)], "limit of 512 MiB"
    yield ["report", put("deep.json", '{"a":' * 129 + "1" + "}" * 129)], "128 levels"
    yield ["report", put("wide.json", "{" + ",".join(f'"{i}":1' for i in range(4097)) + "}")], "4096 members"
    yield ["report", put("huge.so", b"\x7fELF\2\1\1", 4 * GIB + 1)], "limit of 4096 MiB"

    def bundle(expanded: int) -> bytes:
        return b"CCOB" + struct.pack("<HHQQQ", 3, 0, 64, expanded, 0) + bytes(32)

    yield ["report", put("bundle.hipfb", bundle(2 * GIB + 1))], "limit is 2048 MiB"
    yield ["report", put("bundles.hipfb", bundle(2 * GIB) * 17)], "limit of 32768 MiB"
    yield ["report", str(next(DATA.glob("fuzz/*/huge_section.hsaco")))], "more than 1000 times"
    run = ["run", put("k.hip", "__global__ void k(char* p) { *p = 1; }\n"), "--block", "1", "--grid"]
    yield [*run, "(" * 101 + "1" + ")" * 101, "--arg", "i8[1]:zero"], "100 levels"
    yield [*run, "1", "--arg", f"i8[{4 * GIB + 1}]:zero"], str(4 * GIB)
    buffers = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 5 // (4 * GIB) + 1
    run[1] = put("buffers.hip", f"__global__ void k({', '.join(f'char* p{i}' for i in range(buffers))}) {{}}\n")
    yield [*run, "1", *["--arg", f"i8[{4 * GIB}]:zero"] * buffers], "a fifth of the memory"
    arrays = "".join(f"__shared__ volatile char a{i}[1]; a{i}[0] = *p;\n" for i in range(254))
    run[1] = put("arrays.hip", f"__global__ void k(char* p) {{\n{arrays}}}\n")
    yield [*run, "1", "--arg", "i8[1]:zero"], "253 LDS variables"


def ptx_cases() -> Iterator[Case]:
    def run(name: str, parameters: str, body: str) -> list[str]:
        text = f".version 8.0\n.target sm_90\n.address_size 64\n.visible .entry k({parameters}) {{\n{body}\nret;\n}}\n"
        return ["run", put(name, text), "--grid", "1", "--block", "1"]

    yield run("deep.ptx", "", "{" * 65 + "}" * 65), "more than 64 deep"
    yield run("array.ptx", "", f".local .b8 a[{2**36 + 1}];"), f"more than {2**36} elements"
    yield run("parameters.ptx", ".param .b8 p[32765]", ""), "more than 32764 bytes"


def triton_cases() -> Iterator[Case]:
    def changed(name: str, ending: str, old: str = "", new: str = "", size: int = 0) -> list[str]:
        file = shutil.copytree(DATA / "triton/scale_gfx942", Path(name)) / f"scale.{ending}"
        put(str(file), file.read_text().replace(old, new, 1), size)
        return ["report", name]

    yield changed("metadata", "json", size=MIB + 1), "limit of 1 MiB"
    yield changed("stage", "llir", size=256 * MIB + 1), "limit of 256 MiB"
    yield changed("shared", "json", '"shared": 0', f'"shared": {16 * MIB + 1}'), f"from 0 to {16 * MIB}"
    yield changed("parameters", "ttgir", "@scale(", "@scale(" + "".join(f"%p{i}: i32, " for i in range(4093))), "more than 4096 parameters"


def program_cases() -> Iterator[Case]:
    yield ["cc", "@" + put("again.rsp", "@again.rsp\n")], "more than 32 files"
    yield ["cc", "@" + put("long.rsp", "-O2 ", 4 * MIB + 1)], "limit of 4 MiB"


def plan_cases() -> Iterator[Case]:
    yield ["plan", put("huge.onnx", model(b"") + bytes(32), 2 * GIB + 1)], "limit of 2048 MiB"
    graph = b""
    for _ in range(33):
        graph = field(1, field(4, b"If") + field(5, field(1, b"then_branch") + field(6, graph)))
    yield ["plan", put("deep.onnx", model(graph))], "limit of 32"
    shape = field(2, field(1, field(1, 1)) * 65)
    tensor = field(1, b"x") + field(2, field(1, field(1, 1) + shape))
    yield ["plan", put("axes.onnx", model(field(11, tensor) + field(12, tensor)))], "limit of 64 axes"
    yield ["plan", put("nodes.onnx", model(field(1, field(4, b"Relu")) * 2000001))], "limit of 2000000"
    titles = "id,lower,upper,size\n"
    yield ["plan", put("rows.csv", titles + "b,0,1,1\n" * 2000001)], "limit of 2000000 rows"
    yield ["plan", put("sum.csv", titles + f"a,0,1,{2**60}\n" * 5)], "2^62 bytes"
    yield ["plan", put("aligned.csv", f"id,lower,upper,size,alignment\na,0,1,1,{2**31}\n")], "from 1 to 2^30"


def trace_cases() -> Iterator[Case]:
    start = '{"traceEvents":[{"ph":"X","name":"'
    yield ["order", put("huge-trace.json", start, 64 * GIB + 1)], "limit of 64 GiB"
    yield ["order", put("value.json", start + "a" * (65 * MIB))], "limit of 64 MiB"
    yield ["order", put("bomb.json.gz", gzip.compress(b"[{" + b" " * (80 * MIB)))], "limit of 500 times"
    yield ["order", put("huge.csv", "case,activity,timestamp\n" + "1,a,5\n" * MIB, 4 * GIB + 1)], "limit of 4 GiB"
    packets = next(DATA.glob("fuzz/perfetto/*.pftrace")).read_bytes()
    yield ["order", put("huge.pftrace", packets * 10000, 4 * GIB + 1)], "limit of 4 GiB"
    yield ["order", put("deep.xes", "<log>" + "<list>" * 129)], "128 levels"
    with sqlite3.connect("endless.db") as database:
        database.execute("CREATE VIEW StringIds AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) "
                         "SELECT id, '' AS value FROM n WHERE id < 0")
    yield ["order", "endless.db"], "far more work"


def matrix_cases() -> Iterator[Case]:
    header = "%%MatrixMarket matrix coordinate real general\n"
    yield ["analyze", put("rows.mtx", header + f"{2**31} 1 0\n")], "2147483647 rows"
    yield ["analyze", put("entries.mtx", header + f"9 9 {2**31}\n")], "2147483647 entries"
    yield ["analyze", put("line.mtx", header + "1 1 1\n1 1 " + "0" * (2 * MIB))], "limit of 1 MiB"
    yield ["analyze", put("huge.mtx", header + "1 1 1\n", 64 * GIB + 1)], "limit of 64 GiB"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in ("format", "shape", "data"):
            archive.writestr(name + ".npy", b"\x93NUMPY")
            archive.filelist[-1].file_size = 4 * GIB + 1
    yield ["analyze", put("huge.npz", packed.getvalue())], "limit of 4 GiB"


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def main(heddle: str) -> int:
    failures = 0
    for cases in (kernel_cases, ptx_cases, triton_cases, program_cases, plan_cases, trace_cases, matrix_cases):
        for arguments, wanted in cases():
            result = subprocess.run([heddle, *arguments], capture_output=True, text=True, preexec_fn=cap, check=False)
            if result.returncode != 2 or wanted not in result.stderr or arguments[1].lstrip("@") not in result.stderr:
                print(f"{arguments[1]}: wanted '{wanted}', got status {result.returncode}: {result.stderr[:300]}")
                failures += 1
    return min(failures, 1)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    sys.exit(main(sys.argv[1]))
