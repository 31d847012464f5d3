"""Debug information is right, and changes nothing else."""

import re
from array import array

import pytest
from compiler import clang_valid, compile_valid, disassemble, run
from execution import OP_CONSTANT, read_back
from spirv_series import corpus
from spirv_series.binary import instructions
from spirv_series.modules import OP_EXTENSION
from spirv_series.paths import KERNELS, LLC, LLVM, ROOT, conda_program

SOURCE = KERNELS / "debug.clcpp"
FULL = "--spirv-ext=+SPV_KHR_non_semantic_info"
CYCLES = FULL + ",+SPV_KHR_relaxed_extended_instruction"
OP_UNDEF, OP_STRING, OP_IMPORT, OP_TYPE_VOID, OP_TYPE_INT = 1, 7, 11, 19, 21
OP_CONSTANT_TRUE, OP_CONSTANT_FALSE, OP_CONSTANT_NULL = 41, 42, 46
SOURCE_OPS = {3, OP_STRING, 8, 317}  # The others are OpSource, OpLine and OpNoLine.
EXTENDED = {12, 4433}


class Nodes:
    """The metadata of a module that was read back."""

    def __init__(self, text):
        self.text = text
        self.nodes = dict(re.findall(r"(?m)^(!\d+) = (?:distinct )?(.*)", text))

    def find(self, *parts):
        return next(n for n in self.nodes.values() if all(p in n for p in parts))

    def follow(self, node, *fields):
        for field in fields:
            node = self.nodes[re.search(rf"\b{field}: (!\d+)", node)[1]]
        return node

    def members(self, node, field):
        return [
            self.nodes[each] for each in re.findall(r"!\d+", self.follow(node, field))
        ]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.checks("read back", "SPV_KHR_non_semantic_info")
def test_the_translator_finds_lines_scopes_variables_and_types(level, tmp_path):
    back = Nodes(read_back(clang_valid(SOURCE, "-g", level, FULL), tmp_path))
    variable = {
        name: back.find("DILocalVariable", f'name: "{name}"')
        for name in ["list", "steps", "box", "colour", "step", "scaled", "value"]
    }
    assert "line: 12" in variable["scaled"] and "arg: " in variable["steps"]
    assert "DILexicalBlock(" in back.follow(variable["scaled"], "scope")
    assert 'name: "walk"' in back.follow(variable["step"], "scope", "scope")
    assert "debug.h" in back.follow(variable["value"], "scope", "file")

    assert "DW_TAG_const_type" in back.follow(variable["steps"], "type")
    assert 'name: "Count"' in back.follow(variable["steps"], "type", "baseType")
    assert "DIFlagVector" in back.follow(variable["scaled"], "type")
    colours = back.members(back.follow(variable["colour"], "type"), "elements")
    assert 'name: "Green", value: 5' in colours[1]
    box = back.follow(variable["box"], "type")
    assert "i32 3" in back.members(box, "templateParams")[1]
    assert "DW_TAG_array_type" in back.follow(
        back.members(box, "elements")[0], "baseType"
    )
    node = back.follow(variable["list"], "type", "baseType")
    assert re.search('"weight".*offset: 64', back.members(node, "elements")[1])
    assert "line: 6" in back.find("DIGlobalVariable(", 'name: "limit"')

    # "value + value" is in the header, and was inlined at line 12.
    sums = re.findall(r"= fadd float .*!dbg (!\d+)", back.text)
    assert "line: 7" in back.nodes[sums[0]]
    assert 'name: "twice"' in back.follow(back.nodes[sums[0]], "scope")
    assert "line: 12" in back.follow(back.nodes[sums[0]], "inlinedAt")
    assert ("#dbg_declare" if level == "-O0" else "#dbg_value") in back.text


def test_line_tables_need_no_extension():
    listing = disassemble(clang_valid(SOURCE, "-gline-tables-only", "-O2"))
    header = re.search(r'(%\d+) = OpString ".*debug.h"', listing)[1]
    assert re.search(rf"OpLine {header} 7 16\n.*OpFAdd", listing)
    assert "OpExtension" not in listing


def test_long_source_text_is_continued(tmp_path):
    source = tmp_path / "long.cl"
    source.write_text("// é\n" * 100000 + "kernel void k() {}\n")
    module = clang_valid(source, "-g", "-gembed-source", FULL)
    strings = [
        array("I", operands[1:]).tobytes().rstrip(b"\0").decode()
        for opcode, operands in instructions(module)
        if opcode == OP_STRING
    ]
    assert "".join(each for each in strings if "é" in each) == source.read_text()
    assert disassemble(module).count("DebugSourceContinued") == 2


def code(module):
    """Without the instructions that only debug information has."""
    kept, sets = [], set()
    for opcode, operands in instructions(module):
        text = array("I", operands).tobytes()
        if opcode == OP_IMPORT and b"NonSemantic" in text:
            sets.add(operands[0])
        elif not (
            opcode in SOURCE_OPS
            or (opcode in EXTENDED and operands[2] in sets)
            or (opcode == OP_EXTENSION and re.search(b"non_sem|relaxed_ext", text))
        ):
            kept.append((opcode, *operands))
    return kept


@pytest.mark.parametrize("project", corpus.PROJECTS)
def test_corpus_is_valid_and_its_code_unchanged(project, tmp_path):
    output, stripped = tmp_path / "out.spv", tmp_path / "stripped.bc"
    for module in corpus.modules(project, "-g"):
        run(
            f"opt-{LLVM}",
            "-strip-debug",
            "-preserve-bc-uselistorder",
            module,
            "-o",
            stripped,
        )
        for level in "-O0", "-O2":
            plain = code(run(LLC, "-filetype=obj", level, stripped, "-o", "-"))
            assert code(compile_valid(module, output, level)) == plain, module
        for flag in FULL, CYCLES:
            # Its operands are constants, which may need a type.
            full, known = code(compile_valid(module, output, "-O2", flag)), set(plain)
            assert [each for each in full if each in known] == plain, module
            added = {each[0] for each in full if each not in known}
            assert added <= {
                OP_UNDEF,
                OP_TYPE_VOID,
                OP_TYPE_INT,
                OP_CONSTANT,
                OP_CONSTANT_NULL,
                OP_CONSTANT_TRUE,
                OP_CONSTANT_FALSE,
            }


def test_spirv_as_makes_the_same_module_of_the_text(tmp_path):
    names = ROOT / "llvm/test/CodeGen/SPIRV/names.ll"
    for source in [names, *corpus.modules("darktable", "-g")[::7]]:
        command = [LLC, "-mtriple=spirv64", "--spirv-ext=all", source, "-o", "-"]
        text = run(*command, "--spirv-asm-syntax=khronos")
        assembler = [conda_program("spirv-as"), "--preserve-numeric-ids"]
        assembled = run(*assembler, "--target-env=spv1.4", "-", "-o", "-", input=text)
        assert assembled[20:] == run(*command, "-filetype=obj")[20:], source
