// The list of operations from which both processors' engines are compiled.
#pragma once

#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/gemv.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/reductions/ops/sums.hpp"

// Expands to apply(T, Op, ...) for each element type and each operation but Dot and Gemv, which a unit names
// itself.
#define PUMICE_FOR_EACH_REDUCTION(apply, ...)                  \
  PUMICE_FOR_EACH_ELEMENT(apply, Asum, __VA_ARGS__);           \
  PUMICE_FOR_EACH_ELEMENT(apply, IndexOfExtreme, __VA_ARGS__); \
  PUMICE_FOR_EACH_ELEMENT(apply, MaxModulus, __VA_ARGS__);     \
  PUMICE_FOR_EACH_ELEMENT(apply, ModulusSum, __VA_ARGS__);     \
  PUMICE_FOR_EACH_ELEMENT(apply, Nrm2, __VA_ARGS__);           \
  PUMICE_FOR_EACH_ELEMENT(apply, Nrm2Diff, __VA_ARGS__);       \
  PUMICE_FOR_EACH_ELEMENT(apply, Sum, __VA_ARGS__)

// `Resource` is the second parameter of a processor's engines.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_WHOLE_ENGINE(T, Op, Resource) template void reduce(const WholeResult<Op<T>>&, Resource)
#define PUMICE_LINE_ENGINE(T, Op, Resource) template void reduce(const LineResults<Op<T>>&, Resource)
// NOLINTEND(bugprone-macro-parentheses)
