"""Writes a bundle to the folder or zip file that a person names."""

from __future__ import annotations

from pathlib import Path

from host_sim.drive.contents import CODE, Files
from host_sim.drive.install.archive import write_archive
from host_sim.drive.install.plan import has_other_program, make_plan
from host_sim.drive.install.space import check_space
from host_sim.errors import UserError
from host_sim.locks import only_writer


def write_target(target: Path, files: Files, build: str | None = None) -> list[str]:
    """Returns a line for each of the person's files that was kept or moved."""
    try:
        if target.suffix.lower() == ".zip":
            target.parent.mkdir(parents=True, exist_ok=True)
            with only_writer(target):
                return write_archive(target, files, build)
        target.mkdir(parents=True, exist_ok=True)
        with only_writer(target):
            return _write_folder(target.resolve(), files, build)
    except OSError as error:
        raise UserError(f"cannot write {error.filename or target}: {error.strerror}") from error


def _write_folder(folder: Path, files: Files, build: str | None) -> list[str]:
    if has_other_program(folder):
        raise UserError(
            f"{folder / CODE} is another program. Choose an empty folder, or use "
            "`mastermind deploy`, which backs it up."
        )
    plan = make_plan(folder, files, build)
    check_space(folder, plan)
    try:
        for step in plan.steps:
            step.apply(folder)
    except (KeyboardInterrupt, SystemExit):  # The command turns Ctrl-C into SystemExit.
        raise UserError(f"{folder} is half written. Run `mastermind bundle` again.") from None
    return plan.report()
