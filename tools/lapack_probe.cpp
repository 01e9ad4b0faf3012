// Run before the build: succeeds if the site's LAPACK and BLAS link, load, and have magma_int_t's width.
#include <cstdint>
#include <cstdio>

extern "C" void dgemm_();
extern "C" void ilaver_(std::int64_t* major, std::int64_t* minor, std::int64_t* patch);

void (*needs_blas)() = dgemm_;

int main() {
  // A LAPACK with 32-bit integers leaves half of these ones standing.
  std::int64_t major = -1;
  std::int64_t minor = -1;
  std::int64_t patch = -1;
  ilaver_(&major, &minor, &patch);
  const int bits = major > 0 && major < 100 ? 64 : 32;
  if (bits == WANTED_BITS) return 0;
  std::fprintf(stderr, "This LAPACK has %d-bit integers; MAGMA_ILP64 must be %d.\n", bits, bits / 64);
  return 1;
}
