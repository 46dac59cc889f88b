"""The manual's examples work, and its links lead somewhere."""

import re

import pytest

from host_sim.cli import main
from tests import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hardware/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", ["engine.md", "simulator.md"])
def test_python_examples_pass_their_own_assertions(page):
    examples = blocks(page, "python")
    assert examples
    for example in examples:
        exec(example, {})


def test_the_solvers_example(capsys):
    command, *said = blocks("solve.md", "text")[0].splitlines()
    assert main(command.split()[2:]) == 0
    assert capsys.readouterr().out.splitlines() == said


def test_the_console_example(player):
    lines = blocks("console.md", "text")[0].splitlines()
    assert player.ask(*[line[2:] for line in lines[::2]]) == lines[1::2]


def test_the_scoring_examples(player):
    text = (ROOT / "docs/playing.md").read_text("utf-8")
    rows = re.findall(r"\| (\w{4}) \| (\w{4}) \| `(\S+)` \| `(\S+)` \|", text)
    assert len(rows) == 5
    for secret, guess, plain, positional in rows:
        line = f"score {secret} {guess}"
        replies = player.ask("rules 4x6", line, "rules 4x6 positional", line)
        assert replies[1::2] == [f"score {plain}", f"score {positional}"]


@pytest.fixture
def with_example_mode(player):
    source = blocks("contributing.md", "python")[0]
    entry, in_menu = blocks("contributing.md", "text")[-2:]
    path = "mastermind/game/modes/__init__.py"
    player.drive[path] = player.drive[path].replace(b",\n)", b",\n" + entry.encode() + b")")
    player.drive["mastermind/game/modes/sudden.py"] = source.encode()
    player.patch("game/choices.py", f"MENU += ({in_menu})")
    return player


def test_the_example_mode_hides_its_secret_saves_resumes_and_is_counted(with_example_mode):
    player = with_example_mode
    player.type("sudden RRGG")
    assert player.read()[0] == "> sudden ****"
    player.ask("RBBB")
    player.power_cycle()
    assert player.ask("WWWW") == ["answer -", "lost RRGG"]
    assert player.statistics()[0] == " sudden 4x6: 0 of 1 solved"


def test_the_example_mode_starts_from_the_menu_and_resumes_before_its_first_row(with_example_mode):
    player = with_example_mode
    assert player.push("menu" + " hint" * 8 + " enter") == ["ready"]
    player.power_cycle()
    assert "Sudden death" in player.start_up[0]


def test_the_example_mode_moves_neither_give_up_nor_undo(with_example_mode):
    player = with_example_mode
    player.ask("sudden RGBY", "RRRR", "RGRR")
    assert player.push("menu 8") == ["undone"]
    assert player.push("menu 7 enter!") == ["lost RGBY"]
