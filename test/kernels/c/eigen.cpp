#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_CPUID
#define EIGEN_NO_DEBUG
#include <Eigen/Dense>

#include "kernel.h"

static void compute(unsigned *results, unsigned char *memory) {
  using namespace Eigen;
  Matrix3f a = Map<Matrix<unsigned char, 3, 3>>(memory).cast<float>() / 256;
  a += 3 * Matrix3f::Identity();
  Vector3f b(1, 2, memory[9]);
  Map<Matrix<float, 3, 6>> out(reinterpret_cast<float *>(results));
  out.leftCols<3>() = a.inverse() * a.transpose();
  out.col(3) = (a * a.transpose()).ldlt().solve(b);
  out.col(4) = Quaternionf(AngleAxisf(a(0, 1), b.normalized())) * a.col(0);
  out.col(5) = SelfAdjointEigenSolver<Matrix3f>()
                   .computeDirect(a + a.transpose())
                   .eigenvalues();
}
