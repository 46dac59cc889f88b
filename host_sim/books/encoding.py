"""Writing a strategy in the format that `mastermind.engine.book` reads and describes."""

from host_sim.books.tree import Node
from mastermind.engine.book import MAGIC, node_check

_NODE_BYTES = 4  # two counts and the check
_REPLY_BYTES = 3  # an answer and a guess
_OFFSET_BYTES = 2


def encode(name: str, root: Node) -> bytes:
    # The opening is stored like any other guess, as the reply to an answer of nothing.
    start = Node(0, {(0, 0): root}, root.total, root.worst)
    offsets = {}
    end = len(MAGIC)
    for node in start.walk():
        if replies := node.children.values():
            offsets[node] = end
            end += _NODE_BYTES + _REPLY_BYTES * len(replies)
            end += _OFFSET_BYTES * sum(bool(reply.children) for reply in replies)

    book = bytearray(MAGIC)
    for node, offset in offsets.items():
        body = _node_bytes(node, offsets)
        book += body + node_check(name, offset, body).to_bytes(2, "little")
    return bytes(book)


def _node_bytes(node: Node, offsets: dict[Node, int]) -> bytes:
    replies = sorted(node.children.items(), key=lambda reply: reply[1] not in offsets)
    onward = [offsets[child] for _, child in replies if child in offsets]
    body = bytes([len(replies), len(onward)])
    for (black, white), child in replies:
        body += bytes([black * 16 + white]) + child.guess.to_bytes(2, "little")
    return body + b"".join(offset.to_bytes(_OFFSET_BYTES, "little") for offset in onward)
