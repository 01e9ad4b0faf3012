// Prints the four norms of a random row-major matrix, computed on the CPU and on the GPU.
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "examples/support.hpp"

namespace {

using example::check;

constexpr const char* kUsage =
    "usage: matrix_norms [-m rows] [-n columns] [-r] [-t]\n"
    "  -m, -n  the size (10 by 10 by default)\n"
    "  -r      seed from the clock\n"
    "  -t      also print microseconds";

struct Settings {
  magma_int_t m = 10;
  magma_int_t n = 10;
  uint64_t seed = 1;
  bool timed = false;
};

magma_int_t parse_size(const char* text) {
  const magma_int_t size = example::positive_size(text);
  if (size == 0) throw std::invalid_argument(std::string("'") + text + "' is not a positive size");
  return size;
}

Settings parse(int argc, char** argv) {
  Settings settings;
  for (int flag = 0; (flag = getopt(argc, argv, "m:n:rt")) != -1;) {
    if (flag == 'm') settings.m = parse_size(optarg);
    if (flag == 'n') settings.n = parse_size(optarg);
    if (flag == 'r') settings.seed = std::time(nullptr);
    if (flag == 't') settings.timed = true;
    if (flag == '?') throw std::invalid_argument(kUsage);
  }
  if (optind < argc) throw std::invalid_argument(kUsage);
  if (settings.m > PTRDIFF_MAX / settings.n / static_cast<ptrdiff_t>(sizeof(double))) throw std::bad_alloc();
  return settings;
}

// The same call serves both sides: the library runs where the matrix lives.
void print_norms(const char* side, const double* matrix, const Settings& settings, magma_queue_t queue) {
  for (const auto& [name, norm] : {std::pair{"max", MagmaMaxNorm},
                                   {"one", MagmaOneNorm},
                                   {"infinity", MagmaInfNorm},
                                   {"Frobenius", MagmaFrobeniusNorm}}) {
    double result = 0;
    const auto compute = [&, kind = norm] {
      check(magma_lange_ex(MagmaRealDouble, MagmaRowMajor, kind, settings.m, settings.n, matrix, settings.n,
                           &result, queue));
    };
    compute();
    std::printf("%s %-9s %-22.17g", side, name, result);
    if (settings.timed) {  // a second call, since the first may load a kernel or start threads
      const double start = magma_wtime();
      compute();
      std::printf(" %10.1f us", (magma_wtime() - start) * 1e6);
    }
    std::putchar('\n');
  }
}

void run(const Settings& settings) {
  std::vector<double> matrix(static_cast<size_t>(settings.m) * settings.n);
  std::mt19937_64 generator(settings.seed);
  std::uniform_real_distribution<double> uniform(-1, 1);
  for (double& entry : matrix) entry = uniform(generator);

  magma_queue_t queue = magma_default_queue(0);
  print_norms("CPU", matrix.data(), settings, queue);
  if (!example::has_gpu()) {
    std::puts("There is no GPU here.");
    return;
  }

  const example::Array<double> on_gpu(matrix.size());
  // Copies are column-major, in which terms this matrix is n by m.
  magma_dsetmatrix(settings.n, settings.m, matrix.data(), settings.n, on_gpu, settings.n, queue);
  check(magma_get_last_error());
  print_norms("GPU", on_gpu, settings, queue);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Settings settings = parse(argc, argv);
    const example::Library library;
    run(settings);
    return 0;
  } catch (const std::bad_alloc&) {
    std::fputs("matrix_norms: the matrix does not fit in memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "matrix_norms: %s\n", error.what());
  }
  return 1;
}
