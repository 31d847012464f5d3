// No CPU runs these kernels.
#include <sycl/ext/intel/experimental/grf_size_properties.hpp>
#include <sycl/sycl.hpp>
#ifdef ESIMD
#include <sycl/ext/intel/esimd.hpp>
#endif

namespace oneapi = sycl::ext::oneapi::experimental;
namespace matrix = oneapi::matrix;

#ifdef MATRIX
void scale(sycl::queue &Queue, float *Data) {
  Queue.parallel_for(sycl::nd_range<1>(16, 16), [=](sycl::nd_item<1> Item) {
    sycl::sub_group Group = Item.get_sub_group();
    matrix::joint_matrix<sycl::sub_group, float, matrix::use::accumulator, 8,
                         16>
        Tile;
    matrix::joint_matrix_fill(Group, Tile, 1.0F);
    matrix::joint_matrix_apply(Group, Tile, [](float &X) { X *= 3; });
    auto Out =
        sycl::address_space_cast<sycl::access::address_space::global_space,
                                 sycl::access::decorated::no>(Data);
    matrix::joint_matrix_store(Group, Tile, Out, 16, matrix::layout::row_major);
  });
}
#elif defined(ESIMD)
void add(sycl::queue &Queue, float *Data) {
  Queue.single_task([=]() SYCL_ESIMD_KERNEL {
    sycl::ext::intel::esimd::simd<float, 32> Values(Data);
    Values.select<16, 2>(0) += 1;
    Values.copy_to(Data);
  });
}
#else
struct Large {
  void operator()(sycl::nd_item<1> Item) const {
    Out[Item.get_global_id(0)] = 1;
  }
  auto get(oneapi::properties_tag) const {
    return oneapi::properties{sycl::ext::intel::experimental::grf_size<256>};
  }
  int *Out;
};

void fill(sycl::queue &Queue, int *Out) {
  Queue.parallel_for(sycl::nd_range<1>(16, 16), Large{Out});
}
#endif

int main() {}
