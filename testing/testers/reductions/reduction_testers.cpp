// testing_snrm2 and its kin: a tester for each form and precision of each Reducer.
#include <algorithm>
#include <cmath>
#include <limits>

#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/inputs.hpp"
#include "testing/testers/operand.hpp"
#include "testing/testers/tester.hpp"

namespace pumice::test {
namespace {

// A NaN in either precision, and -1 as an index.
constexpr std::byte kPoison{0xff};

enum class Form : uint8_t { kSingle, kBatched, kColumns };

// The elements from the first of a vector to its last.
int64_t span(int64_t n, int64_t inc) { return n == 0 ? 0 : 1 + ((n - 1) * std::abs(inc)); }

// Data of the session's input kind, with NaN in every gap. As in BLAS, a vector with a negative stride starts
// at the far end.
Bytes generate(const Caller& caller, Role role, const Session& session) {
  const Reduction& c = caller.call;
  const int64_t size = caller.precision.element_bytes();
  VectorSet set{c.n, role == Role::kX ? c.incx : c.incy, c.results(), c.batch ? c.batch->stridex : 0};
  if (is_matrix(c.op)) set = {c.m, 1, c.n, c.lda};
  const int64_t extent = span(set.length, set.inc);
  if (set.count == 0 || extent == 0 || (role == Role::kY && !has_y(c.op))) return {};
  Bytes data((((set.count - 1) * set.stride) + extent) * size, kPoison);
  if (set.inc == 0) set.length = 1;
  host_fill({session.options().input, role, caller.precision, set, session.seed()},
            data.data() + (set.inc < 0 ? (extent - 1) * size : 0));
  return data;
}

// A call's operands on the host and where the flags ask.
class TestData {
 public:
  TestData(const Caller& caller, const Session& session)
      : x_(generate(caller, Role::kX, session)),
        y_(generate(caller, Role::kY, session)),
        placed_x_(place(x_, caller, session)),
        placed_y_(place(y_, caller, session)) {}

  [[nodiscard]] Operands on_host() const { return {x_.data(), y_.data()}; }
  Operands placed() { return {placed_x_.next(), placed_y_.next()}; }

  // LAPACK's float routines lose too much on long input to be a reference, so it gets doubles.
  Operands widened(const Precision& precision) {
    if (!precision.is_single()) return on_host();
    const auto widen = [](const Bytes& floats, Reals& doubles) {
      const float* first = Typed(floats.data());
      if (doubles.empty()) doubles.assign(first, first + (floats.size() / sizeof(float)));
      return reinterpret_cast<const std::byte*>(doubles.data());
    };
    return {widen(x_, wide_x_), widen(y_, wide_y_)};
  }

 private:
  static Operand place(const Bytes& data, const Caller& caller, const Session& session) {
    return {data.data(),
            static_cast<int64_t>(data.size()),
            caller.precision.element_bytes(),
            session.residency(),
            data.empty() ? Operand::Copies::kOne : Operand::Copies::kBeyondCache,
            session};
  }

  Bytes x_;
  Bytes y_;
  Reals wide_x_;
  Reals wide_y_;
  Operand placed_x_;
  Operand placed_y_;
};

// LAPACK cannot be trusted on extreme input, lacks iamin, and gives a lone stride under 1 another meaning.
bool lapack_can_check(const Reduction& call, const Options& options) {
  return is_moderate(options.input) && call.op != kIamin && (has_y(call.op) || call.incx > 0);
}

// Relative to the result, or for a sum that can cancel to a bound on the sum of its terms' magnitudes.
double difference_from_lapack(const Caller& wide, Operands operands, Value got) {
  const Reduction& call = wide.call;
  Value reference = wide.lapack(operands);
  if (is_index(call.op)) {
    // Rounding may decide between near ties, so it is the chosen elements that must agree.
    for (Value* index : {&got, &reference}) {
      const auto i = static_cast<int64_t>(index->re);
      const Value element =
          i < 1 || i > call.n ? Value{} : wide.precision.load(operands.x, (i - 1) * call.incx);
      *index = {std::abs(element.re) + std::abs(element.im)};
    }
  }
  const auto norm = [&](const std::byte* x, int64_t inc) {
    return std::sqrt(Caller(wide.precision, {kDotc, call.n, inc, inc}).lapack({x, x}).re);
  };
  double scale = reference.re;
  if (call.op->term == Term::kProduct) scale = norm(operands.x, call.incx) * norm(operands.y, call.incy);
  if (call.op->term == Term::kSigned)
    scale = Caller(wide.precision, {kAsum, call.n, call.incx}).lapack(operands).re;
  const double difference = std::hypot(got.re - reference.re, got.im - reference.im);
  return difference == 0 ? 0 : difference / scale;
}

// Ours: one rounding, and an ulp for a complex modulus. LAPACK's: an ulp of a double for each term.
double allowed_difference(const Caller& caller) {
  const Reduction& call = caller.call;
  const bool by_lines = is_matrix(call.op) && call.norm != MagmaFrobeniusNorm;
  const int64_t terms =
      by_lines ? std::max(call.m, call.n) : caller.flops() / std::max<int64_t>(call.results(), 1);
  return std::ldexp(2.0, 1 - caller.precision.digits) +
         (static_cast<double>(terms + 4) * std::numeric_limits<double>::epsilon());
}

// One call in one form: its row of times and errors.
class Examination {
 public:
  Examination(const Caller& caller, Form form, TestData& data, Session& session)
      : caller_(caller),
        form_(form),
        data_(data),
        session_(session),
        cublas_(session.on_gpu() && cublas_has(caller.call.op)
                    ? magma_queue_get_cublas_handle(session.queue())
                    : nullptr),
        results_(session.on_gpu() ? Memory::kDevice : Memory::kHost,
                 Bytes(caller.call.results() * caller.result_bytes(), kPoison), session.queue()) {}

  void report(Row row) {
    enqueue();
    const Bytes stored = results_.read();
    const Value returned =
        form_ == Form::kSingle ? caller_.blocking(data_.placed(), session_.queue()) : Value{};
    add_times(row.text("route", last_route(session_.queue())));
    const bool forms_agree = form_ != Form::kSingle || same(returned, caller_.decode(stored.data()));
    const bool right = !session_.options().check || add_errors(row, returned, stored);
    session_.report(row, forms_agree && right);
  }

 private:
  void enqueue() {
    if (form_ == Form::kColumns) {
      caller_.columns(data_.placed(), results_.data(), session_.queue());
    } else {
      check_status(caller_.status_form(data_.placed(), results_.data(), session_.queue()), "the status form");
    }
  }

  void add_times(Row& row) {
    const bool single = form_ == Form::kSingle;
    const int64_t count = caller_.call.results();
    // cuBLAS has no batched reductions. A loop over the first vectors is timed, and scaled to the rest.
    const int64_t cublas_calls = std::min<int64_t>(count, 64);
    std::vector<Contender> contenders(5);
    if (single) contenders[0].call = [&] { caller_.blocking(data_.placed(), session_.queue()); };
    if (single && cublas_ != nullptr)
      contenders[1].call = [&] { cublas_blocking(caller_, data_.placed(), cublas_); };
    contenders[2].call = [&] { enqueue(); };
    if (cublas_ != nullptr) {
      contenders[3].call = [&] {
        for (int64_t k = 0; k < cublas_calls; ++k)
          cublas_async(caller_, caller_.member(data_.placed(), k), results_.data(), cublas_);
      };
    }
    contenders[4] = session_.lapack_peer([&] {
      for (int64_t k = 0; k < count; ++k) caller_.lapack(caller_.member(data_.on_host(), k));
    });
    auto times = session_.time(contenders);
    if (times[3] && count > 0) *times[3] *= static_cast<double>(count) / static_cast<double>(cublas_calls);

    const double seconds = times[single ? 0 : 2].value();
    const auto bytes = static_cast<double>(caller_.bytes());
    row.microseconds("us", seconds)
        .fixed("GB/s", billions_per_second(bytes, seconds), 1)
        .fixed("Gflop/s", billions_per_second(static_cast<double>(caller_.flops()), seconds), 1)
        .ratio("/ceiling", session_.seconds_at_read_ceiling(bytes), seconds);
    if (cublas_ != nullptr) row.ratio("/cuBLAS", times[single ? 1 : 3], seconds);
    if (times[4]) row.ratio("/LAPACK", times[4], seconds);
    if (single) row.microseconds("async_us", times[2]);
    if (single && cublas_ != nullptr) row.ratio("async/cuBLAS", times[3], times[2]);
  }

  // Returns whether they are within bounds.
  bool add_errors(Row& row, Value returned, const Bytes& stored) {
    const Caller wide(caller_.precision.widened(), caller_.call);
    std::optional<double> difference;
    double ulp = 0;
    Value want{};
    for (int64_t k = 0; k < caller_.call.results(); ++k) {
      const Value got = caller_.decode(stored.data(), k);
      want = caller_.expected(caller_.member(data_.on_host(), k));
      ulp = std::max(ulp, caller_.error(got, want));
      if (!lapack_can_check(caller_.call, session_.options())) continue;
      const double apart =
          difference_from_lapack(wide, wide.member(data_.widened(caller_.precision), k), got);
      difference = std::isnan(apart) ? kInf : std::max(difference.value_or(0), apart);
    }
    row.general("LAPACK_err", difference);
    if (form_ == Form::kSingle) {
      row.general("ulp", caller_.error(returned, want)).general("async_ulp", ulp);
      if (cublas_ != nullptr)
        row.general("cuBLAS_ulp", caller_.error(cublas_blocking(caller_, data_.placed(), cublas_), want));
    } else {
      row.general("ulp", ulp);
    }
    return ulp == 0 && difference.value_or(0) <= allowed_difference(caller_);
  }

  const Caller& caller_;
  Form form_;
  TestData& data_;
  Session& session_;
  cublasContext* cublas_;
  Buffer<> results_;
};

void test_vectors(Caller caller, Form form, Session& session, const Size& size) {
  const Options& options = session.options();
  Reduction& call = caller.call;
  call = {call.op, size.m, options.call.incx, options.call.incy};
  Row row = Row().integer(form == Form::kColumns ? "m" : "n", call.n);
  if (form != Form::kSingle) {
    const int64_t stride =
        std::max({span(call.n, call.incx), span(call.n, call.incy), int64_t{1}}) + options.call.pad;
    call.batch = Batch{form == Form::kColumns ? size.n : int64_t{options.call.batch}, stride, stride};
    row.integer(form == Form::kColumns ? "n" : "batch", call.results());
  }
  TestData data(caller, session);
  Examination(caller, form, data, session).report(row);
}

void test_matrix(Caller caller, Session& session, const Size& size) {
  const Options& options = session.options();
  const int64_t lda = std::max<int64_t>(size.m, 1) + options.call.pad;
  caller.call =
      matrix_norm(caller.call.op, MagmaMaxNorm, size.m, size.n, lda, options.call.uplo, options.call.diag);
  TestData data(caller, session);
  for (const magma_norm_t norm :
       options.norms.empty() ? std::vector(kNorms.begin(), kNorms.end()) : options.norms) {
    caller.call.norm = norm;
    Examination(caller, Form::kSingle, data, session)
        .report(Row().integer("m", size.m).integer("n", size.n).text("norm", name(norm)));
  }
}

void add_testers(const Caller& caller, std::vector<Tester>& testers) {
  const Op op = caller.call.op;
  if (is_matrix(op)) {
    std::string flags = "input route norm pad";
    if (op->signature != Signature::kGeneral) flags += " lower upper";
    if (op->signature == Signature::kTriangular) flags += " diag";
    testers.push_back({caller.name(), is_mirrored(op) ? 1 : 2, "64:4096:x4", flags,
                       [=](Session& session, const Size& size) { test_matrix(caller, session, size); }});
    return;
  }
  const auto add = [&](Form form, const char* suffix, int dimensions, const char* sizes,
                       const std::string& flags) {
    testers.push_back(
        {caller.name() + suffix, dimensions, sizes, flags,
         [=](Session& session, const Size& size) { test_vectors(caller, form, session, size); }});
  };
  const std::string flags = has_y(op) ? "input route incx incy" : "input route incx";
  add(Form::kSingle, "", 1, "1000:10000000:x10", flags);
  if (op->batched != nullptr)
    add(Form::kBatched, "_batched_strided", 1, "10:100000:x10", flags + " batch pad");
  if (op->columns != nullptr) add(Form::kColumns, "_cols", 2, "64:4096:x4", "input route pad");
}

const Registry<Tester> kRegistered([] {
  std::vector<Tester> testers;
  for (const Precision& precision : kPrecisions) {
    for (const Op op : Registry<Op>::all()) {
      const Caller caller(precision, {op, 0});
      const auto has_its_name = [&](const Tester& tester) { return tester.routine == caller.name(); };
      if (std::none_of(testers.begin(), testers.end(), has_its_name)) add_testers(caller, testers);
    }
  }
  return testers;
});

}  // namespace
}  // namespace pumice::test
