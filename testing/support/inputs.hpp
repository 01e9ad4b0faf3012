// Filling memory with test data.
#pragma once

#include <string>
#include <string_view>

#include "testing/support/input_formula.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

// Those that take no Spread, in the order of InputKind.
inline constexpr std::string_view kInputKindNames =
    "uniform|zeros|ones|tenths|integers|ties|orthogonal|cancel|equal|nearly-equal|even-odd|huge|tiny|wide|"
    "wide-cancel|sum-midpoint|norm-midpoint|one-nan|one-inf|gaussian";

std::string name(InputKind kind);

// Whether plain floating point handles the kind with no overflow or underflow.
constexpr bool is_moderate(InputKind kind) { return kind < InputKind::kHuge; }

// Writes the formula's elements, on the host, and leaves the gaps between them as they are.
void host_fill(const InputFormula& formula, std::byte* data);

// The same, by the processor that holds the data.
void fill(const InputFormula& formula, const Buffer<>& buffer, magma_queue_t queue);

}  // namespace pumice::test
