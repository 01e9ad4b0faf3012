// A list that each source file adds to, so that no file has to name all its members:
//
//   const Registry<Routine> kRegistered([] { return std::vector{axpy(), scal()}; });
#pragma once

#include <vector>

namespace pumice::test {

template <class T>
class Registry {
 public:
  using Make = std::vector<T> (*)();

  explicit Registry(Make make) noexcept : make_(make) {
    *end = this;
    end = &next_;
  }

  // In the order of the link line. Not to be called before main.
  static const std::vector<T>& all() {
    static const std::vector<T> members = [] {
      std::vector<T> list;
      for (const Registry* each = first; each != nullptr; each = each->next_) {
        for (const T& member : each->make_()) list.push_back(member);
      }
      return list;
    }();
    return members;
  }

 private:
  static inline const Registry* first = nullptr;
  static inline const Registry** end = &first;

  Make make_;
  mutable const Registry* next_ = nullptr;
};

}  // namespace pumice::test
