"""Call each intrinsic that the build's LLVM has for every target, or for SPIR-V.

Each call gives a valid module that imports no intrinsic, or an error with its name.
"""

import json
import re
import subprocess
from functools import cache
from itertools import product

import pytest
import vulkan
from compiler import validate
from spirv_series.paths import LLC, LLVM

SHARDS = 2
# Only to end a hang.
TIMEOUT = 60
# What may be refused on every type. docs/errors.md says the same in words.
REFUSED = re.compile(
    r"""
    # Exceptions, coroutines, garbage collectors and other languages' runtimes.
    (eh|seh|coro|objc|swift|experimental\.(gc|patchpoint))\..*|gc.*|local.*
    |experimental\.(deoptimize|guard|patchpoint|stackmap|widenable.condition)
    # A processor's stack, registers, counters and code.
    |.*address|stack.*|sponentry|get\.dynamic.*|va_.*|call.*|.*\.trampoline
    |(read|write).*|thread\.pointer|clear_cache|pcmarker|icall.*|ptrauth.*
    |(get|set|reset)\.(fp.*|rounding)|.*loop\.(iterations|decrement.*)
    # What other passes and tools put in and take out again.
    |(asan|hwasan|instrprof|xray|codeview|preserve|alloc|protected)\..*|pseudoprobe
    |(public\.)?type\..*
    # Scalable and some predicated vectors, matrices and fixed point.
    |vscale|experimental\.(get\.vector\.length|vp\..*)|vp\..*|matrix\..*|.*\.fix.*
    |.*element\.unordered\.atomic
    # Shaders, and the inner workings of LLVM's own backend.
    |spv\..*
    """,
    re.VERBOSE,
)
# A lone call of these is not valid IR. Lit tests have them.
NEED_A_CONTEXT = {
    "experimental.convergence.loop",
    "experimental.noalias.scope.decl",
    "fake.use",
    "reloc.none",
}
POINTERS = ["ptr", "ptr addrspace(1)"]
CHOICES = {
    "iAny": ["i32", "i64", "i13", "<4 x i64>"],
    "fAny": ["float", "double", "bfloat", "<4 x double>"],
    "vAny": ["<N x i32>", "<N x float>", "<N x i1>", "<2 x i32>", "<N x ptr>"],
    "Any": ["i32", "ptr", "<4 x float>"],
    "pAny": POINTERS,
    "iPTRAny": POINTERS,
}
NAMED = {"f64": "double", "MetadataVT": "metadata", "v4i32": "<4 x i32>"}


@cache
def records():
    config = [f"llvm-config-{LLVM}", "--includedir"]
    headers = subprocess.check_output(config, text=True).strip()
    command = [f"llvm-tblgen-{LLVM}", "--dump-json", "-I", headers]
    command += [f"{headers}/llvm/IR/Intrinsics.td"]
    return json.loads(subprocess.check_output(command))


def divisor(record):
    """By how many a type has fewer lanes than the one that it refers to."""
    kind = record["!superclasses"][-1]
    if kind == "LLVMOneNthElementsVectorType":
        return record["Sig"][-1]
    return 2 if kind == "LLVMHalfElementsVectorType" else 1


def spell(record, chosen):
    """Return a type as IR writes it, given the choices for the overloaded ones."""
    kind, name = record["!superclasses"][-1], record["VT"]["def"]
    if name == "iPTR":
        return f"ptr addrspace({record['Sig'][-1]})" if record["Sig"][1:] else "ptr"
    if name != "OtherVT":
        return NAMED.get(name, name)
    other = chosen[record["Number"]]
    lanes, element = re.fullmatch(r"(?:<(\d+) x )?([^>]*)>?", other).groups()
    if kind == "LLVMVectorElementType":
        return element
    if kind == "LLVMVectorOfAnyPointersToElt":
        element = "ptr"
    elif kind == "LLVMScalarOrSameVectorWidth":
        element = "i1" if record["Sig"][-1] == 1 else "i32"
    return f"<{int(lanes) // divisor(record)} x {element}>" if lanes else element


def signatures(intrinsic, offered=CHOICES):
    """Yield the types of the results and of the parameters, for each overload."""
    listed = intrinsic["RetTypes"] + intrinsic["ParamTypes"]
    types = [records()[each["def"]] for each in listed]
    types = [each for each in types if each["VT"]["def"] != "isVoid"]
    lanes = str(4 * max(map(divisor, types), default=1))
    choices = [offered[each["VT"]["def"]] for each in types if each["isAny"]]
    for choice in product(*choices):
        chosen = [each.replace("N", lanes) for each in choice]
        left = iter(chosen)
        names = [next(left) if t["isAny"] else spell(t, chosen) for t in types]
        yield names[: len(intrinsic["RetTypes"])], names[len(intrinsic["RetTypes"]) :]


def metadata(name, count):
    if "fcmp" in name or name == "vp.icmp":
        return ['!"oeq"' if "fcmp" in name else '!"eq"', '!"fpexcept.ignore"']
    if name == "fptrunc.round":
        return ['!"round.towardzero"']
    if "constrained" in name:
        return ['!"round.dynamic"', '!"fpexcept.ignore"'][-count:]
    return ["!0"] * count


def write_module(intrinsic, name, results, parameters, immediate):
    properties = [records()[each["def"]] for each in intrinsic["IntrProperties"]]
    constant = {p["ArgNo"] - 1 for p in properties if "ImmArg" in p["!superclasses"]}
    texts = iter(metadata(name, parameters.count("metadata")))
    own, arguments = [], []
    for index, ty in enumerate(parameters):
        if ty in ("metadata", "token"):
            value = next(texts) if ty == "metadata" else "none"
        elif index in constant:
            value = f"{immediate}.0" if ty == "double" else immediate
        elif name.startswith("lifetime"):
            value = "%slot"
        else:
            value = f"%a{index}"
            own.append(f"{ty} {value}")
        arguments.append(f"{ty} {value}")
    result = f"{{{', '.join(results)}}}" if results[1:] else "".join(results) or "void"
    call = f"call {result} @llvm.{name}({', '.join(arguments)})"
    if result in ("void", "token"):
        result, body = "void", f"{call}\nret void"
    else:
        body = f"%r = {call}\nret {result} %r"
    header = f"define {result} @f({', '.join(own)}) convergent"
    return f"{header} {{\n%slot = alloca i32\n{body}\n}}\n!0 = !{{}}\n"


def is_lowered(name, text, triple="spirv64", check=validate):
    """Return None if the call is not valid IR."""
    flags = [f"-mtriple={triple}", "--spirv-verify-passes", "-filetype=obj"]
    # Each call is alone in a library, where a trap would be refused.
    flags.append("--spirv-allow-unsafe-traps")
    result = subprocess.run(
        [LLC, *flags], input=text.encode(), capture_output=True, timeout=TIMEOUT
    )
    message = result.stderr.decode()
    if result.returncode == 0:
        assert b"llvm." not in result.stdout, text
        check(result.stdout)
        return True
    assert result.returncode == 1 and "LLVM ERROR" not in message, text + message
    if "llc: error: " in message:
        return None
    # A constrained or predicated intrinsic may be refused as the plain one.
    own = "" if re.match(r"experimental.constrained|vp", name) else name
    assert f"'llvm.{own}" in message or "add --spirv-ext=" in message, text + message
    return False


@pytest.mark.parametrize("shard", range(SHARDS))
def test_each_intrinsic_is_lowered_or_refused_by_name(shard):
    lowered, missing = [], []
    for key in records()["!instanceof"]["Intrinsic"][shard::SHARDS]:
        intrinsic = records()[key]
        if intrinsic["TargetPrefix"] not in ("", "spv") or key.startswith("int_dbg"):
            continue
        name = intrinsic["LLVMName"][5:] or key[4:].replace("_", ".")
        texts = {
            write_module(intrinsic, name, *signature, immediate)
            for signature in signatures(intrinsic)
            for immediate in (0, 1)
        }
        if True in [is_lowered(name, text) for text in sorted(texts)]:
            lowered.append(name)
        elif not REFUSED.fullmatch(name) and name not in NEED_A_CONTEXT:
            missing.append(name)
    assert missing == [] and len(lowered) > 100


# LLVM's own backend makes these for itself.
INNER = re.compile(
    r"""(assign|track|ptrcast|const|unref|init|switch|alloca|loop|selection).*
    |load|store|extract.*|insert.*|gep|bitcast|cmpxchg|unreachable|undef|inline.asm
    |value.md|convert.*|assume|expect|lifetime.*|fake.*|named.*|generic.*|pushconstant.*""",
    re.VERBOSE,
)
IN_SHADERS = {
    "iAny": ["i32", "<3 x i32>"],
    "fAny": ["float", "<3 x float>"],
    "vAny": ["<3 x i32>", "<3 x float>"],
    "Any": ["i32", "float", "<2 x float>"],
}


def as_shader(name, text):
    """Call @f from an entry point, of the stage that has the intrinsic."""
    result, own = re.match(r"define (.*) @f\((.*)\) convergent", text).groups()
    call = f"call {result} @f({re.sub(r'%a[0-9]+', 'poison', own)})"
    stage = "pixel" if re.match(r"spv.(dd|fwidth|discard)", name) else "compute"
    size = '"hlsl.numthreads"="1,1,1"' * (stage == "compute")
    main = (
        f'define void @main() "hlsl.shader"="{stage}" {size} {{\n{call}\nret void\n}}'
    )
    return text.replace("define", "define internal") + main


@pytest.mark.parametrize("shard", range(SHARDS))
def test_each_intrinsic_of_shaders_is_lowered_or_refused_by_name(shard):
    """test_shaders.py has those whose types this cannot spell: fdot, and resources."""
    lowered, missing = [], []
    keys = [k for k in records()["!instanceof"]["Intrinsic"] if k.startswith("int_spv")]
    for key in keys[shard::SHARDS]:
        intrinsic, name = records()[key], key[4:].replace("_", ".")
        texts = {
            write_module(intrinsic, name, *signature, 1)
            for signature in signatures(intrinsic, CHOICES | IN_SHADERS)
        }
        results = [
            is_lowered(name, as_shader(name, text), vulkan.SHADERS, vulkan.validate)
            for text in sorted(texts)
        ]
        if True in results:
            lowered.append(name)
        elif not INNER.fullmatch(name[4:]) and not re.search("resource|fdot", name):
            missing.append(name)
    assert missing == [] and lowered
