"""What a generated program may do with a type. Each adds results to a Program."""

from programs import ELEMENTS, GLOBAL, LENGTHS, Program, Type

BOOL, BYTE, WORD = Type("i1"), Type("i8"), Type("i32")
OPERATIONS = []


def operation(applies, variants="-"):
    def register(function):
        OPERATIONS.extend((applies, function, name) for name in variants.split())
        return function

    return register


def integers(ty):
    return not ty.is_float


def floats(ty):
    return ty.is_float


def vectors(ty):
    return ty.lanes > 0


def anything(ty):
    return True


def addressable(ty):
    return ty.lanes and ty == ty.padded and ty.width <= 64


def call(p, ty, name, *arguments, result=None):
    listed = ", ".join(each if each[0] == "i" else f"{ty} {each}" for each in arguments)
    return p.keep(result or ty, f"call {result or ty} @llvm.{name}({listed})")


@operation(integers, "add sub mul and or xor")
@operation(floats, "fadd fsub fmul fdiv")
def binary(p, ty, name):
    p.keep(ty, f"{name} {ty} {p.value(ty)}, {p.operand(ty)}")


def shift_amount(p, ty):
    if ty.width == 1 or p.pick(False, True):
        return ty.splat(p.random.randrange(ty.width))
    amount = p.below(ty.of("i16"), ty.width)
    cast = "trunc" if ty.width < 16 else "zext" if ty.width > 16 else "bitcast"
    return p.let(f"{cast} {ty.of('i16')} {amount} to {ty}")


@operation(integers, "shl lshr ashr")
def shift(p, ty, name):
    p.keep(ty, f"{name} {ty} {p.value(ty)}, {shift_amount(p, ty)}")


@operation(lambda ty: integers(ty) and ty.width > 1, "udiv sdiv urem srem")
def division(p, ty, name):
    divisor = p.let(f"ashr {ty} {p.value(ty)}, {shift_amount(p, ty)}")
    # Neither 0 nor -1.
    above = p.let(f"add {ty} {divisor}, {ty.splat(1)}")
    is_bad = p.compare(ty, "ule", above, ty.splat(1))
    divisor = p.select(ty, is_bad, ty.splat(1), divisor)
    p.keep(ty, f"{name} {ty} {p.value(ty)}, {divisor}")


@operation(integers, "eq ne ult uge slt sle sgt")
@operation(floats, "oeq one olt uge une ord uno")
def comparison(p, ty, name):
    kind = "fcmp" if ty.is_float else "icmp"
    p.keep(ty.of("i1"), f"{kind} {name} {ty} {p.value(ty)}, {p.operand(ty)}")


@operation(anything, "lanewise whole")
def choice(p, ty, name):
    condition = ty.of("i1") if name == "lanewise" else BOOL
    arms = f"{ty} {p.operand(ty)}, {ty} {p.operand(ty)}"
    p.keep(ty, f"select {condition} {p.value(condition)}, {arms}")


@operation(anything, "freeze")
@operation(floats, "fneg")
def unary(p, ty, name):
    p.keep(ty, f"{name} {ty} {p.value(ty)}")


@operation(integers, "ctpop bitreverse")
@operation(lambda ty: integers(ty) and ty.width % 16 == 0, "bswap")
@operation(floats, "fabs floor ceil trunc rint sqrt")
def unary_intrinsic(p, ty, name):
    call(p, ty, name, p.value(ty))


@operation(integers, "ctlz cttz abs")
def counting(p, ty, name):
    call(p, ty, name, p.value(ty), "i1 false")


@operation(integers, "smin smax umin umax uadd.sat sadd.sat usub.sat ssub.sat")
@operation(floats, "minimum maximum copysign")
def binary_intrinsic(p, ty, name):
    call(p, ty, name, p.value(ty), p.value(ty))


@operation(integers, "ushl.sat sshl.sat")
def saturating_shift(p, ty, name):
    call(p, ty, name, p.value(ty), shift_amount(p, ty))


@operation(integers, "fshl fshr")
@operation(lambda ty: ty.width > 16 and floats(ty), "fma")
def ternary_intrinsic(p, ty, name):
    first = p.value(ty)
    last = p.pick(p.value(ty), ty.splat(p.scalar(ty)))
    call(p, ty, name, first, p.pick(first, p.value(ty)), last)


@operation(lambda ty: integers(ty) and not ty.lanes, "scmp ucmp")
def three_way(p, ty, name):
    call(p, ty, name, p.value(ty), p.value(ty), result=Type(p.pick("i2", "i8", "i32")))


@operation(integers, "uadd sadd usub ssub umul smul")
def overflow(p, ty, name):
    pair = f"{{{ty}, {ty.of('i1')}}}"
    arguments = f"{ty} {p.value(ty)}, {ty} {p.operand(ty)}"
    both = p.let(f"call {pair} @llvm.{name}.with.overflow({arguments})")
    p.keep(ty, f"extractvalue {pair} {both}, 0")
    p.keep(ty.of("i1"), f"extractvalue {pair} {both}, 1")


@operation(floats)
def float_class(p, ty, _):
    classes = f"i32 {p.random.getrandbits(10)}"
    call(p, ty, "is.fpclass", p.value(ty), classes, result=ty.of("i1"))


def other_element(p, ty, wanted):
    """Wide lanes are for short vectors, or the programs would be huge."""
    options = [ty.of(element) for element in ELEMENTS]
    return p.pick(
        *(o for o in options if wanted(o) and (o.width <= 64 or o.lanes <= 3))
    )


@operation(integers, "zext sext")
@operation(floats, "fpext")
def resize(p, ty, name):
    to = other_element(
        p, ty, lambda o: o.is_float == ty.is_float and o.width != ty.width
    )
    if to.width < ty.width:
        name = "fptrunc" if ty.is_float else "trunc"
    p.keep(to, f"{name} {ty} {p.value(ty)} to {to}")


@operation(lambda ty: integers(ty) and ty.width <= 128, "sitofp uitofp")
def to_float(p, ty, name):
    # The host rounds twice on its way to a bfloat.
    to = other_element(p, ty, lambda o: o.is_float and (o.width > 16 or ty.width <= 24))
    p.keep(to, f"{name} {ty} {p.value(ty)} to {to}")


@operation(floats, "fptosi fptoui fptosi.sat fptoui.sat")
def to_integer(p, ty, name):
    to = other_element(p, ty, lambda o: integers(o) and 1 < o.width <= 128)
    value = p.value(ty)
    if name.endswith("sat"):
        return call(p, ty, name, value, result=to)
    size = p.let(f"call {ty} @llvm.fabs({ty} {value})")
    bound = 2 ** min(to.width - 1, 15 if ty.element == "half" else 127)
    fits = p.compare(ty, "olt", size, ty.splat(f"{bound}.0"))
    value = p.select(ty, fits, value if name == "fptosi" else size, ty.splat("0.5"))
    p.keep(to, f"{name} {ty} {value} to {to}")


def same_size(p, ty):
    elements = [e for e in ELEMENTS if ty.bits % Type(e).width == 0]
    options = [Type(e, ty.bits // Type(e).width) for e in elements]
    options = [each for each in options if each.lanes <= max(2 * ty.lanes, 64)]
    return p.pick(*options, *[Type(f"i{ty.bits}")] * (ty.bits <= 1024))


@operation(anything, "register memory")
def reinterpret(p, ty, name):
    to, value = same_size(p, ty), p.value(ty)
    if name == "register" or ty.bits % 8:
        return p.keep(to, f"bitcast {ty} {value} to {to}")
    slot = p.slot(f"[{ty.bits // 8} x i8]")
    p.do(f"store {ty} {value}, ptr {slot}, align 1")
    p.keep(to, f"load {to}, ptr {slot}, align 1")


@operation(vectors, "constant variable")
def lanes(p, ty, name):
    def index():
        fixed = p.random.randrange(ty.lanes)
        return fixed if name == "constant" else p.below(WORD, ty.lanes)

    element = Type(ty.element)
    p.keep(element, f"extractelement {ty} {p.value(ty)}, i32 {index()}")
    arguments = f"{ty} {p.operand(ty)}, {element} {p.value(element)}, i32 {index()}"
    p.keep(ty, f"insertelement {arguments}")


@operation(vectors, "random slice poison")
def shuffle(p, ty, name):
    to = Type(ty.element, p.pick(*LENGTHS) or ty.lanes)
    end = ty.lanes * (1 if name == "poison" else 2)
    first = p.random.randrange(end)
    mask = [
        (first + lane) % end if name == "slice" else p.random.randrange(end)
        for lane in range(to.lanes)
    ]
    second = "poison" if name == "poison" else p.operand(ty)
    listed = f"{to.of('i32')} <{', '.join(f'i32 {lane}' for lane in mask)}>"
    p.keep(to, f"shufflevector {ty} {p.value(ty)}, {ty} {second}, {listed}")


@operation(lambda t: t.lanes and integers(t), "add mul and or xor smin smax umin umax")
@operation(lambda t: t.lanes and floats(t), "fadd fmul fmin fmax fminimum fmaximum")
def reduction(p, ty, name):
    element, value = Type(ty.element), p.value(ty)
    start = f"{element} {p.value(element)}, " if name in ("fadd", "fmul") else ""
    if name in ("fmin", "fmax"):
        # Either zero may win, and signalling NaNs have no rule.
        value = p.let(f"fadd {ty} {value}, zeroinitializer")
    p.keep(element, f"call {element} @llvm.vector.reduce.{name}({start}{ty} {value})")


@operation(addressable, "load store gather scatter")
def masked(p, ty, name):
    slot = p.slot(f"[{2 * ty.lanes} x {ty.element}], align 16")
    p.do(f"store {ty} {p.value(ty)}, ptr {slot}, align 1")
    pointer = f"ptr {slot}"
    if name in ("gather", "scatter"):
        index = f"{ty.of('i32')} {p.below(ty.of('i32'), ty.lanes)}"
        lanewise = p.let(f"getelementptr {ty.element}, {pointer}, {index}")
        pointer = f"{ty.of('ptr')} {lanewise}"
    access = f"{pointer}, i32 1, {ty.of('i1')} {p.operand(ty.of('i1'))}"
    data = f"{ty} {p.value(ty)}"
    if name in ("load", "gather"):
        return p.keep(ty, f"call {ty} @llvm.masked.{name}({access}, {data})")
    p.do(f"call void @llvm.masked.{name}({data}, {access})")
    p.keep(ty, f"load {ty}, ptr {slot}, align 1")


@operation(lambda ty: ty.element == "i64")
def pointers(p, ty, _):
    many, slot = ty.of("ptr"), p.slot("[64 x i8], align 64")
    moved = p.let(f"getelementptr i8, ptr {slot}, {ty} {p.below(ty, 64)}")
    down = p.let(f"call {many} @llvm.ptrmask({many} {moved}, {ty} {ty.splat(-8)})")
    address = p.let(f"ptrtoint {many} {down} to {ty}")
    p.keep(ty, f"and {ty} {address}, {ty.splat(63)}")
    back = p.let(f"inttoptr {ty} {address} to {many}")
    p.keep(ty.of("i1"), f"icmp {p.pick('eq', 'ult')} {many} {back}, {moved}")


@operation(anything, "memory select call")
def aggregate(p, ty, name):
    other = p.any_type()
    whole = f"{{i1, [2 x {ty}], {{{other}, i8}}}}"

    def build():
        known = f"{{i1 undef, [2 x {ty}] [{ty} poison, {ty} {p.constant(ty)}],"
        value = f"{known} {{{other}, i8}} zeroinitializer}}"
        for member, path in (BOOL, "0"), (ty, "1, 0"), (other, "2, 0"):
            added = f"{member} {p.value(member)}, {path}"
            value = p.let(f"insertvalue {whole} {value}, {added}")
        return f"{whole} {value}"

    if name == "memory":
        slot = p.slot(whole)
        p.do(f"store {build()}, ptr {slot}")
        value = p.let(f"load {whole}, ptr {slot}")
        path = f"i32 0, i32 1, i32 {p.below(WORD, 2)}"
        address = p.let(f"getelementptr {whole}, ptr {slot}, {path}")
        p.keep(ty, f"load {ty}, ptr {address}, align 1")
    elif name == "select":
        value = p.let(f"select i1 {p.value(BOOL)}, {build()}, {build()}")
    else:
        body = f"{{\n  ret {whole} %x\n}}"
        callee = p.define(f"define internal {whole} NAME({whole} %x) noinline {body}")
        value = p.let(f"call {whole} {callee}({build()})")
    for member, path in (BOOL, "0"), (ty, "1, 0"), (ty, "1, 1"), (other, "2, 0"):
        p.keep(member, f"extractvalue {whole} {value}, {path}")


@operation(anything, "variable expression")
def table(p, ty, name):
    entries = ", ".join(f"{ty} {p.constant(ty)}" for _ in range(3))
    variable = p.define(f"NAME = internal addrspace(2) constant [3 x {ty}] [{entries}]")
    base = f"{ty}, ptr addrspace(2) {variable}"
    address = f"getelementptr ({base}, i32 2)"
    if name == "variable":
        address = p.let(f"getelementptr {base}, i32 {p.below(WORD, 3)}")
    p.keep(ty, f"load {ty}, ptr addrspace(2) {address}, align 1")


@operation(lambda ty: ty == BYTE, "memset memcpy memmove")
def bytes_in_memory(p, _, name):
    whole, slot = Type("i64", 4), p.slot("[4 x i64]")
    p.do(f"store {whole} {p.value(whole)}, ptr {slot}, align 8")
    target, near = (
        p.let(f"getelementptr i8, ptr {slot}, i32 {p.below(WORD, 16)}")
        for _ in range(2)
    )
    source = {
        "memset": f"i8 {p.operand(BYTE)}",
        "memcpy": f"{GLOBAL} {p.input_address()}",
        "memmove": f"ptr {near}",
    }[name]
    length = p.pick(p.random.randrange(17), p.below(WORD, 17))
    p.do(f"call void @llvm.{name}(ptr {target}, {source}, i32 {length}, i1 false)")
    p.keep(whole, f"load {whole}, ptr {slot}, align 8")


@operation(anything, "branch switch")
def branches(p, ty, name):
    labels, join = [p.fresh("arm") for _ in range(2)], p.fresh("join")
    if name == "branch":
        p.do(f"br i1 {p.value(BOOL)}, label %{labels[0]}, label %{labels[1]}")
    else:
        key = other_element(p, WORD, integers)
        numbers = {p.scalar(key) % 2**key.width for _ in range(p.pick(0, 2, 6))}
        cases = " ".join(f"{key} {n}, label %{labels[1]}" for n in sorted(numbers))
        p.do(f"switch {key} {p.value(key)}, label %{labels[0]} [{cases}]")
    incoming = []
    for label in labels:
        before = {each: values[:] for each, values in p.known.items()}
        p.start(label)
        binary(p, ty, "fsub" if ty.is_float else "sub")
        pair = p.let(f"insertvalue {{{ty}, i1}} zeroinitializer, {ty} {p.value(ty)}, 0")
        incoming.append(f"[{pair}, %{label}]")
        p.do(f"br label %{join}")
        p.known.clear()
        p.known.update(before)
    p.start(join)
    pair = p.let(f"phi {{{ty}, i1}} {', '.join(incoming)}")
    p.keep(ty, f"extractvalue {{{ty}, i1}} {pair}, 0")


@operation(anything)
def loop(p, ty, _):
    """Two values change places in each round."""
    first, second, rounds = p.operand(ty), p.value(ty), p.below(WORD, 4)
    before, body, after = p.label, p.fresh("loop"), p.fresh("after")
    p.do(f"br label %{body}")
    p.start(body)
    p.do(f"%{body}.n = phi i32 [0, %{before}], [%{body}.next, %{body}]")
    p.do(f"%{body}.a = phi {ty} [{first}, %{before}], [%{body}.b, %{body}]")
    p.do(f"%{body}.b = phi {ty} [{second}, %{before}], [%{body}.c, %{body}]")
    p.do(f"%{body}.c = {'fsub' if ty.is_float else 'sub'} {ty} %{body}.a, %{body}.b")
    p.do(f"%{body}.next = add i32 %{body}.n, 1")
    done = p.compare(WORD, "eq", f"%{body}.n", rounds)
    p.do(f"br i1 {done}, label %{after}, label %{body}")
    p.start(after)
    p.keep(ty, f"freeze {ty} %{body}.a")


def operations_for(ty):
    return [(function, name) for applies, function, name in OPERATIONS if applies(ty)]


def random_program(seed, steps=8, flushes=False):
    """Few types, so that operations take each other's results."""
    p = Program(f"p{seed}", seed, flushes)
    types = [p.any_type() for _ in range(2)]
    for _ in range(steps):
        ty = p.pick(*types, *p.known)
        function, name = p.pick(*operations_for(ty))
        function(p, ty, name)
    return p


def every_operation(ty):
    """Return one program for each operation that the type has."""
    programs = []
    for index, (function, name) in enumerate(operations_for(ty)):
        programs.append(Program(f"{function.__name__}{index}", f"{ty} {index}"))
        function(programs[-1], ty, name)
    return programs
