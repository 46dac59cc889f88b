"""Reads a PDF as a printer would: in millimetres, from the top left."""

import numpy as np
import pypdfium2

from host_sim.face import labels
from tests.face.reading import missing_words

POINTS_A_MM = 72 / 25.4
DOTS_A_MM = 10
A4, LETTER = (210, 297), (215.9, 279.4)


def pages(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def ink(page):
    """True where the page is dark, by row and then column."""
    return page.render(scale=DOTS_A_MM / POINTS_A_MM, grayscale=True).to_numpy().squeeze() < 200


def runs(line):
    """The start and length of each stretch of True."""
    edges = np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2)
    return [(start / DOTS_A_MM, (end - start) / DOTS_A_MM) for start, end in edges.tolist()]


def words(page):
    """Each piece of type, with the x and y of its middle."""
    text, height = page.get_textpage(), page.get_height()
    found = []
    for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=text):
        left, bottom, right, top = item.get_bounds()
        middle = (left + right) / 2 / POINTS_A_MM, (height - (bottom + top) / 2) / POINTS_A_MM
        found.append((item.extract().strip(), *middle))
    return found


def all_words(path):
    return [text for page in pages(path) for text, _, _ in words(page)]


def missing_labels(path):
    printed = all_words(path)
    return missing_words(printed) + [n for n in labels.CONTROLS.values() if n not in printed]


def assert_prints_at_true_size(page, clear=8):
    """It fits A4 and Letter with `clear` millimetres bare all round, and its ruler is 100 mm."""
    short, long = sorted(side / POINTS_A_MM for side in page.get_size())
    assert all(short <= paper[0] + 0.01 and long <= paper[1] for paper in (A4, LETTER))
    dark, edge = ink(page), int(clear * DOTS_A_MM)
    assert np.count_nonzero(dark[edge:-edge, edge:-edge]) == np.count_nonzero(dark)
    foot = dark[-12 * DOTS_A_MM :]
    longest = max(length for line in foot for _, length in runs(line))
    assert abs(longest - 100) < 0.6
