// Measures the routing thresholds for this machine, and how near the automatic route comes to the best.
#include <algorithm>
#include <array>
#include <cinttypes>
#include <cmath>
#include <cstdio>

#include "testing/support/flags.hpp"
#include "testing/support/library.hpp"
#include "testing/support/progress.hpp"
#include "testing/support/table.hpp"
#include "testing/support/text.hpp"
#include "testing/tune/fit.hpp"
#include "testing/tune/orders.hpp"

namespace pumice::test {
namespace {

// Cells by label and by log2(n), which also go to the CSV file.
class Grid {
 public:
  explicit Grid(std::optional<CsvFile>& csv) : csv_(&csv) {}

  void add(const Point& point, const std::string& route, double seconds, const std::string& cell) {
    const std::string label = format("%s:%d %s", name(point.residency).c_str(), point.threads, route.c_str());
    const std::string power = format("2^%d", std::ilogb(static_cast<double>(point.n)));
    const size_t column = std::find(lines_[0].begin(), lines_[0].end(), power) - lines_[0].begin();
    if (column == lines_[0].size()) lines_[0].push_back(power);
    auto line =
        std::find_if(lines_.begin(), lines_.end(), [&](const auto& cells) { return cells[0] == label; });
    if (line == lines_.end()) line = lines_.insert(line, {label});
    line->resize(column, ".");
    line->push_back(cell);
    if (!csv_->has_value()) return;
    (*csv_)->write(Row()
                       .text("residency", name(point.residency))
                       .integer("threads", point.threads)
                       .text("route", route)
                       .integer("n", point.n)
                       .text("seconds", format("%.5g", seconds)));
  }

  void print(const std::string& title) const {
    clear_progress();
    std::printf("# %s\n", title.c_str());
    print_grid(lines_);
    std::fflush(stdout);
  }

 private:
  std::optional<CsvFile>* csv_;
  std::vector<std::vector<std::string>> lines_{{"n"}};
};

void report_times(const std::vector<Point>& points, Grid grid) {
  constexpr std::array kWayNames{"one", "team", "gpu", "auto"};
  for (const Point& point : points) {
    for (const auto& [way, seconds] : point.seconds) {
      grid.add(point, kWayNames.at(static_cast<size_t>(way)), seconds,
               format(seconds < 1e-5 ? "%.2g" : "%.0f", seconds * 1e6));
    }
  }
  grid.print("snrm2 on each route, in us; :N is the number of threads available");
}

void report_automatic(const std::vector<Point>& points, const char* label, Grid grid) {
  for (const Point& point : points) {
    const double seconds = point.seconds.at(Way::kAutomatic);
    const double slowdown = seconds / point.best();
    grid.add(point, label, seconds, format(slowdown < 10 ? "%.2f" : "%.0f", slowdown));
  }
  grid.print(format("%s thresholds: the automatic route's time over the best forced one's", label));
}

std::string make_inc_lines(const Thresholds& thresholds) {
  std::string lines;
  const auto add = [&](const char* name, int64_t value) {
    lines += format("%s = %" PRId64 "\n", name, value);
  };
  add("PUMICE_OPENMP_MIN_BYTES", thresholds.openmp_min_bytes);
  add("PUMICE_BYTES_PER_THREAD", thresholds.bytes_per_thread);
  if (has_gpu()) {
    add("PUMICE_PINNED_GPU_MIN_BYTES", thresholds.pinned_gpu_min_bytes);
    add("PUMICE_PINNED_GPU_MAX_THREADS", thresholds.pinned_gpu_max_threads);
  }
  return lines;
}

std::string tune_reductions(int64_t longest, std::optional<CsvFile>& csv) {
  const Thresholds built = thresholds_in_use;
  const Sweep sweep(longest);
  std::vector<Point> points = sweep.points();
  for (Point& point : points) sweep.measure(point, built);
  report_times(points, Grid(csv));
  report_automatic(points, "built", Grid(csv));

  const Thresholds tuned = fit_thresholds(points, built);
  for (Point& point : points) {
    if (point.way_under(tuned) != point.way_under(built)) sweep.measure(point, tuned);
  }
  report_automatic(points, "tuned", Grid(csv));
  return make_inc_lines(tuned);
}

bool run(int argc, char** argv) {
  constexpr int64_t kLongest = 1 << 28;
  int64_t longest = kLongest;
  std::string output_path;
  std::string csv_path;
  std::string only;
  const std::vector<Flag> flags{
      {"output", "o", "FILE", "also write the make.inc lines to FILE, which must not exist",
       [&](std::string_view text) { output_path = parse_path(text); }},
      {"csv", "", "FILE", "also write the reductions' times to FILE, which must not exist",
       [&](std::string_view text) { csv_path = parse_path(text); }},
      {"only", "", "reductions|orders",
       "measure only the reductions' thresholds, or the orders for offloading",
       [&](std::string_view text) {
         parse_choice(text, "reductions|orders");
         only = text;
       }},
      {"longest", "", "N", "the longest vector (default 268435456)",
       [&](std::string_view text) { longest = parse_integer(text, 1, kLongest); }},
  };
  if (!parse_flags(argc, argv, "Measures the routing thresholds for this machine.", flags)) return true;
  if (only == "orders" && !has_gpu()) throw UsageError("--only: there is no GPU");
  std::optional<NewFile> output;
  std::optional<CsvFile> csv;
  if (!output_path.empty()) output.emplace(output_path);
  if (!csv_path.empty()) csv.emplace(csv_path);

  std::string lines = format("# Measured by make tune on: %s\n", describe_machine().c_str());
  if (only != "orders") lines += tune_reductions(longest, csv);
  if (only != "reductions" && has_gpu()) lines += tune_orders();
  std::fputs(lines.c_str(), stdout);
  if (output) output->write(lines);
  return true;
}

}  // namespace
}  // namespace pumice::test

int main(int argc, char** argv) {
  return pumice::test::exit_status(argv[0], [&] { return pumice::test::run(argc, argv); });
}
