"""Compiles one Triton kernel of a file with no GPU. It reads Heddle's order as JSON, and writes its reply as JSON."""

from __future__ import annotations

import ast
import json
import linecache
import os
import re
import sys
import traceback
import types
from typing import Any

from heddle_triton import definitions, imports

Reply = dict[str, object]


class OrderError(Exception):
    """The experiment does not fit the file."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def empty_module(path: str, folders: list[str]) -> types.ModuleType:
    """One in which the file's imports work as they do when it is run, or imported as a part of its package."""
    root = os.path.dirname(path)
    packages: list[str] = []
    while os.path.isfile(os.path.join(root, "__init__.py")) and os.path.dirname(root) != root:
        root, package = os.path.split(root)
        packages.insert(0, package)
    sys.path[1:1] = [os.path.dirname(path), root, *folders]
    module = types.ModuleType(".".join([*packages, "heddle_edited_" + os.path.splitext(os.path.basename(path))[0]]))
    module.__file__, module.__package__ = path, ".".join(packages)
    sys.modules[module.__name__] = module
    return module


def load_kernel(order: dict[str, Any], constants: dict[str, str]) -> tuple[Any, dict[str, Any]]:
    from heddle_triton.signatures import names_in

    path, text = order["path"], order["text"].replace("\r\n", "\n").replace("\r", "\n")
    # Triton reads a kernel's text through this cache, so it sees edits that are not saved.
    linecache.cache[path] = (len(text), None, (text + "\n").splitlines(True), path)
    tree = ast.parse(text, path)
    statements = definitions.statements_for(tree, order["kernel"], names_in(" ".join(constants.values())))
    if statements is None:
        known = ", ".join(function.name for function in definitions.jit_functions(tree)) or "none"
        raise OrderError(f"there is no kernel {order['kernel']} with @triton.jit; the file has {known}")
    scope = vars(empty_module(path, order["folders"]))
    exec(compile(statements, path, "exec", dont_inherit=True), scope)
    return scope[order["kernel"]], scope


def compile_kernel(order: dict[str, Any]) -> Reply:
    import triton
    from heddle_triton import captures, driver, signatures

    constants = dict((define.split("=", 1) + ["1"])[:2] for define in order["defines"])
    function, scope = load_kernel(order, constants)
    line = line_of_definition(function.fn)
    target = triton.runtime.driver.active.get_current_target()
    backend = triton.compiler.make_backend(target)
    wanted = signatures.Specialisation(backend, scope, target.backend == "hip" and triton.knobs.amd.use_buffer_ops)
    kinds = dict(order["types"])
    for parameter in function.params:
        name = parameter.name
        if name in constants and (parameter.is_constexpr or name not in kinds):
            wanted.add_constant(name, constants[name])
        elif parameter.is_constexpr and parameter.has_default:
            wanted.add_constant(name, signatures.constant_text(parameter.default))
        elif parameter.is_constexpr:
            raise OrderError(f"the constant {name} has no value; give it a default here, or define it as {name}=VALUE", line)
        elif name in kinds or parameter.annotation_type:
            wanted.add_argument(name, kinds.get(name) or parameter.annotation_type)
        else:
            raise OrderError(f"the type of {name} is unknown; annotate it, add it to the experiment's types, or run the script again", line)
    known = vars(backend.parse_options({}))
    # What is no option of this back end is a constant, an option of the other vendor's, or a constant that an edit has removed.
    chosen = {name: signatures.constant_of(constants[key], scope)
              for name in known for key in (name, captures.OPTION_PREFIX + name) if key in constants}
    kernel = triton.compile(triton.compiler.ASTSource(function, wanted.signature, wanted.constants, wanted.attributes), target, chosen)
    tools = {tool: driver.nvidia_tool(tool) if target.backend == "cuda" else "" for tool in ("ptxas", "nvdisasm")}
    return {"folder": driver.folder_of(kernel), "imports": own_imports(order["path"]), **tools}


def line_of_definition(function: Any) -> int:
    path, line = function.__code__.co_filename, int(function.__code__.co_firstlineno)
    while (text := linecache.getline(path, line)) and not text.lstrip().startswith("def "):
        line += 1
    return line


def is_own(path: str) -> bool:
    """Whether the user wrote this file, as opposed to having installed it."""
    return path.endswith(".py") and not path.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep, os.path.dirname(__file__))) \
        and "-packages" + os.sep not in path and os.path.isfile(path)


def own_imports(path: str) -> list[str]:
    files = {vars(module).get("__file__") or "" for module in list(sys.modules.values()) if isinstance(module, types.ModuleType)}
    return sorted(os.path.abspath(file) for file in files if os.path.isabs(file) and is_own(file) and file != path)


def place_in_kernel(error: Any) -> tuple[str, int, int] | None:
    """Triton's errors count lines from the `def`, and have the function's text in place of its file."""
    import gc

    from triton.runtime import JITFunction

    if getattr(error, "src", None) is None or not hasattr(getattr(error, "node", None), "lineno"):
        return None
    for function in gc.get_objects():
        if type(function) is JITFunction and function.src == error.src:
            path, first = function.fn.__code__.co_filename, line_of_definition(function.fn)
            head = linecache.getline(path, first)
            return path, first + error.node.lineno - 1, len(head) - len(head.lstrip()) + error.node.col_offset + 1
    return None


def describe_error(error: BaseException, path: str) -> Reply:
    """Its place is the innermost one in the user's own code, and its message is that of its first cause."""
    places = [(frame.filename, frame.lineno or 0, 0) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or path, error.lineno or 0, error.offset or 0))
    if isinstance(error, OrderError):
        places.append((path, error.line, 0))
    message = ""
    cause: BaseException | None = error
    while cause is not None:
        places += filter(None, [place_in_kernel(cause)])
        own_words = getattr(cause, "error_message", str(cause.msg if isinstance(cause, SyntaxError) else cause))
        message = own_words or message or type(cause).__name__
        cause = cause.__cause__
    # Triton gives some causes as Python's own text for an exception.
    message = re.sub(r"^\w+Error\((['\"])(.*)\1\)$", r"\2", message.strip())[-4000:]
    file, line, column = [(path, 0, 0), *(place for place in places if place[0] == path or is_own(place[0]))][-1]
    source_line = [0, *(place[1] for place in places if place[0] == path)][-1]
    return {"file": file, "line": line, "column": column, "source_line": source_line, "message": message}


def reply_to(order: dict[str, Any]) -> Reply:
    imports.stand_in_for_gpu(order["setup"])
    try:
        __import__("triton.compiler")
    except ImportError as error:
        return {"missing": str(error)}
    try:
        return compile_kernel(order)
    except (Exception, SystemExit) as error:
        return {"error": describe_error(error, order["path"])}


def main() -> None:
    # What the file or the compiler prints must not end up in the reply.
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)
        json.dump(reply_to(json.loads(sys.stdin.buffer.read())), replies)


if __name__ == "__main__":
    main()
