// pumice._core: the calls of the C interface. The package's Python code checks arguments and converts types.
#include <optional>
#include <string>

#include "python/src/products.hpp"
#include "python/src/reductions.hpp"
#include "python/src/spectral.hpp"

namespace pumice::python {
namespace {

nb::object reduce_axes(nb::handle where, int what, nb::handle array, Axes axes) {
  Place place(where, array);
  const Array x = place.view(array);
  return reduce(place, static_cast<Reduction>(what), x.shape, axes, x, x);
}

// The dots along the last axis, with the others broadcast.
nb::object dots(Place& place, Reduction what, const Array& x, const Array& y) {
  const Shape shape = broadcast(x.shape, y.shape);
  return reduce(place, what, shape, Axes{1} << (shape.size() - 1), x, y);
}

void require_core(const char* name, const Array& x, const Array& y, int y_axis) {
  if (x.rank() == 0 || y.rank() == 0)
    throw std::invalid_argument(std::string(name) + ": an operand does not have enough dimensions");
  if (x.shape[-1] != y.shape[y.rank() == 1 ? -1 : y_axis]) {
    throw std::invalid_argument(std::string(name) + ": shapes " + x.shape.text() + " and " + y.shape.text() +
                                " have a mismatch in their core dimension");
  }
}

nb::object vecdot(nb::handle where, nb::handle left, nb::handle right, bool conjugate) {
  Place place(where, left);
  const Array x = place.view(left);
  const Array y = place.view(right);
  require_core("vecdot", x, y, -1);
  return dots(place, conjugate ? Reduction::kDotc : Reduction::kDotu, x, y);
}

// For arrays of one shape.
nb::object vdot(nb::handle where, nb::handle left, nb::handle right) {
  Place place(where, left);
  const Array x = place.view(left);
  const Array y = place.view(right);
  require(x.shape == y.shape);
  return reduce(place, Reduction::kDotc, x.shape, ~Axes{0}, x, y);
}

nb::object matmul(nb::handle where, nb::handle left, nb::handle right) {
  Place place(where, left);
  Array a = place.view(left);
  Array b = place.view(right);
  require_core("matmul", a, b, -2);
  require(a.kind == b.kind && a.kind <= Kind::kComplexDouble);
  return a.rank() == 1 && b.rank() == 1 ? dots(place, Reduction::kDotu, a, b) : multiply(place, a, b);
}

// A context manager for the arithmetic that NumPy does for the package.
struct FloatMode {
  std::optional<cpu::DefaultFloatMode> mode;
};

void define(nb::module_& module) {
  if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error();
  // Queues that the package caches are still alive at exit.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = nb::make_tuple(PUMICE_VERSION_MAJOR, PUMICE_VERSION_MINOR, PUMICE_VERSION_PATCH);
  module.attr("INDEX") = name_of(kIndex);
  module.attr("SUM") = static_cast<int>(Reduction::kSum);
  module.attr("ASUM") = static_cast<int>(Reduction::kAsum);
  module.attr("NRM2") = static_cast<int>(Reduction::kNrm2);
  module.attr("LARGEST") = static_cast<int>(Reduction::kLargest);

  nb::class_<Queue>(module, "Queue")
      .def(nb::init<magma_device_t, bool, uintptr_t>())
      .def_prop_ro("stream", &Queue::stream);
  nb::class_<FloatMode>(module, "DefaultFloatMode")
      .def(nb::init<>())
      .def("__enter__", [](FloatMode& self) { self.mode.emplace(); })
      .def("__exit__", [](FloatMode& self, const nb::args& /*exception*/) { self.mode.reset(); });

  module.def("reduce", reduce_axes)
      .def("p_norms", p_norms)
      .def("vdot", vdot)
      .def("vecdot", vecdot)
      .def("matmul", matmul);
  module.def("solve", solve)
      .def("solve_accurate", solve_accurate)
      .def("inv", inv)
      .def("determinant", determinant);
  module.def("lu_factor", lu_factor).def("lu_solve", lu_solve).def("solve_triangular", solve_triangular);
  module.def("cholesky", cholesky).def("cho_solve", cho_solve);
  module.def("qr", qr).def("eigh", eigh).def("svd", svd).def("lstsq", lstsq);
}

}  // namespace
}  // namespace pumice::python

NB_MODULE(_core, module) { pumice::python::define(module); }
