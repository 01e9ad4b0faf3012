#include "testing/tune/dense_problem.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "testing/support/flags.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

// A batch repeats as many random members as fill this.
constexpr int64_t kSampleBytes = kMiB / 4;

void apply_setting(std::string_view setting, Arguments& a) {
  const std::vector<std::string_view> sides = split(setting, '=');
  if (sides.at(0) == "batch") {
    a.batch = static_cast<magma_int_t>(parse_integer(sides.at(1), 1, std::numeric_limits<int>::max()));
    return;
  }
  for (const Option& option : all_options()) {
    for (const Option::Choice& choice : option.choices) {
      if (sides[0] == option.name && sides.at(1) == std::string_view(&choice.letter, 1))
        return option.set(a, choice.value);
    }
  }
  throw std::invalid_argument("there is no setting " + std::string(setting));
}

bool can_generate(const Shape& shape) {
  const std::array kinds{Content::kRandom,     Content::kHermitian, Content::kPositiveDefinite,
                         Content::kTriangular, Content::kIntegers,  Content::kWorkspace};
  return std::find(kinds.begin(), kinds.end(), shape.content) != kinds.end();
}

// The first members, or nothing where every array can be generated in its own memory.
Arrays samples_of(const Trial& trial) {
  const Shapes& shapes = trial.shapes();
  if (!trial.routine().takes("batch")) {
    const bool plain =
        !trial.description().initialise && std::all_of(shapes.begin(), shapes.end(), can_generate);
    return plain ? Arrays{} : trial.make_arrays(1);
  }
  Arguments few = trial.given();
  const int64_t member_bytes = std::max<int64_t>(1, shapes[0].entries() * shapes[0].entry_bytes());
  few.batch = static_cast<magma_int_t>(std::clamp<int64_t>(kSampleBytes / member_bytes, 1, few.batch));
  return Trial(trial.routine(), few).make_arrays(1);
}

}  // namespace

Trial trial_of(std::string_view call, const Size& size, int64_t batch_bytes) {
  const std::vector<std::string_view> words = split(call, ' ');
  for (const Routine& routine : Registry<Routine>::all()) {
    for (const Precision precision : kPrecisions) {
      if (routine.name(precision) == nullptr || routine.name(precision) != words.at(0)) continue;
      Arguments a;
      a.precision = precision;
      a.m = static_cast<magma_int_t>(size.m);
      a.n = static_cast<magma_int_t>(size.n);
      a.k = static_cast<magma_int_t>(size.k);
      a.batch = std::max<int64_t>(1, batch_bytes / (precision.element_bytes() * size.m * size.m));
      a.alpha = routine.takes("batch") ? 1 : -1;
      a.beta = routine.takes("batch") ? 0 : 1;
      for (size_t i = 1; i < words.size(); ++i) apply_setting(words[i], a);
      return {routine, a};
    }
  }
  throw std::invalid_argument("no routine is described as " + std::string(words.at(0)));
}

DenseProblem::DenseProblem(Trial trial, Memory memory, magma_queue_t queue)
    : trial_(std::move(trial)), queue_(queue) {
  const Arrays samples = samples_of(trial_);
  for (size_t i = 0; i < trial_.shapes().size(); ++i) {
    const Shape& shape = trial_.shapes()[i];
    const Buffer<>& array =
        arrays_.emplace_back(queue, shape.on_host ? Memory::kHost : memory, shape.bytes());
    Place& place = places_.emplace_back(trial_.place(i, array.data()));
    if (samples.empty()) {
      generate(i);
    } else {
      repeat(samples[i], i);
    }
    if (trial_.routine().family.spoils_input && shape.writes != Writes::kNothing && shape.bytes() > 0) {
      originals_.push_back({{queue, array.memory(), shape.bytes()}, array.data()});
      originals_.back().copy.write(array.data());
    }
    if (!trial_.routine().takes("batch")) continue;
    const magma_int_t count = trial_.arguments().batch;
    float** pointers = pointers_.emplace_back(queue, memory, count).data();
    magma_sset_pointer(pointers, place, 0, 0, 0, shape.stride * shape.entry_bytes() / sizeof(float), count,
                       queue);
    place.pointers = Typed(reinterpret_cast<std::byte*>(pointers));
  }
}

// As make_array does on the host, which would take seconds at the largest sizes.
void DenseProblem::generate(size_t i) const {
  const Shape& shape = trial_.shapes()[i];
  if (shape.content == Content::kIntegers || shape.bytes() == 0) return;
  fill({InputKind::kUniform, Role::kX, shape.precision, {shape.entries()}, i + 1}, arrays_[i], queue_);
  const bool triangular = shape.content == Content::kTriangular;
  if (!triangular && shape.content != Content::kPositiveDefinite) return;
  const auto order = static_cast<magma_int_t>(shape.rows);
  if (triangular) {
    form(shape.precision, SDCZ(magma_, scal))(static_cast<magma_int_t>(shape.entries()),
                                              Scalar(0.5 / (order + 1)), places_[i], 1, queue_);
  }
  Bytes diagonal(order * shape.entry_bytes());
  for (magma_int_t j = 0; j < order; ++j)
    shape.precision.store(diagonal.data(), j, {triangular ? 1 : 1.5 * order});
  magma_copyvector(order, shape.entry_bytes(), diagonal.data(), 1, places_[i].data, shape.ld + 1, queue_);
}

void DenseProblem::repeat(const Bytes& sample, size_t i) const {
  const Buffer<>& array = arrays_[i];
  auto filled = static_cast<int64_t>(sample.size());
  copy_bytes(sample.data(), array.data(), filled, array.memory(), queue_);
  for (; filled < array.bytes(); filled *= 2) {
    copy_bytes(array.data(), array.data() + filled, std::min(filled, array.bytes() - filled), array.memory(),
               queue_);
  }
}

Contender DenseProblem::other(const std::function<void()>& call) const {
  if (originals_.empty()) return {call};
  return {call, false, [this] {
            for (const auto& [copy, array] : originals_)
              copy_bytes(copy.data(), array, copy.bytes(), copy.memory(), queue_);
          }};
}

Contender DenseProblem::ours(magma_route_t route) const {
  return other([this, route] {
    const bool forced = route != MagmaRouteAuto;
    if (forced) check_status(magma_queue_set_route(queue_, route), "forcing a route");
    const magma_int_t info = trial_.call(places_, queue_);
    if (forced) check_status(magma_queue_set_route(queue_, MagmaRouteAuto), "forcing a route");
    if (info != 0) throw std::runtime_error("info is " + std::to_string(info));
  });
}

Contender DenseProblem::host_library() const {
  return other([this] { trial_.call_reference(places_); });
}

}  // namespace pumice::test
