"""The bars and the table that `mastermind bench` prints."""

from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.table import Column, Table

from host_sim.strength import total_guesses

_BAR_WIDTH = 40


@dataclass(frozen=True)
class Result:
    name: str
    strategy: str
    counts: list[int]


def draw_bars(console: Console, result: Result) -> None:
    block = "#" if console.options.ascii_only else "\N{FULL BLOCK}"
    console.print(f"{result.name} {result.strategy}: secrets by guesses taken", style="bold")
    for guesses, count in enumerate(result.counts, start=1):
        length = -(-count * _BAR_WIDTH // max(result.counts))  # Rounded up, so 1 still shows.
        console.print(f"{guesses:>3} {count:>7,} {block * length}".rstrip(), soft_wrap=True)
    console.print()


def table_of(results: list[Result]) -> Table:
    # Fold a cell that is too long. Rich would add an ellipsis, which some consoles cannot encode.
    words = [Column(title, overflow="fold") for title in ("Rules", "Strategy")]
    numbers = [
        Column(title, justify="right", overflow="fold")
        for title in ("Secrets", "Total", "Average", "Worst")
    ]
    table = Table(*words, *numbers, box=box.SIMPLE_HEAD)
    for result in results:
        secrets, total = sum(result.counts), total_guesses(result.counts)
        figures = f"{secrets:,}", f"{total:,}", f"{total / secrets:.3f}", str(len(result.counts))
        table.add_row(result.name, result.strategy, *figures)
    return table
