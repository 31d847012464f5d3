// What test_vulkan_kernels.py runs both on Vulkan and on Intel's runtime. Each kernel
// is given 256 words to read and 256 to write, and 32 work-items in groups of 16.
#define KERNEL(name, ...) \
  kernel void name(global const uint *in, global uint *out, ##__VA_ARGS__)
#define I get_global_id(0)
#define L get_local_id(0)

KERNEL(casts) {
  global const uchar *bytes = (global const uchar *)in + I;
  global ushort *halves = (global ushort *)((ulong)out + 8 * I);
  halves[0] = bytes[0] + bytes[3];
  halves[1] = bytes > (global const uchar *)(in + 2);
  halves[2] = (global uint *)halves - out;
}

typedef struct Node {
  global const uint *value;
  global struct Node *next;
} Node;

#ifndef __SPIRV32__
KERNEL(stored_pointers) {
  global volatile Node *nodes = (global Node *)out + 2 * I;
  nodes[0] = (Node){in + I, (global Node *)nodes + 1};
  nodes[1] = (Node){in + 2 * I, 0};
  uint sum = 0;
  for (global volatile Node *each = nodes; each; each = each->next)
    sum = sum * 3 + *each->value;
  vstore8((uint8)sum, I, out);
}
#endif

static void reverse(uchar *from, uchar *to) {
  // As in much real code, it may point before the start.
  for (--to; from < to; ++from, --to) {
    uchar kept = *from;
    *from = *to;
    *to = kept;
  }
}

KERNEL(private_views) {
  union { uint words[4]; ulong pairs[2]; uchar bytes[16]; } first, second;
  for (int i = 0; i < 4; ++i)
    first.words[i] = second.words[3 - i] = in[I + i];
  uchar *chosen = in[I] & 1 ? first.bytes : second.bytes + 1;
  reverse(chosen, chosen + in[I + 1] % 15);
  vstore4(as_uint4((ulong2)(first.pairs[I & 1], second.pairs[1])), I, out);
}

KERNEL(local_memory, local uint *given) {
  local ushort own[32];
  local uint total;
  given[L] = in[I];
  ((local uint *)own)[L] = in[I + 32];
  total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&total, ((local uchar *)given)[63 - L] + own[2 * L ^ 5]);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[I] = total + given[15 - L];
}

KERNEL(async_copy, local uint *given) {
  event_t done = async_work_group_strided_copy(given, in + get_group_id(0), 16, 3, 0);
  wait_group_events(1, &done);
  out[I] = given[15 - L];
}

static uint sum_of(const uint *any) { return any[0] + any[1]; }

KERNEL(generic_pointers) {
  local uint shared[17];
  uint own[2] = {I, 7};
  shared[L + 1] = shared[0] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  shared[L] = in[I];
  barrier(CLK_LOCAL_MEM_FENCE);
  const uint *choices[] = {own, shared + L, in + I};
  out[I] = sum_of(choices[in[I] % 3]) + sum_of(in);
}

constant short primes[] = {2, 3, 5, 7, 11}, squares[] = {1, 4, 9};
constant short *constant tables[] = {primes + 2, squares};

KERNEL(constant_tables) { out[I] = tables[in[I] & 1][I % 3] + "text"[I % 5]; }

#ifndef __SPIRV_LACKS_Int64__
KERNEL(atomics) {
  atomic_max(out, in[I]);
  atomic_xor(out + 1, in[I]);
  for (uint old = 0, seen; (seen = atomic_cmpxchg(out + 2, old, old + I)) != old;)
    old = seen;
  atomic_fetch_add((global atomic_ulong *)(out + 4), (ulong)in[I] << 8);
}
#endif

KERNEL(subgroups) {
  uint own = get_sub_group_local_id(), size = get_sub_group_size();
  out[2 * I] = sub_group_reduce_add(2u) / size + sub_group_scan_exclusive_add(1u) - own;
  out[2 * I + 1] = sub_group_broadcast(in[I], 1) == in[I - own + 1];
}

KERNEL(grid) {
  size_t own = I - get_global_offset(0);
  vstore8((uint8)(I, L, get_group_id(0), get_global_size(0), get_local_size(0),
                  get_num_groups(0), get_work_dim(), get_global_size(in[0] % 2 + 1)),
          own, out);
}

typedef struct { char tag; double weight; short marks[3]; float3 place; } Mixed;

KERNEL(values, char small, Mixed mixed, ushort2 pair) {
  mixed.marks[I % 3] += small;
  out[I] = mixed.tag + mixed.marks[1] + (int)mixed.weight + (int)mixed.place.z + pair.y;
}

KERNEL(many_values, char small, Mixed mixed, ushort2 pair, ulong16 more) {
  out[I] = small + mixed.marks[I % 3] + pair.x + (more.sf >> 32) + more.s3;
}
