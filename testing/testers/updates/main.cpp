// The testers of the updates and the BLAS. A row has our time beside cuBLAS's, a device copy's and the host
// library's, and with -c the distance from the host library's result, in unit roundoffs.
#include <cmath>
#include <deque>
#include <limits>
#include <optional>
#include <string>

#include "testing/routines/routine.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/text.hpp"
#include "testing/testers/operand.hpp"
#include "testing/testers/tester.hpp"
#include "testing/testers/updates/peers.hpp"

namespace pumice::tester::described {
namespace {

magma_int_t checked_size(int64_t size, const Options& options) {
  if (size + (2 * int64_t{options.pad}) > std::numeric_limits<magma_int_t>::max()) {
    throw UsageError("-n: the size does not fit magma_int_t");
  }
  return static_cast<magma_int_t>(size);
}

Arguments arguments_from(const Options& options, const Size& size, Precision precision) {
  Arguments a;
  a.precision = precision;
  a.m = checked_size(size.m, options);
  a.n = checked_size(size.n, options);
  a.k = checked_size(size.k, options);
  a.incx = options.incx;
  a.incy = options.incy;
  a.pad = options.pad;
  a.uplo = options.uplo;
  a.side = options.side;
  a.diag = options.diag;
  a.transa = options.transa;
  a.transb = options.transb;
  return a;
}

// Making a gigabyte of data takes far longer than timing a call on it, so unchecked runs share one lot.
const std::byte* shared_data(const Shape& shape, uint64_t seed) {
  static std::array<Bytes, 2> lots;
  const Precision real = real_of(shape.precision);
  Bytes& lot = lots.at(is_single(real) ? 0 : 1);
  if (static_cast<int64_t>(lot.size()) < shape.bytes()) {
    lot = Bytes(shape.bytes());
    host_fill(
        InputFormula(InputKind::kUniform, Role::kX, real, Layout{shape.bytes() / real_bytes(real)}, seed),
        lot.data());
  }
  return lot.data();
}

// A problem's arrays, where the flags ask.
class Placed {
 public:
  // `arrays` is empty for shared data.
  Placed(const Problem& problem, const std::vector<Bytes>& arrays, const Session& session)
      : shapes_(problem.shapes()) {
    for (const Shape& shape : shapes_) {
      const std::byte* host =
          arrays.empty() ? shared_data(shape, session.seed()) : arrays[operands_.size()].data();
      operands_.emplace_back(host, shape.bytes(), element_bytes(shape.precision), session);
    }
  }

  Places first() {
    return places([](Operand& operand) { return operand.first(); });
  }
  Places next() {
    return places([](Operand& operand) { return operand.next(); });
  }

  [[nodiscard]] std::vector<Bytes> download() const {
    std::vector<Bytes> arrays;
    arrays.reserve(operands_.size());
    for (const Operand& operand : operands_) arrays.push_back(operand.download());
    return arrays;
  }

 private:
  template <class Choose>
  Places places(Choose choose) {
    Places chosen;
    for (size_t i = 0; i < shapes_.size(); ++i) chosen[i] = {choose(operands_[i]), shapes_[i].ld};
    return chosen;
  }

  Shapes shapes_;
  std::deque<Operand> operands_;
};

void test_problem(Session& session, const Problem& problem) {
  const Routine& routine = problem.routine();
  const Arguments& a = problem.arguments();
  const Options& options = session.options();
  magma_queue_t queue = session.queue();
  const bool own_data = options.check || options.lapack || routine.is_blas();
  std::vector<Bytes> host = own_data ? problem.make_arrays(session.seed()) : std::vector<Bytes>{};
  Placed placed(problem, host, session);

  bool ok = routine.ours(a, placed.first(), queue) == 0;
  check_last_error();
  std::optional<double> error;
  if (options.check) {
    routine.reference(a, problem.places_of(host));
    error = problem.error(placed.download(), host);
    ok = ok && *error <= problem.tolerance();
  }

  const std::string route = last_route(queue);
  const Cost cost = routine.cost(a);
  Contender cublas_call;
  if (const Peer peer = cublas_peer(routine); peer != nullptr && session.on_gpu() && cost.entries > 0) {
    cublasContext* handle = magma_queue_get_cublas_handle(queue);
    cublas_call.call = [&, peer, handle] { peer(handle, a, placed.next()); };
  }
  const auto times =
      session.time({{[&] { routine.ours(a, placed.next(), queue); }}, cublas_call, session.lapack_peer([&] {
                      routine.reference(a, problem.places_of(host));
                    })});
  const double ours = times[0].value();
  const std::optional<double> cublas = times[1];
  const std::optional<double> lapack = times[2];

  const double bytes = cost.entries * static_cast<double>(element_bytes(a.precision));
  Row row;
  if (routine.dimensions > 1) row.integer("m", a.m);
  row.integer("n", a.n);
  if (routine.dimensions > 2) row.integer("k", a.k);
  if (routine.takes("full")) row.text("part", a.uplo == MagmaFull ? "Full" : lapack_uplo_const(a.uplo));
  row.text("route", route).microseconds("us", ours);
  if (routine.is_blas()) {
    row.fixed("Gflop/s", billions_per_second(cost.multiply_adds * (is_complex(a.precision) ? 8 : 2), ours),
              1);
    row.microseconds("cuBLAS_us", cublas)
        .microseconds("extra_us", cublas ? std::optional(ours - *cublas) : std::nullopt);
  } else {
    row.fixed("GB/s", billions_per_second(bytes, ours), 1)
        .ratio("vs_copy", session.seconds_at_copy_ceiling(bytes), ours);
    row.microseconds("cuBLAS_us", cublas).ratio("vs_cuBLAS", cublas, ours);
  }
  session.report(row.ratio("vs_LAPACK", lapack, ours).general("error", error), ok);
}

// A routine that takes a whole matrix or a triangle gets a row for each.
void test_size(Session& session, const Routine& routine, const Arguments& arguments) {
  if (routine.takes("full") && arguments.uplo != MagmaFull) {
    Arguments whole = arguments;
    whole.uplo = MagmaFull;
    test_problem(session, Problem(routine, whole));
  }
  test_problem(session, Problem(routine, arguments));
}

// From launch-bound sizes up to, outside BLAS 2 and 3, a gibibyte an operand.
std::string default_sizes(const Routine& routine, Precision precision) {
  if (routine.is_blas()) return "8:512:x8";
  const int64_t entries = kGiB / element_bytes(precision);
  const auto largest = static_cast<long long>(entries);
  if (routine.family == Family::kVector || routine.key() == "zlarfg")
    return format("%lld:%lld:x8", largest >> 18, largest);
  // The first multiple of 256 whose square is enough.
  const auto side = static_cast<long long>(std::ceil(std::sqrt(static_cast<double>(entries)) / 256)) * 256;
  const std::string sides = format("%lld:%lld:x4", side / 16, side);
  return routine.dimensions == 3 ? sides + "," + sides + ",256" : sides;
}

// A solver makes two queues for each factorisation. The size is how many are alive at once.
void test_queue_create(Session& session, const Size& size) {
  std::vector<magma_queue_t> queues(size.n);
  bool ok = true;
  const auto create_and_destroy = [&] {
    for (magma_queue_t& queue : queues) magma_queue_create(session.options().device, &queue);
    for (magma_queue_t queue : queues) {
      ok = ok && queue != nullptr;
      magma_queue_destroy(queue);
    }
  };
  const double seconds = session.time({{create_and_destroy}}).front().value();
  const auto each = size.n > 0 ? std::optional(seconds / static_cast<double>(size.n)) : std::nullopt;
  session.report(Row().integer("queues", size.n).microseconds("us_each", each), ok);
}

std::vector<Tester> make_testers() {
  std::vector<Tester> testers;
  for (const Routine& routine : all_routines()) {
    for (const Precision precision : kPrecisions) {
      if (routine.name(precision) == nullptr) continue;
      testers.push_back({routine.name(precision), routine.dimensions, default_sizes(routine, precision),
                         routine.flags, [&routine, precision](Session& session, const Size& size) {
                           test_size(session, routine, arguments_from(session.options(), size, precision));
                         }});
    }
  }
  testers.push_back({"queue_create", 1, "1:2:1", "", test_queue_create});
  return testers;
}

}  // namespace
}  // namespace pumice::tester::described

int main(int argc, char** argv) {
  return pumice::tester::run_family(argc, argv, pumice::tester::described::make_testers);
}
