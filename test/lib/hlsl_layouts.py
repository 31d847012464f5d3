"""Random types of HLSL, and the offsets that DXC's manual gives their numbers."""

import random
from dataclasses import dataclass
from itertools import product

# The code of each in Python's struct. A bool takes a word.
SCALARS = {"float": "f", "uint": "I", "bool": "I", "uint64_t": "Q", "uint16_t": "H"}
BYTES = {"f": 4, "I": 4, "Q": 8, "H": 2}


def round_up(number, multiple):
    return -(-number // multiple) * multiple


@dataclass
class Rules:
    flag: str
    uniform: bool
    row_major: bool = False

    def __post_init__(self):
        self.tight = self.flag in ("dx", "scalar")
        self.direct_rows = self.uniform and self.flag == "dx"
        self.rows = self.uniform and self.flag != "scalar"
        self.relaxed = self.flag == "" or self.direct_rows


@dataclass
class Placed:
    size: int
    alignment: int
    # Each is the path to a number, its offset and its type.
    numbers: list
    lane: int = 0

    def moved(self, prefix, offset):
        return [(prefix + path, offset + at, kind) for path, at, kind in self.numbers]


def repeated(element, count, rules):
    alignment = max(element.alignment, 16 if rules.rows else 1)
    stride = round_up(element.size, alignment)
    size = stride * count - (stride - element.size if rules.direct_rows else 0)
    numbers = [n for i in range(count) for n in element.moved(f"[{i}]", i * stride)]
    return Placed(size, alignment, numbers)


@dataclass
class Vector:
    scalar: str
    lanes: int

    def declare(self, name):
        vector = f"vector<{self.scalar}, {self.lanes}>"
        return f"{vector if self.lanes > 1 else self.scalar} {name}"

    def place(self, rules):
        lane = BYTES[SCALARS[self.scalar]]
        paths = (
            [f".{name}" for name in "xyzw"[: self.lanes]] if self.lanes > 1 else [""]
        )
        numbers = [(path, i * lane, self.scalar) for i, path in enumerate(paths)]
        alignment = lane if rules.tight else lane * (self.lanes + (self.lanes == 3))
        return Placed(lane * self.lanes, alignment, numbers, lane)


@dataclass
class Matrix:
    rows: int
    columns: int

    def declare(self, name):
        return f"matrix<float, {self.rows}, {self.columns}> {name}"

    def place(self, rules):
        cells = list(product(range(self.rows), range(self.columns)))
        vectors, lanes = self.rows, self.columns
        if not rules.row_major:
            cells.sort(key=lambda cell: cell[1])
            vectors, lanes = lanes, vectors
        if vectors == 1 or (lanes == 1 and not rules.direct_rows):
            whole = Vector("float", len(cells)).place(rules)
        else:
            whole = repeated(Vector("float", lanes).place(rules), vectors, rules)
        whole.numbers = [
            (f"[{row}][{column}]", at, kind)
            for (row, column), (_, at, kind) in zip(cells, whole.numbers)
        ]
        return whole


@dataclass
class Array:
    element: object
    count: int

    def declare(self, name):
        return self.element.declare(f"{name}[{self.count}]")

    def place(self, rules):
        return repeated(self.element.place(rules), self.count, rules)


@dataclass
class Struct:
    name: str
    members: list

    def declare(self, name):
        return f"{self.name} {name}"

    def body(self):
        return "".join(f"{m.declare(f'm{i}')}; " for i, m in enumerate(self.members))

    def place(self, rules):
        whole = Placed(0, 16 if rules.rows else 1, [])
        for index, member in enumerate(each.place(rules) for each in self.members):
            at = round_up(whole.size, member.alignment)
            if member.lane and rules.relaxed:
                at = round_up(whole.size, member.lane)
                if at % 16 + member.size > 16:
                    at = round_up(at, 16)
            whole.numbers += member.moved(f".m{index}", at)
            whole.size = at + member.size
            whole.alignment = max(whole.alignment, member.alignment)
        if not rules.direct_rows:
            whole.size = round_up(whole.size, whole.alignment)
        return whole


def random_structs(seed, members=5):
    """The last is the outermost. Each may have those before it as members."""
    chance, structs = random.Random(seed), []

    def member():
        kind = chance.random()
        if kind < 0.2:
            return Array(member(), chance.randint(1, 3))
        if kind < 0.4 and structs:
            return chance.choice(structs)
        if kind < 0.55:
            return Matrix(chance.randint(1, 4), chance.randint(1, 4))
        scalar = chance.choice([*SCALARS, "float", "float", "uint"])
        return Vector(scalar, chance.randint(1, 4))

    for index, most in enumerate([2, 2, members]):
        chosen = [member() for _ in range(chance.randint(1, most))]
        structs.append(Struct(f"S{index}", chosen))
    return structs
