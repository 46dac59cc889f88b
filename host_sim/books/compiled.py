"""Numba's compiler, as a decorator that keeps a function's type."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Compile on the first call, and keep the machine code for later runs.

    Numba misses an edit to a function in another file. After one, delete this folder's __pycache__.
    """
    return cast(Function, numba.njit(cache=True)(function))
