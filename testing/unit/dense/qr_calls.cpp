// The calls of QR. Tau is the second matrix, and passes through host memory.
#include <algorithm>
#include <cmath>

#include "testing/model/qr.hpp"
#include "testing/unit/dense/calls.hpp"

namespace pumice::test::calls {
namespace {

// Calls body(tau, workspace).
template <class Body>
void with_tau(const Site& at, const Precision& p, magma_int_t count, magma_int_t lwork, const Body& body) {
  const auto bytes = static_cast<magma_int_t>(p.element_bytes());
  Bytes tau(size_t{1} * count * bytes);
  Bytes work(size_t{1} * lwork * bytes);
  magma_getvector(count, bytes, at.matrices[1].data, 1, tau.data(), 1, at.queue);
  body(Typed(tau.data()), Typed(work.data()));
  magma_setvector(count, bytes, tau.data(), 1, at.matrices[1].data, 1, at.queue);
}

// Not unitary, but near enough that nothing grows. A special draw has a tau of 0.
State reflectors(Draw& draw, int64_t rows, int64_t columns, int64_t count) {
  State state{{draw.matrix(rows, columns), draw.matrix(count, 1)}};
  const double small = std::ldexp(0.5, -std::ilogb(rows));
  for (Value& tau : state.matrices[1].entries) tau = {draw.precision.round(tau.re * small), draw.precision.round(tau.im * small)};
  if (draw.is_special && count > 0) state.matrices[1](count / 2, 0) = {0};
  return state;
}

}  // namespace

Call geqrf(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_int_t k = std::min(z.m, z.n);
  return {{{draw.matrix(z.m, z.n), Table(k, 1)}},
          [=](const Site& at) {
            with_tau(at, p, k, 0, [&](auto tau, auto /*work*/) { PUMICE_CALL(geqrf2_gpu, z.m, z.n, PUMICE_MATRIX(0), tau, at.info); });
          },
          [=](State& s) { model::Qr(p).geqrf(s.matrices[0], s.matrices[1]); }};
}

Call ungqr(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = std::min(m, draw.sizes.n);
  const magma_int_t k = std::min(n, draw.sizes.k);
  return {reflectors(draw, m, n, k),
          [=](const Site& at) {
            with_tau(at, p, k, 0, [&](auto tau, auto /*work*/) {
              PUMICE_CALL_ONE_OF(magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2, m, n, k, PUMICE_MATRIX(0), tau, at.info);
            });
          },
          [=](State& s) { model::Qr(p).ungqr(s.matrices[0], s.matrices[1]); }};
}

// Q has order m, on either side.
Call unmqr(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t trans = draw.option({MagmaConjTrans, MagmaNoTrans});
  const magma_side_t side = draw.option({MagmaLeft, MagmaRight});
  const magma_int_t k = std::min(z.m, z.k);
  const magma_int_t m = side == MagmaLeft ? z.m : z.n;
  const magma_int_t n = side == MagmaLeft ? z.n : z.m;
  State input = reflectors(draw, z.m, k, k);
  input.matrices.push_back(draw.matrix(m, n));
  return {input,
          [=](const Site& at) {
            with_tau(at, p, k, z.n, [&](auto tau, auto work) {
              PUMICE_CALL_ONE_OF(magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr, side, trans, m, n, k, PUMICE_MATRIX(0), tau, PUMICE_MATRIX(2), work, z.n, at.info);
            });
          },
          [=](State& s) { model::Qr(p).unmqr(side, trans, s.matrices[0], s.matrices[1], s.matrices[2]); }};
}

Call gels(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = std::min(m, draw.sizes.n);
  const magma_int_t sides = 1 + (draw.sizes.k % 7);
  Table a = draw.matrix(m, n);
  if (draw.option({false, true}) && draw.is_special) std::fill_n(&a(0, n / 2), m, Value{0});
  return {{{a, draw.matrix(m, sides)}},
          [=](const Site& at) {
            Bytes work(p.element_bytes());
            PUMICE_CALL(gels_gpu, MagmaNoTrans, m, n, sides, PUMICE_MATRIX(0), PUMICE_MATRIX(1), Typed(work.data()), 1, at.info);
          },
          [=](State& s) { s.info = model::Qr(p).gels(s.matrices[0], s.matrices[1]); }};
}

}  // namespace pumice::test::calls
