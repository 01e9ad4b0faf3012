// The four element types, as host and device code both see them. The files that build on this one also take
// the fixed-width integers and the type traits from here.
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

// Expands to apply(T, ...) for each element type.
#define PUMICE_FOR_EACH_ELEMENT(apply, ...)   \
  apply(float, __VA_ARGS__);                  \
  apply(double, __VA_ARGS__);                 \
  apply(pumice::Complex<float>, __VA_ARGS__); \
  apply(pumice::Complex<double>, __VA_ARGS__)

// Instantiates a whole class template for each, or one static member function of it.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_ONE_CLASS(T, Class) template struct Class<T>
#define PUMICE_ONE_MEMBER(T, Class, member) template decltype(Class<T>::member) Class<T>::member
// NOLINTEND(bugprone-macro-parentheses)
#define PUMICE_INSTANTIATE_CLASS(Class) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_CLASS, Class)
#define PUMICE_INSTANTIATE_MEMBER(Class, member) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_MEMBER, Class, member)
