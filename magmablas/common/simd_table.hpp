// Fills a table of kernels for the instruction set that this file is being compiled for. Only for *_simd.cpp:
//
//   namespace pumice::cpu::PUMICE_ISA {
//   template <class T>
//   constexpr Table<T> filled(Compiled<Table<T>>) { return {a_kernel<T>, another<T>}; }
//   PUMICE_INSTANTIATE_TABLE(Table);
//   }
#pragma once

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class Table>
const Table& Compiled<Table>::table() {
  static constexpr Table kTable = filled(Compiled{});
  return kTable;
}

}  // namespace pumice::cpu::PUMICE_ISA

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_ONE_TABLE(T, Table) template struct Compiled<Table<T>>
#define PUMICE_INSTANTIATE_TABLE(Table) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_TABLE, Table)
