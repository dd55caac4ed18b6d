"""Picks the statements of a file that one kernel needs, so that compiling it does not run the file's tests and benchmarks."""

from __future__ import annotations

import ast
from typing import Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_jit(decorator: ast.expr) -> bool:
    name = decorator.func if isinstance(decorator, ast.Call) else decorator
    return ast.unparse(name).split(".")[-1] == "jit"


def jit_functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and any(map(is_jit, node.decorator_list))]


def names_bound_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, SCOPES):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.split(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, (ast.Lambda, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from names_bound_by(child)


def names_read_by(statement: ast.stmt) -> set[str]:
    """A function's parameters and variables are its own, and hide the file's of the same names."""
    read = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    if not isinstance(statement, ast.FunctionDef):
        return read
    own = {node.arg for node in ast.walk(statement.args) if isinstance(node, ast.arg)}
    own.update(name for inner in statement.body for name in names_bound_by(inner))
    defaults = {node.id for default in statement.args.defaults for node in ast.walk(default) if isinstance(node, ast.Name)}
    return (read - own) | defaults


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test).startswith("__name__ ==")


def is_preparation(statement: ast.stmt) -> bool:
    """Whether later statements may depend on it without naming what it binds."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__" or statement.names[0].name == "*"
    return not isinstance(statement, SCOPES) and ast.unparse(statement).startswith(("sys.path", "os.environ"))


def statements_for(tree: ast.Module, kernel: str, other_names: set[str]) -> ast.Module | None:
    """None if the file has no such kernel. One that is defined inside a function is taken out of it."""
    functions = jit_functions(tree)
    for function in functions:
        # What wraps the compiled function, such as an autotuner, only chooses its constants.
        function.decorator_list = function.decorator_list[[is_jit(each) for each in function.decorator_list].index(True):]
    if all(function.name != kernel for function in functions):
        return None
    candidates = [statement for statement in tree.body if not is_main_guard(statement)]
    at_top = {name for statement in candidates for name in names_bound_by(statement)}
    candidates += [function for function in functions if function.name not in at_top]
    binders: dict[str, list[ast.stmt]] = {}
    for statement in candidates:
        for name in names_bound_by(statement):
            binders.setdefault(name, []).append(statement)
    chosen: set[ast.stmt] = set()
    wanted = [*filter(is_preparation, candidates), *(each for name in (kernel, *other_names) for each in binders.get(name, []))]
    while wanted:
        statement = wanted.pop()
        if statement not in chosen:
            chosen.add(statement)
            wanted += [each for name in names_read_by(statement) for each in binders.get(name, [])]
    return ast.Module([statement for statement in candidates if statement in chosen], [])
