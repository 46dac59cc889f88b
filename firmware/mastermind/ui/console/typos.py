"""Works out what a person meant by a line that is neither a command nor a move."""

from mastermind.engine.notation import squeezed
from mastermind.engine.rules import Refusal
from mastermind.game import moves
from mastermind.game.game import Game
from mastermind.typenames import const

_MEANS_RESIGN = const(("QUIT", "EXIT", "GIVEUP", "IGIVEUP", "SURRENDER"))


def explained(game: Game, text: str, refusal: Refusal) -> Refusal:
    # These words can also be codes, when the colours are named to suit.
    if squeezed(text) in _MEANS_RESIGN and not set(squeezed(text)) <= set(game.rules.symbols):
        return Refusal("type resign to give up, or a mode such as break for a new game")
    if game.wants is None:
        return refusal
    # One wrong letter is a slip in a code. Several are more likely a mistyped command.
    is_answer, word = game.wants == moves.ANSWER, text.split()[0].upper()
    known = "BW" if is_answer else game.rules.symbols
    if word.isalpha() and sum(letter not in known for letter in word) > 1:
        what = "an answer" if is_answer else "a code in the colours " + known
        return Refusal(f"that is not a command, nor {what} # Type help for the commands")
    return Refusal(refusal.reason + " # Type help for the commands", refusal.code)
