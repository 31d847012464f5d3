"""Every fault that spirv-val finds in a module, though it stops at its first.

It runs again on a copy without the instruction that it has refused. A value
becomes an OpUndef and a type an empty struct, so that their ids stay. Whatever
then fails for the type that it has lost is no fault of its own.
"""

import re
import subprocess
from functools import cache

from . import records
from .binary import Instruction, instructions, with_instructions
from .paths import conda_program

OP_UNDEF, OP_TYPE_STRUCT, OP_FUNCTION, OP_DECORATE = 1, 30, 54, 71
UNFINISHED = "the rest is not validated"


@cache
def core_records() -> dict[int, records.Record]:
    core = (each for each in records.instances("Op") if each["Set"]["def"] == "Core")
    return {records.number(each["Number"]): each for each in core}


def find_repeated_decoration(listed: list[Instruction], target: int) -> int:
    seen = set()
    for index, (opcode, operands) in enumerate(listed):
        if opcode == OP_DECORATE and operands[0] == target:
            if operands[1] in seen:
                return index
            seen.add(operands[1])
    raise ValueError(f"no decoration of {target} is repeated")


def take_out(listed: list[Instruction], index: int, lost: set[int]) -> bool:
    """Return whether that is possible. A type goes into lost, with its values."""
    opcode, operands = listed[index]
    record = core_records()[opcode]
    is_empty_struct = opcode == OP_TYPE_STRUCT and len(operands) == 1
    if opcode == OP_FUNCTION or is_empty_struct:
        return False
    # Debug information has results of type void, which cannot be undefined.
    if opcode == OP_UNDEF and sum(operands[1] in words for _, words in listed) == 1:
        del listed[index]
    elif opcode == OP_UNDEF:
        listed[index] = OP_TYPE_STRUCT, operands[1:]
        lost.add(operands[1])
    elif record["HasType"]:
        listed[index] = OP_UNDEF, operands[:2]
    elif record["HasResult"]:
        listed[index] = OP_TYPE_STRUCT, operands[:1]
        lost.add(operands[0])
        typed = (words for code, words in listed if core_records()[code]["HasType"])
        lost.update(words[1] for words in typed if words[0] == operands[0])
    else:
        del listed[index]
    return True


def find_faults(binary: bytes, environment: str) -> list[str]:
    command = [str(conda_program("spirv-val")), "--target-env", environment, "-"]
    listed = list(instructions(binary))
    faults: list[str] = []
    lost: set[int] = set()
    while True:
        copy = with_instructions(binary, listed)
        result = subprocess.run(command, input=copy, capture_output=True)
        if result.returncode == 0:
            return faults
        fault = re.sub(r"\s+", " ", result.stderr.decode(errors="replace"))
        line = re.match(r"error: line ([1-9]\d*):", fault)
        if not line:
            return [*faults, fault, UNFINISHED]
        index = int(line[1]) - 1
        if listed[index][0] != OP_UNDEF and lost.isdisjoint(listed[index][1]):
            faults.append(fault)
        if repeated := re.search(r"ID '(\d+)' decorated with \w+ multiple", fault):
            index = find_repeated_decoration(listed, int(repeated[1]))
        if not take_out(listed, index, lost):
            return [*faults, UNFINISHED]
