"""Damaged metadata and builtin calls give a valid module or a clean error.

The seeds are the lit tests. MUTATION_ROUNDS asks for a longer run, and
MUTATION_SEED for another one.
"""

import os
import random
import re
import subprocess

import pytest
from compiler import ALL_VALIDATED, llc
from spirv_series.paths import LLVM, TREE

ROUNDS = int(os.environ.get("MUTATION_ROUNDS", 250))
SEED = os.environ.get("MUTATION_SEED", "1")
TESTS = TREE / "llvm/test/CodeGen/SPIRV"
NODE = re.compile(r"^!\d+ = !\{(.*)\}", re.MULTILINE)
CALL = re.compile(r"call [^@\n]*@(?:_Z\d+)?__spirv_\w+\((.*)\)", re.MULTILINE)
NUMBERS = [
    *(f"i32 {n}" for n in [0, 1, 2, 3, 5, 17, 44, 255, 5905, 6461, 6463, -1]),
    *["i1 true", "i8 -1", "i64 4294967296", "i128 1", "float 1.0", "i32 undef"],
    *["ptr null", "ptr addrspace(1) null", "<2 x i32> zeroinitializer"],
]
NODES = ["null", "!{}", "!{null}", "!{i32 1}", '!""', '!"AutoINTEL"', '!"a\\00b"']
# What spirv-val cannot read, or refuses wrongly; see docs/extensions.md.
BEYOND = re.compile(
    r"hlsl|i32 61(88|90)|loop_fuse|CacheLevel=1|Matrix\w+INTEL|constrained"
    r"|atomicrmw.*bfloat|TaskSequence|HWThread|i32 6147"
    r"|Avc|Sigmoid|Barrier\(i32 1,|__builtin_spirv|group_size !.i32 -1|loopcount"
    r"|DIModule|masked.gather|i64, 1, 0"
)
FLAGS = ["-mtriple=spirv64", ALL_VALIDATED + ",-SPV_INTEL_joint_matrix"]


def seeds(pattern):
    """Each part of a test that has the pattern, and that spirv-val can judge."""
    parts = (
        part
        for path in sorted(TESTS.rglob("*.ll"))
        for part in re.split(r"^;--- .*", path.read_text(), flags=re.MULTILINE)
    )
    return [part for part in parts if pattern.search(part) and not BEYOND.search(part)]


def mutate(text, pattern, choices, generator):
    match = generator.choice(list(pattern.finditer(text)))
    operands = re.split(r", (?![^(]*\))", match[1]) if match[1] else []
    at = generator.randint(0, len(operands))
    removed = generator.choice([0, 1, 1, 1])
    operands[at : at + removed] = generator.sample(choices, generator.choice([0, 1, 1]))
    return text[: match.start(1)] + ", ".join(operands) + text[match.end(1) :]


@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.parametrize(
    ("pattern", "choices"),
    [(NODE, NUMBERS + NODES), (CALL, NUMBERS)],
    ids=["metadata", "calls"],
)
def test_mutants(pattern, choices, half, tmp_path):
    generator = random.Random(f"{SEED}.{half}")
    texts, outcomes, failures = seeds(pattern), set(), []
    for index in range(ROUNDS):
        source = tmp_path / f"{index}.ll"
        source.write_text(mutate(generator.choice(texts), pattern, choices, generator))
        # What LLVM's own parser and verifier refuse never reaches the backend.
        verify = [f"llvm-as-{LLVM}", "--disable-output", source]
        if subprocess.run(verify, capture_output=True).returncode:
            continue
        try:
            outcomes.add(bool(llc(source, tmp_path / "out.spv", *FLAGS)[0]))
        except AssertionError as failure:
            failures.append(f"{source}: {failure}")
    assert not failures, "\n".join(failures)
    assert outcomes == {True, False}
