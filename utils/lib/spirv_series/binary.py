"""A binary module as a list of instructions."""

from array import array
from collections.abc import Iterable, Iterator

HEADER_WORDS = 5
Instruction = tuple[int, list[int]]


def instructions(binary: bytes) -> Iterator[Instruction]:
    words, position = array("I", binary), HEADER_WORDS
    while position < len(words):
        length, opcode = divmod(words[position], 1 << 16)
        yield opcode, words[position + 1 : position + length].tolist()
        position += length


def with_instructions(binary: bytes, listed: Iterable[Instruction]) -> bytes:
    words = array("I", binary)[:HEADER_WORDS]
    for opcode, operands in listed:
        words.extend([(len(operands) + 1) << 16 | opcode, *operands])
    return words.tobytes()
