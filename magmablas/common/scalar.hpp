// The four element types, as host and device code both see them.
#pragma once

#include <cstdint>
#include <type_traits>

#ifdef __CUDACC__
#define PUMICE_HD __host__ __device__ __forceinline__
#else
#define PUMICE_HD inline __attribute__((always_inline))
#endif

namespace pumice {

// Aligned only to its real type, so that any array of std::complex is an array of these.
template <class R>
struct Complex {
  R re;
  R im;
};

template <class T>
struct ScalarTraits {
  using Real = T;
};

template <class R>
struct ScalarTraits<Complex<R>> {
  using Real = R;
};

template <class T>
using RealOf = typename ScalarTraits<T>::Real;

template <class T>
inline constexpr bool kIsComplex = !std::is_same_v<T, RealOf<T>>;

// Real numbers in one element.
template <class T>
inline constexpr int kParts = kIsComplex<T> ? 2 : 1;

}  // namespace pumice
