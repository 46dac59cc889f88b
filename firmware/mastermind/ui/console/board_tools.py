"""Commands that are about the board itself. Each function has its command's name."""

from mastermind import VERSION
from mastermind.engine.rules import Refusal
from mastermind.typenames import Iterator
from mastermind.ui import requests
from mastermind.ui.controller import Controller
from mastermind.ui.requests import Request, Say


def follow(controller: Controller, rest: str) -> Iterator[Request]:
    if rest.lower() not in ("", "all", "off"):
        raise Refusal("type follow, follow all, or follow off")
    is_off = rest.lower() == "off"
    controller.terminal.follow("" if is_off else rest.lower() or "on")
    yield Say("following off" if is_off else "following")


def cancel(controller: Controller, rest: str) -> Iterator[Request]:
    """During a search, the console obeys this line ahead of its turn."""
    if not controller.screen.is_test:
        raise Refusal("there is no search to cancel")
    yield requests.Close()
    yield Say("cancelled")


def bench(controller: Controller, rest: str) -> Iterator[Request]:
    session = controller.session
    session.thinker.forget()  # The heap has no room for its candidates and the bench's.
    measure = session.load("ui.console.bench").bench
    yield requests.Search(session.giving_way(lambda: measure(controller.say)))


def selftest(controller: Controller, rest: str) -> Iterator[Request]:
    yield requests.Open("selftest")


def version(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say("version " + VERSION)


def echo(controller: Controller, rest: str) -> Iterator[Request]:
    yield Say(("echo " + rest).strip())


def probe(controller: Controller, rest: str) -> Iterator[Request]:
    if rest != "begin":
        raise Refusal("probe is for mastermind setup")
    controller.terminal.wants_probe = True
    yield requests.Close()
