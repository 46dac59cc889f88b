"""Reads the face's lettering, wherever it is printed."""

from host_sim.face import labels
from mastermind.game import choices

_LAST_NUMBERS = {choices.GAMES: 8, choices.RULES: 6, choices.OPTIONS: 8}


def add_entries(monkeypatch, *entries):
    """Each is a page, a number and a name. They take the place of any that a maker has added."""
    released = [entry for entry in choices.MENU if entry[1] <= _LAST_NUMBERS[entry[0]]]
    monkeypatch.setattr(choices, "MENU", (*released, *((*entry, 0, 0) for entry in entries)))


def missing_words(texts):
    """Spaces are ignored, so that words which are broken over two lines still match."""
    wanted = [
        labels.SECRET,
        *labels.CODES_LEFT,
        *(f"{number}{labels.label(name)}" for _, number, name, _, _ in choices.MENU),
        *(
            section.heading + "".join(key + words for key, words in section.lines)
            for section in (*labels.GUIDE, *labels.menu(), labels.READY_MADE, labels.MENU_HELP)
        ),
    ]
    printed = "".join("".join(texts).split())
    return [words for words in wanted if "".join(words.split()) not in printed]


def overlap(one, other):
    side_by_side = one.left + one.width < other.left or other.left + other.width < one.left
    return not side_by_side and abs(one.y - other.y) < min(one.size, other.size)


def unframed(lettering):
    """The texts that do not have a frame's lines above and below the whole of them."""

    def is_framed(text):
        right = text.left + text.width
        ys = [y for start, y, end, _ in lettering.rules if start < text.left and right < end]
        return ys and min(ys) < text.y < max(ys)

    return [text for text in lettering.texts if not is_framed(text)]
