// The public reductions of each precision, under common names.
#pragma once

#include "magma_v2.h"

namespace pumice::test {

template <class T, class R>
struct RoutineTable {
  using Int = magma_int_t;
  using Queue = magma_queue_t;

  struct Norm {
    R (*blocking)(Int, const T*, Int, Queue);
    Int (*async)(int64_t, const T*, int64_t, R*, Queue);
    Int (*batched)(int64_t, const T*, int64_t, int64_t, R*, int64_t, Queue);
  };
  struct Index {
    Int (*blocking)(Int, const T*, Int, Queue);
    Int (*async)(int64_t, const T*, int64_t, int64_t*, Queue);
  };
  struct Dot {
    T (*blocking)(Int, const T*, Int, const T*, Int, Queue);
    Int (*async)(int64_t, const T*, int64_t, const T*, int64_t, T*, Queue);
    Int (*batched)(int64_t, const T*, int64_t, int64_t, const T*, int64_t, int64_t, T*, int64_t, Queue);
  };
  struct General {
    R (*blocking)(magma_norm_t, Int, Int, const T*, Int, R*, Int, Queue);
    Int (*async)(magma_norm_t, int64_t, int64_t, const T*, int64_t, R*, Queue);
  };
  struct Mirrored {
    R (*blocking)(magma_norm_t, magma_uplo_t, Int, const T*, Int, R*, Int, Queue);
    Int (*async)(magma_norm_t, magma_uplo_t, int64_t, const T*, int64_t, R*, Queue);
  };
  struct Triangular {
    R (*blocking)(magma_norm_t, magma_uplo_t, magma_diag_t, Int, Int, const T*, Int, R*, Int, Queue);
    Int (*async)(magma_norm_t, magma_uplo_t, magma_diag_t, int64_t, int64_t, const T*, int64_t, R*, Queue);
  };

  Norm nrm2, asum;
  Index iamax, iamin;
  Dot dotu, dotc;
  General lange;
  Mirrored lansy, lanhe;
  Triangular lantr;
  void (*nrm2_cols)(Int, Int, const T*, Int, R*, Queue);
};

inline constexpr RoutineTable<float, float> kRealFloatRoutines{
    {magma_snrm2, magma_snrm2_async, magma_snrm2_batched_strided},
    {magma_sasum, magma_sasum_async, magma_sasum_batched_strided},
    {magma_isamax, magma_isamax_async},
    {magma_isamin, magma_isamin_async},
    {magma_sdot, magma_sdot_async, magma_sdot_batched_strided},
    {magma_sdot, magma_sdot_async, magma_sdot_batched_strided},
    {magmablas_slange, magmablas_slange_async},
    {magmablas_slansy, magmablas_slansy_async},
    {magmablas_slansy, magmablas_slansy_async},
    {magmablas_slantr, magmablas_slantr_async},
    magmablas_snrm2_cols};

inline constexpr RoutineTable<double, double> kRealDoubleRoutines{
    {magma_dnrm2, magma_dnrm2_async, magma_dnrm2_batched_strided},
    {magma_dasum, magma_dasum_async, magma_dasum_batched_strided},
    {magma_idamax, magma_idamax_async},
    {magma_idamin, magma_idamin_async},
    {magma_ddot, magma_ddot_async, magma_ddot_batched_strided},
    {magma_ddot, magma_ddot_async, magma_ddot_batched_strided},
    {magmablas_dlange, magmablas_dlange_async},
    {magmablas_dlansy, magmablas_dlansy_async},
    {magmablas_dlansy, magmablas_dlansy_async},
    {magmablas_dlantr, magmablas_dlantr_async},
    magmablas_dnrm2_cols};

inline constexpr RoutineTable<magmaFloatComplex, float> kComplexFloatRoutines{
    {magma_scnrm2, magma_scnrm2_async, magma_scnrm2_batched_strided},
    {magma_scasum, magma_scasum_async, magma_scasum_batched_strided},
    {magma_icamax, magma_icamax_async},
    {magma_icamin, magma_icamin_async},
    {magma_cdotu, magma_cdotu_async, magma_cdotu_batched_strided},
    {magma_cdotc, magma_cdotc_async, magma_cdotc_batched_strided},
    {magmablas_clange, magmablas_clange_async},
    {magmablas_clansy, magmablas_clansy_async},
    {magmablas_clanhe, magmablas_clanhe_async},
    {magmablas_clantr, magmablas_clantr_async},
    magmablas_scnrm2_cols};

inline constexpr RoutineTable<magmaDoubleComplex, double> kComplexDoubleRoutines{
    {magma_dznrm2, magma_dznrm2_async, magma_dznrm2_batched_strided},
    {magma_dzasum, magma_dzasum_async, magma_dzasum_batched_strided},
    {magma_izamax, magma_izamax_async},
    {magma_izamin, magma_izamin_async},
    {magma_zdotu, magma_zdotu_async, magma_zdotu_batched_strided},
    {magma_zdotc, magma_zdotc_async, magma_zdotc_batched_strided},
    {magmablas_zlange, magmablas_zlange_async},
    {magmablas_zlansy, magmablas_zlansy_async},
    {magmablas_zlanhe, magmablas_zlanhe_async},
    {magmablas_zlantr, magmablas_zlantr_async},
    magmablas_dznrm2_cols};

template <class Visitor>
auto visit_routines(magma_element_t element, const Visitor& visitor) {
  if (element == MagmaRealFloat) return visitor(kRealFloatRoutines);
  if (element == MagmaRealDouble) return visitor(kRealDoubleRoutines);
  if (element == MagmaComplexFloat) return visitor(kComplexFloatRoutines);
  return visitor(kComplexDoubleRoutines);
}

}  // namespace pumice::test
