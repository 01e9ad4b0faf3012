// The factorisations on our own algorithms, with pivots, tau and info brought to and from the host.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cholesky.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/lu.hpp"
#include "magmablas/dense/options.hpp"
#include "magmablas/dense/qr.hpp"
#include "magmablas/dense/within_reach.hpp"

namespace pumice::dense {
namespace {

template <class T>
class RepeatableLapack final : public Lapack<T> {
  using In = MatrixIn<T>;
  using Out = Matrix<T>;

  // These two, unlike the vendors', take NULL for no pivots.
  magma_int_t getrf(const Executor& executor, Out a, magma_int_t* ipiv) const override {
    const std::int64_t count = ipiv != nullptr ? std::min(a.rows, a.columns) : 0;
    return with_info(executor, ipiv, count, [&](magma_int_t* pivots, magma_int_t* info) {
      LuFactorisation<T>::run(executor, a, ipiv != nullptr ? pivots : nullptr, info);
    });
  }

  void getrs(const Executor& executor, magma_trans_t trans, In a, const magma_int_t* ipiv,
             Out b) const override {
    solve_lu<T>(executor, trans, a, WithinReach(executor, ipiv, a.rows).data(), b);
  }

  magma_int_t potrf(const Executor& executor, magma_uplo_t uplo, Out a) const override {
    return with_info(executor, nullptr, 0, [&](magma_int_t* /*pivots*/, magma_int_t* info) {
      CholeskyFactorisation<T>::run(executor, as_lower(uplo, a).transposed(), info);
    });
  }

  void potrs(const Executor& executor, magma_uplo_t uplo, In a, Out b) const override {
    solve_cholesky<T>(executor, uplo == MagmaLower ? a : a.adjoint(), b);
  }

  void potri(const Executor& executor, magma_uplo_t uplo, Out a) const override {
    invert_cholesky(executor, as_lower(uplo, a));
  }

  void trtri(const Executor& executor, vendor::Triangle t, Out a) const override {
    invert_lower(executor, as_lower(t.uplo, a), t.diag == MagmaUnit ? Diagonal::kOnes : Diagonal::kStored);
  }

  void geqrf(const Executor& executor, Out a, T* tau) const override {
    const std::int64_t count = std::min(a.rows, a.columns);
    Scratch scratch(executor);
    T* found = scratch.take<T>(count);
    Qr<T>::factor(executor, a, found);
    vendor::transfer(executor, found, tau, count);
  }

  void ungqr(const Executor& executor, Out a, magma_int_t reflectors, const T* tau) const override {
    Qr<T>::generate(executor, a, reflectors, WithinReach(executor, tau, reflectors).data());
  }

  void unmqr(const Executor& executor, magma_side_t side, magma_trans_t trans, Out a, const T* tau, Out c,
             vendor::Reflectors /*reflectors*/) const override {
    Qr<T>::multiply(executor, side, trans, a, WithinReach(executor, tau, a.columns).data(), c);
  }
};

}  // namespace

template <class T>
const Lapack<T>& Repeatable<T>::lapack() {
  static constexpr RepeatableLapack<T> kLibrary{};
  return kLibrary;
}

PUMICE_INSTANTIATE_MEMBER(Repeatable, lapack);

}  // namespace pumice::dense
