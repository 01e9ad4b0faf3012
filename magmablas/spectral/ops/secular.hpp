// The merges of divide and conquer: the eigenproblem of D + z z^T for each node of one level of the tree, or
// that of D^2 + z z^T for singular values. The scalars are doubles in every precision.
// docs/internals/spectral.md explains the method.
#pragma once

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

// Its children meet at `middle`. Either may be empty.
struct Node {
  int begin;
  int middle;
  int end;

  [[nodiscard]] PUMICE_HD int size() const { return end - begin; }
  [[nodiscard]] PUMICE_HD bool joins() const { return begin < middle && middle < end; }

  // Where an index goes when the children's rising values are merged.
  template <class Value>
  [[nodiscard]] PUMICE_HD int merged_place(int index, const Value& value_at) const {
    const bool is_first = index < middle;
    const double value = value_at(index);
    const int siblings = is_first ? middle : begin;
    int below = 0;
    for (int most = (is_first ? end : middle) - siblings; below < most;) {
      const int probe = (below + most) / 2;
      const double other = value_at(siblings + probe);
      const bool precedes = is_first ? other < value : other <= value;
      below = precedes ? probe + 1 : below;
      most = precedes ? most : probe;
    }
    return index - (is_first ? begin : middle) + below;
  }
};

// The tree halves `padded`, and cuts off what lies past `order`. So nodes of kMostLeafBlock or more have
// children of one size, except for the last, and their products form a batch.
struct Level {
  static constexpr int kMostLeafBlock = 32;

  int order;
  int padded;
  int depth;  // 0 at the root

  // The level whose children are single indices.
  static Level lowest(std::int64_t order) {
    const std::int64_t blocks = std::int64_t{1} << ceil_log2(ceil_div(order, kMostLeafBlock));
    const std::int64_t padded = ceil_div(order, blocks) * blocks;
    return {static_cast<int>(order), static_cast<int>(padded), greater(ceil_log2(padded), 1) - 1};
  }

  [[nodiscard]] PUMICE_HD int nodes() const { return 1 << depth; }
  [[nodiscard]] PUMICE_HD int width() const { return (padded + nodes() - 1) >> depth; }
  [[nodiscard]] PUMICE_HD bool is_regular() const { return width() > kMostLeafBlock; }
  [[nodiscard]] PUMICE_HD Node node(std::int64_t place) const {
    const auto edge = [&](std::int64_t child) {
      return lesser(order, static_cast<int>((child * padded) >> (depth + 1)));
    };
    return {edge(2 * place), edge((2 * place) + 1), edge((2 * place) + 2)};
  }
  [[nodiscard]] PUMICE_HD Node node_of(std::int64_t index) const {
    return node((((index + 1) << depth) - 1) / padded);
  }
};

// One index of a node. Entries with close poles form a group, which the secular equation sees as one pole.
// The first entry of a group stands for a root, and every other entry for a deflated eigenpair.
struct Entry {
  // Given, with the poles ascending in each node, and in units that bring its norm near 1:
  double pole;
  double z;  // 0 if it is negligible
  int row;   // of the node's vectors, from 0
  // Found:
  int group = 0;      // kNoGroup if z is 0
  int place = 0;      // of its value among the node's
  double before = 0;  // the sum of z^2 over the earlier entries of its group

  static constexpr int kNoGroup = -1;
  [[nodiscard]] PUMICE_HD bool has_root() const { return group != kNoGroup && before == 0; }
};

// A term weight / (at - x) of a secular equation or of a vector.
struct Pole {
  double at;
  double weight;
};

// It lies `offset` past the pole `base`, so that its distance from every pole is known to a few roundings.
struct Root {
  double base;
  double offset;
};

struct NodeState {
  double unit;  // given: a power of two
  int groups;
};

// Each array has an element for each index, and a node's start at its `begin`.
struct Merges {
  Level level;
  bool squared;      // then the first group is one entry, whose pole is 0
  double tolerance;  // for deflation, in a node's units
  double* values;    // the results, ascending in each node
  Entry* entries;
  NodeState* states;
  Pole* groups;
  Root* roots;
  Pole* fitted;      // each entry's term of the vectors
  double* unsorted;  // each entry's value, in its node's units

  [[nodiscard]] PUMICE_HD double gap(double a, double b) const { return (a - b) * (squared ? a + b : 1); }
  [[nodiscard]] PUMICE_HD double gap(double pole, Root root) const {
    return gap(pole, root.base) - root.offset;
  }

  // The unit vector that the entry at `index` stands for.
  template <class Lanes, class R>
  PUMICE_HD void write_vector(const Lanes& lanes, Node node, int index, bool left, R* vector) const {
    const Entry* all = entries + node.begin;
    const Entry own = entries[index];
    if (own.has_root()) {
      const Root root = roots[node.begin + own.group];
      const auto entry = [&](int i) {
        const Pole term = fitted[node.begin + i];
        const double right = term.weight / gap(term.at, root);
        return !left ? right : term.at == 0 ? -1 : term.at * right;
      };
      const double scale =
          1 / root_of(sum_of(lanes, node.size(), [&](int i) { return entry(i) * entry(i); }));
      return lanes.for_each(node.size(),
                            [&](int i) { vector[all[i].row] = static_cast<R>(scale * entry(i)); });
    }
    // What the rotations of its group leave orthogonal to z.
    const bool rotated = own.group != Entry::kNoGroup;
    const double total = own.before + (own.z * own.z);
    const double on_own = rotated ? -root_of(own.before / total) : 1;
    const double on_earlier = rotated ? own.z / root_of(own.before * total) : 0;
    const int place = index - node.begin;
    lanes.for_each(node.size(), [&](int i) {
      const bool is_earlier = i < place && all[i].group == own.group;
      vector[all[i].row] = static_cast<R>(i == place ? on_own : is_earlier ? on_earlier * all[i].z : 0);
    });
  }
};

// For each node.
struct Deflate : Merges {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int place) const {
    const Node node = level.node(place);
    if (node.size() == 0) return;
    Entry* all = entries + node.begin;
    int count = 0;
    Pole last{};
    lanes.in_order(
        node.size(), [&](int i) { return Pole{all[i].pole, all[i].z}; },
        [&](int i, Pole next) {
          const double weight = next.weight * next.weight;
          const double distance = next.at - last.at;
          const double total = last.weight + weight;
          const bool joins =
              weight != 0 && count > (squared ? 1 : 0) &&
              (distance * distance) * (last.weight * weight) <= (tolerance * total) * (tolerance * total);
          const double shift = joins ? distance * (weight / total) : 0;
          all[i].before = joins ? last.weight : 0;
          unsorted[node.begin + i] = next.at - shift;
          if (weight != 0) {
            last = joins ? Pole{lesser(last.at + shift, next.at), total} : Pole{next.at, weight};
            count += joins ? 0 : 1;
            groups[node.begin + count - 1] = last;
          }
          all[i].group = weight != 0 ? count - 1 : Entry::kNoGroup;
        });
    states[node.begin].groups = count;
  }
};

// For each entry: its root of 1 + the sum of weight / (at - x).
struct FindRoots : Merges {
  // After these only bisection is left, which halves the doubles in the bracket and so ends within 64 more.
  static constexpr int kModelSteps = 24;

  // Over all poles but the base: the terms, their sizes, their slopes, and half their second derivatives.
  struct Sums {
    double value;
    double size;
    double slope;
    double bend;
  };

  template <class Lanes>
  PUMICE_HD Sums sums_at(const Lanes& lanes, const Pole* poles, int count, Root x) const {
    const auto term = [&](int i) {
      const Pole pole = poles[i];
      const double from_base = gap(pole.at, x.base);
      const double inverse = 1 / (from_base - x.offset);
      const double value = (from_base != 0 ? pole.weight : 0) * inverse;
      return Sums{value, magnitude(value), value * inverse, value * inverse * inverse};
    };
    return lanes.fold(count, Sums{}, term, [](Sums a, Sums b) {
      return Sums{a.value + b.value, a.size + b.size, a.slope + b.slope, a.bend + b.bend};
    });
  }

  // The root of -weight / t + rest(t), where the rest is one pole and a constant that fit it at `t` to second
  // order.
  static PUMICE_HD double modelled(double weight, double t, double rest, double slope, double bend) {
    const double nearness = slope > 0 ? bend / slope : 0;
    const double h = 1 + (nearness * t);
    const double a = slope - (nearness * rest);
    const double b = (rest * h) - (slope * t) + (weight * nearness);
    const double radical = root_of(magnitude((b * b) + (4 * a * weight * h)));
    return b > 0 ? 2 * weight * h / (b + radical) : (radical - b) / (2 * a);
  }

  // It works on the distance t from the nearer pole, along which the function rises from minus infinity.
  template <class Lanes>
  PUMICE_HD Root solve(const Lanes& lanes, const Pole* poles, int count, int group) const {
    constexpr double kNoise = 0x1p-50;
    const bool is_last = group == count - 1;
    double t = is_last ? sum_of(lanes, count, [&](int i) { return poles[i].weight; })
                       : gap(poles[group + 1].at, poles[group].at) / 2;
    double low = 0x1p-400;  // deflation leaves no root that near to a pole
    double high = 2 * t;
    double direction = 1;
    Pole base = poles[group];
    for (int step = 0;; ++step) {
      const Sums sums = sums_at(lanes, poles, count, {base.at, direction * t});
      const double rest = direction * (1 + sums.value);
      const double own = base.weight / t;
      if (magnitude(rest - own) <= kNoise * (1 + sums.size + own)) break;
      if (step == 0 && !is_last && rest < own) {
        base = poles[group + 1];
        direction = -1;
        continue;
      }
      low = rest < own ? t : low;
      high = rest < own ? high : t;
      const auto middle = bit_cast<double>((magnitude_bits(low) + magnitude_bits(high)) / 2);
      if (middle == low) break;
      t = modelled(base.weight, t, rest, sums.slope, direction * sums.bend);
      const bool is_inside = low < t && t < high;  // not if it is NaN
      if (step >= kModelSteps || !is_inside) t = middle;
    }
    return {base.at, direction * t};
  }

  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Entry own = entries[index];
    if (!own.has_root()) return;
    const int begin = level.node_of(index).begin;
    const Root root = solve(lanes, groups + begin, states[begin].groups, own.group);
    roots[begin + own.group] = root;
    unsorted[index] = squared ? root_of((root.base * root.base) + root.offset) : root.base + root.offset;
  }
};

// For each entry: its value's place, and the z for which the computed roots are exact, as Gu and Eisenstat
// do. The vectors are then orthogonal however close the roots are.
struct FitWeights : Merges {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = level.node_of(index);
    const NodeState state = states[node.begin];
    const double value = unsorted[index];
    const double ahead =
        sum_of(lanes, index - node.begin,
               [&](int i) { return unsorted[node.begin + i] <= value ? 1.0 : 0.0; }) +
        sum_of(lanes, node.end - index, [&](int i) { return unsorted[index + i] < value ? 1.0 : 0.0; });
    const auto place = static_cast<int>(ahead);
    entries[index].place = place;
    values[node.begin + place] = value * state.unit;
    constexpr Pole kNoTerm{0x1p20, 0};  // far from every root
    if (entries[index].group == Entry::kNoGroup) {
      fitted[index] = kNoTerm;
      return;
    }
    const Pole own = groups[node.begin + entries[index].group];
    const auto ratio = [&](int i) {
      const double between = gap(own.at, groups[node.begin + i].at);
      return gap(own.at, roots[node.begin + i]) / (between != 0 ? between : 1);
    };
    const double weight = lanes.fold(state.groups, 1.0, ratio, [](double a, double b) { return a * b; });
    fitted[index] = {own.at, entries[index].z * root_of(magnitude(weight) / own.weight)};
  }
};

}  // namespace pumice::spectral
