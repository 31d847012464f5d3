"""Writes seeded programs full of pointers, which are both OpenCL C and C.

A pointer is always null or points to a whole object, and no expression has a side
effect. The result is a checksum of every number, and of no address or padding.
"""

import ctypes
import random

from compiler import run

SPACES = "private", "local", "global"
INPUTS, MEMORY = 8, 512
FLAGS = "-w", "-fno-strict-aliasing"
PRELUDE = """
#ifndef __OPENCL_C_VERSION__
#define kernel
#define private
#define local
#define global
#define constant const
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;
typedef uint uint3 __attribute__((ext_vector_type(3)));
#endif
typedef struct { uchar small; ulong large; ushort middle; } Padded;
typedef union { uint3 vector; uint words[4]; ulong longs[2]; uchar bytes[16]; } Mixed;
typedef struct Node { uchar tag; NODES struct Node *next; uint value;
                      SPACE uint *target; } Node;
typedef union { SPACE uint *pointer; ulong number; } Pun;
typedef struct { SPACE uint *first; ushort gap; SPACE uint *second; } Pair;
typedef struct { uint3 vectors[2]; uint grid[2][4]; Padded padded[2]; Mixed mixed;
                 Node nodes[2]; uint words[4]; } Objects;
constant Padded patterns[2] = {{1, 0x0101010101010101, 0x101}, {0, 0, 7}};
"""
FUNCTIONS = [
    "uint get(SPACE uint *p) { return p ? *p : 7; }",
    "void put(SPACE uint *p, uint x) { if (p) *p ^= x; }",
    "SPACE uint *pick(SPACE uint *p, SPACE uint *q, uint x) { return x & 1 ? p : q; }",
    "ulong toNumber(SPACE uint *p) { return (ulong)p; }",
    "uint getByNumber(ulong n) { return n ? *(SPACE uint *)n : 3; }",
    "Pair join(SPACE uint *p, SPACE uint *q) { return (Pair){p, 1, q}; }",
    (
        "void swap(SPACE uint **p, SPACE uint **q) { SPACE uint *t = *p; *p"
        " = *q; *q = t; }"
    ),
    (
        "uint sum(Padded p) { return p.small + p.middle + (uint)(p.large ^ "
        "p.large >> 32); }"
    ),
    """uint walk(NODES Node *p) {
      uint total = 0;
      for (uint left = 4; p && left; p = p->next, --left)
        total = total * 3 + p->value + p->tag + get(p->target);
      return total;
    }""",
]
# The declaration of each kind of object, how it starts, and its checksum.
OBJECTS = {
    "words": (
        "uint @[4]",
        "for (uint i = 0; i < 4; ++i) @[i] = # + i;",
        "@[0] + @[1] * 3 + @[2] * 5 + @[3] * 7",
    ),
    "grid": (
        "uint @[2][4]",
        "for (uint i = 0; i < 8; ++i) @[i / 4][i % 4] = # * i;",
        " + ".join(f"@[{i // 4}][{i % 4}] * {2 * i + 1}" for i in range(8)),
    ),
    "padded": (
        "Padded @[2]",
        "@[0] = patterns[# & 1]; @[1] = (Padded){1, #, 3};",
        "sum(@[0]) + sum(@[1]) * 3",
    ),
    "mixed": (
        "Mixed @",
        "@.longs[0] = # * 0x123456789ul; @.longs[1] = ~(ulong)#;",
        "@.vector.x + @.vector.z * 3 + @.words[1] * 5 + @.words[3] * 7",
    ),
    "vectors": (
        "uint3 @[2]",
        "@[0] = (uint3){#, 2, 3}; @[1] = @[0].zxy;",
        "@[0].x + @[0].y * 3 + @[0].z * 5 + @[1].x * 7 + @[1].z",
    ),
    "nodes": (
        "Node @[2]",
        "@[0] = (Node){1, &@[1], #, 0}; @[1] = (Node){2, 0, 5, IN_NODE(&@[0].value)};",
        "walk(&@[0]) + walk(&@[1])",
    ),
}
# Each {kind} stands for a rule of that kind, or for an object. The first rules of a
# kind end the recursion, and their number comes with them.
RULES = {
    "value": (
        3,
        [
            "in[{digit}]",
            "hash",
            "{digit}u",
            "({value} + {value})",
            "({value} * 5 ^ {value})",
            "get({pointer})",
            "get({pointer})",
            "*{place}",
            "(uint)({pointer} == {pointer})",
            "(uint)!{pointer}",
            "(uint)({link} != {link})",
            "getByNumber({number})",
            "(uint)({number} == {number})",
            "(uint)({number} % 4)",
            "walk({link})",
            "(uint)(span + ({value} & 3) - span)",
            "(uint)(span + ({value} & 3) < span + 2)",
            "(uint)((ulong)(span + ({value} & 3)) - (ulong)span)",
            "sum(*{record})",
            "((SPACE uchar *){place})[{value} & 3]",
            "{union}->bytes[{value} & 15]",
            "{union}->vector.y",
            "(uint)({union}->longs[{value} & 1] >> 20)",
            "(*{vector})[{value} % 3]",
            "(uint){record}->middle",
        ],
    ),
    "row": (
        2,
        [
            "(SPACE uint *){words}",
            "span",
            "(SPACE uint *){grid}[{value} & 1]",
            "{union}->words",
            "((SPACE uint *){grid} + ({value} & 3))",
            "({value} & 1 ? {row} : {row})",
        ],
    ),
    "place": (
        1,
        [
            "({row} + {index})",
            "({row} + ({value} & 3))",
            "IN_NODE(&{node}->value)",
            "((SPACE uint *){vector} + {value} % 3)",
            "((SPACE uint *)&{record}->large + ({value} & 1))",
            "(SPACE uint *)((ulong){row} + 4 * ({value} & 3))",
        ],
    ),
    "slot": (3, ["p", "q", "*handle", "table[{value} & 3]", "pair.second"]),
    "pointer": (
        2,
        [
            "{slot}",
            "(SPACE uint *)0",
            "{slot}",
            "{place}",
            "{place}",
            "{node}->target",
            "({value} & 1 ? {pointer} : {pointer})",
            "pick({pointer}, {pointer}, {value})",
            "(SPACE uint *){number}",
            "join({pointer}, {pointer}).second",
            "pun.pointer",
            "pair.first",
        ],
    ),
    "number": (2, ["number", "pun.number", "(ulong){pointer}", "toNumber({pointer})"]),
    "node": (
        1,
        ["((NODES Node *){nodes} + {bit})", "((NODES Node *){nodes} + ({value} & 1))"],
    ),
    "link": (
        2,
        [
            "head",
            "(NODES Node *)0",
            "{node}",
            "{node}->next",
            "(head ? head->next : head)",
        ],
    ),
    "record": (
        1,
        [
            "((SPACE Padded *){padded} + {bit})",
            "((SPACE Padded *){padded} + ({value} & 1))",
        ],
    ),
    "union": (1, ["((SPACE Mixed *)&{mixed})"]),
    "vector": (
        1,
        [
            "((SPACE uint3 *){vectors} + {bit})",
            "((SPACE uint3 *){vectors} + ({value} & 1))",
        ],
    ),
    "statement": (
        3,
        [
            "hash = hash * 31 + {value};",
            "{slot} = {pointer};",
            "put({pointer}, {value});",
            "hash = hash * 31 + {value};",
            "*{place} += {value};",
            "span = {row};",
            "{node}->target = {pointer};",
            "{node}->next = {link};",
            "head = {link};",
            "number = {number};",
            "pun.pointer = {pointer};",
            "pun.number = {number};",
            "pair = join({pointer}, {pointer});",
            "handle = &{slot};",
            "swap(&{slot}, &{slot});",
            "*{node} = *{node};",
            "*{record} = *{record};",
            "*{record} = patterns[{value} & 1];",
            "{record}->small = {value};",
            "*{union} = *{union};",
            "{union}->bytes[{value} & 15] = {value};",
            "*{vector} = (*{vector}).yzx + {value};",
            "((SPACE uchar *){place})[{value} & 3] = {value};",
            "if ({value} & 1) {{ {statement} {statement} }} else {{ {statement} }}",
            "if ({pointer}) {{ {statement} }}",
            "for (uint i = {value} & 3; i; --i) {{ {statement} {statement} }}",
        ],
    ),
}
CONSTANTS = {"bit": 2, "index": 4, "digit": INPUTS}


class Generator:
    def __init__(self, seed, has_addresses):
        self.random = random.Random(seed)
        # Without a space, pointers are generic and the objects are anywhere.
        self.space = self.random.choice([*SPACES, "", "", ""])
        self.has_addresses = has_addresses
        self.objects = {
            kind: {
                (
                    space,
                    f"memory->{kind}" if space == "global" else f"{kind}{number}",
                ): None
                for number, space in enumerate(self.choose_spaces(kind))
            }
            for kind in OBJECTS
        }
        self.depth = 0

    def for_nodes(self, space):
        """Nodes hold pointers, which a buffer can only where they are addresses."""
        return "local" if space == "global" and not self.has_addresses else space

    def choose_spaces(self, kind):
        count = self.random.randint(1, 2)
        spaces = [self.space or self.random.choice(SPACES) for _ in range(count)]
        return [*map(self.for_nodes, spaces)] if kind == "nodes" else spaces

    def __getitem__(self, kind):
        if kind in CONSTANTS:
            return self.random.randrange(CONSTANTS[kind])
        if kind in OBJECTS:
            return self.random.choice(list(self.objects[kind]))[1]
        ends, rules = RULES[kind]
        rule = self.random.choice(rules[:ends] if self.depth > 2 else rules)
        self.depth += 1
        text = rule.format_map(self)
        self.depth -= 1
        return text

    def function(self, text):
        return "static " + self.random.choice(("", "__attribute__((noinline)) ")) + text

    def kernel(self, name):
        declarations, starts, sums = [], [], []
        for kind, (declaration, start, checksum) in OBJECTS.items():
            for space, each in self.objects[kind]:
                if space != "global":
                    declarations.append(f"{space} {declaration};".replace("@", each))
                starts.append(
                    start.replace("@", each).replace("#", f"in[{self['digit']}]")
                )
                sums.append(f"hash = hash * 31 + {checksum};".replace("@", each))
        statements = [self["statement"] for _ in range(self.random.randint(4, 14))]
        return [
            f"kernel void {name}(global uint *in, global Objects *memory) {{",
            *declarations,
            *starts,
            (
                f"SPACE uint *span = {self['words']}, *p = span + 1, *q = 0, "
                f"*table[4] = {{p, 0, span}};"
            ),
            "SPACE uint **handle = &q;",
            f"NODES Node *head = {self['nodes']};",
            (
                "Pun pun = {span + 2}; Pair pair = {0, 0, p}; ulong number = 0; "
                "uint hash = 1;"
            ),
            *statements,
            *sums,
            (
                "in[0] = hash + get(p) + get(q) * 3 + get(table[hash & 3]) * 5 + "
                "walk(head);"
            ),
            "}",
        ]


def program(seed, has_addresses):
    """Return the source, and the version of OpenCL C that it needs."""
    generator = Generator(seed, has_addresses)
    nodes = generator.for_nodes(generator.space)
    in_node = "(p)" if nodes == generator.space else "(memory->words + 1)"
    lines = [f"#define IN_NODE(p) {in_node}", PRELUDE]
    lines += [*map(generator.function, FUNCTIONS), *generator.kernel("k")]
    text = "\n".join(lines).replace("SPACE", generator.space).replace("NODES", nodes)
    return text + "\n", "CL1.2" if generator.space else "CL2.0"


def prepare(seed, target, folder):
    """Return a program's file, its flags, its buffers, and the host's checksum."""
    text, standard = program(seed, target.has("PhysicalStorageBufferAddresses"))
    (source := folder / f"{seed}-{target}.cl").write_text(text)
    inputs = random.Random(seed).randbytes(4 * INPUTS), bytes(MEMORY)
    library = source.with_suffix(".so")
    run("clang-19", *FLAGS, "-x", "c", "-shared", "-fPIC", source, "-o", library)
    data, memory = map(ctypes.create_string_buffer, inputs)
    ctypes.CDLL(library).k(data, memory)
    return source, (f"-cl-std={standard}", *FLAGS), inputs, data.raw[:4]
