"""Blanks the lines of a firmware module that only a laptop needs, before it is compiled.

On a Pico every import costs time, and every name heap. Nothing else is changed, and each line
keeps its number, so a traceback points into the real source.
"""

from __future__ import annotations

import ast


def slim(source: bytes) -> bytes:
    lines = source.splitlines()
    for statement in ast.parse(source).body:
        if _is_for_types(statement):
            first, last = statement.lineno - 1, statement.end_lineno or statement.lineno
            lines[first:last] = [b""] * (last - first)
    return b"\n".join(lines) + b"\n"


def _is_for_types(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom(module="__future__" | "mastermind.typenames"):
            return True
    return False
