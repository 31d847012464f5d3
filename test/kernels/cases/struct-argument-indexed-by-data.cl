// Push constants cannot be indexed by what a lane has loaded.
// launch: 4, 4
// buffer: bytes([3, 0, 9, 1])
// value: b"0123456789abcdef"
// expect 0: b"3091"

typedef struct { char digit[16]; } Digits;
kernel void k(global char *text, Digits map) {
  size_t i = get_global_id(0);
  text[i] = map.digit[text[i] & 15];
}
