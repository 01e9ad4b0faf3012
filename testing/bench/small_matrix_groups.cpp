// Batches of small matrices, with arrays of pointers: a row for each precision and order.
#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "testing/bench/gpu_clock.hpp"
#include "testing/bench/groups.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"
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

// A few hundred kilobytes of random members, repeated until their first array has `bytes`. The arrays lie in
// `room`, which spares each case its allocations.
class Batch {
 public:
  // Enough for order 2, where the pointers and pivots outweigh the matrices.
  static int64_t room_for(int64_t bytes) { return (7 * bytes) + kMiB; }

  Batch(const Subject& subject, const Precision& precision, int order, int64_t bytes, const Buffer<>& room,
        magma_queue_t queue)
      : routine_(routine_named(subject.key)),
        queue_(queue),
        room_(room),
        trial_(routine_, arguments(subject, precision, order, bytes)) {
    const Arrays samples =
        Trial(routine_, arguments(subject, precision, order, std::min(bytes, kMiB / 4))).make_arrays(order);
    const magma_int_t count = trial_.arguments().batch;
    for (size_t i = 0; i < samples.size(); ++i) {
      const Shape& shape = trial_.shapes()[i];
      places_.push_back(trial_.place(i, take(shape.bytes())));
      fill(places_[i].data, shape.bytes(), samples[i]);
      if (routine_.family.spoils_input && shape.content != Content::kIntegers && shape.entries() > 0) {
        originals_.push_back({take(shape.bytes()), places_[i].data, shape.bytes()});
        fill(originals_.back().from, shape.bytes(), samples[i]);
      }
      places_[i].pointers = Typed(take(count * int64_t{sizeof(void*)}));
      magma_sset_pointer(places_[i].pointers, places_[i], 0, 0, 0,
                         shape.stride * shape.entry_bytes() / sizeof(float), count, queue_);
    }
  }

  // What must be read and written, with the pointers, pivots and infos.
  [[nodiscard]] int64_t bytes() const {
    const Arguments& a = trial_.arguments();
    auto each = static_cast<int64_t>(trial_.description().cost.entries) * a.precision.element_bytes();
    for (const Shape& shape : trial_.shapes()) {
      const bool is_info = shape.content == Content::kIntegers && &shape == &trial_.shapes().back();
      if (shape.content == Content::kIntegers) each += shape.entries() * shape.entry_bytes();
      if (shape.entries() > 0 && !is_info) each += sizeof(void*);
    }
    return each * a.batch;
  }

  double ours() {
    return seconds([&] { check_status(trial_.call(places_, queue_), "the call"); });
  }

  Comparison vendor() {
    const VendorPeer peer = peer_of(routine_);
    const VendorPeer::Call call = peer.prepare(trial_, queue_);
    return {peer.vendor, call ? std::optional(seconds([&] { call(places_); })) : std::nullopt};
  }

  Comparison loop_over_lapack() {
    // The BLAS's own threads would fight with the loop's.
    const int threads = host_threads();
    const ThreadCount one(1);
    return {"LAPACK", seconds([&] {
#pragma omp parallel num_threads(threads)
              {
                Places member = places_;
#pragma omp for
                for (magma_int_t k = 0; k < trial_.arguments().batch; ++k) {
                  for (size_t i = 0; i < trial_.shapes().size(); ++i) member[i].data = address(i, k);
                  trial_.call_reference(member);
                }
              }
            })};
  }

 private:
  struct Copy {
    std::byte* from;
    std::byte* to;
    int64_t bytes;
  };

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

  std::byte* take(int64_t bytes) {
    std::byte* start = room_.data() + taken_;
    taken_ += aligned_spacing(bytes);
    if (taken_ > room_.bytes()) throw std::runtime_error("the arrays do not fit their room");
    return start;
  }

  void copy(const Copy& what) const {
    magma_copyvector_async(static_cast<magma_int_t>(what.bytes), 1, what.from, 1, what.to, 1, queue_);
  }

  void fill(std::byte* array, int64_t bytes, const Bytes& sample) const {
    int64_t filled = std::min(static_cast<int64_t>(sample.size()), bytes);
    copy_bytes(sample.data(), array, filled, room_.memory(), queue_);
    for (; filled < bytes; filled *= 2) copy({array, array + filled, std::min(filled, bytes - filled)});
  }

  // The median of a few calls, each on fresh input, after one that is not counted. A slow call gets fewer.
  double seconds(const std::function<void()>& call) {
    constexpr size_t kCalls = 3;
    constexpr double kSlow = 0.02;
    std::vector<double> samples;
    call();
    while (samples.empty() || (samples.size() < kCalls && samples.back() < kSlow)) {
      if (originals_.empty()) call();
      for (const Copy& original : originals_) copy(original);
      samples.push_back(room_.memory() == Memory::kDevice ? gpu_seconds(call, queue_)
                                                          : median_seconds(call, queue_, kOneCall));
    }
    check_last_error();
    return median(samples);
  }

  const Routine& routine_;
  magma_queue_t queue_;
  const Buffer<>& room_;
  int64_t taken_ = 0;
  Trial trial_;
  Places places_;
  std::vector<Copy> originals_;
};

constexpr int64_t kMostOnHost = 1 << 13;

void add_rows(Rig& rig, const std::vector<int>& of_double, const std::vector<int>& of_others, int64_t bytes) {
  const Buffer<> room(rig.queue(), rig.on_gpu() ? Memory::kDevice : Memory::kHost, Batch::room_for(bytes));
  for (const Precision& precision : rig.precisions()) {
    for (const int order : precision == Precision::kD ? of_double : of_others) {
      for (const Subject& subject : kSubjects) {
        rig.report().cell(
            format("%c order %d", precision.letter, order), subject.label, [&]() -> Measurement {
              // OpenBLAS takes a lock in each call, and its threads would queue for minutes over millions of
              // members.
              const int64_t most =
                  rig.on_gpu() ? bytes : kMostOnHost * order * order * precision.element_bytes();
              Batch batch(subject, precision, order, std::min(bytes, most), room, rig.queue());
              const double ours = batch.ours();
              if (!rig.on_gpu()) return {batch.bytes(), ours, {batch.loop_over_lapack()}, order, order};
              return {batch.bytes(), ours, {rig.ceiling(batch.bytes()), batch.vendor()}, order, order};
            });
      }
    }
  }
}

}  // namespace

void bench_small_matrices(Rig& rig) {
  rig.report().begin(
      {"small-matrices",
       "matrices that fill half a large case: speed over ceiling / over cuBLAS's or cuSOLVER's"});
  std::vector<int> every(63);
  std::iota(every.begin(), every.end(), 2);
  every.insert(every.end(), {65, 128});
  add_rows(rig, every, {2, 3, 4, 8, 9, 16, 17, 24, 32, 33, 48, 49, 64}, rig.large_bytes() / 2);
}

void bench_host_small_matrices(Rig& rig) {
  rig.report().begin({"host-small-matrices", "speed over that of an OpenMP loop over the host's LAPACK"});
  add_rows(rig, {2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}, {4, 16, 64}, rig.large_bytes() / 32);
}

}  // namespace pumice::test
