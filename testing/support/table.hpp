// Rows of results, on the terminal and as CSV.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pumice::test {

// Cells under their headings. A heading has no spaces, so that the table splits on them.
struct Row {
  std::vector<std::string> headings;
  std::vector<std::string> cells;

  Row& text(const std::string& heading, const std::string& cell);
  Row& integer(const std::string& heading, int64_t value);
  // A number that was not measured shows as "---".
  Row& fixed(const std::string& heading, std::optional<double> value, int decimals = 2);
  Row& general(const std::string& heading, std::optional<double> value);
  Row& microseconds(const std::string& heading, std::optional<double> seconds);
  Row& ratio(const std::string& heading, std::optional<double> above, std::optional<double> below);
};

// A new text file. It never replaces one that exists.
class NewFile {
 public:
  explicit NewFile(const std::string& path);
  void write(const std::string& text);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::string path_;
  std::unique_ptr<std::FILE, Close> file_;
};

// Each of these writes the headings before the first row, and again whenever they change.
class CsvFile {
 public:
  explicit CsvFile(const std::string& path) : file_(path) {}
  void write(const Row& row);

 private:
  NewFile file_;
  std::vector<std::string> headings_;
};

class Table {
 public:
  void print(const Row& row);

 private:
  std::vector<std::string> headings_;
};

// Prints lines of cells, each column only as wide as it must be.
void print_grid(const std::vector<std::vector<std::string>>& lines);

}  // namespace pumice::test
