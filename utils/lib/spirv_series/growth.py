"""The files of ours that grow with the series.

The repository has each file once, as it is after the last patch. But a few name
what only a later patch brings, and each commit has to build and pass its tests.
So in a tree of copies they lack those lines at first. The patch that adds
SPIRVLowerTraps.cpp then also has, as if they were written by hand:

    ControlFlow/CMakeLists.txt   +  SPIRVLowerTraps.cpp
    Pipeline/SPIRVPipeline.cpp   +  add(LowerTraps, ForAll);
    Steps/SPIRVInvariants.h      -inline const Invariant NoTraps = {"no pass yet"};
                                 +extern const Invariant NoTraps;
"""

import re
from collections.abc import Callable
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

TARGET = "llvm/lib/Target/SPIRV"
LISTED_SOURCE = re.compile(r"(?m)^ +([\w/-]+\.(?:cpp|td))\n")
INCLUDE = re.compile(r'(?m)^#include "(.+)"\n')
ADDED_STEP = re.compile(r"(?m)(?:^  //.*\n)*^  add\((\w+),[^;]*;\n")
INVARIANT = re.compile(r"extern const Invariant (\w+);")
FLAG = re.compile(r'(?m)^    \{"([\w-]+)",.*\n(?:     .*\n)*')
RUN_OF_LLC = re.compile(r"(?m)^; RUN: .*\bllc\b.*\n")
PREFIX = re.compile(r"--check-prefix=(\w+)")


def keep(pattern: re.Pattern[str], text: str, test: Callable[[str], bool]) -> str:
    """Return the text without the matches whose group fails the test."""
    return pattern.sub(lambda match: match[0] if test(match[1]) else "", text)


class State:
    """What the patches so far have brought into a tree."""

    def __init__(self, tree: Path) -> None:
        self.tree, self.target = tree, tree / TARGET
        self.is_switched = (self.target / "SPIRVPassConfig.cpp").exists()

    def read(self, pattern: str) -> str:
        return "".join(path.read_text("utf-8") for path in self.target.glob(pattern))

    @cached_property
    def defined(self) -> set[str]:
        definition = r"const (?:Step|Invariant) SPIRV::(\w+)"
        return set(re.findall(definition, self.read("**/*.cpp")))

    def cut(self, name: str, whole: str) -> str:
        """Return the part of a growing file that fits the tree."""
        rule = next(rule for pattern, rule in RULES if fnmatch(name, pattern))
        return rule(self, self.tree / name, whole)


def present_sources(_: State, path: Path, text: str) -> str:
    return keep(LISTED_SOURCE, text, lambda source: (path.parent / source).exists())


def present_steps(state: State, _: Path, text: str) -> str:
    if state.is_switched:
        return text
    text = keep(INCLUDE, text, lambda header: (state.target / header).exists())
    return keep(ADDED_STEP, text, lambda step: step in state.defined)


def present_invariants(state: State, _: Path, text: str) -> str:
    """A pass may name the invariant of a later patch: no pass leaves it yet."""

    def declare(match: re.Match[str]) -> str:
        if state.is_switched or match[1] in state.defined:
            return match[0]
        return f'inline const Invariant {match[1]} = {{"no pass yet"}};'

    return INVARIANT.sub(declare, text)


def free_flags(state: State, _: Path, text: str) -> str:
    """LLVM 19's backend has a few of the same, and none can be there twice."""
    if state.is_switched:
        return text
    old_backend = state.read("*.cpp")
    return keep(FLAG, text, lambda flag: f'"{flag}"' not in old_backend)


def runs_of_opt(state: State, _: Path, text: str) -> str:
    """llc runs LLVM 19's backend until the switch."""
    if state.is_switched:
        return text
    rest = RUN_OF_LLC.sub("", text)
    for prefix in set(PREFIX.findall(text)) - set(PREFIX.findall(rest)):
        rest = re.sub(rf"(?m)^; {prefix}[-:].*\n", "", rest)
    return rest


RULES = [
    ("*/CMakeLists.txt", present_sources),
    ("*.cmake", present_sources),
    (f"{TARGET}/Pipeline/SPIRVPipeline.cpp", present_steps),
    (f"{TARGET}/Pipeline/SPIRVFlags.cpp", free_flags),
    (f"{TARGET}/Steps/SPIRVInvariants.h", present_invariants),
    ("llvm/test/CodeGen/SPIRV/passes/*", runs_of_opt),
]


def grows(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern, _ in RULES)
