struct Node {
  global Node *next;
  float weight;
};

__attribute__((always_inline)) static float twice(float value) {
  return value + value;
}
