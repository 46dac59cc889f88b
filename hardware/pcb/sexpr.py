"""Builds and searches the nested lists of KiCad's files, which sexpdata reads and writes."""

import uuid
from typing import Any

from sexpdata import Symbol, dumps, loads

# A symbol that says what kind of node it is, then symbols, strings, numbers and further nodes.
Node = list[Any]


def parse(text: str) -> Node:
    root: Node = loads(text, nil=None, true=None)  # To KiCad, nil and t are ordinary words.
    return root


def dump(item: Node | str) -> str:
    """A string comes out in quotes."""
    return str(dumps(item))


def node(name: str, *items: object) -> Node:
    return [Symbol(name), *items]


def term(name: str, *items: object) -> str:
    return dump(node(name, *items))


def kind(item: Node) -> str:
    return str(item[0])


def children(parent: Node, name: str) -> list[Node]:
    return [item for item in parent if isinstance(item, list) and kind(item) == name]


def child(parent: Node, name: str) -> Node:
    return children(parent, name)[0]


def numbers(parent: Node, name: str) -> list[float]:
    return [float(word) for word in child(parent, name)[1:]]


def properties(parent: Node) -> dict[str, str]:
    return {item[1]: item[2] for item in children(parent, "property")}


def identity(*key: object) -> str:
    """A UUID that is the same at every run, so that remade files differ only where they must."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, repr(key)))


def identified(name: str, body: str) -> str:
    """An item of a schematic or a board, with the UUID that each must have."""
    return f'({name} {body} (uuid "{identity(name, body)}"))'
