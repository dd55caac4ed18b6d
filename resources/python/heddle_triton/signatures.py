"""The text in which an experiment keeps a kernel's types and constants, and the way back from it.

A type is Triton's own, such as `*fp16` or `i32`, with `:16` behind it if the argument is a multiple of 16. An argument that
Triton has compiled in, such as a stride of 1, has its value in place of a type. Values are Python's literals, tuples and names.
"""

from __future__ import annotations

import ast
import math
import re
from typing import Any

import triton.language as tl

ArgumentPath = tuple[int, ...]
MULTIPLE_MARK = ":16"
TYPE = re.compile(r"\*\w+|[iu]\d+|b?fp?\d+|tensordesc<.*>")


def constant_text(value: Any) -> str:
    if isinstance(value, tl.constexpr):
        return constant_text(value.value)
    if isinstance(value, tl.dtype):
        return f"tl.{value.codegen_name()}"
    if isinstance(value, tuple):
        return "(" + "".join(constant_text(part) + ", " for part in value).rstrip() + ")"
    return str(value.__name__) if callable(value) and hasattr(value, "__name__") else repr(value)


def type_text(source: Any, kind: Any, path: ArgumentPath) -> str:
    if isinstance(kind, tuple):
        return "(" + "".join(repr(type_text(source, part, (*path, place))) + ", " for place, part in enumerate(kind)).rstrip() + ")"
    if kind == "constexpr":
        return constant_text(source.constants[path])
    is_multiple = any(attribute[0] == "tt.divisibility" for attribute in source.attrs.get(path, []))
    return str(kind) + (MULTIPLE_MARK if is_multiple else "")


def names_in(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*", text))


def constant_of(text: str, scope: dict[str, Any]) -> Any:
    """An experiment may come from anyone, so this calls nothing."""

    def value_of(node: ast.expr) -> Any:
        if isinstance(node, ast.Name):
            return {"inf": math.inf, "nan": math.nan, **scope, "tl": tl}[node.id]
        if isinstance(node, ast.Attribute) and not node.attr.startswith("__"):
            return getattr(value_of(node.value), node.attr)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return -value_of(node.operand)
        return tuple(value_of(part) for part in node.elts) if isinstance(node, ast.Tuple) else ast.literal_eval(node)

    try:
        return value_of(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, KeyError, AttributeError, TypeError):
        raise ValueError(f"{text} is no number, text in quotes, tuple, or name that the file defines") from None


class Specialisation:
    """What Triton's ASTSource takes."""

    def __init__(self, backend: Any, scope: dict[str, Any], has_small_tensors: bool) -> None:
        self.signature: dict[str, Any] = {}
        self.constants: dict[ArgumentPath, Any] = {}
        self.attributes: dict[ArgumentPath, Any] = {}
        self._backend = backend
        self._scope = scope
        self._has_small_tensors = has_small_tensors

    def add_constant(self, name: str, text: str) -> None:
        self.constants[(len(self.signature),)] = constant_of(text, self._scope)
        self.signature[name] = "constexpr"

    def add_argument(self, name: str, text: str) -> None:
        self.signature[name] = self._kind_of(text, (len(self.signature),))

    def _kind_of(self, text: str, path: ArgumentPath) -> Any:
        kind = text.removesuffix(MULTIPLE_MARK)
        if TYPE.fullmatch(kind):
            is_small = self._has_small_tensors and kind.startswith("*")
            self.attributes[path] = self._backend.parse_attr(("D" if kind != text else "") + ("S" if is_small else ""))
            return kind
        value = constant_of(text, self._scope)
        if isinstance(value, tuple):
            return tuple(self._kind_of(str(part), (*path, place)) for place, part in enumerate(value))
        self.constants[path] = value
        return "constexpr"
