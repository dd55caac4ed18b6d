"""Prints the engine's phrases as C++ for lupdate. docs/architecture.md says how the window uses them."""

import itertools
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

TOKEN = re.compile(
    r"""//[^\n]*|\#include[^\n]*|R"(\w*)\(.*?\)\1"|'(?:\\.|[^'\\])'|((?:"(?:\\.|[^"\\\n])*"\s*)+)""", re.DOTALL
)
LITERAL = re.compile(r'"((?:\\.|[^"\\\n])*)"')
FAILURE = re.compile(r'\bfail\(\s*((?:"(?:\\.|[^"\\\n])*"\s*)+)')
BRACES = re.compile(r"\{\{|\}\}|\{\d*(?::[^{}]*)?\}")
LOWER_CASE_WORD = re.compile(r"(?:^|(?<=[ (]))[A-Z]?[a-z]+(?=$|[ ,.:;)'%])")


def numbered(text: str) -> str:
    """With Qt's fields in place of fmt's."""
    numbers = itertools.count(1)
    return BRACES.sub(lambda found: found[0][0] if found[0] in ("{{", "}}") else f"%{next(numbers)}", text)


def phrases_in(source: str) -> Iterator[str]:
    for token in TOKEN.finditer(source):
        text = "".join(LITERAL.findall(token[2] or "")).replace('\\"', '"')
        is_list_of_names = all(word[0].isupper() or word.startswith("com.") for word in text.split())
        if " " in text and "\\" not in text and LOWER_CASE_WORD.search(text) and not is_list_of_names:
            yield numbered(text)


def all_phrases() -> Iterator[str]:
    left_out = Path("translations/not_translated.txt").read_text(encoding="utf-8").splitlines()
    for path in sorted(Path("engine").rglob("*.[ch]*")):
        if str(path) not in left_out:
            phrases = phrases_in(path.read_text(encoding="utf-8"))
            yield from (phrase for phrase in phrases if phrase.strip()[:60].strip() not in left_out)
    for path in sorted([*Path("app/window").glob("*.cpp"), *Path("widgets").rglob("*.cpp")]):
        for literals in FAILURE.findall(path.read_text(encoding="utf-8")):
            yield from phrases_in(literals)
    for path in sorted(Path("resources/examples").glob("*.toml")):
        example = tomllib.loads(path.read_text(encoding="utf-8"))
        yield from (example["title"], example["description"])
    yield "spills"  # The one figure whose name is a single word.


for each in all_phrases():
    print(f'QT_TRANSLATE_NOOP("Engine", {json.dumps(each, ensure_ascii=False)});')
