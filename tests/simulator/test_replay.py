"""The script language, its faults, and the pictures that `mastermind replay` writes."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.replay.player import Player
from host_sim.replay.script import Step, header_lines, parse_script
from host_sim.simulator.start import Start
from tests import ROOT

DOCS = ROOT / "docs"
SCRIPT = """seed 3
setting MASTERMIND_LAYOUT = "16x10"
type break RGBY
# A comment
bounce 3ms
press 1 2 4 3 enter  # Another
hold 5
wait 1.5s
power off
power on
type show
"""


@pytest.fixture
def replay(tmp_path, capsys):
    """Runs a script, and gives the lines printed without their indent."""

    def run(script, *options):
        path = tmp_path / "script.txt"
        path.write_bytes(script.encode() if isinstance(script, str) else script)
        assert main(["replay", str(path), *map(str, options)]) == 0
        return [line.strip() for line in capsys.readouterr().out.splitlines()]

    return run


def played(script):
    parsed = parse_script(script.encode())
    board = parsed.start.board()
    player = Player(board)
    player.begin()
    for step in parsed.steps:
        player.do(step)
    return board


def code_in_row(board, row):
    return re.sub("[^A-Z]", "", board.picture()[row][:4]).rstrip("V")


def test_prints_the_console_and_then_the_board(replay):
    lines = replay(SCRIPT)
    assert "answer BBww" in lines
    assert "row RGYB BBww" in lines
    assert lines[-10].startswith(".RGYB")
    assert len(lines[-10]) == 16
    assert re.fullmatch(r"\d+ mA", lines[-1])


@pytest.mark.parametrize(
    "saved",
    [
        SCRIPT.replace("\n", "\r\n").encode(),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + SCRIPT).encode("utf-16-be"),
        SCRIPT.upper().encode(),
        SCRIPT.replace("\n", " \t\n\n   ").replace("press ", "press\t ").encode(),
        SCRIPT.replace("1 2 4 3", "1, 2,4\xa03").replace("1.5s", "1500").rstrip().encode(),
        SCRIPT.replace(" ", "\xa0").encode(),
        SCRIPT.replace("A comment", "Café").encode("cp1252"),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "big-end", "upper", "spaces", "commas", "nbsp", "cp1252"],
)
def test_a_script_reads_the_same_however_it_was_saved(replay, saved):
    assert replay(saved) == replay(SCRIPT)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump 1", "not a command"),
        ("power", "not a command"),
        ("press", "not a button"),
        ("press 1+red", "'red' is not a button"),
        ("press 9", "no button 9"),
        ("wait", "needs a time"),
        ("wait -5", "needs a time"),
        ("wait 1.5", "needs a time"),
        ("wait 99999min", "a day at most"),
        ("cut -1", "whole number"),
        ("seed 1", "before the first action"),
        ("nvm 4d4", "hex"),
        (r"type C:\games", "backslash"),
    ],
)
def test_a_bad_line_is_named_before_anything_runs(tmp_path, capsys, line, cause):
    script, nvm = tmp_path / "bad.txt", tmp_path / "board.nvm"
    script.write_text(f"type help\n\n{line}\n")
    assert main(["replay", str(script), "--nvm", str(nvm)]) == 2
    out, err = capsys.readouterr()
    assert "line 3: " in err
    assert cause in err
    assert not out
    assert not nvm.exists()


WORDS = "press hold down up wait type send setting nvm seed cut wrap power on 1 10 + # \\ ff 1.5 s"
script_like = st.lists(st.sampled_from([*WORDS.split(), " ", " ", "\n"]) | st.text(max_size=2))


@given(st.binary() | script_like.map(lambda words: "".join(words).encode()))
def test_any_file_is_read_or_has_a_line_named(data):
    try:
        outcome = list(parse_script(data).steps)
    except UserError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert re.match(r"line \d+: ", outcome)
    else:
        assert list(parse_script("\n".join(map(str, outcome)).encode()).steps) == outcome


@given(st.binary(), st.binary(max_size=200), st.integers())
def test_any_bytes_and_any_start_survive_being_written(typed, nvm, seed):
    start, step = Start(b"A = '\\\xff' # b \n\n c\n", nvm + b"\0", seed), Step("send", data=typed)
    script = parse_script("\n".join([*header_lines(start), str(step)]).encode())
    assert (script.start, list(script.steps)) == (start, [step])


def test_bounce_chatters_the_contact_and_each_press_counts_once():
    assert played("bounce 5\ndown 1").pico.now_ms == played("down 1").pico.now_ms + 5
    assert code_in_row(played("bounce 5\npress 1 2 2"), 1) == "RGG"


def test_stuck_and_simultaneous_buttons():
    board = played("down hint\npress 2+3")
    assert board.pico.pins.grounded == {"GP18"}
    assert sorted(code_in_row(played("press 2+3"), 1)) == ["B", "G"]


def test_a_button_can_be_down_at_power_on(replay):
    assert any("test" in line.lower() for line in replay("down menu\npower on\nwait 200"))


def test_a_cut_stops_the_write_after_that_many_bytes(replay):
    game = "type break RGBY\ntype RRRR\n"
    before, cut = played(game).pico, played(game + "cut 2\ntype GGGG").pico
    assert not cut.running
    assert cut.nvm.written == before.nvm.written + 2
    rows = [x for x in replay(game + "cut 2\ntype GGGG\npower on\ntype show") if x[:4] == "row "]
    assert rows == ["row RRRR B"]


@pytest.mark.parametrize("fault", ["power off", "ctrl-c"])
def test_the_lights_go_out_until_power_on(fault):
    assert not any(played(f"{fault}\npress 1\ntype help").pico.wire)
    assert any(played(f"{fault}\npower on").pico.wire)


def test_the_clock_wraps_when_asked():
    assert played("wrap 300\nwait 400").pico.ticks_ms in range(100, 200)


def test_with_no_usb_host_replies_are_lost_and_reconnecting_greets(replay):
    lines = replay("usb off\npress 1 1 1 1 enter\nusb on")
    assert [line.split()[0] for line in lines if line.startswith(("ready", "answer"))] == 2 * [
        "ready"
    ]


def test_a_stalled_reader_gets_its_replies_late(replay):
    stalled = "reader off\n" + "type left\n" * 60
    assert "left 1296" not in replay(stalled)
    assert replay(stalled + "reader on").count("left 1296") == 60


def test_show_prints_the_board_on_the_way(replay):
    assert sum(line.endswith(" mA") for line in replay("show\npress 1\nshow")) == 3


def test_options_take_the_place_of_the_scripts_own_start(replay):
    lose = "type rules 4x6 rows=1\ntype RRRR"
    assert replay(f"seed 1\n{lose}", "--seed", 2) == replay(f"seed 2\n{lose}")
    assert replay(f"seed 1\n{lose}") != replay(f"seed 2\n{lose}")


def test_a_png_shows_the_last_frame(replay, tmp_path):
    def reds(script):
        assert replay(script, "--out", tmp_path / "board.png") == []
        with Image.open(tmp_path / "board.png") as picture:
            colours = picture.getcolors(1 << 20)
        return sum(count for count, (r, g, b) in colours if r > 200 and g + b < 150)

    assert reds("hold 1") > 3 * reds("hold 2") > 0


def test_a_gif_lasts_as_long_as_the_script(replay, tmp_path):
    replay("press 1\nwait 900", "--out", tmp_path / "board.gif")
    with Image.open(tmp_path / "board.gif") as gif:
        durations = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
    assert len(durations) > 3
    assert sum(durations) == pytest.approx(1000, abs=40)


def test_the_readme_picture_is_of_a_game_that_is_won(replay):
    assert "won 4" in replay((DOCS / "images" / "game.txt").read_bytes())
    assert (DOCS / "images" / "game.gif").stat().st_size < 600_000


def test_the_manuals_scripts_run(replay):
    scripts = re.findall(r"```text\n(.*?)```", (DOCS / "simulator.md").read_text("utf-8"), re.S)
    assert scripts
    for script in scripts:
        assert not any(line.startswith("error") for line in replay(script))
