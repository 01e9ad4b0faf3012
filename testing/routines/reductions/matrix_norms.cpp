// lange, lansy, lanhe and lantr.
#include <algorithm>

#include "testing/oracle/oracle.hpp"
#include "testing/routines/fortran.hpp"
#include "testing/routines/reductions/forms.hpp"

namespace pumice::test {

extern "C" FortranRoutine slange_, dlange_, clange_, zlange_, slansy_, dlansy_, clansy_, zlansy_, clanhe_,
    zlanhe_, slantr_, dlantr_, clantr_, zlantr_;

namespace {

using General = FormsOf<Signature::kGeneral>;
using Mirrored = FormsOf<Signature::kMirrored>;
using Triangular = FormsOf<Signature::kTriangular>;

template <class Of, FortranRoutine*... kForms>
Value lapack_norm(const Caller& caller, Operands operands) {
  // Kept between calls, as a program would keep it.
  static Bytes row_sums;
  row_sums.resize(std::max(row_sums.size(), sizeof(double) * std::max(caller.call.m, caller.call.n)));
  const auto call = [&](auto norm) {
    return to_value(Of::template apply<magma_int_t>(norm, caller.call, operands, Place{row_sums.data()}));
  };
  const Precision& precision = caller.precision;
  return precision.is_single() ? call(fortran<float>(precision, kForms...))
                               : call(fortran<double>(precision, kForms...));
}

constexpr Reducer kLangeReducer{
    {"slange", "dlange", "clange", "zlange"},
    Signature::kGeneral,
    Returns::kReal,
    Term::kAbsolute,
    General::host<oracle::lange<float>, oracle::lange<double>, oracle::lange<ComplexFloat>,
                  oracle::lange<ComplexDouble>>,
    lapack_norm<General, slange_, dlange_, clange_, zlange_>,
    General::blocking<magmablas_slange, magmablas_dlange, magmablas_clange, magmablas_zlange>,
    General::async<magmablas_slange_async, magmablas_dlange_async, magmablas_clange_async,
                   magmablas_zlange_async>};

constexpr Reducer kLansyReducer{
    {"slansy", "dlansy", "clansy", "zlansy"},
    Signature::kMirrored,
    Returns::kReal,
    Term::kAbsolute,
    Mirrored::host<oracle::lansy<float>, oracle::lansy<double>, oracle::lansy<ComplexFloat>,
                   oracle::lansy<ComplexDouble>>,
    lapack_norm<Mirrored, slansy_, dlansy_, clansy_, zlansy_>,
    Mirrored::blocking<magmablas_slansy, magmablas_dlansy, magmablas_clansy, magmablas_zlansy>,
    Mirrored::async<magmablas_slansy_async, magmablas_dlansy_async, magmablas_clansy_async,
                    magmablas_zlansy_async>};

constexpr Reducer kLanheReducer{
    {"slansy", "dlansy", "clanhe", "zlanhe"},
    Signature::kMirrored,
    Returns::kReal,
    Term::kAbsolute,
    Mirrored::host<oracle::lanhe<float>, oracle::lanhe<double>, oracle::lanhe<ComplexFloat>,
                   oracle::lanhe<ComplexDouble>>,
    lapack_norm<Mirrored, slansy_, dlansy_, clanhe_, zlanhe_>,
    Mirrored::blocking<magmablas_slansy, magmablas_dlansy, magmablas_clanhe, magmablas_zlanhe>,
    Mirrored::async<magmablas_slansy_async, magmablas_dlansy_async, magmablas_clanhe_async,
                    magmablas_zlanhe_async>};

constexpr Reducer kLantrReducer{
    {"slantr", "dlantr", "clantr", "zlantr"},
    Signature::kTriangular,
    Returns::kReal,
    Term::kAbsolute,
    Triangular::host<oracle::lantr<float>, oracle::lantr<double>, oracle::lantr<ComplexFloat>,
                     oracle::lantr<ComplexDouble>>,
    lapack_norm<Triangular, slantr_, dlantr_, clantr_, zlantr_>,
    Triangular::blocking<magmablas_slantr, magmablas_dlantr, magmablas_clantr, magmablas_zlantr>,
    Triangular::async<magmablas_slantr_async, magmablas_dlantr_async, magmablas_clantr_async,
                      magmablas_zlantr_async>};

const Registry<Op> kRegistered([] { return std::vector{kLange, kLansy, kLanhe, kLantr}; });

}  // namespace

const Op kLange = &kLangeReducer;
const Op kLansy = &kLansyReducer;
const Op kLanhe = &kLanheReducer;
const Op kLantr = &kLantrReducer;

}  // namespace pumice::test
