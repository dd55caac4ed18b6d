#!/usr/bin/env python3
"""Runs the commands of the guides and of the README as a reader would, and checks the links of the whole manual.

    run_guides.py PATH_OF_HEDDLE

A page's `sh` blocks run in order, in one temporary copy of the examples. Of the README, only the blocks that start with
`heddle ` run. A `text` block quotes the output of the `sh` block before it: each of its lines must appear there, apart from
spacing, and `…` stands for any text. Words after a block's language, which a reader does not see, say more:

    sh status=1         The block ends with this exit status, and not with 0.
    sh needs=git,cuda   The block is skipped on a machine that lacks one of these; see `available`.
    text loose          The figures depend on the compiler, and need only be within a factor of 2.
    toml file=PATH      The block, of any language, is not run. It must equal this file of the examples.

Triton is taken from the Python that HEDDLE_PYTHON names, or else from the one on the PATH.
"""

import dataclasses
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.parse
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "docs/guides/examples"
FENCE = re.compile(r"^ *```(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)
# A number that is no part of a name such as gfx942.
FIGURE = r"(?<![\w.])(\d+(?:\.\d+)?)(?!\w)"
# With no command, heddle opens the window, which would wait for a reader.
OPENS_WINDOW = re.compile(r"^heddle(?! +(?:[a-z]+|--help|--version)(?: |$))(?: .*)?$", re.MULTILINE)


@dataclasses.dataclass
class Block:
    place: str
    language: str
    options: dict
    text: str


def blocks_of(page):
    text = page.read_text(encoding="utf-8")
    for fence in FENCE.finditer(text):
        language, *words = fence[1].split() or [""]
        line = text.count("\n", 0, fence.start()) + 1
        yield Block(f"{page.relative_to(ROOT)}:{line}", language, dict(word.partition("=")[::2] for word in words), fence[2])


def prose_of(page):
    """The page with its blocks of code blanked, so that lines keep their numbers."""
    return FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    anchors = set()
    for heading in re.findall(r"^#+ +(.*)", prose_of(page), re.MULTILINE):
        words = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", heading).strip().lower()
        anchor = first = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{first}-{repeats}"
        anchors.add(anchor)
    return anchors


def broken_links(page):
    for number, line in enumerate(prose_of(page).splitlines(), 1):
        for link in re.findall(r"\]\(([^)\s]+)[^)]*\)", re.sub(r"`[^`]*`", "", line)):
            address = urllib.parse.urlsplit(link)
            if address.scheme:
                continue
            target = page.parent / urllib.parse.unquote(address.path) if address.path else page
            if not target.exists():
                yield f"{page.relative_to(ROOT)}:{number}: there is no {link}"
            elif address.fragment and target.suffix == ".md" and address.fragment not in anchors_of(target):
                yield f"{page.relative_to(ROOT)}:{number}: there is no heading for {link}"


def appears(quoted, output, is_loose):
    """Heddle wraps sentences and pads tables to fit their figures, so all spacing counts as one space."""
    pattern, figures = "", []
    for index, part in enumerate(re.split(FIGURE, " ".join(quoted.split()))):
        if index % 2 == 0:
            pattern += re.sub(r"(\\ )?…(\\ )?", ".{0,200}?", re.escape(part))
        else:
            pattern += FIGURE
            figures.append(float(part))
    factor = 2 if is_loose else 1
    return any(all(figure / factor <= float(found) <= figure * factor for figure, found in zip(figures, match.groups()))
               for match in re.finditer(f"(?={pattern})", " ".join(output.split())))


def environment_for(heddle, scratch):
    """It has heddle and Triton's Python on the PATH, and a git that takes nothing from the user or from a repository around the test."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_") and name != "HEDDLE_GPU"}
    python = shutil.which(os.environ.get("HEDDLE_PYTHON", ""))
    folders = [heddle.parent, *([Path(python).absolute().parent] if python else []), os.environ.get("PATH", os.defpath)]
    settings = scratch / "gitconfig"
    settings.write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    return environment | {"PATH": os.pathsep.join(map(str, folders)), "TRITON_CACHE_DIR": str(scratch / "triton"),
                          "GIT_CONFIG_GLOBAL": str(settings), "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": str(scratch)}


def shell(commands, environment, folder=None):
    return subprocess.run(["bash", "-e", "-o", "pipefail", "-c", commands], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace", timeout=900)


def cpu_seconds():
    return os.times().children_user + os.times().children_system


def available(environment):
    """What a block may need, and whether it is here. A block for a GPU names a machine of the reader's, so it never runs."""
    probes = {
        "git": "command -v git",
        "cuda": "heddle devices | grep '^sm_90 ' | grep -v 'not usable'",
        "nvdisasm": 'command -v nvdisasm || test -x "${CUDA_PATH:-${CUDA_HOME:-/usr/local/cuda}}/bin/nvdisasm"',
        "triton": "python -c 'from importlib.util import find_spec; exit(not (find_spec(\"triton\") and find_spec(\"torch\")))'",
    }
    return {need: shell(probe, environment).returncode == 0 for need, probe in probes.items()} | {"gpu": False}


def failures_of(blocks, folder, environment, has):
    """Stops at a block that ends wrongly, since the later ones build on it."""
    for examples in (ROOT / "resources/examples", EXAMPLES):
        shutil.copytree(examples, folder, dirs_exist_ok=True)
    output = None
    for block in blocks:
        if unknown := block.options.keys() - {"status", "needs", "loose", "file"}:
            yield f"{block.place}: unknown words after the language: {', '.join(sorted(unknown))}"
        elif "file" in block.options:
            if block.text != (EXAMPLES / block.options["file"]).read_text(encoding="utf-8"):
                yield f"{block.place}: the block differs from {block.options['file']}"
        elif block.language == "sh":
            output = None
            if lacking := [need for need in block.options.get("needs", "").split(",") if need and not has[need]]:
                print(f"{block.place}: skipped, since it needs {' and '.join(lacking)}")
                continue
            start = cpu_seconds()
            result = shell(OPENS_WINDOW.sub(":", block.text), environment, folder)
            output, status = result.stdout, int(block.options.get("status", 0))
            if result.returncode != status:
                yield f"{block.place}: it ended with {result.returncode} and not {status}:\n{output}"
                return
            print(f"{block.place}: ran in {cpu_seconds() - start:.1f} s of CPU")
        elif block.language == "text" and output is not None:
            if missing := [line for line in block.text.splitlines() if not appears(line, output, "loose" in block.options)]:
                yield "\n".join([f"{block.place}: these lines were not printed:", *missing, "The output was:", output])


def readme_blocks():
    """The blocks that start with a command of Heddle's, each with the output that it quotes."""
    is_kept = False
    for block in blocks_of(ROOT / "README.md"):
        if block.language != "text":
            is_kept = block.language == "sh" and block.text.startswith("heddle ")
        if is_kept:
            yield block


def main(heddle):
    failures = [failure for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))] for failure in broken_links(page)]
    pages = {page.stem: blocks_of(page) for page in sorted(ROOT.glob("docs/guides/*.md"))} | {"readme": readme_blocks()}
    with tempfile.TemporaryDirectory() as scratch:
        environment = environment_for(heddle, Path(scratch))
        has = available(environment)
        for name, blocks in pages.items():
            failures += failures_of(blocks, Path(scratch, name), environment, has)
    for failure in failures:
        print(f"FAILED {failure}")
    return 1 if failures else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).absolute()))
