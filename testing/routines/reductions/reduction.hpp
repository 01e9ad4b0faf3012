// A reduction, described once for its testers, its unit tests and the benchmark, and a call of one as a
// value. A file in this folder adds its descriptions to Registry<Op>.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "testing/support/precision.hpp"

namespace pumice::test {

struct Caller;

struct Operands {
  const std::byte* x;
  const std::byte* y = nullptr;
};

enum class Signature : uint8_t { kOneVector, kTwoVectors, kGeneral, kMirrored, kTriangular };
enum class Returns : uint8_t { kReal, kElement, kIndex };

// What a term adds to the sum: abs(x), x * x, x * y, x or (x - y)^2. A sum of squares is rounded after its
// square root.
enum class Term : uint8_t { kAbsolute, kSquare, kProduct, kSigned, kSquaredDifference };

// forms.hpp makes these functions from the library's.
struct Reducer {
  using Host = Value(const Caller&, Operands);
  using Blocking = Value(const Caller&, Operands, magma_queue_t);
  using Status = magma_int_t(const Caller&, Operands, std::byte* results, magma_queue_t);

  std::array<const char*, 4> names;  // in s, d, c and z; the real ones may be another reducer's too
  Signature signature;
  Returns returns;
  Term term;
  Host* exact;   // from the oracle
  Host* lapack;  // from the host's BLAS or LAPACK
  Blocking* blocking;
  Status* async;
  Status* batched = nullptr;  // _batched_strided
  Status* columns = nullptr;  // _cols
};

using Op = const Reducer*;

// Those that tests of particular shapes and values name.
extern const Op kNrm2, kAsum, kIamax, kIamin, kDotu, kDotc, kLange, kLansy, kLanhe, kLantr;
// Any, by its z name.
Op op_named(std::string_view name);

inline bool is_matrix(Op op) { return op->signature >= Signature::kGeneral; }
inline bool is_mirrored(Op op) { return op->signature == Signature::kMirrored; }
inline bool has_y(Op op) { return op->signature == Signature::kTwoVectors; }
inline bool is_index(Op op) { return op->returns == Returns::kIndex; }

std::vector<Op> vector_ops();
std::vector<Op> sum_ops();  // those that return no index
std::vector<Op> batched_ops();
std::vector<Op> matrix_ops();
// For a slow test, to which the two dots are alike.
std::vector<Op> without(Op op, std::vector<Op> ops);

struct Batch {
  int64_t count;
  int64_t stridex;
  int64_t stridey;
};

struct Reduction {
  Op op;
  int64_t n;
  // Vectors
  int64_t incx = 1;
  int64_t incy = 1;
  std::optional<Batch> batch = std::nullopt;
  // Matrices
  int64_t m = 0;
  int64_t lda = 1;
  magma_norm_t norm = MagmaFrobeniusNorm;
  magma_uplo_t uplo = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;

  [[nodiscard]] int64_t results() const { return batch ? batch->count : 1; }
};

Reduction matrix_norm(Op op, magma_norm_t norm, int64_t m, int64_t n, int64_t lda,
                      magma_uplo_t uplo = MagmaLower, magma_diag_t diag = MagmaNonUnit);

// A precision and a call, with the means to make it.
struct Caller {
  Caller(const Precision& of, const Reduction& what) : precision(of), call(what) {}

  // The form that returns its value.
  Value blocking(Operands operands, magma_queue_t queue) const {
    return call.op->blocking(*this, operands, queue);
  }
  // The _async form, or the _batched_strided form of a batch.
  magma_int_t status_form(Operands operands, std::byte* results, magma_queue_t queue) const {
    return (call.batch ? call.op->batched : call.op->async)(*this, operands, results, queue);
  }
  void columns(Operands operands, std::byte* results, magma_queue_t queue) const {
    call.op->columns(*this, operands, results, queue);
  }

  // These take host memory, and one vector of a batch.
  [[nodiscard]] Value expected(Operands operands) const { return call.op->exact(*this, operands); }
  Value lapack(Operands operands) const { return call.op->lapack(*this, operands); }
  // Vector k of the batch.
  [[nodiscard]] Operands member(Operands operands, int64_t k) const;

  // Of all operands, the stored triangle only, and every vector of a batch.
  [[nodiscard]] int64_t elements() const;
  // Those, and a batch's results.
  [[nodiscard]] int64_t bytes() const;
  [[nodiscard]] int64_t flops() const;

  [[nodiscard]] int64_t result_bytes() const;
  // Result k of a status form, from host memory.
  [[nodiscard]] Value decode(const std::byte* results, int64_t k = 0) const;
  // In ulp, or for an index in positions.
  [[nodiscard]] double error(Value got, Value want) const;

  // "dznrm2"
  [[nodiscard]] std::string name() const { return call.op->names.at(precision.element); }
  // That and the arguments.
  [[nodiscard]] std::string describe() const;

  Precision precision;
  Reduction call;
};

// The same bits, or both NaN.
bool same(Value a, Value b);
// Equal text means the same.
std::string hex(Value value);

}  // namespace pumice::test
