// NaN, Inf, zeros and tied extremes in vectors, wherever they stand.
#include <algorithm>
#include <cmath>

#include "testing/unit/support/checker.hpp"

namespace pumice::test {
namespace {

class VectorSpecialValues : public ReductionTest {
 protected:
  // One place in a vector whose other parts all have magnitudes from 1 to 2, and whose y is positive.
  struct Spot {
    const Reduction& call;
    const Placed& placed;
    int64_t position;
  };

  // Gives an element this value in one part, and 0 in the other.
  void set(const Spot& spot, int64_t position, double value) {
    const int chosen = random().between(0, precision().parts - 1);
    for (int part = 0; part < precision().parts; ++part) {
      const int64_t real = (position * spot.call.incx * precision().parts) + part;
      spot.placed.set(real, part == chosen ? value : 0);
      changed_.push_back(real);
    }
  }

  void expect(const Spot& spot, const char* what, Value wanted) {
    check_placed(spot.call, spot.placed.operands(), {wanted},
                 what + (" at " + std::to_string(spot.position)));
  }

  // Mostly a near neighbour, so that the two meet in each step of a merge.
  int64_t later_than(const Spot& spot) {
    const int64_t room = spot.call.n - spot.position;
    return spot.position + random().below(std::min(room, int64_t{2} << random().below(20)));
  }

  void at_each_spot(const std::vector<Op>& ops, const std::function<void(const Spot&)>& body) {
    const int64_t longest = side() == Side::kGpu ? 600011 : threaded_elements(precision());
    for (const Op op : ops) {
      for (const auto& [n, most] :
           {std::pair<int64_t, int64_t>{67, 67}, {2311, 30}, {longest, side() == Side::kGpu ? 24 : 4}}) {
        for (const int64_t incx : {1, 3}) {
          const Reduction call{op, n, incx};
          const std::vector<int64_t> positions =
              border_positions(n, incx == 1 ? most : 2 + (most / 4), random());
          on_main_routes(vector_problem(precision(), call, "", background(), {random().between(0, 3), 0}),
                         [&](const Placed& placed) {
                           for (const int64_t position : positions) {
                             body({call, placed, position});
                             for (; !changed_.empty(); changed_.pop_back()) placed.restore(changed_.back());
                           }
                         });
        }
      }
    }
  }

  // Cycled through to fill any length.
  Vectors background() {
    Vectors vectors;
    for (int i = 0; i < 202; ++i) {
      vectors.x.push_back(precision().round(random().sign() * (1 + random().fraction())));
      vectors.y.push_back(precision().round(1 + random().fraction()));
    }
    return vectors;
  }

 private:
  std::vector<int64_t> changed_;
};
INSTANTIATE_TEST_SUITE_P(, VectorSpecialValues, precisions_and_sides(), name_of_parameters);

TEST_P(VectorSpecialValues, AnInfGivesInfUntilANanJoinsIt) {
  at_each_spot({kNrm2, kAsum}, [&](const Spot& spot) {
    set(spot, spot.position, random().sign() * kInf);
    expect(spot, "Inf", {kInf});
    set(spot, random().below(spot.call.n), kNan);
    expect(spot, "a NaN, and Inf", {kNan});
  });
}

TEST_P(VectorSpecialValues, ANanGivesNan) {
  at_each_spot({kNrm2, kAsum, kDotc}, [&](const Spot& spot) {
    set(spot, spot.position, std::copysign(kNan, random().sign()));
    expect(spot, "NaN",
           {kNan, spot.call.op->returns == Returns::kElement && precision().is_complex() ? kNan : 0});
  });
}

TEST_P(VectorSpecialValues, InfiniteProductsKeepTheirSignOrCancelToNan) {
  at_each_spot({kDotu}, [&](const Spot& spot) {
    const auto both_parts = [](double value) { return Value{value, precision().is_complex() ? value : 0}; };
    const auto real_part_of = [&](int64_t position) { return position * spot.call.incx * precision().parts; };
    const int64_t other = (spot.position + 1 + random().below(spot.call.n - 1)) % spot.call.n;
    const double inf = random().sign() * kInf;
    set(spot, spot.position, 0);
    set(spot, other, 0);
    spot.placed.set(real_part_of(spot.position), inf);
    expect(spot, "Inf", both_parts(inf));
    spot.placed.set(real_part_of(other), -inf);
    expect(spot, "both Infs, one", both_parts(kNan));
  });
}

TEST_P(VectorSpecialValues, TheFirstOfTiedExtremesWins) {
  at_each_spot({kIamax, kIamin}, [&](const Spot& spot) {
    const bool largest = spot.call.op == kIamax;
    const double extreme = random().pick(largest ? std::array{5.0, kInf} : std::array{0.5, 0.0});
    set(spot, later_than(spot), -extreme);
    set(spot, spot.position, extreme);
    expect(spot, "a tie, first", {static_cast<double>(spot.position + 1)});
  });
}

TEST_P(VectorSpecialValues, OneUlpBeatsAnEarlierExtreme) {
  at_each_spot({kIamax, kIamin}, [&](const Spot& spot) {
    const bool largest = spot.call.op == kIamax;
    set(spot, random().below(spot.position + 1), largest ? 5 : precision().smallest());
    set(spot, spot.position, largest ? -5 - precision().ulp(5) : 0);
    expect(spot, "the better by an ulp", {static_cast<double>(spot.position + 1)});
  });
}

TEST_P(VectorSpecialValues, TheFirstNanWinsWhateverItsBits) {
  at_each_spot({kIamax, kIamin}, [&](const Spot& spot) {
    const std::array nans{kNan, -kNan, std::nan("0x7ffffffffffff"), -std::nan("0x4000000000000")};
    set(spot, random().below(spot.position + 1), spot.call.op == kIamax ? kInf : 0);
    set(spot, later_than(spot), random().pick(nans));
    set(spot, spot.position, random().pick(nans));
    expect(spot, "NaNs, the first", {static_cast<double>(spot.position + 1)});
  });
}

TEST_P(VectorSpecialValues, AVectorOfOneValue) {
  const double largest = precision().largest();
  for (const Op op : vector_ops()) {
    for (const double value : {0.0, -0.0, precision().smallest(), -largest, kInf, kNan}) {
      for (const int64_t n : {1, 7, 1000, 9001}) {
        check(vector_problem(precision(), {op, n}, "all " + hex({value}), {Reals(2, value), {1, -1}}));
      }
    }
  }
}

TEST_P(VectorSpecialValues, MixturesOfExtremeValues) {
  const double largest = precision().largest();
  const std::array values{0.0,
                          1.0,
                          precision().ulp(1) / 2,
                          precision().smallest(),
                          largest,
                          largest - precision().ulp(largest),
                          precision().ulp(largest) / 2,
                          precision().ulp(largest) / 4,
                          kInf,
                          kNan};
  for (const Op op : vector_ops()) {
    for (int trial = 0; trial < 250; ++trial) {
      const int64_t choices = static_cast<int64_t>(values.size()) - random().below(3);
      const auto pick = [&] { return values.at(random().below(choices)) * random().sign(); };
      Vectors vectors{Reals((1 + random().below(5)) * precision().parts), {}};
      vectors.y = vectors.x;
      std::generate(vectors.x.begin(), vectors.x.end(), pick);
      std::generate(vectors.y.begin(), vectors.y.end(), pick);
      std::string label;
      for (size_t i = 0; i < vectors.x.size(); ++i)
        label += hex({vectors.x[i]}) + (has_y(op) ? "*" + hex({vectors.y[i]}) : "") + ' ';
      check(vector_problem(precision(), op, random().pick(kLayouts), label, vectors, random()));
    }
  }
}

}  // namespace
}  // namespace pumice::test
