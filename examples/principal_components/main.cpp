// Finds the principal components of noisy samples from a subspace, and prints a digest of their bits. That is
// the same on any number of threads, with any instruction set, and on the GPU: the SVD also fixes each
// vector's sign.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

#include "examples/support.hpp"

namespace example {
namespace {

constexpr magma_int_t kSamplesPerFeature = 16;
constexpr magma_int_t kMostFactors = 5;
constexpr double kNoise = 0x1p-10;

// Column-major, where the GPU reaches it if there is one.
struct Table {
  Table(magma_int_t height, magma_int_t width)
      : rows(height), columns(width), data(size_t{1} * height * width) {}

  void fill(std::mt19937_64& engine, magma_queue_t queue) const {
    std::vector<double> entries(size_t{1} * rows * columns);
    for (double& entry : entries) entry = random_entry(engine);
    magma_dsetmatrix(rows, columns, entries.data(), rows, data, rows, queue);
  }

  magma_int_t rows;
  magma_int_t columns;
  Array<double> data;
};

void subtract_means(const Table& x, magma_queue_t queue) {
  const Table ones(x.rows, 1);
  const Table means(x.columns, 1);
  magmablas_dlaset(MagmaFull, x.rows, 1, 1, 1, ones.data, x.rows, queue);
  magma_dgemv(MagmaTrans, x.rows, x.columns, 1 / static_cast<double>(x.rows), x.data, x.rows, ones.data, 1, 0,
              means.data, 1, queue);
  magma_dger(x.rows, x.columns, -1, ones.data, 1, means.data, 1, x.data, x.rows, queue);
}

bool run(magma_int_t n) {
  const magma_int_t m = kSamplesPerFeature * n;
  const magma_int_t k = std::min(n, kMostFactors);
  const Queue queue;
  const Table samples(m, n);
  const Table scores(m, k);
  const Table loadings(k, n);
  std::mt19937_64 engine(1);
  for (const Table* table : {&samples, &scores, &loadings}) table->fill(engine, queue);
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, m, n, k, 1, scores.data, m, loadings.data, k, kNoise, samples.data,
              m, queue);
  subtract_means(samples, queue);

  // The rows of VT are the components. U is not needed, and the samples stay as they are.
  const Table components(n, n);
  std::vector<double> results(n + (size_t{1} * k * n));
  double work = 0;
  magma_int_t info = 0;
  const double seconds = seconds_of(queue, [&] {
    magma_dgesvd(MagmaNoVec, MagmaSomeVec, m, n, samples.data, m, results.data(), nullptr, 1, components.data,
                 n, &work, 1, &info);
  });
  magma_dgetmatrix(k, n, components.data, n, &results[n], k, queue);

  // What the first k components leave of the samples is the noise, and has the norm of the other values.
  magma_dgemm(MagmaNoTrans, MagmaTrans, m, k, n, 1, samples.data, m, components.data, n, 0, scores.data, m,
              queue);
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, m, n, k, -1, scores.data, m, components.data, n, 1, samples.data, m,
              queue);
  const double left = magmablas_dlange(MagmaFrobeniusNorm, m, n, samples.data, m, nullptr, 0, queue);
  const double all = magma_dnrm2(n, results.data(), 1, queue);
  const double others = magma_dnrm2(n - k, &results[k], 1, queue);

  std::printf(
      "%lld samples of %lld features on the %s in %.1f ms: %lld components leave %.2e of the variance\n",
      static_cast<long long>(m), static_cast<long long>(n), has_gpu() ? "GPU" : "CPU", seconds * 1e3,
      static_cast<long long>(k), std::pow(left / all, 2));
  print_digest(results);
  return info == 0 && std::abs(left - others) <= 1e-13 * all && left <= 2 * kNoise * all;
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the number of features", 512, 1 << 13}, example::run);
}
