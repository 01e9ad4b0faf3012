// The one list of element types, for explicit instantiations.
#pragma once

#include "magmablas/common/scalar.hpp"

// Expands to apply(T, ...) for each of them.
#define PUMICE_FOR_EACH_ELEMENT(apply, ...)   \
  apply(float, __VA_ARGS__);                  \
  apply(double, __VA_ARGS__);                 \
  apply(pumice::Complex<float>, __VA_ARGS__); \
  apply(pumice::Complex<double>, __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_ONE_CLASS(T, Class) template struct Class<T>
#define PUMICE_ONE_MEMBER(T, Class, member) template decltype(Class<T>::member) Class<T>::member
#define PUMICE_ONE_JOB(T, run, Job) template void run(const pumice::Executor&, const Job<T>&)
// NOLINTEND(bugprone-macro-parentheses)

// A whole class template, or one static member function of it.
#define PUMICE_INSTANTIATE_CLASS(Class) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_CLASS, Class)
#define PUMICE_INSTANTIATE_MEMBER(Class, member) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_MEMBER, Class, member)
// run_on_cpu or run_on_gpu, for one kind of job.
#define PUMICE_INSTANTIATE_JOB(run, Job) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_JOB, run, Job)
