"""Finds the laptop's modules that the page needs. They are sent as they were written."""

from __future__ import annotations

import ast
from pathlib import Path

import host_sim

_ROOT = Path(host_sim.__file__).parents[1]


def modules_under(*entries: str) -> dict[str, bytes]:
    """These modules, and all of host_sim that they import at their top level, by path."""
    files: dict[str, bytes] = {}
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        path = _path_of(module)
        if path and path not in files:
            files[path] = (_ROOT / path).read_bytes()
            waiting.append(module.rpartition(".")[0])
            for node in ast.parse(files[path]).body:
                if isinstance(node, ast.ImportFrom) and node.module:
                    waiting += [node.module, *(f"{node.module}.{n.name}" for n in node.names)]
    return dict(sorted(files.items()))


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    paths = (f"{stem}.py", f"{stem}/__init__.py") if module.startswith("host_sim") else ()
    # Not is_file(): where case is ignored, that would take the class Report for report.py.
    return next((path for path in paths if _ROOT / path in (_ROOT / path).parent.glob("*")), None)
