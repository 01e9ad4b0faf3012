#include "testing/testers/tester.hpp"

namespace pumice::test {
namespace {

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

const Registry<Tester> kRegistered([] {
  return std::vector<Tester>{{"queue_create", 1, "1:2:1", "", test_queue_create}};
});

}  // namespace
}  // namespace pumice::test
