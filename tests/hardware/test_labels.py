"""`python -m hardware.labels` makes strips for any panel."""

from itertools import combinations

import pytest

from hardware import labels as command
from hardware.drawings import strips
from host_sim.face.panel import Panel
from mastermind.config.reader import parse_layout
from tests.face.reading import overlap
from tests.hardware import paper

each_panel = pytest.mark.parametrize(
    ("layout", "pitch", "row_pitch"),
    [
        ("8x8", 10, 10),
        ("5x4", 3, 3),
        ("5x4", 3, 100),
        ("16x10", 4, 4),
        ("32x8", 10, 10),
        ("11x12", 16.67, 16.67),
        ("11x12", 6.94, 14),
        ("9x12", 33.33, 33.33),
        ("32x32", 100, 100),
        ("13x32", 100, 3),
    ],
)


@pytest.fixture
def make(tmp_path):
    def run(layout, pitch, *more):
        out = tmp_path / "labels.pdf"
        command.main(["--layout", layout, "--pitch", str(pitch), *map(str, more), str(out)])
        return out

    return run


@each_panel
def test_every_label_is_printed_at_true_size(make, layout, pitch, row_pitch):
    out = make(layout, pitch, "--row-pitch", row_pitch)
    assert paper.missing_labels(out) == []
    pages = paper.pages(out)
    for page in {*pages[:2], *pages[-2:]}:
        paper.assert_prints_at_true_size(page)


@each_panel
def test_the_words_are_large_and_stay_on_their_strips_and_clear_of_each_other(
    layout, pitch, row_pitch
):
    for strip in strips.for_panel(Panel(parse_layout(layout), pitch, row_pitch)):
        for text in strip.lettering.texts:
            assert text.height >= 3, text
            assert 0 <= text.left <= strip.width - text.width, text
            assert text.size / 2 <= text.y <= strip.height - text.size / 2, text
        assert not [pair for pair in combinations(strip.lettering.texts, 2) if overlap(*pair)]


@pytest.mark.parametrize(("options", "step"), [((), 12.5), (("--row-pitch", 20), 20)])
def test_the_rows_are_as_far_apart_as_the_lights(make, options, step):
    words = paper.words(paper.pages(make("8x8", 12.5, *options))[0])
    first, sixth = (next(y for text, _, y in words if text == row) for row in "16")
    assert sixth - first == pytest.approx(5 * step, abs=0.1)


@pytest.mark.parametrize(("pitch", "numbers"), [(10, "1 2 3 4 5 6"), (3, "1 3 5")])
def test_close_rows_get_fewer_numbers_and_not_smaller_ones(pitch, numbers):
    left = strips.for_panel(Panel(parse_layout("8x8"), pitch, pitch))[0]
    assert [text.words for text in left.lettering.texts] == numbers.split()


@pytest.mark.parametrize(
    ("layout", "pitch", "advice"),
    [
        ("8by8", "10", "WIDTHxHEIGHT"),
        ("40x8", "10", "5x4 to 32x32"),
        *(("8x8", pitch, "3 to 100") for pitch in ("0", "101", "10mm", "nan")),
    ],
)
def test_a_mistake_says_what_is_allowed(make, capsys, layout, pitch, advice):
    with pytest.raises(SystemExit):
        make(layout, pitch)
    assert advice in capsys.readouterr().err


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"Cannot write .*labels\.pdf"):
        command.main(["--layout", "8x8", "--pitch", "10", str(tmp_path / "no" / "labels.pdf")])
