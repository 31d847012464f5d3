"""Random control flow as a shader, and what each of its lanes has to compute.

Every block stirs the lane's number, and picks its successor by that. Once a lane has
used up its fuel it goes only forward. A block that is in no cycle also adds the mask of
the lanes that are there together, which have to be all that ever get there.
"""

import random

import vulkan

LANES, FUEL = 8, 40
MASK = 2**32 - 1


def generate(seed, most):
    """Return each block's successors. The first one is always further on."""
    pick = random.Random(seed)
    size, is_tangled = pick.randint(4, most), pick.random() < 0.3
    graph, open_loops = [], []
    for block in range(size - 1):
        ahead = range(block + 1, min(size, block + pick.choice([3, 3, 8, size])))
        count = pick.choice([1, 2, 2, 2, 5])
        targets = [block + 1, *pick.choices(ahead, k=count - 1)]
        pick.shuffle(targets)
        if block and pick.random() < 0.15:
            open_loops.append(block)
        if open_loops and pick.random() < 0.3:
            targets.append(pick.choice(open_loops) if is_tangled else open_loops[-1])
            del open_loops[len(open_loops) - pick.choice([0, 1, 1]) :]
        graph.append([] if block and pick.random() < 0.02 else targets)
    return [*graph, []]


def reached_from(graph, block):
    found, left = set(), list(graph[block])
    while left:
        if (each := left.pop()) not in found:
            found.add(each)
            left += graph[each]
    return found


def acyclic_blocks(graph):
    return {b for b in range(len(graph)) if b not in reached_from(graph, b)}


def results(graph):
    paths = []
    for lane in range(LANES):
        path, number = [0], lane
        while graph[path[-1]]:
            targets = graph[path[-1]]
            number = (number * 69069 + path[-1]) & MASK
            path.append(
                targets[(number >> 16) % len(targets) if len(path) < FUEL else 0]
            )
        paths.append((path, (number * 69069 + path[-1]) & MASK))
    masks = {
        block: sum(1 << lane for lane, (path, _) in enumerate(paths) if block in path)
        for block in acyclic_blocks(graph)
    }
    return [
        word
        for path, number in paths
        for word in (number, sum(masks.get(b, 0) * (b + 1) for b in path) & MASK)
    ]


def block_text(b, targets, votes):
    lines = f"""b{b}:
  %old{b} = load i32, ptr %number
  %scaled{b} = mul i32 %old{b}, 69069
  %new{b} = add i32 %scaled{b}, {b}
  store i32 %new{b}, ptr %number
  %seen{b} = load i32, ptr %masks
"""
    if votes:
        lines += f"""  %ballot{b} = call <4 x i32> @llvm.spv.wave.ballot(i1 true)
  %mask{b} = extractelement <4 x i32> %ballot{b}, i32 0
  %weighed{b} = mul i32 %mask{b}, {b + 1}
  %sum{b} = add i32 %seen{b}, %weighed{b}
  store i32 %sum{b}, ptr %masks
"""
    if not targets:
        return f"""{lines}  store i32 %new{b}, ptr addrspace(11) %first
  %all{b} = load i32, ptr %masks
  store i32 %all{b}, ptr addrspace(11) %second
  ret void
"""
    labels = [f"label %b{each}" for each in targets]
    cases = " ".join(f"i32 {n}, {label}" for n, label in enumerate(labels) if n)
    branch = {1: f"br {labels[0]}", 2: f"br i1 %stays{b}, {', '.join(labels)}"}
    return f"""{lines}  %used{b} = load i32, ptr %steps
  %step{b} = add i32 %used{b}, 1
  store i32 %step{b}, ptr %steps
  %fueled{b} = icmp ult i32 %step{b}, {FUEL}
  %high{b} = lshr i32 %new{b}, 16
  %any{b} = urem i32 %high{b}, {len(targets)}
  %way{b} = select i1 %fueled{b}, i32 %any{b}, i32 0
  %stays{b} = icmp eq i32 %way{b}, 0
  {branch.get(len(targets), f"switch i32 %way{b}, {labels[0]} [{cases}]")}
"""


def shader(graph):
    voting = acyclic_blocks(graph)
    blocks = (block_text(b, targets, b in voting) for b, targets in enumerate(graph))
    return f"""declare i32 @llvm.spv.flattened.thread.id.in.group()
declare <4 x i32> @llvm.spv.wave.ballot(i1) convergent
define internal void @walk(ptr addrspace(11) %out) {{
  %number = alloca i32
  %masks = alloca i32
  %steps = alloca i32
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %first = getelementptr [2 x i32], ptr addrspace(11) %out, i32 %lane
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1
  store i32 %lane, ptr %number
  store i32 0, ptr %masks
  store i32 0, ptr %steps
  br label %b0
{"".join(blocks)}}}
{vulkan.call_with_buffers("walk", 1, LANES)}"""
