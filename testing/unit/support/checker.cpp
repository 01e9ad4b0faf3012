#include "testing/unit/support/checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <stdexcept>
#include <thread>

#include "control/routing/routing.hpp"

namespace pumice::test {
namespace {

constexpr int kMostFailures = 4;
constexpr int64_t kGuardBytes = 24;
constexpr std::byte kGuard{0xa5};
// One problem in this many also takes a GPU route other than device memory.
constexpr int64_t kSlowRouteOneIn = 6;
constexpr size_t kMostProblemsAtOnce = 16;

int64_t thinning() {
  const char* text = std::getenv("PUMICE_TEST_THINNING");
  return text == nullptr ? 1 : std::max(std::stoi(text), 1);
}

// Guard bytes before a result: they keep it aligned to its real type, and to nothing more.
int64_t lead_in(const Caller& caller) {
  return is_index(caller.call.op) ? caller.result_bytes() : caller.precision.real_bytes;
}

bool fits_magma_int(const Reduction& call) {
  const Batch batch = call.batch.value_or(Batch{});
  const std::array sizes{call.n, call.incx, call.incy, call.m, call.lda, batch.stridex};
  return std::all_of(sizes.begin(), sizes.end(),
                     [](int64_t size) { return size == static_cast<magma_int_t>(size); });
}

bool is_columns(const Reduction& call) {
  return call.op->columns != nullptr && call.batch && call.incx == 1 && call.n >= 0 &&
         call.batch->stridex >= std::max<int64_t>(call.n, 1);
}

bool could_use_threads(const Problem& problem) {
  const Reduction& call = problem.calls.front();
  const int64_t elements = call.n * (is_matrix(call.op) ? call.m : 2 * call.results());
  return elements * problem.precision.element_bytes() >= kBuiltThresholds.openmp_min_bytes;
}

std::string alignment_of(const std::byte* pointer) {
  return std::to_string(reinterpret_cast<uintptr_t>(pointer) % 256);
}

}  // namespace

Placed::Placed(const Problem& problem, Memory memory, magma_queue_t queue)
    : problem_(problem),
      queue_(queue),
      x_(memory, problem.x, queue),
      y_(problem.y.empty() ? Memory::kHost : memory, problem.y, queue),
      operands_(problem.operands_at(x_.data(), problem.y.empty() ? nullptr : y_.data())) {}

void Placed::copy_in(int64_t real, const std::byte* source) const {
  const int size = problem_.precision.real_bytes;
  magma_setvector(1, size, source, 1, x_.data() + problem_.x_origin + (real * size), 1, queue_);
}

void Placed::set(int64_t real, double value) const {
  copy_in(real, problem_.precision.encode({value}).data());
}

void Placed::restore(int64_t real) const {
  copy_in(real, problem_.on_host().x + (real * problem_.precision.real_bytes));
}

Results::Results(const Caller& caller, int64_t count, Memory memory, magma_queue_t queue)
    : caller_(caller),
      count_(count),
      block_(memory, Bytes(lead_in(caller) + (count * caller.result_bytes()) + kGuardBytes, kGuard), queue) {}

std::byte* Results::data() const { return block_.data() + lead_in(caller_); }

std::vector<Value> Results::read() const {
  const Bytes all = block_.read();
  const auto guards = std::count(all.begin(), all.begin() + lead_in(caller_), kGuard) +
                      std::count(all.end() - kGuardBytes, all.end(), kGuard);
  if (guards != lead_in(caller_) + kGuardBytes)
    throw std::runtime_error(caller_.describe() + " wrote beside its results");
  std::vector<Value> values(count_);
  for (int64_t k = 0; k < count_; ++k) values[k] = caller_.decode(&all[lead_in(caller_)], k);
  return values;
}

bool Results::untouched() const { return block_.read() == Bytes(block_.bytes(), kGuard); }

std::vector<Memory> ReductionTest::memories() const {
  if (side() == Side::kCpu) return {Memory::kHost};
  return {Memory::kHost, Memory::kPinned, Memory::kManaged, Memory::kDevice};
}

// Mostly the two kinds that do not block, and seldom managed memory, which moves a page each way.
Memory ReductionTest::next_memory() {
  if (side() == Side::kCpu) return Memory::kHost;
  const int64_t turn = turns_.below(32);
  if (turn == 0) return Memory::kManaged;
  if (turn < 6) return Memory::kHost;
  return turn < 14 ? Memory::kDevice : Memory::kPinned;
}

bool ReductionTest::thinned_out() {
  static const int64_t one_in = thinning();
  return problems_++ > 0 && turns_.below(one_in) != 0;
}

void ReductionTest::check(const Problem& problem) {
  if (!thinned_out()) check_routes(problem);
}

std::vector<Route> ReductionTest::main_routes(const Problem& problem) const {
  std::vector<Route> all = routes(side());
  if (side() == Side::kGpu) return {all.front()};
  if (!could_use_threads(problem)) {
    all.erase(std::remove_if(all.begin(), all.end(), [](const Route& route) { return route.threads > 1; }),
              all.end());
  }
  return all;
}

void ReductionTest::on_main_routes(const Problem& problem, const std::function<void(const Placed&)>& body) {
  if (thinned_out()) return;
  for (const Route& route : main_routes(problem)) {
    const Placed placed(problem, route.memory, queue());
    const ScopedRoute scope(route, queue());
    route_ = route.name;
    body(placed);
  }
}

void ReductionTest::check_routes(const Problem& problem) {
  for (const Route& route : main_routes(problem)) check_route(problem, route, {next_memory()});
  if (side() == Side::kGpu && turns_.below(kSlowRouteOneIn) == 0) {
    const std::vector<Route> all = routes(side());
    check_route(problem, all[1 + turns_.below(static_cast<int64_t>(all.size()) - 1)], {next_memory()});
  }
}

void ReductionTest::check(const std::vector<Recipe>& recipes) {
  const size_t at_once = std::clamp<size_t>(std::thread::hardware_concurrency(), 1, kMostProblemsAtOnce);
  std::vector<std::future<Problem>> problems;
  size_t checked = 0;
  for (const Recipe& recipe : recipes) {
    Random seeded(random_.bits());
    if (thinned_out()) continue;
    if (problems.size() - checked == at_once) check_routes(problems[checked++].get());
    problems.push_back(std::async(std::launch::async, [&recipe, seeded]() mutable {
      Problem problem = recipe(seeded);
      mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
      return problem;
    }));
  }
  while (checked < problems.size()) check_routes(problems[checked++].get());
}

void ReductionTest::check_everywhere(const Problem& problem) {
  if (thinned_out()) return;
  for (const Route& route : routes(side())) check_route(problem, route, memories());
}

void ReductionTest::check_is(const Problem& problem, Value answer) {
  for (size_t i = 0; i < problem.calls.size(); ++i) {
    expect_same(problem.wanted[i].at(0), answer, [&] {
      return Caller(precision(), problem.calls[i]).describe() + " [" + problem.label + "] by the oracle";
    });
  }
  check(problem);
}

void ReductionTest::check_placed(const Reduction& call, Operands operands, const std::vector<Value>& wanted,
                                 const std::string& label) {
  check_forms({call, operands, wanted, label}, {next_memory()});
}

void ReductionTest::check_route(const Problem& problem, const Route& route,
                                const std::vector<Memory>& result_memories) {
  const Placed placed(problem, route.memory, queue());
  const ScopedRoute scope(route, queue());
  route_ = route.name;
  for (size_t i = 0; i < problem.calls.size(); ++i) {
    check_forms({problem.calls[i], placed.operands(), problem.wanted[i], problem.label}, result_memories);
  }
}

void ReductionTest::check_forms(const Run& run, const std::vector<Memory>& result_memories) {
  const Caller caller(precision(), run.call);
  magma_get_last_error();
  if (!run.call.batch && fits_magma_int(run.call)) {
    const Value got = caller.blocking(run.operands, queue());
    compare(run, "blocking", magma_get_last_error(), {got});
  }
  for (const Memory memory : result_memories) {
    const bool as_columns = is_columns(run.call) && fits_magma_int(run.call);
    {
      const Results results(caller, run.call.results(), memory, queue());
      const magma_int_t status = caller.status_form(run.operands, results.data(), queue());
      compare(run, "status to " + name(memory), status, results.read());
    }
    if (as_columns) {
      const Results results(caller, run.call.results(), memory, queue());
      caller.columns(run.operands, results.data(), queue());
      compare(run, "cols to " + name(memory), magma_get_last_error(), results.read());
    }
  }
  if (run.call.op == kLange && turns_.below(8) == 0) check_lange_ex(run);
}

// Read by rows, the same storage is the transpose.
void ReductionTest::check_lange_ex(const Run& run) {
  const Reduction& call = run.call;
  double got = -1;
  magma_int_t status = magma_lange_ex(precision().element, MagmaColMajor, call.norm, call.m, call.n,
                                      run.operands.x, call.lda, &got, queue());
  compare(run, "ex by columns", status, {{got}});
  magma_norm_t transposed = call.norm;
  if (call.norm == MagmaOneNorm) transposed = MagmaInfNorm;
  if (call.norm == MagmaInfNorm) transposed = MagmaOneNorm;
  got = -1;
  status = magma_lange_ex(precision().element, MagmaRowMajor, transposed, call.n, call.m, run.operands.x,
                          call.lda, &got, queue());
  compare(run, "ex by rows", status, {{got}});
}

void ReductionTest::compare(const Run& run, const std::string& form, magma_int_t status,
                            const std::vector<Value>& got) {
  const auto describe = [&] {
    std::string text = Caller(precision(), run.call).describe() + " x%256=" + alignment_of(run.operands.x);
    if (has_y(run.call.op)) text += " y%256=" + alignment_of(run.operands.y);
    return text + " [" + run.label + "] on " + route_ + ", " + form;
  };
  if (status != MAGMA_SUCCESS) {
    fail(describe() + ": error " + std::to_string(status) + ", " + magma_get_last_error_message());
    return;
  }
  std::vector<size_t> wrong;
  for (size_t k = 0; k < got.size(); ++k) {
    if (!same(got[k], run.wanted[k])) wrong.push_back(k);
  }
  if (wrong.empty()) return;
  expect_same(got[wrong[0]], run.wanted[wrong[0]], [&] {
    if (!run.call.batch) return describe();
    return describe() + ", " + std::to_string(wrong.size()) + " wrong from vector " +
           std::to_string(wrong[0]);
  });
}

void ReductionTest::expect_same(Value got, Value wanted, const std::function<std::string()>& describe) {
  if (!same(got, wanted)) fail(describe() + ": got " + hex(got) + ", want " + hex(wanted));
}

void ReductionTest::fail(const std::string& message) {
  ADD_FAILURE() << message;
  if (++failures_ == kMostFailures) throw std::runtime_error("stopped after the first failures");
}

std::string name_of_parameters(const ::testing::TestParamInfo<PrecisionAndSide>& info) {
  const auto [precision, side] = info.param;
  return kPrecisions.at(precision).letter + std::string(side == Side::kCpu ? "_cpu" : "_gpu");
}

}  // namespace pumice::test
