#include "testing/testers/session.hpp"

#include <cinttypes>
#include <cstdio>

#include "testing/support/inputs.hpp"

namespace pumice::test {

Session::Session(Options options)
    : options_(std::move(options)),
      library_(options_.device),
      residency_(options_.residency.value_or(has_gpu() ? Memory::kDevice : Memory::kHost)) {
  if (residency_ == Memory::kManaged && !has_gpu()) throw UsageError("--residency: managed needs a GPU");
  if (options_.route == MagmaRouteGPU && !has_gpu()) throw UsageError("--route: there is no GPU");
  for (magma_queue_t each : {queue(), magma_default_queue(options_.device)}) {
    if (options_.route) check_status(magma_queue_set_route(each, *options_.route), "--route");
  }
  if (!options_.csv.empty()) csv_.emplace(options_.csv);
  std::printf("%% %s\n", describe_machine().c_str());
  if (!options_.quick) find_ceilings();
}

void Session::find_ceilings() {
  const Buffer<> buffer(queue(), on_gpu() ? Memory::kDevice : Memory::kHost, on_gpu() ? 2 * kGiB : kGiB);
  const VectorSet layout{buffer.bytes() / Precision::kD.element_bytes()};
  fill(InputFormula(InputKind::kUniform, Role::kX, Precision::kD, layout, options_.seed), buffer, queue());
  ceilings_ = measure_ceilings(on_gpu(), buffer.data(), buffer.bytes(), queue(), '%');
}

std::optional<double> Session::seconds_at_read_ceiling(double bytes) const {
  return ceilings_ ? std::optional(bytes / ceilings_->read) : std::nullopt;
}

std::optional<double> Session::seconds_at_copy_ceiling(double bytes) const {
  return ceilings_ ? std::optional(bytes / ceilings_->copy) : std::nullopt;
}

std::vector<std::optional<double>> Session::time(const std::vector<Contender>& contenders) const {
  // With -l each turn waits for threads to sleep, so there are fewer.
  const Effort effort{options_.cold_iters, options_.lapack ? 7 : 21, 1e-3, options_.lapack ? 0.25 : 0.1};
  return medians_in_turns(contenders, queue(), options_.quick ? kOneCall : effort);
}

Contender Session::lapack_peer(const std::function<void()>& call) const {
  return {options_.lapack ? call : nullptr, !options_.quick};
}

void Session::report(Row row, bool ok) {
  passed_ = passed_ && ok;
  table_.print(row.text("status", ok ? "ok" : "failed"));
  row.headings.insert(row.headings.begin(), "routine");
  row.cells.insert(row.cells.begin(), routine_);
  if (csv_) csv_->write(row);
}

void Session::run(const std::string& routine, const std::vector<Size>& sizes,
                  const std::function<void(Session&, const Size&)>& test) {
  routine_ = routine;
  table_ = {};
  std::printf("%% %s on %s data in %s memory\n", routine.c_str(), name(options_.input).c_str(),
              name(residency_).c_str());
  for (const Size& size : sizes) {
    for (repeat_ = 0; repeat_ < options_.niter; ++repeat_) {
      try {
        test(*this, size);
        check_last_error();
      } catch (const UsageError&) {
        throw;
      } catch (const std::exception& error) {
        passed_ = false;
        std::printf("  m %" PRId64 ", n %" PRId64 ": %s: failed\n", size.m, size.n, error.what());
      }
    }
  }
}

}  // namespace pumice::test
