// BLAS 3. The rank updates take their n and k from the two parts of a size, m and n.
#include "testing/routines/blas/family.hpp"
#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgemm_, dgemm_, cgemm_, zgemm_, ssymm_, dsymm_, csymm_, zsymm_, chemm_, zhemm_,
    ssyrk_, dsyrk_, csyrk_, zsyrk_, cherk_, zherk_, ssyr2k_, dsyr2k_, csyr2k_, zsyr2k_, cher2k_, zher2k_,
    strmm_, dtrmm_, ctrmm_, ztrmm_, strsm_, dtrsm_, ctrsm_, ztrsm_;

namespace {

Shape applied(const Arguments& a, magma_trans_t trans, magma_int_t rows, magma_int_t columns) {
  return trans == MagmaNoTrans ? matrix_shape(a, rows, columns) : matrix_shape(a, columns, rows);
}

magma_int_t order(const Arguments& a) { return a.side == MagmaLeft ? a.m : a.n; }

template <Content kContent>
Shapes symm_shapes(const Arguments& a) {
  return {matrix_shape(a, order(a), order(a), kContent), matrix_shape(a, a.m, a.n),
          matrix_shape(a, a.m, a.n)};
}

template <Content kContent, int kInputs>
Shapes update_shapes(const Arguments& a) {
  Shapes shapes(kInputs, applied(a, a.transa, a.m, a.n));
  shapes.push_back(matrix_shape(a, a.m, a.m, kContent));
  return shapes;
}

Shapes triangular_shapes(const Arguments& a) {
  return {matrix_shape(a, order(a), order(a), Content::kTriangular), matrix_shape(a, a.m, a.n)};
}

// Of `outputs` entries with k terms each.
Cost product_cost(double outputs, double k) { return {2 * outputs, 1 + k, outputs * k}; }
Cost symm_cost(const Arguments& a) { return product_cost(1.0 * a.m * a.n, order(a)); }
Cost rank_k_cost(const Arguments& a) { return product_cost(0.5 * a.m * a.m, a.n); }
Cost rank_2k_cost(const Arguments& a) { return product_cost(0.5 * a.m * a.m, 2.0 * a.n); }
Cost triangular_cost(const Arguments& a) { return product_cost(1.0 * a.m * a.n, 0.5 * order(a)); }

// A complex update is legal with only one of the two transposes.
template <magma_trans_t kLegal>
void choose_transpose(Arguments& a) {
  if (a.precision.is_complex() && a.transa != MagmaNoTrans) a.transa = kLegal;
}

Routine gemm() {
  Routine routine{{"sgemm", "dgemm", "cgemm", "zgemm"}, level_3(), 3, "transa transb pad"};
  routine.shapes = [](const Arguments& a) {
    return Shapes{applied(a, a.transa, a.m, a.k), applied(a, a.transb, a.k, a.n), matrix_shape(a, a.m, a.n)};
  };
  routine.cost = [](const Arguments& a) { return product_cost(1.0 * a.m * a.n, a.k); };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm)(
        a.transa, a.transb, a.m, a.n, a.k, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld,
        queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sgemm_, dgemm_, cgemm_, zgemm_)(a.transa, a.transb, a.m, a.n, a.k, a.alpha, p[0],
                                                         p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

Routine symm() {
  Routine routine{{"ssymm", "dsymm", "csymm", "zsymm"}, level_3(), 2, "side lower upper pad"};
  routine.shapes = symm_shapes<Content::kRandom>;
  routine.cost = symm_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm)(
        a.side, a.uplo, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssymm_, dsymm_, csymm_, zsymm_)(a.side, a.uplo, a.m, a.n, a.alpha, p[0], p[0].ld,
                                                         p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

Routine hemm() {
  Routine routine{{nullptr, nullptr, "chemm", "zhemm"}, level_3(), 2, "side lower upper pad"};
  routine.shapes = symm_shapes<Content::kHermitian>;
  routine.cost = symm_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssymm, magma_dsymm, magma_chemm, magma_zhemm)(
        a.side, a.uplo, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssymm_, dsymm_, chemm_, zhemm_)(a.side, a.uplo, a.m, a.n, a.alpha, p[0], p[0].ld,
                                                         p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

Routine syrk() {
  Routine routine{{"ssyrk", "dsyrk", "csyrk", "zsyrk"}, level_3(), 2, "lower upper transa pad"};
  routine.shapes = update_shapes<Content::kRandom, 1>;
  routine.cost = rank_k_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk)(
        a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyrk_, dsyrk_, csyrk_, zsyrk_)(a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld,
                                                         a.beta, p[1], p[1].ld);
  };
  routine.prepare = choose_transpose<MagmaTrans>;
  return routine;
}

Routine herk() {
  Routine routine{{nullptr, nullptr, "cherk", "zherk"}, level_3(), 2, "lower upper transa pad"};
  routine.shapes = update_shapes<Content::kHermitian, 1>;
  routine.cost = rank_k_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyrk, magma_dsyrk, magma_cherk, magma_zherk)(
        a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyrk_, dsyrk_, cherk_, zherk_)(a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld,
                                                         a.beta, p[1], p[1].ld);
  };
  routine.prepare = choose_transpose<MagmaConjTrans>;
  return routine;
}

Routine syr2k() {
  Routine routine{{"ssyr2k", "dsyr2k", "csyr2k", "zsyr2k"}, level_3(), 2, "lower upper transa pad"};
  routine.shapes = update_shapes<Content::kRandom, 2>;
  routine.cost = rank_2k_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k)(
        a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyr2k_, dsyr2k_, csyr2k_, zsyr2k_)(a.uplo, a.transa, a.m, a.n, a.alpha, p[0],
                                                             p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  routine.prepare = choose_transpose<MagmaTrans>;
  return routine;
}

Routine her2k() {
  Routine routine{{nullptr, nullptr, "cher2k", "zher2k"}, level_3(), 2, "lower upper transa pad"};
  routine.shapes = update_shapes<Content::kHermitian, 2>;
  routine.cost = rank_2k_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyr2k, magma_dsyr2k, magma_cher2k, magma_zher2k)(
        a.uplo, a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyr2k_, dsyr2k_, cher2k_, zher2k_)(a.uplo, a.transa, a.m, a.n, a.alpha, p[0],
                                                             p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  routine.prepare = choose_transpose<MagmaConjTrans>;
  return routine;
}

Routine trmm() {
  Routine routine{{"strmm", "dtrmm", "ctrmm", "ztrmm"}, level_3(), 2, "side lower upper transa diag pad"};
  routine.shapes = triangular_shapes;
  routine.cost = triangular_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm)(
        a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, strmm_, dtrmm_, ctrmm_, ztrmm_)(a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha,
                                                         p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

Routine trsm() {
  Routine routine{{"strsm", "dtrsm", "ctrsm", "ztrsm"}, level_3(), 2, "side lower upper transa diag pad"};
  routine.shapes = triangular_shapes;
  routine.cost = triangular_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm)(
        a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, strsm_, dtrsm_, ctrsm_, ztrsm_)(a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha,
                                                         p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{gemm(), symm(), hemm(), syrk(), herk(), syr2k(), her2k(), trmm(), trsm()};
});

}  // namespace
}  // namespace pumice::test
