"""The git tree under build/: pristine upstream, then one commit per patch.

A file of ours is a symbolic link there, committed with the patch that it
belongs to. In a tree of copies, such as the export's, some files grow with the
later patches; see growth.py.
"""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from . import growth, guide, upstream
from . import patch as patchfile
from .patch import Patch

AUTHOR = {"name": "SPIR-V series maintainers", "email": "maintainers@example.invalid"}
GROUP_TRAILER = re.compile(r"\n+Group: (.+)$")
# The adapter serves both builds, so it lies among the tools. Every other file of
# ours has the same path in the repository and in llvm-project.
ADAPTER, ADAPTER_IN_TREE = "tools/clang/adapter", "clang/tools/driver/SPIRVAdapter"


def source_of(root: Path, name: str) -> Path:
    """Return our file that has this name in llvm-project."""
    return root / name.replace(ADAPTER_IN_TREE, ADAPTER)


class WorkTree:
    def __init__(self, root: Path, path: Path) -> None:
        self.root = root
        self.path = path
        self.patches = root / "llvm/patches"
        # A digest of the series as it was when the two last agreed.
        self.stamp = path / ".git/series-digest"

    def git(self, *arguments: str | Path, stdin: str = "") -> str:
        """Run git, untouched by the user's settings and by the clock."""
        env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
        env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        env |= {
            f"GIT_{role}_DATE": "2025-01-14T00:00Z" for role in ("AUTHOR", "COMMITTER")
        }
        return subprocess.run(
            ["git", "-C", self.path, *arguments],
            input=stdin,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=env,
            check=True,
        ).stdout

    def our_files(self) -> list[str]:
        return sorted(
            str(path.relative_to(self.root)).replace(ADAPTER, ADAPTER_IN_TREE)
            for top in ("llvm", "clang", ADAPTER)
            for path in (self.root / top).rglob("*")
            if path.is_file() and self.patches not in path.parents
        )

    def digest(self, patches: list[Patch]) -> str:
        identity = repr((self.root, upstream.TREE_PARTS, patches))
        return hashlib.sha256(identity.encode()).hexdigest()

    def apply(self, force: bool = False) -> None:
        """Bring the tree up to date with the series; never lose unsaved work."""
        patches = patchfile.read(self.patches)
        stamp = self.stamp.read_text() if self.stamp.exists() else ""
        if force or stamp != self.digest(patches):
            if stamp and not force and self.has_unsaved_work(stamp):
                raise SystemExit(
                    f"the series has changed, and {self.path} has unsaved work; "
                    "keep it with 'utils/series save' or drop it with "
                    "'utils/series apply --force'"
                )
            self.create(patches, link=True)
            self.stamp.write_text(self.digest(patches))
        for name in self.our_files():
            if not (self.path / name).is_symlink():
                self.place(name, link=True)

    def has_unsaved_work(self, stamp: str) -> bool:
        return bool(self.uncommitted()) or self.digest(self.commits()) != stamp

    def uncommitted(self) -> list[str]:
        """List the upstream files that have uncommitted edits."""
        status = self.git("status", "--porcelain", "-z", "--no-renames", "-uall")
        names = [entry[3:] for entry in status.split("\0") if entry]
        return [name for name in names if not (self.path / name).is_symlink()]

    def create(self, patches: list[Patch], link: bool) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        upstream.copy_tree_parts(self.path)
        self.git("init", "--quiet", "--initial-branch=series")
        for key, value in AUTHOR.items():
            self.git("config", f"user.{key}", value)
        self.commit(f"llvm-project {upstream.VERSION}")
        self.git("tag", "upstream")
        growing = []
        for patch in patches:
            self.edit(patch.diff)
            for name, verb in patch.files:
                if verb == "Removes":
                    self.git("rm", "--quiet", "--force", name)
                else:
                    self.place(name, link)
                    if not link and growth.grows(name):
                        growing.append(name)
            state = growth.State(self.path)
            for name in growing:
                whole = source_of(self.root, name).read_text("utf-8")
                (self.path / name).write_text(state.cut(name, whole), "utf-8")
            trailer = f"\n\nGroup: {patch.group}" if link and patch.group else ""
            self.commit(patch.message + trailer)

    def edit(self, diff: str) -> None:
        """An extension's row finds its place even if its neighbours are left out."""
        for part in re.split(r"(?m)^(?=diff --git )", diff)[1:]:
            if rows := guide.added_rows(part):
                guide.add_rows(self.path, rows)
            else:
                self.git("apply", "--whitespace=nowarn", stdin=part)

    def place(self, name: str, link: bool) -> None:
        target = self.path / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)
        if link:
            target.symlink_to(source_of(self.root, name))
        else:
            shutil.copy(source_of(self.root, name), target)

    def commit(self, message: str) -> None:
        self.git("add", "--all")
        self.git("commit", "--quiet", "--file=-", stdin=message)

    def commits(self) -> list[Patch]:
        revisions = self.git("rev-list", "--reverse", "upstream..HEAD").split()
        return [self.to_patch(revision) for revision in revisions]

    def to_patch(self, revision: str) -> Patch:
        show = ("show", "--format=", "--no-renames", revision)
        files, edited = [], []
        for line in self.git(*show, "--raw").splitlines():
            fields, name = line.split("\t")
            _, mode, _, _, status = fields.split()
            if status == "D":
                files.append((name, "Removes"))
            elif mode == "120000":
                files.append((name, "Adds" if status == "A" else "Replaces"))
            elif status == "A":
                raise SystemExit(
                    f"{name} is a new file: move it to the same path in the "
                    "repository, run 'utils/series apply' and commit the link"
                )
            else:
                edited.append(name)
        diff = self.git(*show, "--histogram", "--", *edited) if edited else ""
        diff = re.sub(r"(?m)^index \w+\.\.\w+.*\n", "", diff)
        message = self.git("log", "-1", "--format=%B", revision).strip()
        group = GROUP_TRAILER.search(message)
        message = GROUP_TRAILER.sub("", message)
        return Patch(message, files, diff, group[1] if group else "")

    def save(self) -> None:
        """Write the commits back, after folding those made with --fixup."""
        if edited := self.uncommitted():
            raise SystemExit(f"commit these in {self.path} first: {', '.join(edited)}")
        if re.search(r"(?m)^(fixup|amend)! ", self.git("log", "--format=%s")):
            self.git(
                "-c", "sequence.editor=:", "rebase", "-qi", "--autosquash", "upstream"
            )
        patches = self.commits()
        self.check_ownership(patches)
        patchfile.write(self.patches, patches)
        self.stamp.write_text(self.digest(patches))

    def check_ownership(self, patches: list[Patch]) -> None:
        claimed = {n for p in patches for n, verb in p.files if verb != "Removes"}
        ours = set(self.our_files())
        if orphans := sorted(ours - claimed):
            raise SystemExit(f"in no patch: {', '.join(orphans)}")
        if missing := sorted(claimed - ours):
            raise SystemExit(f"in a patch but not in the repository: {missing}")

    def export(self, destination: Path, patches: list[Patch]) -> None:
        """Write these for `git am`, with our files inside the patches."""
        self.check_ownership(patchfile.read(self.patches))
        for stale in destination.glob("[0-9][0-9][0-9][0-9]-*.patch"):
            stale.unlink()
        with tempfile.TemporaryDirectory() as scratch:
            plain = WorkTree(self.root, Path(scratch, "tree"))
            plain.create(patches, link=False)
            options = ("--quiet", "--no-signature", "--no-renames", "--keep-subject")
            plain.git("format-patch", *options, "-o", destination.resolve(), "upstream")
