"""Describes a launch so that its experiment can compile the kernel again, with these constants or with others."""

from __future__ import annotations

import os
import threading
from typing import Any

from triton.compiler import make_backend
from triton.runtime import Autotuner, JITFunction

from .grids import grid_texts
from .signatures import constant_text, type_text

# An option has this in front of its name if the kernel has a parameter of that name with another value.
OPTION_PREFIX = "option_"


class CallInHand(threading.local):
    """What the script gave to the launch, beyond what reaches the driver."""

    grid: object = None
    keywords: dict[str, Any] = {}
    configurations: list[Any] = []


call_in_hand = CallInHand()


def options_of(metadata: Any) -> dict[str, Any]:
    """num_warps, num_stages, and any other option of the compiler that is not at its default."""
    defaults = vars(make_backend(metadata.target).parse_options({}))
    # The metadata also counts the warps that warp specialisation adds.
    options = {"num_warps": call_in_hand.keywords.get("num_warps", metadata.num_warps), "num_stages": metadata.num_stages}
    for name, default in defaults.items():
        value = getattr(metadata, name, default)
        if name not in options and isinstance(value, (int, str)) and value != default:
            options[name] = value
    return options


def tuned_values(names: dict[str, str]) -> list[tuple[str, list[str]]]:
    """`names` leads from the autotuner's name for a number to the experiment's."""
    settings = [configuration.all_kwargs() for configuration in call_in_hand.configurations]
    tuned = [(own, sorted({each[name] for each in settings if type(each.get(name)) is int})) for name, own in names.items()]
    return [(name, [str(value) for value in values]) for name, values in tuned if len(values) > 1]


def describe(source: Any, metadata: Any, folder: str, grid: list[int], values: tuple[Any, ...]) -> dict[str, object]:
    function = source.fn
    types = []
    constants: dict[str, Any] = {}
    for place, (parameter, kind) in enumerate(zip(function.params, source.signature.values())):
        if parameter.is_constexpr:
            constants[parameter.name] = getattr(values[place], "value", values[place])
        else:
            types.append((parameter.name, type_text(source, kind, (place,))))
    numbers = {name: value for name, value in constants.items() if type(value) is int}
    names = {name: name for name in numbers}
    for name, value in options_of(metadata).items():
        own = OPTION_PREFIX + name if name in source.signature and constants.get(name) != value else name
        constants[own] = value
        if type(value) is int:
            names.setdefault(name, own)
    return {"kernel": function.fn.__name__, "source": os.path.abspath(function.fn.__code__.co_filename), "folder": folder,
            "types": types, "constants": [(name, constant_text(value)) for name, value in constants.items()],
            "grid": grid_texts(grid, call_in_hand.grid, dict(zip(source.signature, values)), numbers, function.src),
            "tuned": tuned_values(names)}


def install() -> None:
    launch, tune = JITFunction.run, Autotuner.run

    def launch_in_hand(function: Any, *arguments: object, **keywords: Any) -> Any:
        call_in_hand.grid, call_in_hand.keywords = keywords.get("grid"), keywords
        try:
            return launch(function, *arguments, **keywords)
        finally:
            call_in_hand.grid, call_in_hand.keywords = None, {}

    def tune_in_hand(tuner: Any, *arguments: object, **keywords: object) -> Any:
        call_in_hand.configurations = tuner.configs
        try:
            return tune(tuner, *arguments, **keywords)
        finally:
            call_in_hand.configurations = []

    JITFunction.run = launch_in_hand
    Autotuner.run = tune_in_hand
