"""Captions: the game view in sentences, for `connect --follow`."""

from host_sim.game_view.captions import Captioner
from host_sim.game_view.report import parse_report


def news(captioner, player, *lines):
    return captioner.news(parse_report(player.ask(*lines, "follow")[-1]))


def test_captions_say_only_what_is_new(player):
    captioner = Captioner()
    assert "The buttons are 1 red, 2 green" in " ".join(news(captioner, player, "break RGBY"))
    assert news(captioner, player, "draft R_G") == ["Your row: red, empty, green."]
    assert news(captioner, player, "draft RRGG", "do enter") == [
        "Row 1 is red, red, green, green: 1 in the right place, 1 in the wrong place.",
        "Row 1: 1 in the right place, 1 in the wrong place. 208 codes left.",
        "Your row is empty.",
    ]


def test_the_menu_is_captioned_with_its_labels_and_values(player):
    caption = " ".join(news(Captioner(), player, "menu unique"))
    assert "1 Pegs, 4; 2 Colours, 6; 3 No repeats, on; 4 Score in order, off" in caption
