// Batches of small matrices, with arrays of pointers: a row for each precision and order.
#include <algorithm>
#include <array>
#include <deque>
#include <numeric>

#include "testing/bench/groups.hpp"
#include "testing/support/text.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test {
namespace {

struct Subject {
  const char* label;
  const char* key;
  bool takes_a_vector;
};

constexpr std::array<Subject, 8> kSubjects{{{"getrf", "zgetrf_batched", false},
                                            {"gesv", "zgesv_batched", true},
                                            {"getrs", "zgetrs_batched", true},
                                            {"getri", "zgetri_outofplace_batched", false},
                                            {"potrf", "zpotrf_batched", false},
                                            {"posv", "zposv_batched", true},
                                            {"gemv", "zgemv_batched", false},
                                            {"gemm", "zgemm_batched", false}}};

// A few hundred kilobytes of random members, repeated until their first array has `bytes`.
class Batch {
 public:
  Batch(const Subject& subject, const Precision& precision, int order, int64_t bytes, const Rig& rig)
      : routine_(routine_named(subject.key)),
        queue_(rig.queue()),
        sample_(routine_, arguments(subject, precision, order, kMiB / 4)),
        whole_(routine_, arguments(subject, precision, order, bytes)),
        inputs_(sample_.make_arrays(order)) {
    const Memory memory = rig.on_gpu() ? Memory::kDevice : Memory::kHost;
    const magma_int_t count = whole_.arguments().batch;
    for (const Shape& shape : whole_.shapes()) {
      Place& place = places_.at(arrays_.size());
      place = whole_.place(arrays_.size(), nullptr);
      place.data = arrays_.emplace_back(queue_, memory, shape.bytes()).data();
      float** list = lists_.emplace_back(queue_, memory, count).data();
      magma_sset_pointer(list, place, 0, 0, 0, shape.stride * shape.entry_bytes() / sizeof(float), count, queue_);
      place.pointers = Typed(reinterpret_cast<std::byte*>(list));
    }
    restore();
  }

  // What must be read and written, with the pointers, pivots and infos.
  [[nodiscard]] int64_t bytes() const {
    const Arguments& a = whole_.arguments();
    auto each = static_cast<int64_t>(routine_.cost(a).entries) * a.precision.element_bytes();
    for (const Shape& shape : whole_.shapes()) {
      const bool is_info = shape.content == Content::kIntegers && &shape == &whole_.shapes().back();
      if (shape.content == Content::kIntegers) each += shape.entries() * shape.entry_bytes();
      if (shape.entries() > 0 && !is_info) each += sizeof(void*);
    }
    return each * a.batch;
  }

  double ours() {
    return seconds([&] { check_status(routine_.ours(whole_.arguments(), places_, queue_), routine_.names[0]); });
  }

  Comparison vendor() {
    const std::vector<VendorPeer>& peers = Registry<VendorPeer>::all();
    const auto peer = std::find_if(peers.begin(), peers.end(), [&](const VendorPeer& each) { return each.key == routine_.key(); });
    const VendorPeer::Call call = peer->prepare(whole_.arguments(), places_, queue_);
    return {peer->vendor, call ? std::optional(seconds([&] { call(places_); })) : std::nullopt};
  }

  Comparison loop_over_lapack() {
    return {"LAPACK", seconds([&] {
#pragma omp parallel
              {
                Places member = places_;
#pragma omp for
                for (magma_int_t k = 0; k < whole_.arguments().batch; ++k) {
                  for (size_t i = 0; i < kMostArrays; ++i) member[i].data = i < lists_.size() ? address(i, k) : nullptr;
                  routine_.reference(whole_.arguments(), member);
                }
              }
            })};
  }

 private:
  static constexpr size_t kMostArrays = 4;

  static Arguments arguments(const Subject& subject, const Precision& precision, int order, int64_t bytes) {
    Arguments a;
    a.precision = precision;
    a.m = a.k = order;
    a.n = subject.takes_a_vector ? 1 : order;
    a.batch = std::max<int64_t>(1, bytes / (precision.element_bytes() * order * order));
    a.alpha = 1;
    a.beta = 0;
    return a;
  }

  [[nodiscard]] std::byte* address(size_t array, magma_int_t member) const {
    return static_cast<std::byte* const*>(places_[array].pointers)[member];
  }

  void restore() {
    for (size_t i = 0; i < arrays_.size(); ++i) {
      const Buffer<>& array = arrays_[i];
      int64_t filled = std::min(static_cast<int64_t>(inputs_[i].size()), array.bytes());
      copy_bytes(inputs_[i].data(), array.data(), filled, array.memory(), queue_);
      for (; filled < array.bytes(); filled *= 2)
        copy_bytes(array.data(), array.data() + filled, std::min(filled, array.bytes() - filled), array.memory(), queue_);
    }
  }

  // The median of a few calls, each on fresh input, after one that is not counted.
  double seconds(const std::function<void()>& call) {
    constexpr int kCalls = 4;
    std::vector<double> samples;
    for (int turn = 0; turn < kCalls; ++turn) {
      samples.push_back(median_seconds(call, queue_, kOneCall));
      if (routine_.family.spoils_input) restore();
    }
    return median({samples.begin() + 1, samples.end()});
  }

  const Routine& routine_;
  magma_queue_t queue_;
  Trial sample_;
  Trial whole_;
  Arrays inputs_;
  std::deque<Buffer<>> arrays_;
  std::deque<Buffer<float*>> lists_;
  Places places_;
};

void add_rows(Rig& rig, const Precision& precision, const std::vector<int>& orders, int64_t bytes) {
  for (const int order : orders) {
    for (const Subject& subject : kSubjects) {
      rig.report().cell(format("%c order %d", precision.letter, order), subject.label, [&]() -> Measurement {
        Batch batch(subject, precision, order, bytes, rig);
        const double ours = batch.ours();
        if (!rig.on_gpu()) return {batch.bytes(), ours, {batch.loop_over_lapack()}, order, order};
        return {batch.bytes(), ours, {rig.ceiling(batch.bytes()), batch.vendor()}, order, order};
      });
    }
  }
}

}  // namespace

void bench_small_matrices(Rig& rig) {
  rig.report().begin({"small-matrices", "matrices that fill half a large case: speed over ceiling / over cuBLAS's or cuSOLVER's"});
  std::vector<int> every(63);
  std::iota(every.begin(), every.end(), 2);
  every.insert(every.end(), {65, 128, 256});
  const std::vector<int> some{2, 3, 4, 8, 9, 16, 17, 24, 32, 33, 48, 49, 64};
  for (const Precision& precision : rig.precisions())
    add_rows(rig, precision, precision == Precision::kD ? every : some, rig.large_bytes() / 2);
}

void bench_host_small_matrices(Rig& rig) {
  rig.report().begin({"host-small-matrices", "speed over that of an OpenMP loop over the host's LAPACK"});
  for (const Precision& precision : rig.precisions()) {
    const bool is_double = precision == Precision::kD;
    add_rows(rig, precision, is_double ? std::vector{2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64} : std::vector{4, 16, 64},
             rig.large_bytes() / 32);
  }
}

}  // namespace pumice::test
