// A self-consistent field iteration: the Hartree model of electrons on a line, in a harmonic well. Each round
// diagonalises a Hamiltonian that depends on the last round's orbitals, so a single changed bit would spread
// to all. The digest of the orbitals is the same on any number of threads, with any instruction set, and on
// the GPU.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "examples/support.hpp"

namespace example {
namespace {

constexpr magma_int_t kOrbitals = 6;
constexpr double kLength = 16;  // or less, if the points would be too far apart
constexpr double kWidestSpacing = 0.25;
constexpr double kCharge = 0.5;  // squared
constexpr double kMixing = 0.8;  // the share of the new density
constexpr double kTolerance = 1e-9;
constexpr int kMostRounds = 100;

class Hartree {
 public:
  Hartree(magma_int_t points, magma_queue_t queue) : n_(points), queue_(queue) {
    const double spacing = std::min(kWidestSpacing, kLength / static_cast<double>(n_ + 1));
    const double hopping = 0.5 / (spacing * spacing);
    const auto position = [&](magma_int_t i) { return spacing * static_cast<double>((2 * i) + 1 - n_) / 2; };
    fill(core_, [&](magma_int_t i, magma_int_t j) {
      return i == j ? (2 * hopping) + (position(i) * position(i) / 2) : i == j + 1 ? -hopping : 0;
    });
    fill(repulsion_, [&](magma_int_t i, magma_int_t j) {
      const double distance = position(i) - position(j);
      return kCharge / std::sqrt(1 + (distance * distance));
    });
    magmablas_dlaset(MagmaFull, n_, 1, 0, 0, density_, n_, queue_);
  }

  // Returns how far the density is from the one that it gives rise to.
  double iterate() {
    magmablas_dlacpy(MagmaFull, n_, n_, core_, n_, hamiltonian_, n_, queue_);
    magma_dgemv(MagmaNoTrans, n_, n_, 1, repulsion_, n_, density_, 1, 1, hamiltonian_, n_ + 1, queue_);
    find_orbitals();
    // The new density is the diagonal of the projector onto the orbitals.
    magma_dsyrk(MagmaLower, MagmaNoTrans, n_, occupied_, 1, hamiltonian_, n_, 0, projector_, n_, queue_);
    magma_daxpy(n_, -1, density_, 1, projector_, n_ + 1, queue_);
    magma_daxpy(n_, kMixing, projector_, n_ + 1, density_, 1, queue_);
    return magma_dnrm2(n_, projector_, n_ + 1, queue_);
  }

  [[nodiscard]] double lowest_energy() const { return energies_[0]; }
  [[nodiscard]] std::vector<double> orbitals() const {
    std::vector<double> entries(size_t{1} * n_ * occupied_);
    magma_dgetmatrix(n_, occupied_, hamiltonian_, n_, entries.data(), n_, queue_);
    return entries;
  }

 private:
  template <class Formula>
  void fill(double* matrix, const Formula& entry_at) const {
    std::vector<double> entries;
    for (magma_int_t j = 0; j < n_; ++j) {
      for (magma_int_t i = 0; i < n_; ++i) entries.push_back(entry_at(i, j));
    }
    magma_dsetmatrix(n_, n_, entries.data(), n_, matrix, n_, queue_);
  }

  // They replace the Hamiltonian's first columns.
  void find_orbitals() {
    magma_int_t lwork = 0;
    magma_int_t liwork = 0;
    magma_dsyevdx_getworksize(n_, 1, 1, &lwork, &liwork);
    const Array<double> work(lwork, Memory::kHost);
    const Array<magma_int_t> iwork(liwork, Memory::kHost);
    magma_int_t found = 0;
    magma_int_t info = 0;
    magma_queue_sync(queue_);
    magma_dsyevdx_gpu(MagmaVec, MagmaRangeI, MagmaLower, n_, hamiltonian_, n_, 0, 0, 1, occupied_, &found,
                      energies_.data(), nullptr, n_, work, lwork, iwork, liwork, &info);
    if (info > 0) throw std::runtime_error("the Hamiltonian is not finite");
    check(info);
  }

  magma_int_t n_;
  magma_queue_t queue_;
  magma_int_t occupied_ = std::min(n_, kOrbitals);
  Array<double> core_{size_t{1} * n_ * n_};
  Array<double> repulsion_{size_t{1} * n_ * n_};
  Array<double> hamiltonian_{size_t{1} * n_ * n_};
  Array<double> projector_{size_t{1} * n_ * n_};
  Array<double> density_{size_t{1} * n_};
  std::vector<double> energies_ = std::vector<double>(n_);
};

bool run(magma_int_t points) {
  const Queue queue;
  Hartree model(points, queue);
  int rounds = 0;
  double change = 1;
  const double seconds = seconds_of(queue, [&] {
    for (; rounds < kMostRounds && change > kTolerance; ++rounds) change = model.iterate();
  });
  std::printf("%lld points on the %s: %d rounds in %.1f ms, lowest orbital energy %.12f\n",
              static_cast<long long>(points), has_gpu() ? "GPU" : "CPU", rounds, seconds * 1e3,
              model.lowest_energy());
  print_digest(model.orbitals());
  return change <= kTolerance;
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the number of grid points", 1000, 1 << 14}, example::run);
}
