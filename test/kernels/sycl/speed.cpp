// A matrix product, a stencil and a hash, each checked against the host.
#include <cstdio>
#include <sycl/sycl.hpp>

constexpr int Size = 32, Tile = 8;

static unsigned mix(unsigned X) {
  for (int Round = 0; Round < 16; ++Round)
    X = (X ^ (X >> 15)) * 0x2C1B3C6DU + Round;
  return X;
}

int main() {
  sycl::queue Queue;
  float *A = sycl::malloc_shared<float>(4 * Size * Size, Queue);
  float *B = A + Size * Size, *Product = B + Size * Size,
        *Smooth = Product + Size * Size;
  unsigned *Hashes = sycl::malloc_shared<unsigned>(Size, Queue);
  for (int I = 0; I < Size * Size; ++I) {
    A[I] = I % 7;
    B[I] = I % 5;
  }

  Queue.submit([&](sycl::handler &Handler) {
    sycl::local_accessor<float, 2> Left({Tile, Tile}, Handler),
        Right({Tile, Tile}, Handler);
    Handler.parallel_for<class product>(
        sycl::nd_range<2>({Size, Size}, {Tile, Tile}),
        [=](sycl::nd_item<2> Item) {
          size_t Row = Item.get_global_id(0), Column = Item.get_global_id(1);
          size_t Y = Item.get_local_id(0), X = Item.get_local_id(1);
          float Sum = 0;
          for (int Start = 0; Start < Size; Start += Tile) {
            Left[Y][X] = A[Row * Size + Start + X];
            Right[Y][X] = B[(Start + Y) * Size + Column];
            sycl::group_barrier(Item.get_group());
#pragma unroll
            for (int K = 0; K < Tile; ++K)
              Sum += Left[Y][K] * Right[K][X];
            sycl::group_barrier(Item.get_group());
          }
          Product[Row * Size + Column] = Sum;
        });
  });
  Queue.parallel_for<class stencil>(
      sycl::nd_range<1>(Size, Tile), [=](sycl::nd_item<1> Item) {
        size_t I = Item.get_global_id(0);
        Smooth[I] = 0.25F * A[I] + 0.5F * A[I + 1] + 0.25F * A[I + 2];
      });
  Queue.parallel_for<class hash>(
      sycl::nd_range<1>(Size, Tile), [=](sycl::nd_item<1> Item) {
        Hashes[Item.get_global_id(0)] = mix(Item.get_global_id(0));
      });
  Queue.wait();

  int Wrong = 0;
  for (int I = 0; I < Size; ++I) {
    float Sum = 0;
    for (int K = 0; K < Size; ++K)
      Sum += A[I * Size + K] * B[K * Size + 3];
    Wrong += Product[I * Size + 3] != Sum;
    Wrong += Smooth[I] != (A[I] + 2 * A[I + 1] + A[I + 2]) / 4;
    Wrong += Hashes[I] != mix(I);
  }
  std::printf("%d wrong\n", Wrong);
}
