"""Runs a long search with a progress bar, and with plain errors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from host_sim.errors import UserError

Report = Callable[[str, float], None]  # a stage, and how much of it is done, from 0 to 1


@contextmanager
def searching(name: str) -> Iterator[Report]:
    """Import the search inside this, since it needs the `books` extra."""
    console = Console(stderr=True)
    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(name, total=None)

    def report(stage: str, done: float) -> None:
        # The total is a little more, as Rich stops the clock for good once a task is complete.
        bar.update(task, description=f"{name}: {stage}", completed=done, total=1.001)

    try:
        with bar:
            yield report
    except ImportError as error:
        raise UserError(
            f"this search needs NumPy and Numba ({error}); "
            'in the project\'s folder, run: pip install -e ".[books]"'
        ) from error
    except MemoryError as error:
        raise UserError(f"not enough memory to search {name}; 6x6 needs 2.5 GB") from error
    except SystemError as error:
        # Numba wraps an exception that is raised while it returns, such as that of Ctrl-C.
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise cause from None
