#include "testing/support/table.hpp"

#include <algorithm>
#include <cerrno>
#include <iomanip>
#include <sstream>
#include <system_error>

#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

constexpr const char* kNotMeasured = "---";
constexpr size_t kNarrowestColumn = 9;

std::string csv_line(const std::vector<std::string>& cells) {
  std::ostringstream line;
  const char* separator = "";
  for (const std::string& cell : cells) {
    line << separator;
    separator = ",";
    if (cell.find_first_of(",\"\n") != std::string::npos) {
      line << std::quoted(cell, '"', '"');
    } else if (cell != kNotMeasured) {
      line << cell;
    }
  }
  return line.str() + '\n';
}

void print_line(char margin, const std::vector<std::string>& cells,
                const std::vector<std::string>& headings) {
  std::putchar(margin);
  for (size_t i = 0; i < cells.size(); ++i) {
    std::printf(" %*s", static_cast<int>(std::max(kNarrowestColumn, headings[i].size())), cells[i].c_str());
  }
  std::putchar('\n');
  std::fflush(stdout);
}

}  // namespace

Row& Row::text(const std::string& heading, const std::string& cell) {
  headings.push_back(heading);
  cells.push_back(cell);
  return *this;
}

Row& Row::integer(const std::string& heading, int64_t value) { return text(heading, std::to_string(value)); }

Row& Row::fixed(const std::string& heading, std::optional<double> value, int decimals) {
  return text(heading, value ? format("%.*f", decimals, *value) : kNotMeasured);
}

Row& Row::general(const std::string& heading, std::optional<double> value) {
  return text(heading, value ? format("%.3g", *value) : kNotMeasured);
}

Row& Row::microseconds(const std::string& heading, std::optional<double> seconds) {
  return ratio(heading, seconds, 1e-6);
}

Row& Row::ratio(const std::string& heading, std::optional<double> above, std::optional<double> below) {
  return above && below ? fixed(heading, *above / *below) : text(heading, kNotMeasured);
}

NewFile::NewFile(const std::string& path) : path_(path), file_(std::fopen(path.c_str(), "wx")) {
  if (!file_) throw std::system_error(errno, std::generic_category(), "cannot create " + path);
}

void NewFile::write(const std::string& text) {
  if (std::fputs(text.c_str(), file_.get()) == EOF || std::fflush(file_.get()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path_);
  }
}

void CsvFile::write(const Row& row) {
  if (row.headings != headings_) file_.write(csv_line(row.headings));
  headings_ = row.headings;
  file_.write(csv_line(row.cells));
}

void Table::print(const Row& row) {
  if (row.headings != headings_) print_line('%', row.headings, row.headings);
  headings_ = row.headings;
  print_line(' ', row.cells, row.headings);
}

void print_grid(const std::vector<std::vector<std::string>>& lines) {
  std::vector<size_t> widths;
  for (const std::vector<std::string>& cells : lines) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
  }
  for (const std::vector<std::string>& cells : lines) {
    for (size_t i = 0; i + 1 < cells.size(); ++i)
      std::printf("%-*s ", static_cast<int>(widths[i]), cells[i].c_str());
    std::puts(cells.back().c_str());
  }
}

}  // namespace pumice::test
