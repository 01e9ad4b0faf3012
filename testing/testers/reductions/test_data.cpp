#include "testing/testers/reductions/test_data.hpp"

#include <algorithm>
#include <cstdlib>

#include "testing/support/inputs.hpp"
#include "testing/testers/reductions/findings.hpp"

namespace pumice::tester {
namespace {

// A NaN in either precision, and -1 as an index.
constexpr std::byte kPoison{0xff};

std::vector<std::byte> generate(Role role, Precision precision, Layout layout, const Session& session) {
  const int64_t extent = span(layout.length, layout.inc);
  const int64_t elements = layout.count == 0 ? 0 : (layout.count - 1) * layout.stride + extent;
  std::vector<std::byte> data(elements * element_bytes(precision), kPoison);
  if (elements == 0 || extent == 0) return data;
  if (layout.inc == 0) layout.length = 1;
  const int64_t start = layout.inc < 0 ? extent - 1 : 0;
  host_fill(InputFormula(session.options().input, role, precision, layout, session.seed()),
            data.data() + start * element_bytes(precision));
  return data;
}

}  // namespace

TestData::TestData(Role role, Precision precision, const Layout& layout, const Session& session)
    : precision_(precision),
      host_(generate(role, precision, layout, session)),
      placed_(host_.data(), static_cast<int64_t>(host_.size()), element_bytes(precision), session) {
  if (!is_single(precision) || !checks_against_lapack(session)) return;
  wide_.resize(2 * host_.size());
  std::copy_n(reinterpret_cast<const float*>(host_.data()), host_.size() / sizeof(float),
              reinterpret_cast<double*>(wide_.data()));
}

int64_t span(int64_t n, int64_t inc) { return n == 0 ? 0 : 1 + (n - 1) * std::abs(inc); }

Results::Results(int64_t bytes, const Session& session)
    : buffer_(bytes, session.on_gpu() ? Residency::kDevice : Residency::kHost), queue_(session.queue()) {
  copy_bytes(std::vector<std::byte>(bytes, kPoison).data(), data(), bytes, queue_);
}

std::vector<std::byte> Results::download() const {
  magma_queue_sync(queue_);
  std::vector<std::byte> host(buffer_.bytes());
  copy_bytes(data(), host.data(), buffer_.bytes(), queue_);
  return host;
}

}  // namespace pumice::tester
