#include "testing/routines/placed_trial.hpp"

#include <algorithm>
#include <stdexcept>

#include "testing/support/library.hpp"

namespace pumice::test {
namespace {

constexpr std::byte kGuard{0x5a};
constexpr int64_t kGuardBytes = 256;

}  // namespace

PlacedTrial::PlacedTrial(const Trial& trial, const Arrays& arrays, Memory memory, magma_queue_t queue,
                         Random* misalign, std::optional<Memory> of_pointers)
    : trial_(&trial), queue_(queue) {
  for (size_t i = 0; i < arrays.size(); ++i) {
    const Shape& shape = trial.shapes()[i];
    const bool whole = trial.routine().family.whole_elements || shape.content == Content::kIntegers;
    const int64_t unit = whole ? shape.entry_bytes() : shape.precision.real_bytes;
    const int64_t start =
        kGuardBytes + (misalign == nullptr ? 0 : unit * misalign->pick(std::array{0, 0, 0, 1, 2, 3, 4, 6}));
    Bytes framed(start + arrays[i].size() + kGuardBytes, kGuard);
    std::copy(arrays[i].begin(), arrays[i].end(), framed.begin() + start);
    arrays_.push_back({{shape.on_host ? Memory::kHost : memory, framed, queue},
                       start,
                       static_cast<int64_t>(arrays[i].size())});
    places.push_back(trial.place(i, arrays_[i].data()));
    if (!trial.routine().takes("batch")) continue;
    pointers_.emplace_back(of_pointers.value_or(memory), trial.members(i, places[i].data), queue);
    places[i].pointers = Typed(reinterpret_cast<std::byte*>(pointers_[i].data()));
  }
}

void PlacedTrial::reorder(size_t i, const std::vector<int64_t>& order) const {
  const std::vector<std::byte*> members = trial_->members(i, arrays_[i].data());
  std::vector<std::byte*> list(order.size());
  std::transform(order.begin(), order.end(), list.begin(), [&](int64_t member) { return members[member]; });
  pointers_[i].write(list.data());
}

void PlacedTrial::restore(const PlacedTrial& original) const {
  for (size_t i = 0; i < arrays_.size(); ++i) arrays_[i].buffer.write(original.arrays_[i].buffer.data());
}

Arrays PlacedTrial::read() const {
  Arrays arrays;
  for (const Framed& array : arrays_) {
    const Bytes framed = array.buffer.read();
    const std::byte* first = framed.data() + array.start;
    const std::byte* last = first + array.bytes;
    if (std::count(first - kGuardBytes, first, kGuard) + std::count(last, last + kGuardBytes, kGuard) !=
        2 * kGuardBytes) {
      throw std::runtime_error(trial_->text() + " wrote outside array " + std::to_string(arrays.size()));
    }
    arrays.emplace_back(first, last);
  }
  return arrays;
}

Arrays PlacedTrial::run() const {
  const magma_int_t info = call();
  check_status(info != 0 ? info : magma_get_last_error(), trial_->text().c_str());
  return read();
}

}  // namespace pumice::test
