#include <algorithm>

#include "testing/routines/reductions/exact_call.hpp"
#include "testing/routines/reductions/lapack_call.hpp"
#include "testing/testers/reductions/findings.hpp"
#include "testing/testers/reductions/reduction_testers.hpp"
#include "testing/testers/reductions/test_data.hpp"

namespace pumice::tester {
namespace {

Findings examine(const MatrixCall& on_host, TestData& data, const Session& session) {
  magma_queue_t queue = session.queue();
  const Precision precision = on_host.routine.precision;
  const Results result(real_bytes(precision), session);
  const auto placed = [&] {
    MatrixCall call = on_host;
    call.a = data.placed().next();
    return call;
  };

  Findings found;
  const Value got = pumice_blocking(placed(), queue);
  found.route = last_route(queue);
  pumice_async(placed(), result.data(), queue);
  const Value got_async = load(result.download().data(), 0, real_of(precision));
  found.forms_agree = ulp_error(got_async, got, precision) == 0;

  found.bytes = on_host.bytes();
  found.flops = on_host.entries() * parts(precision) * (on_host.norm == MagmaFrobeniusNorm ? 2 : 1);
  const auto times = session.time({{[&] { pumice_blocking(placed(), queue); }},
                                   {[&] { pumice_async(placed(), result.data(), queue); }},
                                   session.lapack_peer([&] { lapack(on_host); })});
  found.seconds = times[0].value();
  found.async_seconds = times[1];
  found.lapack_seconds = times[2];

  if (session.options().check) {
    const Value want = exact(on_host);
    found.ulp = ulp_error(got, want, precision);
    found.async_ulp = ulp_error(got_async, want, precision);
  }
  if (checks_against_lapack(session)) {
    MatrixCall wide = on_host;
    wide.routine.precision = widened(precision);
    wide.a = data.widened();
    const Value reference = lapack(wide);
    const int64_t terms = wide.norm == MagmaFrobeniusNorm ? found.flops : std::max(wide.m, wide.n);
    found.lapack = lapack_error(got, reference, reference.re, terms, precision);
  }
  return found;
}

}  // namespace

void test_matrix(const MatrixRoutine& routine, Session& session, const Size& size) {
  const Options& options = session.options();
  const int64_t lda = std::max<int64_t>(size.m, 1) + options.pad;
  TestData data(Role::kX, routine.precision, {size.m, 1, size.n, lda}, session);
  for (const magma_norm_t norm :
       options.norms.empty() ? std::vector(kNorms.begin(), kNorms.end()) : options.norms) {
    const MatrixCall call{routine, norm, size.m, size.n, lda, options.uplo, options.diag, data.host()};
    report(session, Row().integer("m", size.m).integer("n", size.n).text("norm", name(norm)),
           examine(call, data, session));
  }
}

}  // namespace pumice::tester
