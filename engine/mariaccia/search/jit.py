"""How the search is compiled."""

from collections.abc import Callable
from importlib.resources import files
from typing import TypeVar, cast
from zlib import crc32

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])

_SOURCES = sorted(file.read_bytes() for file in files(__package__).iterdir() if file.name.endswith(".py"))
_FINGERPRINT = crc32(b"".join(_SOURCES))


def inlined(function: Function) -> Function:
    """Compile a step of the inner loop into its callers."""
    return cast(Function, njit(forceinline=True, error_model="numpy")(function))


def recursive(function: Function) -> Function:
    """Compile a step that calls itself, and so cannot be inlined."""
    return cast(Function, njit(error_model="numpy")(function))


def compiled(function: Function) -> Function:
    """Compile a function for Python to call. It releases the GIL, and is cached on disk where possible."""
    # Numba's cache watches only the function's own file, and would miss a change in the steps that it calls.
    function.__qualname__ += f"_{_FINGERPRINT:x}"
    try:
        return cast(Function, njit(nogil=True, error_model="numpy", cache=True)(function))
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        return cast(Function, njit(nogil=True, error_model="numpy")(function))
