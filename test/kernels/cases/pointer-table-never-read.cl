// Tables of pointers that nothing reads.
// expect 0: u(1)

constant uint cells[2] = {7, 8};
constant uint *constant rows[2] = {cells, cells + 1};
constant uint *constant *constant pages[2] = {rows, rows + 1};

kernel void k(global uint *out, global uint *in) {
  constant uint *constant *constant *unused = pages;
  out[0] = 1;
}
