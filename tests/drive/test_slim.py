"""What ships is what was written, less the lines that only mypy needs."""

import ast

from host_sim.drive.contents import firmware_files
from host_sim.drive.slim import slim


def test_only_imports_for_annotations_go_and_every_line_keeps_its_place():
    source = (
        "from __future__ import annotations\n"
        "from mastermind.typenames import (\n    Move,\n)\n"
        "_MS = 5  # Why.\n"
    )
    assert slim(source.encode()).decode() == "\n\n\n\n_MS = 5  # Why.\n"


def test_a_constant_may_stand_below_its_use():
    names = {}
    exec(slim(b"def pause():\n    return _MS\n_MS = 5\n"), names)
    assert names["pause"]() == 5


def test_the_names_that_go_are_used_in_annotations_alone():
    for path, source in firmware_files().items():
        if not (path.startswith("mastermind/") and path.endswith(".py")):
            continue
        tree = ast.parse(slim(source))
        for node in ast.walk(tree):
            for field in ("annotation", "returns"):
                if hasattr(node, field):
                    setattr(node, field, None)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        gone = {
            alias.name
            for node in ast.parse(source).body
            if isinstance(node, ast.ImportFrom) and node.module == "mastermind.typenames"
            for alias in node.names
        }
        assert used & gone <= {"const"}, path  # The compiler itself takes that one out.
