// Measures the routines side by side with their peers.
#include <algorithm>
#include <cstdio>
#include <limits>

#include "testing/bench/dense_groups.hpp"
#include "testing/bench/groups.hpp"
#include "testing/support/flags.hpp"
#include "testing/support/library.hpp"
#include "testing/support/sizes.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

struct Group {
  std::string_view name;
  Memory residency;
  void (*run)(Rig&);
};

constexpr Group kGroups[] = {
    {"blocking", Memory::kDevice, bench_blocking},
    {"async", Memory::kDevice, bench_async},
    {"graph", Memory::kDevice, bench_in_graph},
    {"large", Memory::kDevice, bench_large},
    {"strides", Memory::kDevice, bench_strides},
    {"workspace", Memory::kDevice, bench_workspace},
    {"inputs", Memory::kDevice, bench_inputs},
    {"ordinary", Memory::kDevice, bench_ordinary_inputs},
    {"errors", Memory::kDevice, bench_errors},
    {"batches", Memory::kDevice, bench_batches},
    {"batch-inputs", Memory::kDevice, bench_batch_inputs},
    {"lange", Memory::kDevice, bench_lange},
    {"triangles", Memory::kDevice, bench_triangles},
    {"matrix-inputs", Memory::kDevice, bench_matrix_inputs},
    {"gemv", Memory::kDevice, bench_gemv},
    {"gemv-graph", Memory::kDevice, bench_gemv_in_graph},
    {"small-matrices", Memory::kDevice, bench_small_matrices},
    {"unequal", Memory::kDevice, bench_unequal},
    {"transfers", Memory::kDevice, bench_transfers},
    {"host-latency", Memory::kHost, bench_host_latency},
    {"host-vectors", Memory::kHost, bench_host_vectors},
    {"host-sums", Memory::kHost, bench_host_sums},
    {"host-ordinary", Memory::kHost, bench_ordinary_inputs},
    {"host-errors", Memory::kHost, bench_errors},
    {"host-lange", Memory::kHost, bench_host_matrices},
    {"host-small-matrices", Memory::kHost, bench_host_small_matrices},
    {"host-gemv", Memory::kHost, bench_host_gemv},
    {"host-busy", Memory::kHost, bench_busy_host},
};

struct Settings {
  std::vector<std::string> groups;
  RigOptions rig;
  ReportOptions report;
  std::string sizes;

  // Throws if it does, and the GPU is missing.
  [[nodiscard]] bool names(std::string_view group, bool needs_gpu) const {
    const bool named = std::any_of(groups.begin(), groups.end(), [&](const std::string& name) {
      return name == group || name == (needs_gpu ? "gpu" : "host");
    });
    if (named && needs_gpu && !has_gpu()) throw UsageError("--group: " + std::string(group) + " needs a GPU");
    return named;
  }
};

std::vector<Flag> flags_of(Settings& settings) {
  std::string choices = "gpu|host";
  for (const Group& group : kGroups) choices += "|" + std::string(group.name);
  for (const DenseGroup& group : dense_groups()) choices += "|" + std::string(group.name);
  return {
      {"group", "g", "NAME,...", "run only these, of " + choices,
       [&settings, choices](std::string_view text) {
         for (const std::string_view name : split(text, ',')) {
           parse_choice(name, choices);
           settings.groups.emplace_back(name);
         }
       }},
      {"row", "r", "TEXT,...", "measure only the rows whose label holds one of these",
       [&](std::string_view text) {
         for (const std::string_view row : split(text, ',')) settings.report.rows.emplace_back(row);
       }},
      {"column", "", "TEXT,...", "measure only the columns with these labels",
       [&](std::string_view text) {
         for (const std::string_view column : split(text, ',')) settings.report.columns.emplace_back(column);
       }},
      {"size", "n", "m[,n[,k]]", "a size for the dense groups, in place of their own; repeatable",
       [&](std::string_view text) {
         const std::vector<Size> sizes = parse_sizes(text, 3);
         if (sizes.size() != 1 || std::min({sizes[0].m, sizes[0].n, sizes[0].k}) < 1 ||
             std::max({sizes[0].m, sizes[0].n, sizes[0].k}) > std::numeric_limits<int>::max())
           throw UsageError("it must be one size, from 1 to 2^31 - 1");
         settings.sizes += (settings.sizes.empty() ? "" : " ") + std::string(text);
       }},
      {"quick", "", "", "take fewer samples, of the real precisions only",
       [&](std::string_view) { settings.rig.quick = true; }},
      {"missed", "", "", "print only the rows that fail",
       [&](std::string_view) { settings.report.failed_only = true; }},
      {"large", "", "MIB", "what a large case reads, a power of two (default 1024)",
       [&](std::string_view text) {
         const int64_t mebibytes = parse_integer(text, 4, 2048);
         if ((mebibytes & (mebibytes - 1)) != 0) throw UsageError("it must be a power of two");
         settings.rig.large_bytes = mebibytes * kMiB;
       }},
      {"csv", "", "FILE", "also write every figure to FILE, which must not exist",
       [&](std::string_view text) { settings.report.csv = parse_path(text); }},
  };
}

bool run(int argc, char** argv) {
  Settings settings;
  if (!parse_flags(argc, argv, "Measures the routines beside their peers.", flags_of(settings))) {
    return true;
  }
  const Library library;
  if (settings.groups.empty())
    settings.groups = has_gpu() ? std::vector<std::string>{"gpu", "host"} : std::vector<std::string>{"host"};
  std::vector<const Group*> groups;
  for (const Group& group : kGroups) {
    if (settings.names(group.name, group.residency == Memory::kDevice)) groups.push_back(&group);
  }
  std::vector<const DenseGroup*> dense;
  for (const DenseGroup& group : dense_groups()) {
    if (settings.names(group.name, group.needs_gpu())) dense.push_back(&group);
  }

  Report report(settings.report);
  // A failure is shown in its row, not once for each timed call.
  magma_set_error_handler([](const char*, magma_int_t, magma_int_t, const char*) {});
  std::printf("# %s; large cases read %lld MiB, or half that on the host\n", describe_machine().c_str(),
              static_cast<long long>(settings.rig.large_bytes / kMiB));
  for (const Memory residency : {Memory::kDevice, Memory::kHost}) {
    std::optional<Rig> rig;
    for (const Group* group : groups) {
      if (group->residency != residency) continue;
      if (!rig) rig.emplace(residency, settings.rig, report);
      group->run(*rig);
    }
  }
  for (const DenseGroup* group : dense) group->run(report, settings.sizes, settings.rig.large_bytes / 4);
  return report.finish();
}

}  // namespace
}  // namespace pumice::test

int main(int argc, char** argv) {
  return pumice::test::exit_status(argv[0], [&] { return pumice::test::run(argc, argv); });
}
