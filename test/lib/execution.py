"""Three ways to run a kernel @all, which reads one buffer and writes another."""

import ctypes
import re
import struct
import threading
from array import array

from compiler import run, runtime
from programs import Program, Type
from spirv_series.binary import instructions
from spirv_series.modules import OP_CAPABILITY, OP_EXTENSION
from spirv_series.paths import conda_program

OP_TYPE_VECTOR, OP_CONSTANT = 23, 43
OP_TYPE_VECTOR_ID, LONG_VECTOR, VECTOR_ANY = 5288, 5425, 5619
NATIVE_ELEMENTS = {"i1", "i8", "i16", "i32", "i64", "float", "double", "ptr"}
NUMBER = r"<\d+ x (?!ptr)\w+>|(?!ptr)\w+"
BITCAST = re.compile(
    rf"(?P<name>%\S+) = bitcast (?P<source>{NUMBER}) (?P<value>.*)"
    rf" to (?P<target>{NUMBER})"
)

# The instructions that the Translator reads back as calls. T is the type of %a.
INTRINSICS = {
    **{name: name for name in ["ceil", "copysign", "fabs", "floor", "fma", "ldexp"]},
    **{"rint": "rint", "sqrt": "sqrt"},
    **{f"{s}_{name}": s + name for s in "su" for name in ["min", "max"]},
    **{f"{s}_{op}_sat": f"{s}{op}.sat" for s in "su" for op in ["add", "sub"]},
    **{"trunc": "trunc", "fmin": "minnum", "fmax": "maxnum", "BitCount": "ctpop"},
    **{"ConvertFToS_sat": "fptosi.sat", "ConvertFToU_sat": "fptoui.sat"},
}
HIGH_HALF = """%x = {0} T %a to WIDE; %y = {0} T %b to WIDE; %p = mul WIDE %x, %y;
    %h = lshr WIDE %p, HALF; %r = trunc WIDE %h to T"""
BUILTINS = {
    "clz": "%r = call T @llvm.ctlz(ALL, i1 0)",
    "ctz": "%r = call T @llvm.cttz(ALL, i1 0)",
    "s_abs": "%r = call T @llvm.abs(ALL, i1 0)",
    "rotate": "%r = call T @llvm.fshl(T %a, ALL)",
    "s_mul_hi": HIGH_HALF.format("sext"),
    "u_mul_hi": HIGH_HALF.format("zext"),
}


def for_translator(module):
    """Its reader knows long vectors only as SPV_INTEL_vector_compute has them."""
    result, constants = bytearray(module[:20]), {}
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


def on_pocl(module, data, size, _folder):
    output = array("B", bytes(size))
    runtime().run(module, "all", 1, array("B", data), output)
    return output.tobytes()


def expand_bitcast(match):
    """Through one wide integer, if the lanes of either side are not whole bytes."""
    name, value = match["name"], match["value"]
    source, target = (Type.parse(match[side]) for side in ("source", "target"))
    if all(ty == ty.padded or not ty.lanes for ty in (source, target)):
        return match[0]
    p, whole = Program("", 0), Type(f"i{source.bits}")
    p.count = (match.start() + 1) << 20  # Names that nothing else has.

    def resize(text, old, new):
        kind = "zext" if old.bits < new.bits else "trunc" if old.bits > new.bits else ""
        return p.let(f"{kind or 'bitcast'} {old} {text} to {new}")

    bits, lane_bits = "0", Type(f"i{source.width}")
    for lane in range(source.lanes or 1):
        part = (
            p.let(f"extractelement {source} {value}, i32 {lane}")
            if source.lanes
            else value
        )
        part = resize(resize(part, Type(source.element), lane_bits), lane_bits, whole)
        part = p.let(f"shl {whole} {part}, {lane * source.width}")
        bits = p.let(f"or {whole} {bits}, {part}")
    result, lane_bits = "poison", Type(f"i{target.width}")
    for lane in range(target.lanes or 1):
        part = p.let(f"lshr {whole} {bits}, {lane * target.width}")
        part = resize(resize(part, whole, lane_bits), lane_bits, Type(target.element))
        inserted = (
            f"insertelement {target} {result}, {target.element} {part}, i32 {lane}"
        )
        result = p.let(inserted) if target.lanes else part
    lines = [*p.blocks[0][1:], f"{name} = bitcast {target} {result} to {target}"]
    return "\n".join(lines)


def load_as_integer(match):
    name, text, address = match.groups()
    ty = Type.parse(text)
    if ty == ty.padded:
        return match[0]
    bits = f"%bits.{match.start()}"
    return (
        f"{bits} = load i{ty.bits}{address}\n{name} = bitcast i{ty.bits} {bits} to {ty}"
    )


def keep_long_vectors(function):
    """Millions of scalars take too long, and x86 splits these vectors rightly."""
    header, body = function.groups()
    elements = set(re.findall(r"<\d+ x (\w+)", function[0]))
    if "<1024 x " in body and elements <= NATIVE_ELEMENTS:
        header = re.sub(r"\)[^)]*$", ") noinline optnone", header)
    return f"{header} {{{body}"


def on_host(text, data, size, folder):
    """Lane by lane, because x86's code generator gets some odd vectors wrong."""
    text = re.sub(r"(?m)spir_(kernel|func) |^target .*", "", text)
    text = re.sub(r"(%\S+) = load (<\d+ x i\d+>)(, .*)", load_as_integer, text)
    text = BITCAST.sub(expand_bitcast, text)
    text = re.sub(r"(?ms)^(define [^\n]*) \{(\n.*?^\})", keep_long_vectors, text)
    # The loader would take a second library of the same name for the first.
    library = folder / f"host{len(list(folder.glob('*.so')))}.so"
    passes = "-passes=scalarize-masked-mem-intrin,scalarizer"
    bitcode = run("opt-19", passes, input=text.encode())
    flags = ["-w", "-shared", "-fPIC", "--rtlib=compiler-rt", "-lm", "-o", library]
    # Wider registers make fewer pieces to compile.
    flags += ["-march=native"] * ("<1024 x " in text)
    # These extensions convert to bfloat by flushing subnormal numbers.
    flags += ["-mno-avx512bf16", "-mno-avxneconvert"]
    run("clang-19", "-x", "ir", "-", *flags, input=bitcode)
    output = ctypes.create_string_buffer(size)
    # Unoptimized code on 1,024 lanes overflows the usual stack.
    threading.stack_size(512 << 20)
    thread = threading.Thread(target=ctypes.CDLL(library).all, args=(data, output))
    thread.start()
    thread.join()
    return output.raw


def define_builtin(declaration):
    result, symbol, length, mangled, parameters = declaration.groups()
    name = re.sub(
        r"^__spirv_(ocl_)?|_R[a-z_]+?\d*(?=_sat|$)", "", mangled[: int(length)]
    )
    types = parameters.split(", ")
    listed = ", ".join(f"{ty} %{letter}" for ty, letter in zip(types, "abc"))
    body = BUILTINS.get(name) or f"%r = call R @llvm.{INTRINSICS[name]}(ALL)"
    width = re.search(r"i(\d+)|$", types[0])[1] or "0"
    words = {"R": result, "T": types[0], "ALL": listed}
    words["WIDE"] = types[0].replace(f"i{width}", f"i{2 * int(width)}")
    words["HALF"] = f"splat (i{2 * int(width)} {width})" if "<" in result else width
    body = re.sub(r"\b[A-Z]+\b", lambda word: words[word[0]], body).replace(";", "\n")
    return f"define {result} @{symbol}({listed}) {{\n{body}\nret {result} %r\n}}"


def read_back(module, folder, *flags):
    binary, bitcode = folder / "back.spv", folder / "back.bc"
    binary.write_bytes(module)
    run(conda_program("llvm-spirv-19"), "-r", *flags, binary, "-o", bitcode)
    return run("llvm-dis-19", bitcode, "-o", "-").decode()


def through_translator(module, data, size, folder):
    """For what PoCL's library lacks: read the module back, and run that."""
    text = read_back(for_translator(module), folder, "--spirv-target-env=SPV-IR")
    declaration = r"(?m)^declare spir_func (.+?) @(_Z(\d+)(\w+))\((.*)\).*$"
    return on_host(re.sub(declaration, define_builtin, text), data, size, folder)
