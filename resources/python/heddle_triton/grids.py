"""Finds how a launch's grid depends on the kernel's constants, so that it follows when an experiment changes those."""

from __future__ import annotations

import builtins
import itertools
import math
import re
from typing import Any, Callable
from unittest import mock


class Formula:
    """A whole number, with the expression of an experiment that gives it. It cannot be compared, since a branch on it would
    hold only for this value."""

    def __init__(self, value: int, text: str, is_simple: bool = True, rounded: tuple[Formula, Formula] | None = None) -> None:
        self.value = value
        self.text = text
        self.is_simple = is_simple
        # For `a + b` and `a + b - 1`, the two terms, by which a division that rounds up is recognised.
        self.rounded = rounded

    @staticmethod
    def of(number: Any) -> Formula:
        return number if isinstance(number, Formula) else Formula(number.__index__(), str(number.__index__()))

    def operand(self) -> str:
        return self.text if self.is_simple else f"({self.text})"

    def _combined(self, sign: str, other: Formula, value: int) -> Formula:
        return Formula(value, f"{self.operand()} {sign} {other.operand()}", False)

    def __add__(self, other: Any) -> Formula:
        other = Formula.of(other)
        total = self._combined("+", other, self.value + other.value)
        total.rounded = (self, other)
        return total

    def __sub__(self, other: Any) -> Formula:
        other = Formula.of(other)
        difference = self._combined("-", other, self.value - other.value)
        difference.rounded = self.rounded if other.text == "1" else None
        return difference

    def __mul__(self, other: Any) -> Formula:
        return self._combined("*", Formula.of(other), self.value * Formula.of(other).value)

    def __floordiv__(self, other: Any) -> Formula:
        other = Formula.of(other)
        if self.rounded and self.rounded[1].text == other.text and self.value == self.rounded[0].value + other.value - 1:
            return Formula(self.value // other.value, f"ceil_div({self.rounded[0].text}, {other.text})")
        if self.value < 0:
            raise TypeError("an experiment rounds a negative quotient the other way")
        return self._combined("/", other, self.value // other.value)

    def __radd__(self, other: Any) -> Formula:
        return Formula.of(other) + self

    def __rsub__(self, other: Any) -> Formula:
        return Formula.of(other) - self

    def __rmul__(self, other: Any) -> Formula:
        return Formula.of(other) * self

    def __rfloordiv__(self, other: Any) -> Formula:
        return Formula.of(other) // self

    def __eq__(self, other: object) -> bool:
        raise TypeError("a formula cannot be compared")

    def __bool__(self) -> bool:
        raise TypeError("a formula cannot be compared")


def with_formulas(extreme: Callable[..., Any]) -> Callable[..., Any]:
    """Makes `min` or `max` take formulas too."""

    def choose(*numbers: Any, **keywords: Any) -> Any:
        if len(numbers) != 2 or not any(isinstance(number, Formula) for number in numbers):
            return extreme(*numbers, **keywords)
        a, b = map(Formula.of, numbers)
        return Formula(extreme(a.value, b.value), f"{extreme.__name__}({a.text}, {b.text})")

    return choose


def traced_grid(function: Callable[[dict[str, Any]], Any], arguments: dict[str, Any], constants: dict[str, int]) -> list[Formula]:
    """Calls the script's function for its grid with formulas in the place of the constants. Empty if it cannot take them."""
    formulas = {name: Formula(value, name) for name, value in constants.items()}
    try:
        with mock.patch.multiple(builtins, min=with_formulas(min), max=with_formulas(max)):
            return [Formula.of(axis) for axis in function({**arguments, **formulas})]
    except (TypeError, AttributeError, ValueError):
        return []


def constants_scaling(axis: int, text: str, constants: dict[str, int]) -> dict[str, int]:
    """Those that a kernel of this text multiplies its program's number on that axis by."""
    number = rf"[\w.]*program_id\((?:axis *= *)?{axis}\)"
    holders = "|".join([number, *(rf"\b{name}\b" for name in re.findall(rf"(\w+) *= *{number}", text))])
    return {name: value for name, value in constants.items() if re.search(rf"(?:{holders}) *\* *{name}\b|\b{name} *\* *(?:{holders})", text)}


def is_tile(name: str) -> bool:
    return "BLOCK" in name.upper() or "TILE" in name.upper()


def inferred_axis(blocks: int, sizes: set[int], constants: dict[str, int]) -> str:
    """For a grid that is given as numbers: the one way, if there is just one, in which tiles of the sizes make this many."""
    tiles = [(-(-size // value), f"ceil_div({size}, {name})", name) for name, value in constants.items() for size in sorted(sizes)
             if value > 1 and (size > value or len(constants) == 1)]
    for factors in (1, 2):
        ways = [way for way in itertools.combinations(tiles, factors)
                if math.prod(count for count, _, _ in way) == blocks and len({name for _, _, name in way}) == factors]
        if ways:
            return " * ".join(text for _, text, _ in ways[0]) if len(ways) == 1 else str(blocks)
    return str(blocks)


def grid_texts(grid: list[int], given: object, arguments: dict[str, Any], constants: dict[str, int], kernel_text: str) -> list[str]:
    """`given` is what the script wrote in the brackets of its launch."""
    traced = traced_grid(given, arguments, constants) if callable(given) else []
    if [axis.value for axis in traced] + [1] * (3 - len(traced)) == grid and traced:
        return [axis.text for axis in traced]
    sizes = {value for name, value in arguments.items() if type(value) is int and "stride" not in name.lower()
             and (name not in constants or not (is_tile(name) or name.startswith("num_")))}
    while len(grid) > 1 and grid[-1] == 1:
        grid = grid[:-1]
    tiles = {name: value for name, value in constants.items() if is_tile(name)}
    return [inferred_axis(blocks, sizes, constants_scaling(axis, kernel_text, constants) or ({} if blocks in {1, *sizes} else tiles))
            for axis, blocks in enumerate(grid)]
