"""Fit Python and the C allocator to a long-lived process whose threads take turns."""

import ctypes
import gc
import platform
import sys

_SWITCH_SECONDS = 0.0005
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # see mallopt(3)
_LARGE_BYTES = 512 * 1024  # more than the buffer that asyncio takes for each read of a socket


def tune_interpreter() -> None:
    """Call this once the code is loaded, and before any thread starts."""
    # While a thread plays a round, the event loop waits this long for its turn after every socket call.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The models and the rules' data live for good. A full collection need not walk them.
    gc.collect()
    gc.freeze()
    if platform.libc_ver()[0] == "glibc":
        _tune_glibc()


def _tune_glibc() -> None:
    mallopt = ctypes.CDLL(None).mallopt
    # Each thread would have a heap of its own, which stays as large as that thread's largest job.
    mallopt(_M_ARENA_MAX, 1)
    # Left alone this threshold rises, and then the memory of a chart or a picture is never given back.
    mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
