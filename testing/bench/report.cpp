#include "testing/bench/report.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "testing/support/progress.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

std::string short_number(std::optional<double> value, int decimals_under_ten) {
  if (!value) return "-";
  if (*value >= 1e8) return format("%.0e", *value);
  const std::string text = format("%.*f", *value < 10 ? decimals_under_ten : *value < 99.5 ? 1 : 0, *value);
  return text[0] == '0' ? text.substr(1) : text;
}

std::string short_value(std::optional<double> value) {
  return value && *value < 99.5 ? format("%.2g", *value) : short_number(value, 0);
}

}  // namespace

Report::Report(ReportOptions options) : options_(std::move(options)) {
  if (!options_.csv.empty()) csv_.emplace(options_.csv);
}

void Report::begin(Section section) {
  print_section();
  section_ = std::move(section);
}

void Report::cell(const std::string& row, const std::string& column,
                  const std::function<Measurement()>& measure) {
  const auto in_row = [&](const std::string& text) { return row.find(text) != std::string::npos; };
  if (!options_.rows.empty() && std::none_of(options_.rows.begin(), options_.rows.end(), in_row)) return;
  const std::vector<std::string>& wanted = options_.columns;
  if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), column) == wanted.end()) return;
  show_progress(format("%s: %s, %s", section_.name.c_str(), row.c_str(), column.c_str()));

  const size_t position = std::find(columns_.begin(), columns_.end(), column) - columns_.begin();
  if (position == columns_.size()) columns_.push_back(column);
  auto line =
      std::find_if(lines_.begin(), lines_.end(), [&](const Line& other) { return other.label == row; });
  if (line == lines_.end()) line = lines_.insert(line, Line{row});
  line->cells.resize(columns_.size());

  Measurement measurement;
  try {
    measurement = measure();
  } catch (const std::exception& error) {
    ++failed_;
    line->cells[position] = "FAIL";
    line->failure = error.what();
    write_csv(*line, column, {}, {}, "failed: " + line->failure);
    return;
  }
  line->cells[position] = record(*line, column, measurement);
  line->measurements.push_back(measurement);
}

void Report::add_geometric_mean(const std::string& row) {
  if (lines_.empty() || lines_.back().label != row || lines_.back().measurements.size() < 2) return;
  const std::vector<Measurement> all = lines_.back().measurements;
  const double power = 1.0 / static_cast<double>(all.size());
  Measurement mean{0, 1, all[0].comparisons};
  for (Comparison& comparison : mean.comparisons) comparison.theirs = 1;
  for (const Measurement& each : all) {
    mean.ours *= std::pow(each.ours, power);
    for (size_t i = 0; i < mean.comparisons.size(); ++i) {
      std::optional<double>& theirs = mean.comparisons[i].theirs;
      const std::optional<double> time = each.comparisons[i].theirs;
      theirs = theirs && time ? std::optional(*theirs * std::pow(*time, power)) : std::nullopt;
    }
  }
  cell(row, "mean", [&] { return mean; });
}

std::optional<double> Report::ratio_of(double ours, const Comparison& comparison) const {
  if (!comparison.theirs || section_.show == Show::kValues) return std::nullopt;
  return section_.show >= Show::kSlowdowns ? ours / *comparison.theirs : *comparison.theirs / ours;
}

std::string Report::record(const Line& line, const std::string& column, const Measurement& measurement) {
  std::string text;
  const Show show = section_.show;
  if (show == Show::kTimeAndSpeeds || show == Show::kTimeAndSlowdowns)
    text = short_number(measurement.ours * 1e6, 1);
  if (show == Show::kValues) text = short_value(measurement.ours);
  for (const Comparison& comparison : measurement.comparisons) {
    if (show != Show::kValues) {
      text += (text.empty() ? "" : "/") + short_number(ratio_of(measurement.ours, comparison), 2);
    } else if (comparison.theirs) {
      text += "/" + short_value(comparison.theirs);
    }
    write_csv(line, column, measurement, comparison, "");
  }
  return text;
}

void Report::write_csv(const Line& line, const std::string& column, const Measurement& measurement,
                       const Comparison& comparison, const std::string& verdict) {
  const auto number = [](std::optional<double> value) { return value ? format("%.5g", *value) : ""; };
  if (!csv_) return;
  csv_->write(Row()
                  .text("section", section_.name)
                  .text("row", line.label)
                  .text("column", column)
                  .text("shape", measurement.m == 0
                                     ? ""
                                     : std::to_string(measurement.m) + "x" + std::to_string(measurement.n))
                  .integer("bytes", measurement.bytes)
                  .text("unit", section_.unit)
                  .text("ours", measurement.comparisons.empty() ? "" : number(measurement.ours))
                  .text("peer", comparison.peer)
                  .text("theirs", number(comparison.theirs))
                  .text("ratio", number(ratio_of(measurement.ours, comparison)))
                  .text("verdict", verdict));
}

void Report::print_section() {
  clear_progress();
  std::vector<std::vector<std::string>> grid{columns_};
  grid[0].insert(grid[0].begin(), "");
  std::string failure;
  for (Line& line : lines_) {
    const bool failed = !line.failure.empty();
    if (options_.failed_only && !failed) continue;
    if (failed) failure = line.failure;
    line.cells.resize(columns_.size());
    std::replace(line.cells.begin(), line.cells.end(), std::string(), std::string("."));
    line.cells.insert(line.cells.begin(), line.label);
    if (failed) line.cells.emplace_back("FAILED");
    grid.push_back(line.cells);
  }
  if (grid.size() > 1) {
    std::printf("# %s: %s\n", section_.name.c_str(), section_.legend.c_str());
    print_grid(grid);
    if (!failure.empty()) std::printf("last failure: %s\n", failure.c_str());
    std::fflush(stdout);
  }
  lines_.clear();
  columns_.clear();
}

bool Report::finish() {
  print_section();
  std::printf("# %d cases failed\n", failed_);
  return failed_ == 0;
}

}  // namespace pumice::test
