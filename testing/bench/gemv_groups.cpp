// gemv_exact beside the vendor's gemv, which magma_?gemv calls.
#include "testing/bench/groups.hpp"
#include "testing/bench/shapes.hpp"
#include "testing/routines/arguments.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {
namespace {

// A Krylov basis has about this many vectors.
constexpr int64_t kBasis = 30;
constexpr std::array<MatrixShape, 3> kShapes{{{}, {0, kBasis}, {kBasis, 0}}};

// y = op(A) x, or the residual y = b - op(A) x, where b is that product rounded.
class Product {
 public:
  Product(Rig& rig, const Precision& precision, int64_t m, int64_t n, magma_trans_t trans, bool residual)
      : rig_(&rig),
        precision_(precision),
        m_(static_cast<magma_int_t>(m)),
        n_(static_cast<magma_int_t>(n)),
        trans_(trans),
        y_{rig.results().data()},
        b_{y_.data + aligned_spacing(y_bytes())} {
    const Case pair(precision, {kDotc, m * n});
    rig.fill_uniform(pair);
    operands_ = rig.next(pair);
    if (!residual) return;
    exact(b_)();
    alpha_ = -1;
    beta_ = 1;
    restore_ = [this] {
      magma_copyvector(static_cast<magma_int_t>(y_bytes()), 1, b_.data, 1, y_.data, 1, rig_->queue());
    };
  }

  [[nodiscard]] Contender ours() const { return {exact(y_), false, restore_}; }
  [[nodiscard]] Peer vendor() const {
    const auto gemv = form(precision_, magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv);
    return {rig_->on_gpu() ? "cuBLAS" : "BLAS", {call(gemv, y_), !rig_->on_gpu(), restore_}};
  }
  [[nodiscard]] int64_t bytes() const { return precision_.element_bytes() * m_ * n_; }

 private:
  [[nodiscard]] int64_t y_bytes() const {
    return precision_.element_bytes() * (trans_ == MagmaNoTrans ? m_ : n_);
  }

  template <class Form>
  [[nodiscard]] std::function<void()> call(Form gemv, Place y) const {
    return [=] {
      check_status(gemv(trans_, m_, n_, alpha_, Typed(operands_.x), m_, Typed(operands_.y), 1, beta_, y, 1,
                        rig_->queue()),
                   "gemv");
    };
  }
  [[nodiscard]] std::function<void()> exact(Place y) const {
    return call(form(precision_, magma_sgemv_exact, magma_dgemv_exact, magma_cgemv_exact, magma_zgemv_exact),
                y);
  }

  Rig* rig_;
  Precision precision_;
  magma_int_t m_;
  magma_int_t n_;
  magma_trans_t trans_;
  Place y_;
  Place b_;
  Operands operands_{};
  Scalar alpha_ = 1;
  Scalar beta_ = 0;
  std::function<void()> restore_;
};

using Measure = Measurement (*)(const Rig&, const Product&);

Measurement call_by_call(const Rig& rig, const Product& product) {
  return rig.compare(product.bytes(), product.ours(), {product.vendor()});
}

Measurement on_one_thread(const Rig& rig, const Product& product) {
  const ThreadCount one(1);
  return rig.compare(product.bytes(), product.ours(), {{"BLAS", {product.vendor().contender.call}}});
}

Measurement replayed(const Rig& rig, const Product& product) {
  return rig.compare_in_graph(product.bytes(), product.ours().call, product.vendor().contender.call);
}

void product_row(Rig& rig, const Precision& precision, int64_t m, int64_t n, Measure measure) {
  const std::string label =
      format("%cgemv %lldx%lld", precision.letter, static_cast<long long>(m), static_cast<long long>(n));
  for (const bool residual : {false, true}) {
    // A residual's y is restored before each call, which only a long call can bear.
    if (residual && measure != call_by_call) return;
    for (const magma_trans_t trans : {MagmaNoTrans, MagmaTrans}) {
      rig.report().cell(label, format("%c%s", *lapack_trans_const(trans), residual ? " residual" : ""), [&] {
        Measurement measurement = measure(rig, Product(rig, precision, m, n, trans, residual));
        measurement.m = m;
        measurement.n = n;
        return measurement;
      });
    }
  }
}

void large_rows(Rig& rig, const Precision& precision, int64_t bytes) {
  for (const MatrixShape& shape : kShapes) {
    const Reduction sides = shape.call(precision, kLange, MagmaMaxNorm, bytes).call;
    product_row(rig, precision, sides.m, sides.n, call_by_call);
  }
}

}  // namespace

void bench_gemv(Rig& rig) {
  rig.report().begin({"gemv", "gemv_exact from memory; us / speed over cuBLAS", Show::kTimeAndSpeeds});
  for (const Precision& precision : rig.precisions()) {
    large_rows(rig, precision, rig.large_bytes() / 5);
    large_rows(rig, precision, rig.large_bytes());
  }
}

void bench_gemv_in_graph(Rig& rig) {
  rig.report().begin(
      {"gemv-graph", "gemv_exact in a graph, from L2; us / speed over cuBLAS", Show::kTimeAndSpeeds});
  for (const Precision& precision : {Precision::kS, Precision::kD}) {
    for (const int64_t order : {256, 1024, 2048}) product_row(rig, precision, order, order, replayed);
    for (const int64_t length : {10000, 100000}) {
      product_row(rig, precision, length, kBasis, replayed);
      product_row(rig, precision, kBasis, length, replayed);
    }
  }
}

void bench_host_gemv(Rig& rig) {
  constexpr int64_t kCachedOrder = 200;
  rig.report().begin(
      {"host-gemv", "gemv_exact's speed over BLAS: one thread in L2; all threads from memory"});
  for (const Precision& precision : rig.precisions()) {
    product_row(rig, precision, kCachedOrder, kCachedOrder, on_one_thread);
    large_rows(rig, precision, rig.large_bytes());
  }
}

}  // namespace pumice::test
