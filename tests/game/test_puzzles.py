from statistics import mean

import pytest

from mastermind.engine.notation import format_answer
from mastermind.engine.rules import Rules, parse_rules
from mastermind.engine.work import finish
from mastermind.game.modes._clues import make_puzzle
from tests import reference


@pytest.mark.parametrize("text", ["4x6", "2x2", "3x3 unique", "4x6 positional", "4x7 unique"])
def test_exactly_one_code_fits_and_no_clue_is_redundant(text):
    rules = parse_rules(text)
    legal = reference.codes(rules.pegs, rules.colours, rules.unique)
    for number in [*range(1, 70, 4), 9_999_999]:
        secret, clues = finish(make_puzzle(rules, number))
        rows = [(tuple(rules.unpack(g)), format_answer(rules, a)) for g, a in clues]
        assert all(answer != rules.win for _, answer in clues)
        assert reference.fitting(legal, rows, rules.positional) == [tuple(rules.unpack(secret))]
        for n in range(len(rows)):
            assert len(reference.fitting(legal, rows[:n] + rows[n + 1 :], rules.positional)) > 1


def test_later_puzzles_need_more_clues_combined_and_all_fit_the_board():
    clues = [len(finish(make_puzzle(Rules(), number))[1]) for number in range(1, 1001)]
    levels = [mean(clues[:10]), mean(clues[10:30]), mean(clues[30:60])]
    assert levels[0] + 0.5 < levels[1] < levels[2] - 0.5
    assert max(clues) <= 9
