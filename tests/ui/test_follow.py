"""`follow`, and the echo: what the console tells of the board, and what it keeps back."""

import pytest

from host_sim.game_view.report import parse_report
from tests.player import Player


def screens(player):
    return [line for line in player.read() if line.startswith("screen")]


def test_it_reports_now_and_at_each_change_until_it_is_turned_off(player):
    start = "screen guess colors=RGBYMW limit=10 mode=break own=number pegs=4 can_resign=1"
    assert player.ask("follow") == ["following", f"{start} left=1296 can_hint=4 filling=guess"]
    assert player.push("2") == [f"{start} left=1296 can_hint=4 draft=G filling=guess"]
    player.wait(5000)
    assert player.ask("left") == ["left 1296"]
    assert player.ask("follow off") == ["following off"]
    assert player.push("2 menu") == []


def test_it_ends_with_the_terminal(player):
    player.ask("follow")
    for connected in (False, True):
        player.pico.serial.connected = connected
        player.wait(50)
    assert player.push("2 menu") == []


def test_a_line_that_it_does_not_know_is_refused(player):
    assert player.ask("follow me") == ["error type follow, follow all, or follow off"]


def test_it_never_tells_a_hidden_secret_even_during_a_peek():
    def told(secret):
        player = Player()
        player.ask("follow", "two")
        heard = player.push(secret)
        player.set_button("hint", True)
        player.wait(100)
        return heard + player.replies() + player.push("enter")

    assert told("1 1 2 3") == told("6 5 4 4")
    assert any("peeking=1" in line for line in told("1 1 2 3"))


def test_only_follow_all_gives_the_top_row_and_only_while_the_lights_show_it(player):
    def tops(*lines):
        return [parse_report(line).text("top") for line in player.ask(*lines) if "screen" in line]

    assert tops("keep GYRW", "follow") == [""]
    assert tops("follow all") == ["GYRW"]
    assert tops("two", "do place 3", "do place 1") == ["", "", ""]
    assert tops("do peek", "do peek off") == ["BR", ""]
    assert set(tops("break RGBY", "RRGG")) == {""}


def test_it_reports_every_row_of_the_longest_game(player):
    player.ask("rules 5x8 rows=99", "break RGBYM", *["RRGGO"] * 98, "RGBYM")
    report = parse_report(player.ask("follow")[-1])
    assert report.items("played") == ["RRGGO:Bw"] * 98 + ["RGBYM:BBBBB"]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["do enter"], "gaps"),
        (["rules 4x6 unique", "RRGG"], "repeats"),
        (["rules 4x6 hard", "break RGBY", "RRRR", "WWWW"], "clash"),
        (["keep RGBY", "-"], "score"),
        (["keep", "BBBw"], "no_fit"),
        (["break RGBY", "RGBY", "RGBY"], "over"),
    ],
)
def test_a_refusal_is_reported_by_its_code_until_the_next_line(player, lines, code):
    assert parse_report(player.ask("follow", *lines)[-1]).text("refused") == code
    assert parse_report(player.ask("left")[-1]).text("refused") == ""


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["rules 4x6 rows=1", "break RGBY", "RRRR"], "rows"),
        (["resign"], "resigned"),
        (["keep", "BBBB", "reveal WWWW"], "misscored"),
        (["break RGBY", "RGBY"], ""),
    ],
)
def test_it_says_why_a_game_was_lost(player, lines, reason):
    assert parse_report(player.ask(*lines, "follow")[-1]).text("reason") == reason


def test_it_says_when_the_board_sleeps(player):
    player.ask("follow")
    player.pico.least_nap_ms = 1000
    player.wait(11 * 60_000)
    assert screens(player)[-1].startswith("screen asleep")


@pytest.mark.parametrize(
    "pieces", [[b"two\rRGBY\r"], [b"two\rRG", b"BY\r"], [b"left\rtwo\r\nRGBX\x08Y\r"]]
)
def test_a_secret_typed_ahead_is_echoed_as_stars(player, pieces):
    for piece in pieces:
        player.pico.send(piece)
        player.settle()
    lines = player.read()
    assert lines[-2:] == ["> ****", "ready # Player 2, break it"]
    assert "RG" not in "".join(lines)


def test_a_half_typed_line_turns_to_stars_when_the_buttons_start_a_match(player):
    player.pico.send(b"RG")
    player.push("menu 3")
    player.type("BY")
    assert player.read() == ["> ****", "ready # Player 2, break it"]


def test_a_half_typed_secret_stays_stars_when_the_buttons_start_another_game(player):
    player.ask("two")
    player.pico.send(b"RG")
    player.push("menu 1")
    player.type("B")
    assert player.read()[0] == "> ***"


@pytest.mark.parametrize("read_first", [True, False])
def test_half_a_line_does_not_outlast_its_terminal(player, read_first):
    player.pico.send(b"RG")
    player.wait(20 * read_first)
    for connected in (False, True):
        player.pico.serial.connected = connected
        player.wait(20)
    assert player.ask("left") == ["left 1296"]
