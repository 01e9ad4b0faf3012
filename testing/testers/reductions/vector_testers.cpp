// The testers of single vectors and of batches.
#include <algorithm>
#include <cmath>

#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/routines/reductions/exact_call.hpp"
#include "testing/routines/reductions/lapack_call.hpp"
#include "testing/testers/reductions/findings.hpp"
#include "testing/testers/reductions/reduction_testers.hpp"
#include "testing/testers/reductions/test_data.hpp"

namespace pumice::tester {
namespace {

// The operands of a batch of calls. A single call is a batch of one.
class Vectors {
 public:
  Vectors(const VectorRoutine& routine, int64_t n, const Batch& batch, const Session& session)
      : call_{routine, n, nullptr, nullptr, session.options().incx, session.options().incy},
        stride_(batch.stride),
        x_(Role::kX, routine.precision, {n, call_.incx, batch.count, stride_}, session) {
    if (routine.is_dot()) {
      y_.emplace(Role::kY, routine.precision, Layout{n, call_.incy, batch.count, stride_}, session);
    }
  }

  // The call on vector k.
  VectorCall placed(int64_t k = 0) { return at(x_.placed().next(), y_ ? y_->placed().next() : nullptr, k); }
  [[nodiscard]] VectorCall on_host(int64_t k = 0) const {
    return at(x_.host(), y_ ? y_->host() : nullptr, k);
  }

  // Nothing where BLAS lacks the routine, or gives the stride another meaning.
  [[nodiscard]] std::optional<LapackError> error_against_lapack(Value got, int64_t k = 0) const {
    const VectorRoutine& routine = call_.routine;
    if (routine.op == VectorOp::kIamin || (!routine.is_dot() && call_.incx <= 0)) return std::nullopt;
    const Precision wide = widened(routine.precision);
    const VectorCall call = at(x_.widened(), y_ ? y_->widened() : nullptr, k, wide);
    Value reference = lapack(call);
    if (routine.is_index()) {
      // Rounding may decide between near ties, so it is the chosen elements that must agree.
      got = magnitude_at(call, got);
      reference = magnitude_at(call, reference);
    }
    const double scale =
        routine.is_dot() ? norm(call.x, call.incx, wide) * norm(call.y, call.incy, wide) : reference.re;
    return lapack_error(got, reference, scale, routine.flops(call.n), routine.precision);
  }

 private:
  [[nodiscard]] VectorCall at(const std::byte* x, const std::byte* y, int64_t k,
                              std::optional<Precision> precision = std::nullopt) const {
    VectorCall call = call_;
    call.routine.precision = precision.value_or(call.routine.precision);
    const int64_t offset = call.n == 0 ? 0 : k * stride_ * element_bytes(call.routine.precision);
    call.x = x + offset;
    call.y = y != nullptr ? y + offset : nullptr;
    return call;
  }

  [[nodiscard]] double norm(const std::byte* x, int64_t inc, Precision precision) const {
    const VectorCall call{{VectorOp::kDotc, precision}, call_.n, x, x, inc, inc};
    return std::sqrt(lapack(call).re);
  }

  static Value magnitude_at(const VectorCall& call, Value index) {
    const auto i = static_cast<int64_t>(index.re);
    if (i < 1 || i > call.n) return {};
    const Value element = load(call.x, (i - 1) * call.incx, call.routine.precision);
    return to_value(std::abs(element.re) + std::abs(element.im));
  }

  VectorCall call_;
  int64_t stride_;
  TestData x_;
  std::optional<TestData> y_;
};

void check_batch(const Vectors& vectors, int64_t count, const std::byte* results, const Session& session,
                 Findings& found) {
  found.ulp = 0;
  for (int64_t k = 0; k < count; ++k) {
    const VectorCall call = vectors.on_host(k);
    const Value got = call.routine.load_result(results, k);
    found.ulp = std::max(*found.ulp, ulp_error(got, exact(call), call.routine));
    if (!checks_against_lapack(session)) continue;
    const std::optional<LapackError> error = vectors.error_against_lapack(got, k);
    if (error && (!found.lapack || error->error > found.lapack->error)) found.lapack = error;
  }
}

}  // namespace

void test_vector(const VectorRoutine& routine, Session& session, const Size& size) {
  magma_queue_t queue = session.queue();
  cublasContext* cublas = session.on_gpu() ? magma_queue_get_cublas_handle(queue) : nullptr;
  Vectors vectors(routine, size.n, {1, 0}, session);
  const Results result(routine.result_bytes(), session);

  Findings found;
  const Value got = pumice_blocking(vectors.placed(), queue);
  found.route = last_route(queue);
  pumice_async(vectors.placed(), result.data(), queue);
  const Value got_async = routine.load_result(result.download().data());
  found.forms_agree = ulp_error(got_async, got, routine) == 0;

  found.bytes = routine.bytes(size.n);
  found.flops = routine.flops(size.n);
  const auto times =
      session.time({{[&] { pumice_blocking(vectors.placed(), queue); }},
                    session.gpu_peer([&] { cublas_blocking(vectors.placed(), cublas); }),
                    {[&] { pumice_async(vectors.placed(), result.data(), queue); }},
                    session.gpu_peer([&] { cublas_async(vectors.placed(), result.data(), cublas); }),
                    session.lapack_peer([&] { lapack(vectors.on_host()); })});
  found.seconds = times[0].value();
  found.cublas_seconds = times[1];
  found.async_seconds = times[2];
  found.cublas_async_seconds = times[3];
  found.lapack_seconds = times[4];

  if (session.options().check) {
    const Value want = exact(vectors.on_host());
    found.ulp = ulp_error(got, want, routine);
    found.async_ulp = ulp_error(got_async, want, routine);
    if (session.on_gpu())
      found.cublas_ulp = ulp_error(cublas_blocking(vectors.placed(), cublas), want, routine);
  }
  if (checks_against_lapack(session)) found.lapack = vectors.error_against_lapack(got);
  report(session, Row().integer("n", size.n), found);
}

void test_batch(const VectorRoutine& routine, BatchForm form, Session& session, const Size& size) {
  magma_queue_t queue = session.queue();
  const Options& options = session.options();
  const bool columns = form == BatchForm::kColumns;
  const int64_t n = size.m;
  const int64_t longest = std::max({span(n, options.incx), span(n, options.incy), int64_t{1}});
  const Batch batch{columns ? size.n : options.batch, longest + options.pad};
  Vectors vectors(routine, n, batch, session);
  const Results results(batch.count * routine.result_bytes(), session);
  const auto call = [&] { pumice_batched(vectors.placed(), form, batch, results.data(), queue); };

  Findings found;
  call();
  found.route = last_route(queue);
  if (options.check) check_batch(vectors, batch.count, results.download().data(), session, found);

  found.bytes = batch.count * (routine.bytes(n) + routine.result_bytes());
  found.flops = batch.count * routine.flops(n);
  // cuBLAS has no batched reductions. A loop over the first vectors is timed, and scaled to the rest.
  constexpr int64_t kMostCublasCalls = 64;
  const int64_t cublas_calls = std::min(batch.count, kMostCublasCalls);
  cublasContext* cublas = session.on_gpu() ? magma_queue_get_cublas_handle(queue) : nullptr;
  const auto cublas_loop = [&] {
    for (int64_t k = 0; k < cublas_calls; ++k) cublas_async(vectors.placed(k), results.data(), cublas);
  };
  const auto lapack_loop = [&] {
    for (int64_t k = 0; k < batch.count; ++k) lapack(vectors.on_host(k));
  };
  const auto times = session.time({{call}, session.gpu_peer(cublas_loop), session.lapack_peer(lapack_loop)});
  found.seconds = times[0].value();
  found.cublas_seconds = times[1];
  if (times[1] && cublas_calls > 0)
    *found.cublas_seconds *= static_cast<double>(batch.count) / static_cast<double>(cublas_calls);
  found.lapack_seconds = times[2];
  report(session, Row().integer(columns ? "m" : "n", n).integer(columns ? "n" : "batch", batch.count), found);
}

}  // namespace pumice::tester
