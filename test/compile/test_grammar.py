"""Our records against the Khronos grammars of the spirv-headers package."""

import json
import re
from pathlib import Path

from compiler import llc
from spirv_series.paths import CACHE
from spirv_series.records import all_records, instances, number

GRAMMARS = CACHE / "spirv-headers/include/spirv/unified1"
DIFFERENCES = Path(__file__).with_name("grammar-differences.txt")
NO_VERSION = 255


def load(name):
    return json.loads((GRAMMARS / f"{name}.grammar.json").read_text())


CORE = load("spirv.core")
KINDS = {kind["kind"]: kind.get("enumerants", []) for kind in CORE["operand_kinds"]}
SETS = {
    "Core": CORE["instructions"],
    "OpenCLStd": load("extinst.opencl.std.100")["instructions"],
    "ShaderDebugInfo": load("extinst.nonsemantic.shader.debuginfo.100")["instructions"],
    "GLSLStd450": load("extinst.glsl.std.450")["instructions"],
    "DebugPrintfSet": load("extinst.nonsemantic.debugprintf")["instructions"],
    "ClspvReflection": load("extinst.nonsemantic.clspvreflection")["instructions"],
    # The Khronos Translator defines this set, and it has no grammar.
    "AuxData": [],
}
CAPABILITIES = {
    name: entry["value"]
    for entry in KINDS["Capability"]
    for name in [entry["enumerant"], *entry.get("aliases", [])]
}
MAIN_NAMES = {each["Alias"]: each["Name"] for each in instances("Extension")}


def version(text):
    return NO_VERSION if text == "None" else int(text.replace(".", ""))


def capabilities(names):
    return {CAPABILITIES.get(name, name) for name in names}


def compare(label, name, value, record, entries):
    """Yield the label, with each field in which the grammar differs."""
    entry = next(
        (
            each
            for each in entries
            if name
            in (each.get("enumerant") or each["opname"], *each.get("aliases", []))
        ),
        None,
    )
    if not entry:
        yield f"{label} name"
        return
    # An extension that we lack cannot enable anything.
    known = {each["Name"] for each in instances("Extension") if not each["IsOnlyAName"]}

    extensions = {MAIN_NAMES.get(each, each) for each in entry.get("extensions", [])}
    fields = {
        "value": (value, int(str(entry.get("value", entry.get("opcode"))), 0)),
        "capabilities": (
            capabilities(record["Capabilities"]),
            capabilities(entry.get("capabilities", [])) & OUR_CAPABILITIES,
        ),
        "extensions": (set(record["EnabledBy"]), extensions & known),
        "version": (record["FirstVersion"], version(entry.get("version", "1.0"))),
        "last-version": (
            record["LastVersion"],
            version(entry.get("lastVersion", "None")),
        ),
    }
    for field, (ours, theirs) in fields.items():
        if ours != theirs:
            print(label, field, "is", ours, "but the grammar has", theirs)
            yield f"{label} {field}"


OUR_CAPABILITIES = {number(each["Value"]) for each in instances("Capability")}


def differences():
    for record in instances("Enumerant"):
        kind, name = record["Kind"]["def"], record["Name"]
        value = number(record["Value"])
        yield from compare(f"{kind}.{name}", name, value, record, KINDS.get(kind, []))
    for record in instances("Op"):
        group = record["Set"]["def"]
        name = (
            f"Op{record['Name']}"
            if group == "Core"
            else record["Name"].split("_", 1)[1]
        )
        value = number(record["Number"])
        yield from compare(f"{group}.{name}", name, value, record, SETS[group])
    text = json.dumps(CORE)
    for name in all_records()["!instanceof"]["Extension"]:
        if f'"{name}"' not in text:
            yield f"Extension.{name} name"


def test_only_the_listed_differences():
    lines = DIFFERENCES.read_text().splitlines()
    listed = {line for line in lines if line and not line.startswith("#")}
    assert sorted(differences()) == sorted(listed)


def test_each_extension_names_its_specification():
    for record in instances("Extension"):
        assert record["Specification"] and record["Status"], record["Name"]
        if record["Status"] == "unregistered":
            is_in_grammar = f'"{record["Name"]}"' in json.dumps(CORE)
            assert is_in_grammar == ("grammar" in record["Specification"])


KERNEL_CAPABILITIES = [
    "Addresses",
    "DeviceEnqueue",
    "DotProduct",
    "GenericPointer",
    "Groups",
    "Kernel",
    "LiteralSampler",
    "NamedBarrier",
    "PipeStorage",
    "Pipes",
    "SubgroupDispatch",
]
# What these say is no value that a call could give: IR's own form stands for each.
STRUCTURE = [
    "Annotation",
    "Constant-Creation",
    "Control-Flow",
    "Debug",
    "Extension",
    "Function",
    "Mode-Setting",
    "Type-Declaration",
    "OpVariable",
]
# OpenCL has no storage class for its result.
NOT_IN_OPENCL = "OpImageTexelPointer"


def is_for_kernels(entry):
    needs = entry.get("capabilities", ["Kernel"])
    return (
        entry.get("version") != "None"
        and any(c in KERNEL_CAPABILITIES or c.startswith("GroupNonU") for c in needs)
        and not {entry["class"], entry["opname"]} & {*STRUCTURE, NOT_IN_OPENCL}
    )


def test_every_core_instruction_is_a_builtin(tmp_path):
    """A call without operands is lowered or refused, but never left as an import."""
    names = [
        each["opname"][2:] for each in CORE["instructions"] if is_for_kernels(each)
    ]
    source = tmp_path / "in.ll"
    source.write_text(
        "".join(f"declare void @__spirv_{name}()\n" for name in names)
        + "define void @f() {\n"
        + "".join(f"call void @__spirv_{name}()\n" for name in names)
        + "ret void }"
    )
    _, messages = llc(source, tmp_path / "out.spv", "-mtriple=spirv64")
    refused = re.findall(r"invalid call of '__spirv_(\w+)'", messages)
    assert len(names) > 200
    assert set(names) - {"Nop"} == set(refused)
