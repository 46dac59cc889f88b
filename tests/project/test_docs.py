"""The manual's examples work, and its links lead somewhere."""

import re

import pytest

from host_sim.cli import main
from mastermind.game.modes import NAMES
from mastermind.ui.console.commands import COMMANDS
from tests import ROOT

PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("hardware/*.md")),
]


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


def test_the_follow_example(player):
    assert player.ask("draft RG", "follow")[-1] == blocks("programs.md", "text")[0].strip()


def test_every_console_command_is_in_the_manual_and_in_help(player):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    player.type("help")
    words = " ".join(player.read()[1:]).split()
    for name in set(COMMANDS) - set(NAMES):
        assert f"`{name}" in manual
    assert set(COMMANDS) <= set(words)
