"""Fill the cache, which several builds and test workers may use at once."""

import fcntl
import tempfile
from collections.abc import Callable
from pathlib import Path


def make_once(path: Path, make: Callable[[Path], Path]) -> Path:
    """`make` is given a scratch folder, and returns what it has made there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                make(Path(scratch)).rename(path)
    return path
