// Puts a call's matrices in memory, and reads them back.
#include <algorithm>
#include <cstring>
#include <deque>
#include <ios>
#include <optional>

#include "testing/unit/dense/calls.hpp"
#include "testing/unit/support/mapping.hpp"

namespace pumice::test::calls {
namespace {

// Where one matrix lies, with a guard entry above each column and one or more below.
struct Layout {
  int64_t start;
  int64_t height;  // with the guards
  int64_t ld;
};

Bytes with_guards(const Table& a, int64_t height, const Precision& precision) {
  Bytes bytes(height * a.columns * precision.element_bytes(), std::byte{0xff});
  for (int64_t j = 0; j < a.columns; ++j) {
    for (int64_t i = 0; i < a.rows; ++i) precision.store(bytes.data(), 1 + i + (j * height), a(i, j));
  }
  return bytes;
}

}  // namespace

std::vector<State> run(const std::vector<Call>& members, bool as_batch, const Precision& precision,
                       Memory memory, magma_queue_t queue, int64_t ld) {
  const int64_t entry_bytes = precision.element_bytes();
  std::vector<State> states;
  std::vector<Layout> layouts;
  int64_t entries = 1;
  int64_t next = 0;
  for (const Call& member : members) {
    for (const Table& a : states.emplace_back(member.input).matrices) {
      const int64_t height = a.rows + 2 + (a.columns % 3);
      // Every third size starts on a multiple of 256 bytes, for the kernels that prefer that.
      if (a.rows % 3 == 0) next = aligned_spacing(next + 1) - 1;
      const Layout layout = layouts.emplace_back(Layout{next, height, ld > 0 ? ld : height});
      entries = std::max(entries, next + (std::max<int64_t>(a.columns - 1, 0) * layout.ld) + height);
      next = ld > 0 ? next + height : entries;
    }
  }
  // On the host, only the pages in use take memory.
  const std::optional<Mapping> sparse =
      ld > 0 && memory == Memory::kHost ? std::make_optional<Mapping>(entries * entry_bytes) : std::nullopt;
  const Buffer<> whole(queue, memory, sparse ? 1 : entries * entry_bytes);
  std::byte* const base = sparse ? sparse->data() : whole.data();
  const auto transfer = [&](bool in, const Layout& layout, Bytes& bytes) {
    const auto all = static_cast<int64_t>(bytes.size());
    const int64_t piece = ld > 0 ? layout.height * entry_bytes : all;
    for (int64_t done = 0; done < all; done += piece) {
      std::byte* placed = base + ((layout.start + (done / piece * layout.ld)) * entry_bytes);
      copy_bytes(in ? &bytes[done] : placed, in ? placed : &bytes[done], piece, memory, queue);
    }
  };

  const size_t count = states[0].matrices.size();
  std::vector<std::vector<std::byte*>> starts(count + 1);
  std::deque<Buffer<magma_int_t>> pivots;
  const Memory of_integers = as_batch ? memory : Memory::kHost;
  for (size_t i = 0; i < layouts.size(); ++i) {
    Bytes bytes = with_guards(states[i / count].matrices[i % count], layouts[i].height, precision);
    transfer(true, layouts[i], bytes);
    starts[i % count].push_back(base + ((layouts[i].start + 1) * entry_bytes));
  }
  for (const State& state : states)
    starts[count].push_back(
        reinterpret_cast<std::byte*>(pivots.emplace_back(of_integers, state.pivots, queue).data()));
  std::deque<Buffer<std::byte*>> lists;
  const auto argument = [&](size_t i) {
    return Typed(as_batch ? reinterpret_cast<std::byte*>(lists.emplace_back(memory, starts[i], queue).data())
                          : starts[i][0]);
  };
  const Buffer<magma_int_t> info(of_integers, std::vector<magma_int_t>(states.size()), queue);
  Site site{{}, argument(count), info.data(), as_batch ? static_cast<magma_int_t>(states.size()) : 0, queue};
  for (size_t i = 0; i < count; ++i)
    site.matrices.push_back({argument(i), static_cast<magma_int_t>(layouts[i].ld)});

  members[0].library(site);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << magma_get_last_error_message();

  for (size_t i = 0; i < layouts.size(); ++i) {
    Table& a = states[i / count].matrices[i % count];
    Bytes bytes(layouts[i].height * a.columns * entry_bytes);
    transfer(false, layouts[i], bytes);
    for (int64_t j = 0; j < a.columns; ++j) {
      for (int64_t row = 0; row < a.rows; ++row)
        a(row, j) = precision.load(bytes.data(), 1 + row + (j * layouts[i].height));
    }
    EXPECT_TRUE(bytes == with_guards(a, layouts[i].height, precision)) << "the padding has changed";
  }
  const std::vector<magma_int_t> infos = info.read();
  for (size_t member = 0; member < states.size(); ++member) {
    states[member].pivots = pivots[member].read();
    states[member].info = infos[member];
  }
  return states;
}

State modelled(const Call& call) {
  State state = call.input;
  call.model(state);
  return state;
}

uint32_t digest_of(const State& state) {
  uint64_t digest = state.info;
  const auto add = [&](double part) {
    uint64_t bits = 0;
    std::memcpy(&bits, &part, sizeof bits);
    digest = split_mix(digest + bits);
  };
  for (const Table& matrix : state.matrices) {
    for (const Value entry : matrix.entries) {
      add(entry.re);
      add(entry.im);
    }
  }
  for (const magma_int_t pivot : state.pivots) add(static_cast<double>(pivot));
  return static_cast<uint32_t>(digest);
}

::testing::AssertionResult same_bits(const State& found, const State& expected, const Precision& precision) {
  if (found.info != expected.info)
    return ::testing::AssertionFailure() << "info " << found.info << ", not " << expected.info;
  if (found.pivots != expected.pivots) return ::testing::AssertionFailure() << "other pivots";
  for (size_t i = 0; i < found.matrices.size(); ++i) {
    const Table& a = found.matrices[i];
    for (int64_t place = 0; place < a.rows * a.columns; ++place) {
      const Value& is = a.entries[place];
      const Value& right = expected.matrices[i].entries[place];
      if (std::memcmp(&is, &right, precision.parts * sizeof(double)) == 0) continue;
      return ::testing::AssertionFailure()
             << (::testing::Message()
                 << "entry (" << place % a.rows << ", " << place / a.rows << ") of matrix " << i << " is "
                 << std::hexfloat << is.re << " " << is.im << ", not " << right.re << " " << right.im);
    }
  }
  return ::testing::AssertionSuccess();
}

}  // namespace pumice::test::calls
