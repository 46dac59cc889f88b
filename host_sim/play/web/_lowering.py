"""Rewrites the laptop's Python in the dialect of MicroPython, so that the face is written once.

The firmware never passes through here: the page runs it byte for byte.
"""

from __future__ import annotations

import ast
from pathlib import Path

import host_sim

_ROOT = Path(host_sim.__file__).parents[1]
_IN_BROWSER = "host_sim.play.web.in_browser"
_STAND_INS = ("contextlib", "dataclasses", "enum", "functools")
_MISSING_METHODS = ("isprintable", "removeprefix", "title")  # Of str. See in_browser/strings.py.
_GENERIC_TYPES = ("Callable", "dict", "list", "tuple")
_PRELUDE = f"""
from collections import OrderedDict as _OrderedDict
from {_IN_BROWSER} import strings as _strings
"""


def lowered_modules(entry: str) -> dict[str, bytes]:
    """A module and all of host_sim that it still imports once lowered, by their paths."""
    files: dict[str, bytes] = {}
    waiting = [entry]
    while waiting:
        module = waiting.pop()
        path = _path_of(module)
        if path and path not in files:
            tree = lower(ast.parse((_ROOT / path).read_bytes()))
            files[path] = ast.unparse(tree).encode()
            waiting += [module.rpartition(".")[0], *_imported_by(tree)]
    return dict(sorted(files.items()))


def lower(tree: ast.Module) -> ast.Module:
    _Lowering().visit(tree)
    tree.body[:0] = ast.parse(_PRELUDE).body
    # An import that only annotations used would bring in the simulator, or `typing`.
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
            if not node.names:
                tree.body.remove(node)
            elif node.module in _STAND_INS:
                node.module = f"{_IN_BROWSER}.stand_ins.{node.module}"
    return ast.fix_missing_locations(tree)


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    paths = (f"{stem}.py", f"{stem}/__init__.py") if module.startswith("host_sim") else ()
    # Not is_file(): where case is ignored, that would take the class Report for report.py.
    return next((path for path in paths if _ROOT / path in (_ROOT / path).parent.glob("*")), None)


def _imported_by(tree: ast.Module) -> list[str]:
    return [
        module
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module
        for module in (node.module, *(f"{node.module}.{name.name}" for name in node.names))
    ]


def _call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.parse(function, mode="eval").body, list(arguments), [])


class _Lowering(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.value:
            case ast.Subscript(value=ast.Name(id=name)) if name in _GENERIC_TYPES:
                return ast.Pass()  # A type alias.
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """MicroPython forgets annotations, so a dataclass is told the names of its fields."""
        if any(ast.unparse(each).startswith("dataclass") for each in node.decorator_list):
            fields = [ast.unparse(n.target) for n in node.body if isinstance(n, ast.AnnAssign)]
            node.body += ast.parse(f"_fields = {fields}").body
        return self.generic_visit(node)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        """MicroPython's own dicts have no order, and the laptop's code relies on it."""
        self.generic_visit(node)
        pairs: list[ast.expr] = [
            ast.Tuple([key, value])
            if key
            else ast.Starred(ast.Call(ast.Attribute(value, "items"), [], []))
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return _call("_OrderedDict", _joined(pairs))

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        self.generic_visit(node)
        return _call(
            "_OrderedDict", ast.ListComp(ast.Tuple([node.key, node.value]), node.generators)
        )

    def visit_List(self, node: ast.List) -> ast.AST:
        self.generic_visit(node)
        return _joined(node.elts) if _unpacks(node) else node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        self.generic_visit(node)
        return _call("tuple", _joined(node.elts)) if _unpacks(node) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Name(id="zip"):
                node.keywords = []  # It has no `strict`.
            case ast.Attribute(value=text, attr=method) if method in _MISSING_METHODS:
                return _call(f"_strings.{method}", text, *node.args)
            case ast.Attribute(attr="encode" | "decode"):
                node.keywords = []  # They have no `errors`.
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython cannot read an f-string that has quotes or another f-string inside it."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                template += "{" + conversion + (":{}" if part.format_spec else "") + "}"
                values += [self.visit(each) for each in (part.value, part.format_spec) if each]
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return _call(f"{template!r}.format", *values)


def _unpacks(node: ast.List | ast.Tuple) -> bool:
    return isinstance(node.ctx, ast.Load) and any(isinstance(n, ast.Starred) for n in node.elts)


def _joined(items: list[ast.expr]) -> ast.expr:
    """`[a, *b]` as `[a] + list(b)`."""
    for at, item in enumerate(items):
        if isinstance(item, ast.Starred):
            head = ast.BinOp(ast.List(items[:at]), ast.Add(), _call("list", item.value))
            return ast.BinOp(head, ast.Add(), _joined(items[at + 1 :]))
    return ast.List(items)
