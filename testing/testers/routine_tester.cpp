// A tester for each precision of each Routine. A row has our time beside the vendor's, a device copy's and
// the host library's, and with -c the error.
#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>

#include "testing/routines/routine.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/text.hpp"
#include "testing/testers/operand.hpp"
#include "testing/testers/tester.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test {
namespace {

magma_int_t checked_size(int64_t size, const Options& options) {
  if (size + (2 * int64_t{options.call.pad}) > std::numeric_limits<magma_int_t>::max()) {
    throw UsageError("-n: the size does not fit magma_int_t");
  }
  return static_cast<magma_int_t>(size);
}

Arguments arguments_from(const Options& options, const Size& size, Precision precision) {
  Arguments a = options.call;
  a.precision = precision;
  a.m = checked_size(size.m, options);
  a.n = checked_size(size.n, options);
  a.k = checked_size(size.k, options);
  return a;
}

// Making a gigabyte of data takes far longer than timing a call on it, so unchecked runs share one lot.
const std::byte* shared_data(const Shape& shape, uint64_t seed) {
  static std::array<Bytes, 2> lots;
  const Precision real = shape.precision.real();
  Bytes& lot = lots.at(real.is_single() ? 0 : 1);
  if (static_cast<int64_t>(lot.size()) < shape.bytes()) {
    lot = Bytes(shape.bytes());
    host_fill(
        InputFormula(InputKind::kUniform, Role::kX, real, VectorSet{shape.bytes() / real.real_bytes}, seed),
        lot.data());
  }
  return lot.data();
}

// A trial's arrays, where the flags ask.
class Placed {
 public:
  // `arrays` is empty for shared data.
  Placed(const Trial& trial, const Arrays& arrays, const Session& session) {
    const bool batched = trial.routine().takes("batch");
    const auto copies = batched || trial.routine().family.spoils_input ? Operand::Copies::kOne
                                                                       : Operand::Copies::kBeyondCache;
    for (size_t i = 0; i < trial.shapes().size(); ++i) {
      const Shape& shape = trial.shapes()[i];
      const std::byte* host = arrays.empty() ? shared_data(shape, session.seed()) : arrays[i].data();
      const Memory memory = shape.on_host ? Memory::kHost : session.residency();
      std::byte* data =
          operands_.emplace_back(host, shape.bytes(), shape.entry_bytes(), memory, copies, session).first();
      first_.push_back(trial.place(i, data));
      if (!batched) continue;
      pointers_.emplace_back(session.residency(), trial.members(i, data), session.queue());
      first_[i].pointers = Typed(reinterpret_cast<std::byte*>(pointers_.back().data()));
    }
    next_ = first_;
  }

  [[nodiscard]] const Places& first() const { return first_; }
  const Places& next() {
    for (size_t i = 0; i < operands_.size(); ++i) next_[i].data = operands_[i].next();
    return next_;
  }

  [[nodiscard]] Arrays download() const {
    Arrays arrays(operands_.size());
    for (size_t i = 0; i < operands_.size(); ++i) arrays[i] = operands_[i].download();
    return arrays;
  }

  void restore(const Placed& original) const {
    for (size_t i = 0; i < operands_.size(); ++i) operands_[i].restore(original.operands_[i]);
  }

 private:
  std::vector<Operand> operands_;
  std::vector<Buffer<std::byte*>> pointers_;
  Places first_;
  Places next_;
};

bool needs_own_data(const Trial& trial, const Options& options) {
  const auto is_special = [](const Shape& shape) { return shape.content != Content::kRandom; };
  return options.check || options.lapack || trial.routine().family.counts_flops ||
         trial.description().initialise ||
         std::any_of(trial.shapes().begin(), trial.shapes().end(), is_special);
}

void test_trial(Session& session, const Trial& trial) {
  const Routine& routine = trial.routine();
  const Arguments& a = trial.arguments();
  const Options& options = session.options();
  magma_queue_t queue = session.queue();
  const Arrays inputs = needs_own_data(trial, options) ? trial.make_arrays(session.seed()) : Arrays{};
  Placed placed(trial, inputs, session);

  bool ok = trial.call(placed.first(), queue) == 0;
  check_last_error();
  const std::string route =
      last_route(routine.family.has_queue ? queue : magma_default_queue(options.device));
  std::optional<double> error;
  if (options.check) {
    error = trial.error(placed.download(), trial.standard(inputs));
    ok = ok && *error <= trial.tolerance();
  }

  const Cost cost = trial.description().cost;
  const std::vector<VendorPeer> peers = peers_of(routine);
  Arrays host = options.lapack ? inputs : Arrays{};
  std::vector<Contender> contenders{{[&] { trial.call(placed.next(), queue); }},
                                    session.lapack_peer([&] { trial.run_reference(host); })};
  for (const VendorPeer& peer : peers) {
    Contender& contender = contenders.emplace_back();
    if (!session.on_gpu() || cost.entries * a.batch == 0) continue;
    if (const VendorPeer::Call call = peer.prepare(trial, queue))
      contender.call = [&, call] { call(placed.next()); };
  }
  std::optional<Placed> original;
  if (routine.family.spoils_input) {
    original.emplace(trial, inputs, session);
    for (Contender& contender : contenders) contender.reset = [&] { placed.restore(*original); };
    contenders[1].reset = [&] { host = inputs; };
  }
  const auto times = session.time(contenders);
  const double ours = times[0].value();

  const double bytes = cost.entries * a.batch * static_cast<double>(a.precision.element_bytes());
  Row row;
  if (routine.dimensions > 1) row.integer("m", a.m);
  row.integer("n", a.n);
  if (routine.dimensions > 2) row.integer("k", a.k);
  if (routine.takes("full")) row.text("part", a.uplo == MagmaFull ? "Full" : lapack_uplo_const(a.uplo));
  if (routine.takes("batch")) row.integer("batch", a.batch);
  row.text("route", route).microseconds("us", ours);
  if (routine.family.counts_flops) {
    const double flops = cost.multiply_adds * a.batch * (a.precision.is_complex() ? 8 : 2);
    row.fixed("Gflop/s", billions_per_second(flops, ours), 1);
  } else {
    row.fixed("GB/s", billions_per_second(bytes, ours), 1)
        .ratio("vs_copy", session.seconds_at_copy_ceiling(bytes), ours);
  }
  for (size_t i = 0; i < peers.size(); ++i)
    row.microseconds(peers[i].vendor + "_us", times[i + 2])
        .ratio("vs_" + peers[i].vendor, times[i + 2], ours);
  session.report(row.ratio("vs_LAPACK", times[1], ours).general("error", error), ok);
}

// A routine that takes a whole matrix or a triangle gets a row for each.
void test_size(Session& session, const Routine& routine, const Arguments& arguments) {
  if (routine.takes("full") && arguments.uplo != MagmaFull) {
    Arguments whole = arguments;
    whole.uplo = MagmaFull;
    test_trial(session, Trial(routine, whole));
  }
  test_trial(session, Trial(routine, arguments));
}

// Unless the family says otherwise, from launch-bound sizes up to a gibibyte an operand.
std::string default_sizes(const Routine& routine, Precision precision) {
  if (!routine.family.tester_sizes.empty()) return routine.family.tester_sizes;
  const int64_t entries = kGiB / precision.element_bytes();
  const auto largest = static_cast<long long>(entries);
  Arguments two;
  two.m = two.n = two.k = 2;
  const Shapes shapes = Trial(routine, two).shapes();
  if (std::all_of(shapes.begin(), shapes.end(), [](const Shape& shape) { return shape.rows == 1; }))
    return format("%lld:%lld:x8", largest >> 18, largest);
  // The first multiple of 256 whose square is enough.
  const auto side = static_cast<long long>(std::ceil(std::sqrt(static_cast<double>(entries)) / 256)) * 256;
  const std::string sides = format("%lld:%lld:x4", side / 16, side);
  return routine.dimensions == 3 ? sides + "," + sides + ",256" : sides;
}

const Registry<Tester> kRegistered([] {
  std::vector<Tester> testers;
  for (const Routine& routine : Registry<Routine>::all()) {
    for (const Precision precision : kPrecisions) {
      if (routine.name(precision) == nullptr) continue;
      const std::string flags =
          routine.flags + std::string(routine.family.obeys_forced_route ? " route" : "");
      testers.push_back({routine.name(precision), routine.dimensions, default_sizes(routine, precision),
                         flags, [&routine, precision](Session& session, const Size& size) {
                           test_size(session, routine, arguments_from(session.options(), size, precision));
                         }});
    }
  }
  return testers;
});

}  // namespace
}  // namespace pumice::test
