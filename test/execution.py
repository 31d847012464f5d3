"""Runs one kernel on PoCL, through our backend, and on the host."""

import ctypes
import re
import struct
from array import array

from tools import run, runtime

OP_EXTENSION, OP_CAPABILITY, OP_TYPE_VECTOR, OP_CONSTANT = 10, 17, 23, 43
OP_TYPE_VECTOR_ID, LONG_VECTOR, VECTOR_ANY = 5288, 5425, 5619


def instructions(module):
    words, position = array("I", module), 5
    while position < len(words):
        length = words[position] >> 16
        yield words[position] & 0xFFFF, words[position + 1 : position + length].tolist()
        position += length


def for_pocl(module):
    """PoCL knows long vectors only as SPV_INTEL_vector_compute has them."""
    result, constants = module[:20], {}
    for opcode, operands in instructions(module):
        if opcode == OP_CONSTANT:
            constants[operands[1]] = operands[2]
        elif opcode == OP_TYPE_VECTOR_ID:
            opcode, operands[2] = OP_TYPE_VECTOR, constants[operands[2]]
        elif (opcode, operands) == (OP_CAPABILITY, [LONG_VECTOR]):
            operands = [VECTOR_ANY]
        elif opcode == OP_EXTENSION and b"long_vec" in array("I", operands).tobytes():
            operands = array("I", b"SPV_INTEL_vector_compute\0\0\0\0").tolist()
        words = [len(operands) + 1 << 16 | opcode, *operands]
        result += struct.pack(f"{len(words)}I", *words)
    return result


def on_device(module, data, size):
    output = array("B", bytes(size))
    runtime().run(for_pocl(module), "all", 1, array("B", data), output)
    return output.tobytes()


def on_host(text, data, size, folder):
    source, library = folder / "host.ll", folder / "host.so"
    source.write_text(re.sub(r"spir_kernel | addrspace\(\d\)", "", text))
    flags = ["-w", "-shared", "-fPIC", "--rtlib=compiler-rt", "-lm"]
    run("clang-19", source, *flags, "-o", library)
    output = ctypes.create_string_buffer(size)
    ctypes.CDLL(library).all(data, output)
    return output.raw
