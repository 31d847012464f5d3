// Runs the compiled smooth.cl on a Vulkan device.

#include "Launch.h"
#include <fstream>
#include <iostream>

int main(int Count, char **Arguments) try {
  std::ifstream File(Count == 2 ? Arguments[1] : "", std::ios::binary);
  std::vector<uint32_t> Module;
  for (uint32_t Word = 0;
       File.read(reinterpret_cast<char *>(&Word), sizeof Word);)
    Module.push_back(Word);

  Device First;
  const float Samples[] = {0, 4, 0, 8, 0, 4}, Zeros[4] = {};
  Resource In = First.createBuffer(Samples, sizeof Samples),
           Out = First.createBuffer(Zeros, sizeof Zeros);
  Program(First, Module)
      .launch("smooth", {In, Out}, {1, {}, {4, 1, 1}, {2, 1, 1}});
  for (int Index : {0, 1, 2, 3})
    std::cout << static_cast<float *>(Out.Data)[Index] << "\n";
} catch (const std::exception &Failure) {
  std::cerr << "error: " << Failure.what() << "\n";
  return 1;
}
