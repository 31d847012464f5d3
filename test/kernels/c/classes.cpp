#include "kernel.h"

namespace {
struct Shape {
  virtual ~Shape() = default;
  virtual int width() const = 0;
  virtual int height() const { return width(); }
  // All three have one type, and still there is no recursion.
  virtual int area() const { return width() * height(); }
};
struct Named {
  virtual char letter() const { return '?'; }
  int uses = 0;
};
struct Square : Shape {
  explicit Square(int side) : side(side) {}
  int width() const override { return side; }
  int side;
};
struct Strip : Named, Square {
  Strip(int side, unsigned &ends) : Square(side), ends(ends) {}
  ~Strip() override { ends += side; }
  int height() const override { return 2 + uses; }
  char letter() const override { return 'a' + side % 26; }
  unsigned &ends;
};
struct Tally {
  int twice(int n) { return total += 2 * n; }
  virtual int less(int n) { return total -= n; }
  int total = 0;
};
} // namespace

static void compute(unsigned *results, unsigned char *memory) {
  Tally tally;
  for (int round = 0; round < 8; round++, memory += 8, results += 4) {
    Square square(memory[0]);
    Strip strip(memory[1], results[3]);
    Named plain;
    const Shape *shapes[] = {&square, &strip};
    results[0] = shapes[memory[2] % 2]->area();
    results[1] = (memory[3] % 2 ? plain : strip).letter();
    int (Tally::*step)(int) = memory[4] % 2 ? &Tally::twice : &Tally::less;
    results[2] = (tally.*step)(memory[5]);
  }
}
