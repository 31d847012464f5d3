"""Download Debian packages without touching the system's apt state."""

import getpass
import re
import subprocess
import tempfile
from pathlib import Path

SYSTEM = Path("/etc/apt")


def download(arguments: list[str], destination: Path) -> None:
    """Run a downloading apt-get command, with source packages enabled."""
    with tempfile.TemporaryDirectory() as scratch:
        parts, lists = Path(scratch, "parts"), Path(scratch, "lists")
        parts.mkdir()
        (lists / "partial").mkdir(parents=True)
        for path in [*SYSTEM.glob("sources.list"), *SYSTEM.glob("sources.list.d/*")]:
            text = re.sub(r"(?m)^Types:.*", "Types: deb deb-src", path.read_text())
            text = re.sub(r"(?m)^deb( .*)", r"deb\1\ndeb-src\1", text)
            (parts / path.name).write_text(text)
        apt = [
            "apt-get",
            "-qq",
            "-oDir::Etc::sourcelist=/dev/null",
            f"-oDir::Etc::sourceparts={parts}",
            f"-oDir::State::lists={lists}",
            f"-oDir::Cache={scratch}",
            f"-oAPT::Sandbox::User={getpass.getuser()}",
        ]
        # A third-party repository may offer no sources. That matters only if
        # the download fails too, so its complaints are shown only then.
        update = subprocess.run(
            [*apt, "update"], capture_output=True, text=True, check=False
        )
        if subprocess.call([*apt, *arguments], cwd=destination) != 0:
            raise SystemExit(f"{update.stderr}apt-get {' '.join(arguments)} failed")
