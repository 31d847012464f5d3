"""The manual's commands work, and print what it shows."""

import os
import re
import subprocess

import pytest
import vulkan
from spirv_series.paths import BUILD, CACHE, ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SESSION = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if SESSION.search(p.read_text())], ids=lambda p: p.name
)
def test_commands(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "utils").symlink_to(ROOT / "utils")
    env = {**os.environ, "PATH": f"{CACHE}/bin:{os.environ['PATH']}"}
    env |= {"CMAKE_PREFIX_PATH": vulkan.PACKAGES}
    sessions = "".join(SESSION.findall(page.read_text()))
    # A command goes on over indented lines.
    for command, shown in re.findall(
        r"(?m)^\$ (.*(?:\n .*)*)\n((?:[^$].*\n)*)", sessions
    ):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=tmp_path,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (result.returncode != 0) == ("error:" in shown), result.stdout
        if shown:
            assert result.stdout.split() == shown.split(), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_scripts_exist(page):
    text = page.read_text()
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    assert [each for each in links if not (page.parent / each).exists()] == []
    scripts = re.findall(r"\butils/[\w-]+", text)
    assert [each for each in scripts if not (ROOT / each).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_linked_sections_exist(page):
    for name, section in re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", page.read_text()):
        text = (page.parent / name if name else page).read_text().lower()
        titles = re.findall(r"(?m)^#+ (.*)", text)
        assert section in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]


def test_the_readme_counts_the_extensions():
    rows = re.findall(r"(?m)^\| `SPV_", (ROOT / "docs/extensions.md").read_text())
    readme = " ".join((ROOT / "README.md").read_text().split())
    assert f"[{len(rows)} extensions](docs/extensions.md)" in readme


def test_the_list_of_missing_extensions(tmp_path):
    (folder := tmp_path / "extensions/ANY").mkdir(parents=True)
    for name in "KHR_fma", "EXT_split_barrier", "KHR_multiview", "NEW_thing":
        (folder / f"SPV_{name}.asciidoc").touch()
    command = [ROOT / "utils/missing-extensions", tmp_path]
    assert subprocess.check_output(command, text=True) == (
        "SPV_KHR_multiview (only the name is accepted)\nSPV_NEW_thing\n"
    )
