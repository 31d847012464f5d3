// No load goes past the end of the list, nor into a buffer that has no elements.
// needs: "PhysicalStorageBufferAddresses"
// buffer: u(0, 0, 0, 0, 5, 0, 0, 0, 7, 0, 0, 0, 0, 0)
// expect 0: u(12, 0)

typedef struct Node { int value; global struct Node *next; } Node;
kernel void k(global int *b) {
  global Node *nodes = (global Node *)(b + 4);
  global int *none = *(global int *global *)(b + 12);
  nodes[b[1]].next = nodes + 1;
  for (global Node *p = nodes; p; p = p->next) {
    if (p->value == b[2] + 100)
      break;
    b[0] += p->value;
  }
  for (int i = 0; i < b[3]; i++)
    b[1] += none[i];
  b[1] += none ? *none : 0;
}
