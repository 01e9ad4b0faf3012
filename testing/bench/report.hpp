// The benchmark's results: every figure as CSV, and a small grid for each section on the terminal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "testing/support/table.hpp"

namespace pumice::tester {

struct Target {
  enum class Kind : std::uint8_t { kNone, kSpeed, kTime, kValue };
  Kind kind = Kind::kNone;
  double bound = 0;
};

constexpr Target speed_at_least(double times_peer) { return {Target::Kind::kSpeed, times_peer}; }
constexpr Target time_at_most(double times_peer) { return {Target::Kind::kTime, times_peer}; }
constexpr Target value_at_most(double value) { return {Target::Kind::kValue, value}; }

struct Comparison {
  std::string peer;
  std::optional<double> theirs;  // in the section's unit; unset if the peer cannot run the case
  Target target{};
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
  kRatios,         // for each peer
  kTimeAndRatios,  // our microseconds first
  kValues,         // ours, then each peer's
};

struct Section {
  std::string name;
  std::string legend;
  Show show = Show::kRatios;
  std::string unit = "s";
};

struct ReportOptions {
  std::string csv;
  std::vector<std::string> rows;  // measure only rows whose label holds one of these; empty means all
  bool missed_only = false;
};

class Report {
 public:
  explicit Report(ReportOptions options);

  // Prints the cells recorded since it was last called. begin() and finish() call it.
  void print_section();

  void begin(Section section);

  // Runs measure and records it. If it throws, the cell shows the failure and the run goes on.
  void cell(const std::string& row, const std::string& column, const std::function<Measurement()>& measure);

  // Prints the last section and the totals. False if any case failed; a missed target is no failure.
  bool finish();

 private:
  struct Line {
    std::string label;
    std::vector<std::string> cells{};  // by position in columns_
    bool judged = false;
    bool missed = false;
    std::string failure{};
  };

  std::string record(Line& line, const std::string& column, const Measurement& measurement);
  void write_csv(const Line& line, const std::string& column, const Measurement& measurement,
                 const Comparison& comparison, const std::string& verdict);

  ReportOptions options_;
  std::optional<CsvFile> csv_;
  Section section_;
  std::vector<std::string> columns_;
  std::vector<Line> lines_;
  int met_ = 0;
  int missed_ = 0;
  int failed_ = 0;
};

}  // namespace pumice::tester
