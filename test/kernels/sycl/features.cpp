// The parts of SYCL for which DPC++ has conventions of its own.
#include <cstdio>
#include <sycl/sycl.hpp>

namespace oneapi = sycl::ext::oneapi::experimental;

oneapi::device_global<int> Gain;
constexpr sycl::specialization_id<int> Offset(1);

int main() {
  sycl::queue Queue;
  int *Out = sycl::malloc_shared<int>(4, Queue);
  Queue.fill(Out, 0, 4).wait();
  int Three = 3;
  Queue.copy(&Three, Gain).wait();

  Queue
      .submit([&](sycl::handler &Handler) {
        Handler.set_specialization_constant<Offset>(100);
        Handler.single_task([=](sycl::kernel_handler Kernel) {
          Out[0] = Gain * 2 + Kernel.get_specialization_constant<Offset>();
          oneapi::printf("%s %d\n", "device", Out[0]);
        });
      })
      .wait();
  Queue
      .parallel_for(sycl::range(100), sycl::reduction(Out + 1, sycl::plus<>()),
                    [](sycl::id<1> I, auto &Sum) { Sum += I[0]; })
      .wait();
  Queue
      .parallel_for(sycl::nd_range<1>(32, 16),
                    [=](sycl::nd_item<1> Item) {
                      sycl::atomic_ref<int, sycl::memory_order::relaxed,
                                       sycl::memory_scope::device>
                          Total(Out[2]);
                      Total += sycl::reduce_over_group(Item.get_group(), 1,
                                                       sycl::plus<>());
                    })
      .wait();
  Queue.single_task([=] { Out[3] = sycl::sqrt(sycl::half(Out[2] / 2)) / 4.0F; })
      .wait();
  std::printf("%d %d %d\n", Out[1], Out[2], Out[3]);
}
