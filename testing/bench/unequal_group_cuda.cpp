// Batches of unequal sizes in double, each member packed after the last, in the form that checks and in the
// one that does not wait.
#include <algorithm>
#include <numeric>

#include "testing/bench/groups.hpp"
#include "testing/support/cuda_status.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {
namespace {

using Sizes = std::vector<magma_int_t>;

constexpr Effort kEffort{1, 5, 1e-3, 0.02};

Sizes drawn(int count, int most, Random& random) {
  Sizes sizes(count);
  for (magma_int_t& size : sizes) size = static_cast<magma_int_t>(1 + (random.bits() % most));
  return sizes;
}

// The operands of some products. LU factors their C.
class Members {
 public:
  Members(const Sizes& m, const Sizes& n, const Sizes& k, magma_queue_t queue)
      : queue_(queue), count_(static_cast<magma_int_t>(m.size())), sizes_{m, n, k} {
    for (size_t i = 0; i < sizes_.size(); ++i) {
      most_[i] = *std::max_element(sizes_[i].begin(), sizes_[i].end());
      Sizes with_spare = sizes_[i];
      with_spare.push_back(0);
      on_gpu_.emplace_back(Memory::kDevice, with_spare, queue);
    }
    a_ = operand<double>(m, k);
    b_ = operand<double>(k, n);
    c_ = operand<double>(m, n);
    pivots_ = operand<magma_int_t>(m, Sizes(count_, 1));
    ones_ = on_gpu_.emplace_back(Memory::kDevice, Sizes(count_, 1), queue).data();
    info_ = on_gpu_.emplace_back(queue, Memory::kDevice, count_).data();
  }

  [[nodiscard]] Contender gemm(bool checks) const {
    return {[this, checks] {
      if (checks)
        return magmablas_dgemm_vbatched(kPlain, kPlain, m(), n(), k(), 1, a_, m(), b_, k(), 0, c_, m(),
                                        count_, queue_);
      magmablas_dgemm_vbatched_max_nocheck(kPlain, kPlain, m(), n(), k(), 1, a_, m(), b_, k(), 0, c_, m(),
                                           count_, most_[0], most_[1], most_[2], queue_);
    }};
  }
  [[nodiscard]] Contender equal_gemm() const {
    const magma_int_t n = most_[0];
    return {[this, n] {
      magmablas_dgemm_batched(kPlain, kPlain, n, n, n, 1, a_, n, b_, n, 0, c_, n, count_, queue_);
    }};
  }
  // With a group for each member.
  [[nodiscard]] Contender grouped_gemm([[maybe_unused]] cublasHandle_t handle) const {
#if CUBLAS_VERSION >= 120500 && !defined(MAGMA_ILP64)
    return {[this, handle, plain = std::vector(count_, CUBLAS_OP_N), ones = std::vector(count_, 1.0),
             zeros = std::vector(count_, 0.0), each = Sizes(count_, 1)] {
      const auto& [m, n, k] = sizes_;
      check_cublas(cublasDgemmGroupedBatched(handle, plain.data(), plain.data(), m.data(), n.data(), k.data(),
                                             ones.data(), a_, m.data(), b_, k.data(), zeros.data(), c_,
                                             m.data(), count_, each.data()));
    }};
#else
    return {};
#endif
  }

  // The vectors are the first columns of B and C.
  [[nodiscard]] Contender gemv(bool checks) const {
    return {[this, checks] {
      if (checks)
        return magmablas_dgemv_vbatched(kPlain, m(), k(), 1, a_, m(), b_, ones_, 0, c_, ones_, count_,
                                        queue_);
      magmablas_dgemv_vbatched_max_nocheck(kPlain, m(), k(), 1, a_, m(), b_, ones_, 0, c_, ones_, count_,
                                           most_[0], most_[2], queue_);
    }};
  }
  [[nodiscard]] Contender equal_gemv() const {
    const magma_int_t n = most_[0];
    return {[this, n] { magmablas_dgemv_batched(kPlain, n, n, 1, a_, n, b_, 1, 0, c_, 1, count_, queue_); }};
  }

  [[nodiscard]] Contender trsm(bool checks) const {
    return on_fresh_c([this, checks] {
      if (checks)
        return magmablas_dtrsm_vbatched(MagmaLeft, MagmaLower, kPlain, MagmaNonUnit, m(), n(), 1, a_, m(), c_,
                                        m(), count_, queue_);
      magmablas_dtrsm_vbatched_max_nocheck(MagmaLeft, MagmaLower, kPlain, MagmaNonUnit, most_[0], most_[1],
                                           m(), n(), 1, a_, m(), c_, m(), count_, queue_);
    });
  }
  [[nodiscard]] Contender equal_trsm() const {
    return on_fresh_c([this, n = most_[0]] {
      magmablas_dtrsm_batched(MagmaLeft, MagmaLower, kPlain, MagmaNonUnit, n, n, 1, a_, n, c_, n, count_,
                              queue_);
    });
  }

  [[nodiscard]] Contender getrf(bool checks) const {
    return on_fresh_c([this, checks] {
      magma_int_t bytes = 0;
      checks ? magma_dgetrf_vbatched(m(), n(), c_, m(), pivots_, info_, count_, queue_)
             : magma_dgetrf_vbatched_max_nocheck_work(m(), n(), most_[0], most_[1], 0, 0, c_, m(), pivots_,
                                                      info_, nullptr, &bytes, count_, queue_);
    });
  }
  [[nodiscard]] Contender equal_getrf() const {
    return on_fresh_c(
        [this] { magma_dgetrf_batched(most_[0], most_[0], c_, most_[0], pivots_, info_, count_, queue_); });
  }

 private:
  static constexpr magma_trans_t kPlain = MagmaNoTrans;

  [[nodiscard]] magma_int_t* m() const { return on_gpu_[0].data(); }
  [[nodiscard]] magma_int_t* n() const { return on_gpu_[1].data(); }
  [[nodiscard]] magma_int_t* k() const { return on_gpu_[2].data(); }

  void refill(size_t i) const {
    fill({InputKind::kUniform, Role::kX, Precision::kD, {entries_[i].bytes() / 8}, i + 1}, entries_[i],
         queue_);
  }
  [[nodiscard]] Contender on_fresh_c(const std::function<void()>& call) const {
    return {call, false, [this] { refill(2); }};
  }

  template <class T>
  T** operand(const Sizes& rows, const Sizes& columns) {
    const int64_t total = std::inner_product(rows.begin(), rows.end(), columns.begin(), int64_t{0});
    std::byte* next = entries_.emplace_back(queue_, Memory::kDevice, total * sizeof(T)).data();
    refill(entries_.size() - 1);
    std::vector<std::byte*> starts;
    for (magma_int_t i = 0; i < count_; next += sizeof(T) * rows[i] * columns[i], ++i) starts.push_back(next);
    return reinterpret_cast<T**>(lists_.emplace_back(Memory::kDevice, starts, queue_).data());
  }

  magma_queue_t queue_;
  magma_int_t count_;
  std::array<Sizes, 3> sizes_;
  std::array<magma_int_t, 3> most_{};
  std::vector<Buffer<magma_int_t>> on_gpu_;
  std::vector<Buffer<>> entries_;
  std::vector<Buffer<std::byte*>> lists_;
  double** a_;
  double** b_;
  double** c_;
  magma_int_t** pivots_;
  magma_int_t* ones_;
  magma_int_t* info_;
};

}  // namespace

void bench_unequal(Rig& rig) {
  magma_queue_t queue = rig.queue();
  // The peers' times are added up.
  const auto row = [&](const std::string& label, const char* peer, const auto& ours, const auto&... theirs) {
    for (const bool checks : {true, false}) {
      rig.report().cell(label, checks ? "checked" : "max_nocheck", [&] {
        const auto seconds = medians_in_turns({ours(checks), theirs(checks)...}, queue, kEffort);
        std::optional<double> total = seconds[1];
        if (sizeof...(theirs) > 1) total = *seconds[1] + *seconds.back();
        return Measurement{0, *seconds[0], {{peer, total}}};
      });
    }
  };
  const auto square = [&](const Sizes& orders) { return Members(orders, orders, orders, queue); };
  const auto gemm_of = [](const Members& members) {
    return [&](bool checks) { return members.gemm(checks); };
  };
  const auto getrf_of = [](const Members& members) {
    return [&](bool checks) { return members.getrf(checks); };
  };
  rig.report().begin({"unequal", "us / speed over the peer that the row names", Show::kTimeAndSpeeds});
  Random random(1);
  {
    const Members members{drawn(2000, 256, random), drawn(2000, 256, random), drawn(2000, 256, random),
                          queue};
    row("dgemm, 2000 of 1 to 256, vs cuBLAS's grouped", "cuBLAS", gemm_of(members),
        [&](bool /*checks*/) { return members.grouped_gemm(rig.cublas()); });
  }
  {
    Sizes orders = drawn(5000, 32, random);
    const Members small = square(orders);
    const Members large = square(Sizes(5, 1000));
    orders.insert(orders.end(), 5, 1000);
    const Members both = square(orders);
    row("dgetrf, 5000 to 32 and 5 of 1000, vs apart", "apart", getrf_of(both), getrf_of(small),
        getrf_of(large));
  }
  for (const int order : {8, 16, 32, 64, 128, 256, 512}) {
    const Members members = square(Sizes(rig.large_bytes() / 32 / order / order, order));
    const std::string label = " all " + std::to_string(order) + ", vs _batched";
    row("dgemm," + label, "equal", gemm_of(members), [&](bool /*checks*/) { return members.equal_gemm(); });
    row(
        "dgemv," + label, "equal", [&](bool checks) { return members.gemv(checks); },
        [&](bool /*checks*/) { return members.equal_gemv(); });
    row(
        "dtrsm," + label, "equal", [&](bool checks) { return members.trsm(checks); },
        [&](bool /*checks*/) { return members.equal_trsm(); });
    row("dgetrf," + label, "equal", getrf_of(members),
        [&](bool /*checks*/) { return members.equal_getrf(); });
  }
}

}  // namespace pumice::test
