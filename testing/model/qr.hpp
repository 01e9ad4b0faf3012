// QR's order in docs/internals/order.md, as plain loops that share no code with the library.
#pragma once

#include <cstdint>
#include <vector>

#include "testing/model/dense.hpp"

namespace pumice::test::model {

// Tau is a column, with an entry for each reflector.
class Qr : Dense {
 public:
  using Dense::Dense;

  void geqrf(Table& a, Table& tau) const;
  void ungqr(Table& a, const Table& tau) const;
  void unmqr(magma_side_t side, magma_trans_t trans, const Table& a, const Table& tau, Table& c) const;
  magma_int_t gels(Table& a, Table& b) const;

 private:
  using Shifts = std::vector<int>;
  struct Chains;
  struct Block;
  struct Reflector;

  [[nodiscard]] Value times(double factor, Value a) const;
  [[nodiscard]] double power(int exponent) const;
  [[nodiscard]] int field(Value a) const;
  Shifts shift_to_safety(Table& a) const;
  void shift_back(Table& a, magma_uplo_t part, const Shifts& of_columns, const Shifts& of_rows = {}) const;

  [[nodiscard]] Chains reduce(const Table& panel, int64_t k, int64_t j) const;
  [[nodiscard]] Reflector reflector_of(Value top, double squares, int of_y) const;
  Value step(Table& panel, int64_t k) const;

  void reflect_in_chains(Table& a, int64_t k, Value tau) const;
  void factor_small(Table& a, Table& tau) const;
  void generate_small(Table& a, const Table& tau) const;

  [[nodiscard]] Table project(const Block& block, const Table& c) const;
  [[nodiscard]] Block block_of(const Table& a, const Table& tau, int64_t first, int64_t end,
                               bool adjoint) const;
  void reflect(const Block& block, Table& a, int64_t first_column, int64_t end_column) const;
  void factor(Table& a, Table& tau) const;
  void apply(const Table& a, const Table& tau, bool adjoint, Table& c) const;
};

}  // namespace pumice::test::model
