"""Python imports this at its start when `heddle exec` runs it, because this folder is then first on PYTHONPATH."""

import importlib.machinery
import importlib.util
import json
import os
import sys


def run_hidden_sitecustomize() -> None:
    """The user's Python may have a module of this name too."""
    others = [folder for folder in sys.path if os.path.abspath(folder) != os.path.dirname(os.path.abspath(__file__))]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


run_hidden_sitecustomize()
# Triton needs Python 3.9, and a program may also start an older one.
if "HEDDLE_TRITON" in os.environ and sys.version_info >= (3, 9):
    from heddle_triton import imports

    imports.stand_in_for_gpu(json.loads(os.environ["HEDDLE_TRITON"]))
