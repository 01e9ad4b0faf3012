#include "testing/unit/support/problem.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace pumice::test {
namespace {

// Reals on either side of an operand: a multiple of 256 bytes in either precision.
constexpr int64_t kFence = 64;

struct Strides {
  int64_t element;
  int64_t vector;
};

Storage lay_out(const Precision& precision, const Reduction& call, Strides strides, const Reals& source,
                double imaginary_sign, int misalignment) {
  const int64_t n = std::max<int64_t>(call.n, 0);
  const int64_t last_vector = std::max<int64_t>(call.results() - 1, 0) * strides.vector;
  const int64_t last_element = std::max<int64_t>(n - 1, 0) * std::abs(strides.element);
  Storage storage = Storage::spanning(precision, std::min<int64_t>(last_vector, 0),
                                      std::max<int64_t>(last_vector, 0) + last_element, misalignment);
  const int64_t first = strides.element < 0 ? last_element : 0;
  size_t next = 0;
  for (int64_t k = 0; k < call.results(); ++k) {
    for (int64_t i = 0; i < n; ++i) {
      const int64_t at =
          storage.origin + (((k * strides.vector) + first + (i * strides.element)) * precision.parts);
      if (next == source.size()) next = 0;
      storage.reals[at] = source[next++];
      if (precision.is_complex()) storage.reals[at + 1] = imaginary_sign * source[next++];
    }
  }
  return storage;
}

}  // namespace

Storage Storage::spanning(const Precision& precision, int64_t lowest, int64_t highest, int misalignment) {
  const int64_t fences_before = 1 + ((kFence - 1 - (lowest * precision.parts)) / kFence);
  const int64_t origin = (fences_before * kFence) + misalignment;
  return {Reals(origin + ((highest + 1) * precision.parts) + kFence, kNan), origin};
}

Problem make_problem(const Precision& precision, std::vector<Reduction> calls, const std::string& label,
                     const Storage& x, const Storage& y) {
  Problem problem{precision,
                  std::move(calls),
                  label,
                  precision.encode(x.reals),
                  precision.encode(y.reals),
                  x.origin * precision.real_bytes,
                  y.origin * precision.real_bytes,
                  {}};
  for (const Reduction& call : problem.calls) {
    const Caller caller(precision, call);
    std::vector<Value>& wanted = problem.wanted.emplace_back();
    for (int64_t k = 0; k < call.results(); ++k)
      wanted.push_back(caller.expected(caller.member(problem.on_host(), k)));
  }
  return problem;
}

Problem vector_problem(const Precision& precision, const Reduction& call, const std::string& label,
                       const Vectors& vectors, Misalignment misalignment) {
  const Batch batch = call.batch.value_or(Batch{});
  const Storage x = lay_out(precision, call, {call.incx, batch.stridex}, vectors.x, call.op == kDotc ? -1 : 1,
                            misalignment.x);
  if (!has_y(call.op)) return make_problem(precision, {call}, label, x);
  return make_problem(precision, {call}, label, x,
                      lay_out(precision, call, {call.incy, batch.stridey}, vectors.y, 1, misalignment.y));
}

Problem random_vector_problem(const Precision& precision, const Reduction& call, const Kind& kind,
                              Random& random, Misalignment misalignment) {
  return vector_problem(precision, call, kind.name,
                        make_vectors(precision, kind, call.op->term, call.n, random), misalignment);
}

Problem vector_problem(const Precision& precision, Op op, Layout layout, const std::string& label,
                       const Vectors& vectors, Random& random) {
  Reduction call{op, static_cast<int64_t>(vectors.x.size()) / precision.parts};
  Misalignment misalignment;
  if (layout != Layout::kAligned) {
    misalignment.x = random.between(1, 7);
    misalignment.y = random.below(2) == 0 ? misalignment.x : random.between(0, 7);
  }
  if (layout == Layout::kStrided) {
    constexpr int64_t kLongVector = 100000;
    const int widest = call.n > kLongVector ? 2 : 9;
    call.incx = random.between(2, widest);
    if (has_y(op)) {
      call.incy = random.between(1, widest) * static_cast<int64_t>(random.sign());
      call.incx *= static_cast<int64_t>(random.sign());
      if (random.below(2) == 0) std::swap(call.incx, call.incy);
    }
  }
  return vector_problem(precision, call, label, vectors, misalignment);
}

Problem random_vector_problem(const Precision& precision, Op op, int64_t n, Layout layout, const Kind& kind,
                              Random& random) {
  return vector_problem(precision, op, layout, kind.name, make_vectors(precision, kind, op->term, n, random),
                        random);
}

Vectors make_batch(const Precision& precision, const std::vector<Kind>& choices, Term term, int64_t n,
                   int64_t count, Random& random) {
  Vectors batch;
  for (int64_t k = 0; k < count; ++k) {
    const Vectors one = make_vectors(precision, random.pick(choices), term, n, random);
    batch.x.insert(batch.x.end(), one.x.begin(), one.x.end());
    batch.y.insert(batch.y.end(), one.y.begin(), one.y.end());
  }
  return batch;
}

}  // namespace pumice::test
