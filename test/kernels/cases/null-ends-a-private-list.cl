// A null link ends a list on the stack.
// expect 0: u(4, 10)

struct Node {
  struct Node *next;
  uint value;
};

kernel void k(global uint *out, global uint *in) {
  struct Node nodes[4];
  for (uint i = 0; i < in[4]; i++) {
    nodes[i].value = i + 1;
    nodes[i].next = i + 1 < in[4] ? &nodes[i + 1] : 0;
  }
  uint count = 0, sum = 0;
  for (struct Node *p = nodes; p && count < 20; p = p->next) {
    count++;
    sum += p->value;
  }
  out[0] = count;
  out[1] = sum;
}
