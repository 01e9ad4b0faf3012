// The benchmark's results: every figure as CSV, and a small grid for each section on the terminal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "testing/support/table.hpp"

namespace pumice::test {

struct Comparison {
  std::string peer;
  std::optional<double> theirs;  // in the section's unit; unset if the peer cannot run the case
};

struct Measurement {
  int64_t bytes = 0;
  double ours = 0;
  std::vector<Comparison> comparisons;
  int64_t m = 0;  // of a matrix
  int64_t n = 0;
};

// What a cell shows, separated by '/'.
enum class Show : std::uint8_t {
  kSpeeds,            // our speed over each peer's
  kTimeAndSpeeds,     // our microseconds first
  kSlowdowns,         // our time over each peer's
  kTimeAndSlowdowns,  // likewise
  kValues,            // ours, then each peer's
};

struct Section {
  std::string name;
  std::string legend;
  Show show = Show::kSpeeds;
  std::string unit = "s";
};

struct ReportOptions {
  std::string csv;
  std::vector<std::string> rows;     // measure only rows whose label holds one of these; empty means all
  std::vector<std::string> columns;  // the same, but the label must be one of these
  bool failed_only = false;
};

class Report {
 public:
  explicit Report(ReportOptions options);

  // Prints the cells recorded since it was last called. begin() and finish() call it.
  void print_section();

  void begin(Section section);

  // Runs measure and records it. If it throws, the cell shows the failure and the run goes on.
  void cell(const std::string& row, const std::string& column, const std::function<Measurement()>& measure);

  // Adds a column with the geometric means of the times in that row, if it has several.
  void add_geometric_mean(const std::string& row);

  // Prints the last section and the totals. False if any case failed.
  bool finish();

 private:
  struct Line {
    std::string label;
    std::vector<std::string> cells{};  // by position in columns_
    std::vector<Measurement> measurements{};
    std::string failure{};
  };

  [[nodiscard]] std::optional<double> ratio_of(double ours, const Comparison& comparison) const;
  std::string record(const Line& line, const std::string& column, const Measurement& measurement);
  void write_csv(const Line& line, const std::string& column, const Measurement& measurement,
                 const Comparison& comparison, const std::string& verdict);

  ReportOptions options_;
  std::optional<CsvFile> csv_;
  Section section_;
  std::vector<std::string> columns_;
  std::vector<Line> lines_;
  int failed_ = 0;
};

}  // namespace pumice::test
