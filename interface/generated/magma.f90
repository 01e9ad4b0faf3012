! Generated from interface/routines/ by `make generate`. Do not edit.
module magma
  use, intrinsic :: iso_c_binding, only: c_int, c_long_long, c_intptr_t, c_size_t, c_float, c_double, c_float_complex, &
      c_double_complex
  implicit none
  private :: c_int, c_long_long, c_intptr_t, c_size_t, c_float, c_double, c_float_complex, c_double_complex, magma_int

  integer, parameter :: magma_int = c_int
  integer(magma_int), parameter :: sizeof_integer = storage_size(0_magma_int) / 8
  integer(magma_int), parameter :: sizeof_real = 4
  integer(magma_int), parameter :: sizeof_double = 8
  integer(magma_int), parameter :: sizeof_complex = 8
  integer(magma_int), parameter :: sizeof_complex_16 = 16
  character, parameter :: MagmaNoTrans = 'n'
  character, parameter :: MagmaTrans = 't'
  character, parameter :: MagmaConjTrans = 'c'
  character, parameter :: MagmaUpper = 'u'
  character, parameter :: MagmaLower = 'l'
  character, parameter :: MagmaFull = 'f'
  character, parameter :: MagmaNonUnit = 'n'
  character, parameter :: MagmaUnit = 'u'
  character, parameter :: MagmaLeft = 'l'
  character, parameter :: MagmaRight = 'r'
  character, parameter :: MagmaOneNorm = '1'
  character, parameter :: MagmaFrobeniusNorm = 'f'
  character, parameter :: MagmaInfNorm = 'i'
  character, parameter :: MagmaMaxNorm = 'm'
  character, parameter :: MagmaNoVec = 'n'
  character, parameter :: MagmaVec = 'v'
  character, parameter :: MagmaAllVec = 'a'
  character, parameter :: MagmaSomeVec = 's'
  character, parameter :: MagmaOverwriteVec = 'o'
  character, parameter :: MagmaRangeAll = 'a'
  character, parameter :: MagmaRangeV = 'v'
  character, parameter :: MagmaRangeI = 'i'

  interface
    subroutine magmaf_sgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_dgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_cgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_zgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmablasf_sgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmablasf_dgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmablasf_cgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmablasf_zgemv(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: trans
      integer(magma_int) :: m, n, lda, incx, incy
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_sger(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_dger(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_cgerc(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_zgerc(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_cgeru(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_zgeru(m, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      integer(magma_int) :: m, n, incx, incy, lda
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_ssymv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_dsymv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_chemv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_zhemv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    integer(magma_int) function magmablasf_ssymv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    integer(magma_int) function magmablasf_dsymv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    integer(magma_int) function magmablasf_chemv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    integer(magma_int) function magmablasf_zhemv(uplo, n, alpha, A, lda, x, incx, beta, y, incy, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, incx, incy
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, x, y, queue
    end
    subroutine magmaf_ssyr(uplo, n, alpha, x, incx, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, lda
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, A, queue
    end
    subroutine magmaf_dsyr(uplo, n, alpha, x, incx, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, lda
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, A, queue
    end
    subroutine magmaf_cher(uplo, n, alpha, x, incx, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, lda
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, A, queue
    end
    subroutine magmaf_zher(uplo, n, alpha, x, incx, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, lda
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, A, queue
    end
    subroutine magmaf_ssyr2(uplo, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, incy, lda
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_dsyr2(uplo, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, incy, lda
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_cher2(uplo, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, incy, lda
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_zher2(uplo, n, alpha, x, incx, y, incy, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, incx, incy, lda
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: x, y, A, queue
    end
    subroutine magmaf_strmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_dtrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_ctrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_ztrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmablasf_strmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      real(c_float) :: A(*), x(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_dtrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      real(c_double) :: A(*), x(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_ctrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      complex(c_float_complex) :: A(*), x(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_ztrmv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      complex(c_double_complex) :: A(*), x(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_strsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_dtrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_ctrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_ztrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmablasf_strsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmablasf_dtrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmablasf_ctrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmablasf_ztrsv(uplo, trans, diag, n, A, lda, x, incx, queue)
      import
      character :: uplo, trans, diag
      integer(magma_int) :: n, lda, incx
      integer(c_intptr_t) :: A, x, queue
    end
    subroutine magmaf_sgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_dgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_cgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_zgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_sgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_dgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_cgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_zgemm(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: transA, transB
      integer(magma_int) :: m, n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_ssymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_dsymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_csymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_zsymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_ssymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_dsymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_csymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_zsymm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_chemm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_zhemm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_chemm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_zhemm(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: side, uplo
      integer(magma_int) :: m, n, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_ssyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_dsyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_csyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_zsyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_ssyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_dsyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_csyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_zsyrk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_cherk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_zherk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_cherk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmablasf_zherk(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, C, queue
    end
    subroutine magmaf_ssyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_dsyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_csyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_zsyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_ssyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_dsyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_csyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmablasf_zsyr2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, C, queue
    end
    subroutine magmaf_cher2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, C, queue
      real(c_float) :: beta
    end
    subroutine magmaf_zher2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, C, queue
      real(c_double) :: beta
    end
    subroutine magmablasf_cher2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, C, queue
      real(c_float) :: beta
    end
    subroutine magmablasf_zher2k(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, queue)
      import
      character :: uplo, trans
      integer(magma_int) :: n, k, lda, ldb, ldc
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, C, queue
      real(c_double) :: beta
    end
    subroutine magmaf_strmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_dtrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_ctrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_ztrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_strmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha, A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_dtrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha, A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_ctrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha, A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmablasf_ztrmm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha, A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_strsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_dtrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_ctrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_ztrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_strsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_dtrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_ctrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_ztrsm(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, queue)
      import
      character :: side, uplo, trans, diag
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmaf_ssetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      real(c_float) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_dsetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      real(c_double) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_csetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      complex(c_float_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_zsetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      complex(c_double_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_sgetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      real(c_float) :: dst(*)
    end
    subroutine magmaf_dgetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      real(c_double) :: dst(*)
    end
    subroutine magmaf_cgetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      complex(c_float_complex) :: dst(*)
    end
    subroutine magmaf_zgetvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      complex(c_double_complex) :: dst(*)
    end
    subroutine magmaf_scopyvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_dcopyvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ccopyvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_zcopyvector(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ssetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      real(c_float) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_dsetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      real(c_double) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_csetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      complex(c_float_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_zsetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      complex(c_double_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_sgetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      real(c_float) :: dst(*)
    end
    subroutine magmaf_dgetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      real(c_double) :: dst(*)
    end
    subroutine magmaf_cgetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      complex(c_float_complex) :: dst(*)
    end
    subroutine magmaf_zgetvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, queue
      complex(c_double_complex) :: dst(*)
    end
    subroutine magmaf_scopyvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_dcopyvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ccopyvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_zcopyvector_async(n, src, incsrc, dst, incdst, queue)
      import
      integer(magma_int) :: n, incsrc, incdst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ssetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      real(c_float) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_dsetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      real(c_double) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_csetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      complex(c_float_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_zsetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      complex(c_double_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_sgetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      real(c_float) :: dst(*)
    end
    subroutine magmaf_dgetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      real(c_double) :: dst(*)
    end
    subroutine magmaf_cgetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      complex(c_float_complex) :: dst(*)
    end
    subroutine magmaf_zgetmatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      complex(c_double_complex) :: dst(*)
    end
    subroutine magmaf_scopymatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_dcopymatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ccopymatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_zcopymatrix(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ssetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      real(c_float) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_dsetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      real(c_double) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_csetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      complex(c_float_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_zsetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      complex(c_double_complex) :: src(*)
      integer(c_intptr_t) :: dst, queue
    end
    subroutine magmaf_sgetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      real(c_float) :: dst(*)
    end
    subroutine magmaf_dgetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      real(c_double) :: dst(*)
    end
    subroutine magmaf_cgetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      complex(c_float_complex) :: dst(*)
    end
    subroutine magmaf_zgetmatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, queue
      complex(c_double_complex) :: dst(*)
    end
    subroutine magmaf_scopymatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_dcopymatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_ccopymatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_zcopymatrix_async(m, n, src, ldsrc, dst, lddst, queue)
      import
      integer(magma_int) :: m, n, ldsrc, lddst
      integer(c_intptr_t) :: src, dst, queue
    end
    subroutine magmaf_sgetrf(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dgetrf(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      real(c_double) :: A(*)
    end
    subroutine magmaf_cgetrf(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zgetrf(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_sgetrf_gpu(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dgetrf_gpu(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cgetrf_gpu(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zgetrf_gpu(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_sgetrf_native(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dgetrf_native(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cgetrf_native(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zgetrf_native(m, n, A, lda, ipiv, info)
      import
      integer(magma_int) :: m, n, lda, ipiv(*), info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_sgetrs_gpu(trans, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dgetrs_gpu(trans, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cgetrs_gpu(trans, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zgetrs_gpu(trans, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_float) :: A(*), B(*)
    end
    subroutine magmaf_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_double) :: A(*), B(*)
    end
    subroutine magmaf_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_float_complex) :: A(*), B(*)
    end
    subroutine magmaf_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_double_complex) :: A(*), B(*)
    end
    subroutine magmaf_sgesv_gpu(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dgesv_gpu(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cgesv_gpu(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zgesv_gpu(n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_sgetri_gpu(n, A, lda, ipiv, dwork, lwork, info)
      import
      integer(magma_int) :: n, lda, ipiv(*), lwork, info
      integer(c_intptr_t) :: A, dwork
    end
    subroutine magmaf_dgetri_gpu(n, A, lda, ipiv, dwork, lwork, info)
      import
      integer(magma_int) :: n, lda, ipiv(*), lwork, info
      integer(c_intptr_t) :: A, dwork
    end
    subroutine magmaf_cgetri_gpu(n, A, lda, ipiv, dwork, lwork, info)
      import
      integer(magma_int) :: n, lda, ipiv(*), lwork, info
      integer(c_intptr_t) :: A, dwork
    end
    subroutine magmaf_zgetri_gpu(n, A, lda, ipiv, dwork, lwork, info)
      import
      integer(magma_int) :: n, lda, ipiv(*), lwork, info
      integer(c_intptr_t) :: A, dwork
    end
    subroutine magmaf_spotrf(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dpotrf(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_cpotrf(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zpotrf(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_spotrf_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dpotrf_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cpotrf_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zpotrf_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_spotrf_native(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dpotrf_native(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cpotrf_native(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zpotrf_native(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_spotrs_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dpotrs_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cpotrs_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zpotrs_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_sposv(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      real(c_float) :: A(*), B(*)
    end
    subroutine magmaf_dposv(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      real(c_double) :: A(*), B(*)
    end
    subroutine magmaf_cposv(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      complex(c_float_complex) :: A(*), B(*)
    end
    subroutine magmaf_zposv(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      complex(c_double_complex) :: A(*), B(*)
    end
    subroutine magmaf_sposv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dposv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cposv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zposv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_spotri(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dpotri(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_cpotri(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zpotri(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_spotri_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dpotri_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cpotri_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zpotri_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_strtri(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dtrtri(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_ctrtri(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_ztrtri(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_strtri_gpu(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dtrtri_gpu(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_ctrtri_gpu(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_ztrtri_gpu(uplo, diag, n, A, lda, info)
      import
      character :: uplo, diag
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_sgetrf_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dgetrf_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_cgetrf_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zgetrf_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_sgetrf_nopiv_gpu(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dgetrf_nopiv_gpu(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_cgetrf_nopiv_gpu(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zgetrf_nopiv_gpu(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_sgetf2_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dgetf2_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_cgetf2_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zgetf2_nopiv(m, n, A, lda, info)
      import
      integer(magma_int) :: m, n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_sgetrs_nopiv_gpu(trans, n, nrhs, A, lda, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dgetrs_nopiv_gpu(trans, n, nrhs, A, lda, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cgetrs_nopiv_gpu(trans, n, nrhs, A, lda, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zgetrs_nopiv_gpu(trans, n, nrhs, A, lda, B, ldb, info)
      import
      character :: trans
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_sgesv_nopiv_gpu(n, nrhs, A, lda, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dgesv_nopiv_gpu(n, nrhs, A, lda, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_cgesv_nopiv_gpu(n, nrhs, A, lda, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zgesv_nopiv_gpu(n, nrhs, A, lda, B, ldb, info)
      import
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_ssytrf_nopiv(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dsytrf_nopiv(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      real(c_double) :: A(*)
    end
    subroutine magmaf_chetrf_nopiv(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zhetrf_nopiv(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_ssytrf_nopiv_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_dsytrf_nopiv_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_chetrf_nopiv_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_zhetrf_nopiv_gpu(uplo, n, A, lda, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, info
      integer(c_intptr_t) :: A
    end
    subroutine magmaf_ssytrs_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dsytrs_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_chetrs_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zhetrs_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_ssysv_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dsysv_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_chesv_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zhesv_nopiv_gpu(uplo, n, nrhs, A, lda, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ldb, info
      integer(c_intptr_t) :: A, B
    end
    integer(magma_int) function magmablasf_sdiinertia(n, A, lda, inertia, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_ddiinertia(n, A, lda, inertia, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_cdiinertia(n, A, lda, inertia, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_zdiinertia(n, A, lda, inertia, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    subroutine magmaf_ssytrf(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dsytrf(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      real(c_double) :: A(*)
    end
    subroutine magmaf_chetrf(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zhetrf(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_ssytrf_gpu(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      real(c_float) :: A(*)
    end
    subroutine magmaf_dsytrf_gpu(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      real(c_double) :: A(*)
    end
    subroutine magmaf_chetrf_gpu(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zhetrf_gpu(uplo, n, A, lda, ipiv, info)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*), info
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_ssytrs_gpu(uplo, n, nrhs, A, lda, ipiv, B, ldb, info, queue)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_float) :: A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_dsytrs_gpu(uplo, n, nrhs, A, lda, ipiv, B, ldb, info, queue)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_double) :: A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_chetrs_gpu(uplo, n, nrhs, A, lda, ipiv, B, ldb, info, queue)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_float_complex) :: A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_zhetrs_gpu(uplo, n, nrhs, A, lda, ipiv, B, ldb, info, queue)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_double_complex) :: A(*), B(*)
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_float) :: A(*), B(*)
    end
    subroutine magmaf_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      real(c_double) :: A(*), B(*)
    end
    subroutine magmaf_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_float_complex) :: A(*), B(*)
    end
    subroutine magmaf_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
      import
      character :: uplo
      integer(magma_int) :: n, nrhs, lda, ipiv(*), ldb, info
      complex(c_double_complex) :: A(*), B(*)
    end
    integer(magma_int) function magmablasf_ssiinertia(uplo, n, A, lda, ipiv, inertia, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*)
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_dsiinertia(uplo, n, A, lda, ipiv, inertia, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*)
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_cheinertia(uplo, n, A, lda, ipiv, inertia, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*)
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    integer(magma_int) function magmablasf_zheinertia(uplo, n, A, lda, ipiv, inertia, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda, ipiv(*)
      integer(c_intptr_t) :: A, queue
      integer(c_int) :: inertia(*)
    end
    subroutine magmaf_sgeqrf(m, n, A, lda, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, lwork, info
      real(c_float) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_dgeqrf(m, n, A, lda, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, lwork, info
      real(c_double) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_cgeqrf(m, n, A, lda, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, lwork, info
      complex(c_float_complex) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_zgeqrf(m, n, A, lda, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, lwork, info
      complex(c_double_complex) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_sgeqrf2_gpu(m, n, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
      real(c_float) :: tau(*)
    end
    subroutine magmaf_dgeqrf2_gpu(m, n, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
      real(c_double) :: tau(*)
    end
    subroutine magmaf_cgeqrf2_gpu(m, n, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
      complex(c_float_complex) :: tau(*)
    end
    subroutine magmaf_zgeqrf2_gpu(m, n, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: A
      complex(c_double_complex) :: tau(*)
    end
    subroutine magmaf_sorgqr2(m, n, k, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, k, lda, info
      real(c_float) :: A(*), tau(*)
    end
    subroutine magmaf_dorgqr2(m, n, k, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, k, lda, info
      real(c_double) :: A(*), tau(*)
    end
    subroutine magmaf_cungqr2(m, n, k, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, k, lda, info
      complex(c_float_complex) :: A(*), tau(*)
    end
    subroutine magmaf_zungqr2(m, n, k, A, lda, tau, info)
      import
      integer(magma_int) :: m, n, k, lda, info
      complex(c_double_complex) :: A(*), tau(*)
    end
    subroutine magmaf_sorgqr_gpu(m, n, k, A, lda, tau, dT, nb, info)
      import
      integer(magma_int) :: m, n, k, lda, nb, info
      integer(c_intptr_t) :: A, dT
      real(c_float) :: tau(*)
    end
    subroutine magmaf_dorgqr_gpu(m, n, k, A, lda, tau, dT, nb, info)
      import
      integer(magma_int) :: m, n, k, lda, nb, info
      integer(c_intptr_t) :: A, dT
      real(c_double) :: tau(*)
    end
    subroutine magmaf_cungqr_gpu(m, n, k, A, lda, tau, dT, nb, info)
      import
      integer(magma_int) :: m, n, k, lda, nb, info
      integer(c_intptr_t) :: A, dT
      complex(c_float_complex) :: tau(*)
    end
    subroutine magmaf_zungqr_gpu(m, n, k, A, lda, tau, dT, nb, info)
      import
      integer(magma_int) :: m, n, k, lda, nb, info
      integer(c_intptr_t) :: A, dT
      complex(c_double_complex) :: tau(*)
    end
    subroutine magmaf_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
      import
      character :: side, trans
      integer(magma_int) :: m, n, k, lda, ldc, lwork, info
      real(c_float) :: A(*), tau(*), C(*), work(*)
    end
    subroutine magmaf_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
      import
      character :: side, trans
      integer(magma_int) :: m, n, k, lda, ldc, lwork, info
      real(c_double) :: A(*), tau(*), C(*), work(*)
    end
    subroutine magmaf_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
      import
      character :: side, trans
      integer(magma_int) :: m, n, k, lda, ldc, lwork, info
      complex(c_float_complex) :: A(*), tau(*), C(*), work(*)
    end
    subroutine magmaf_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
      import
      character :: side, trans
      integer(magma_int) :: m, n, k, lda, ldc, lwork, info
      complex(c_double_complex) :: A(*), tau(*), C(*), work(*)
    end
    subroutine magmaf_sgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      real(c_float) :: hwork(*)
    end
    subroutine magmaf_dgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      real(c_double) :: hwork(*)
    end
    subroutine magmaf_cgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      complex(c_float_complex) :: hwork(*)
    end
    subroutine magmaf_zgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      complex(c_double_complex) :: hwork(*)
    end
    subroutine magmaf_sgels_gpu(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      real(c_float) :: hwork(*)
    end
    subroutine magmaf_dgels_gpu(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      real(c_double) :: hwork(*)
    end
    subroutine magmaf_cgels_gpu(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      complex(c_float_complex) :: hwork(*)
    end
    subroutine magmaf_zgels_gpu(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info)
      import
      character :: trans
      integer(magma_int) :: m, n, nrhs, lda, ldb, lwork, info
      integer(c_intptr_t) :: A, B
      complex(c_double_complex) :: hwork(*)
    end
    subroutine magmaf_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      real(c_float) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      real(c_double) :: A(*), tau(*), work(*)
    end
    subroutine magmaf_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      complex(c_float_complex) :: A(*), tau(*), work(*)
      real(c_float) :: rwork(*)
    end
    subroutine magmaf_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      complex(c_double_complex) :: A(*), tau(*), work(*)
      real(c_double) :: rwork(*)
    end
    subroutine magmaf_sgeqp3_gpu(m, n, A, lda, jpvt, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      integer(c_intptr_t) :: A, work
      real(c_float) :: tau(*)
    end
    subroutine magmaf_dgeqp3_gpu(m, n, A, lda, jpvt, tau, work, lwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      integer(c_intptr_t) :: A, work
      real(c_double) :: tau(*)
    end
    subroutine magmaf_cgeqp3_gpu(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      integer(c_intptr_t) :: A, work
      complex(c_float_complex) :: tau(*)
      real(c_float) :: rwork(*)
    end
    subroutine magmaf_zgeqp3_gpu(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
      import
      integer(magma_int) :: m, n, lda, jpvt(*), lwork, info
      integer(c_intptr_t) :: A, work
      complex(c_double_complex) :: tau(*)
      real(c_double) :: rwork(*)
    end
    subroutine magmaf_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      real(c_float) :: A(*), wr(*), wi(*), VL(*), VR(*), work(*)
    end
    subroutine magmaf_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      real(c_double) :: A(*), wr(*), wi(*), VL(*), VR(*), work(*)
    end
    subroutine magmaf_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      complex(c_float_complex) :: A(*), w(*), VL(*), VR(*), work(*)
      real(c_float) :: rwork(*)
    end
    subroutine magmaf_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      complex(c_double_complex) :: A(*), w(*), VL(*), VR(*), work(*)
      real(c_double) :: rwork(*)
    end
    subroutine magmaf_sgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      real(c_float) :: A(*), wr(*), wi(*), VL(*), VR(*), work(*)
    end
    subroutine magmaf_dgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      real(c_double) :: A(*), wr(*), wi(*), VL(*), VR(*), work(*)
    end
    subroutine magmaf_cgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      complex(c_float_complex) :: A(*), w(*), VL(*), VR(*), work(*)
      real(c_float) :: rwork(*)
    end
    subroutine magmaf_zgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
      import
      character :: jobvl, jobvr
      integer(magma_int) :: n, lda, ldvl, ldvr, lwork, info
      complex(c_double_complex) :: A(*), w(*), VL(*), VR(*), work(*)
      real(c_double) :: rwork(*)
    end
    subroutine magmaf_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, lwork, iwork(*), liwork, info
      real(c_float) :: A(*), w(*), work(*)
    end
    subroutine magmaf_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, lwork, iwork(*), liwork, info
      real(c_double) :: A(*), w(*), work(*)
    end
    subroutine magmaf_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, lwork, lrwork, iwork(*), liwork, info
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: w(*), rwork(*)
    end
    subroutine magmaf_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, lwork, lrwork, iwork(*), liwork, info
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: w(*), rwork(*)
    end
    subroutine magmaf_ssyevd_gpu(jobz, uplo, n, A, lda, w, wA, ldwa, work, lwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, ldwa, lwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_float) :: w(*), wA(*), work(*)
    end
    subroutine magmaf_dsyevd_gpu(jobz, uplo, n, A, lda, w, wA, ldwa, work, lwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, ldwa, lwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_double) :: w(*), wA(*), work(*)
    end
    subroutine magmaf_cheevd_gpu(jobz, uplo, n, A, lda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, ldwa, lwork, lrwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_float) :: w(*), rwork(*)
      complex(c_float_complex) :: wA(*), work(*)
    end
    subroutine magmaf_zheevd_gpu(jobz, uplo, n, A, lda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      character :: jobz, uplo
      integer(magma_int) :: n, lda, ldwa, lwork, lrwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_double) :: w(*), rwork(*)
      complex(c_double_complex) :: wA(*), work(*)
    end
    subroutine magmaf_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      real(c_float) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      real(c_double) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      real(c_float) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      real(c_double) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssyevdx_gpu(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, iwork, liwork, &
        info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), ldwa, lwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_float) :: vl, vu, w(*), wA(*), work(*)
    end
    subroutine magmaf_dsyevdx_gpu(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, iwork, liwork, &
        info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), ldwa, lwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_double) :: vl, vu, w(*), wA(*), work(*)
    end
    subroutine magmaf_cheevdx_gpu(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), ldwa, lwork, lrwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_float) :: vl, vu, w(*), rwork(*)
      complex(c_float_complex) :: wA(*), work(*)
    end
    subroutine magmaf_zheevdx_gpu(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      character :: jobz, range, uplo
      integer(magma_int) :: n, lda, il, iu, mout(*), ldwa, lwork, lrwork, iwork(*), liwork, info
      integer(c_intptr_t) :: A
      real(c_double) :: vl, vu, w(*), rwork(*)
      complex(c_double_complex) :: wA(*), work(*)
    end
    subroutine magmaf_ssygst(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      real(c_float) :: A(*), B(*)
    end
    subroutine magmaf_dsygst(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      real(c_double) :: A(*), B(*)
    end
    subroutine magmaf_chegst(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      complex(c_float_complex) :: A(*), B(*)
    end
    subroutine magmaf_zhegst(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      complex(c_double_complex) :: A(*), B(*)
    end
    subroutine magmaf_ssygst_gpu(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_dsygst_gpu(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_chegst_gpu(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_zhegst_gpu(itype, uplo, n, A, lda, B, ldb, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, info
      character :: uplo
      integer(c_intptr_t) :: A, B
    end
    subroutine magmaf_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_float) :: A(*), B(*), w(*), work(*)
    end
    subroutine magmaf_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_double) :: A(*), B(*), w(*), work(*)
    end
    subroutine magmaf_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: w(*), rwork(*)
    end
    subroutine magmaf_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: w(*), rwork(*)
    end
    subroutine magmaf_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
        info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
        info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_float) :: A(*), w(*), work(*)
    end
    subroutine magmaf_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_double) :: A(*), w(*), work(*)
    end
    subroutine magmaf_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: w(*), rwork(*)
    end
    subroutine magmaf_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: w(*), rwork(*)
    end
    subroutine magmaf_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
        info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
        info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, n, lda, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_float) :: A(*), B(*), w(*), work(*)
    end
    subroutine magmaf_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, lwork, iwork(*), liwork, info
      character :: jobz, uplo
      real(c_double) :: A(*), B(*), w(*), work(*)
    end
    subroutine magmaf_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: w(*), rwork(*)
    end
    subroutine magmaf_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, lwork, lrwork, iwork(*), liwork, info
      character :: jobz, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: w(*), rwork(*)
    end
    subroutine magmaf_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork, &
        liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_float) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      real(c_double) :: A(*), B(*), vl, vu, w(*), work(*)
    end
    subroutine magmaf_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_float_complex) :: A(*), B(*), work(*)
      real(c_float) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info)
      import
      integer(magma_int) :: ngpu, itype, n, lda, ldb, il, iu, mout(*), lwork, lrwork, iwork(*), liwork, info
      character :: jobz, range, uplo
      complex(c_double_complex) :: A(*), B(*), work(*)
      real(c_double) :: vl, vu, w(*), rwork(*)
    end
    subroutine magmaf_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info)
      import
      character :: jobu, jobvt
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, info
      real(c_float) :: A(*), s(*), U(*), VT(*), work(*)
    end
    subroutine magmaf_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info)
      import
      character :: jobu, jobvt
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, info
      real(c_double) :: A(*), s(*), U(*), VT(*), work(*)
    end
    subroutine magmaf_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info)
      import
      character :: jobu, jobvt
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, info
      complex(c_float_complex) :: A(*), U(*), VT(*), work(*)
      real(c_float) :: s(*), rwork(*)
    end
    subroutine magmaf_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info)
      import
      character :: jobu, jobvt
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, info
      complex(c_double_complex) :: A(*), U(*), VT(*), work(*)
      real(c_double) :: s(*), rwork(*)
    end
    subroutine magmaf_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info)
      import
      character :: jobz
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, iwork(*), info
      real(c_float) :: A(*), s(*), U(*), VT(*), work(*)
    end
    subroutine magmaf_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info)
      import
      character :: jobz
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, iwork(*), info
      real(c_double) :: A(*), s(*), U(*), VT(*), work(*)
    end
    subroutine magmaf_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info)
      import
      character :: jobz
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, iwork(*), info
      complex(c_float_complex) :: A(*), U(*), VT(*), work(*)
      real(c_float) :: s(*), rwork(*)
    end
    subroutine magmaf_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info)
      import
      character :: jobz
      integer(magma_int) :: m, n, lda, ldu, ldvt, lwork, iwork(*), info
      complex(c_double_complex) :: A(*), U(*), VT(*), work(*)
      real(c_double) :: s(*), rwork(*)
    end
    integer(magma_int) function magmaf_get_sgetrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_dgetrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_cgetrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_zgetrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_sgeqrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_dgeqrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_cgeqrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_zgeqrf_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_sgeqp3_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_dgeqp3_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_cgeqp3_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_zgeqp3_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_sgesvd_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_dgesvd_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_cgesvd_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_zgesvd_nb(m, n)
      import
      integer(magma_int) :: m, n
    end
    integer(magma_int) function magmaf_get_spotrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dpotrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_cpotrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zpotrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_sgetri_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dgetri_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_cgetri_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zgetri_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_ssytrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dsytrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_chetrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zhetrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_ssytrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dsytrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_chetrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zhetrf_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_ssytrf_nopiv_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dsytrf_nopiv_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_chetrf_nopiv_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zhetrf_nopiv_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_sgehrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_dgehrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_cgehrd_nb(n)
      import
      integer(magma_int) :: n
    end
    integer(magma_int) function magmaf_get_zgehrd_nb(n)
      import
      integer(magma_int) :: n
    end
    real(c_float) function magmaf_snrm2(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_double) function magmaf_dnrm2(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_float) function magmaf_scnrm2(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_double) function magmaf_dznrm2(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_float) function magmaf_sasum(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_double) function magmaf_dasum(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_float) function magmaf_scasum(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_double) function magmaf_dzasum(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_isamax(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_idamax(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_icamax(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_izamax(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_isamin(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_idamin(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_icamin(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    integer(magma_int) function magmaf_izamin(n, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      integer(c_intptr_t) :: x, queue
    end
    real(c_float) function magmaf_sdot(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    real(c_double) function magmaf_ddot(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmablasf_snrm2_cols(m, n, A, lda, norms, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, norms, queue
    end
    subroutine magmablasf_dnrm2_cols(m, n, A, lda, norms, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, norms, queue
    end
    subroutine magmablasf_scnrm2_cols(m, n, A, lda, norms, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, norms, queue
    end
    subroutine magmablasf_dznrm2_cols(m, n, A, lda, norms, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, norms, queue
    end
    real(c_float) function magmablasf_slange(norm, m, n, A, lda, work, lwork, queue)
      import
      character :: norm
      integer(magma_int) :: m, n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_double) function magmablasf_dlange(norm, m, n, A, lda, work, lwork, queue)
      import
      character :: norm
      integer(magma_int) :: m, n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_float) function magmablasf_clange(norm, m, n, A, lda, work, lwork, queue)
      import
      character :: norm
      integer(magma_int) :: m, n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_double) function magmablasf_zlange(norm, m, n, A, lda, work, lwork, queue)
      import
      character :: norm
      integer(magma_int) :: m, n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_float) function magmablasf_slansy(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_double) function magmablasf_dlansy(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_float) function magmablasf_clansy(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_double) function magmablasf_zlansy(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_float) function magmablasf_clanhe(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    real(c_double) function magmablasf_zlanhe(norm, uplo, n, A, lda, work, lwork, queue)
      import
      character :: norm, uplo
      integer(magma_int) :: n, lda, lwork
      integer(c_intptr_t) :: A, work, queue
    end
    subroutine magmaf_init()
      import
    end
    subroutine magmaf_finalize()
      import
    end
    subroutine magmaf_version(major, minor, micro)
      import
      integer(magma_int) :: major, minor, micro
    end
    subroutine magmaf_print_environment()
      import
    end
    integer(magma_int) function magmaf_num_gpus()
      import
    end
    subroutine magmaf_getdevice(device)
      import
      integer(magma_int) :: device
    end
    subroutine magmaf_setdevice(device)
      import
      integer(magma_int) :: device
    end
    integer(magma_int) function magmaf_getdevice_arch()
      import
    end
    integer(c_size_t) function magmaf_mem_size(queue)
      import
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_queue_create(device, queue)
      import
      integer(magma_int) :: device
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_queue_destroy(queue)
      import
      integer(c_intptr_t) :: queue
    end
    subroutine magmaf_queue_sync(queue)
      import
      integer(c_intptr_t) :: queue
    end
    integer(magma_int) function magmaf_queue_get_device(queue)
      import
      integer(c_intptr_t) :: queue
    end
    integer(magma_int) function magmaf_malloc(ptr, bytes)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: bytes
    end
    integer(magma_int) function magmaf_malloc_cpu(ptr, bytes)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: bytes
    end
    integer(magma_int) function magmaf_malloc_pinned(ptr, bytes)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: bytes
    end
    integer(magma_int) function magmaf_imalloc(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_smalloc(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_dmalloc(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_cmalloc(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_zmalloc(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_imalloc_cpu(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_smalloc_cpu(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_dmalloc_cpu(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_cmalloc_cpu(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_zmalloc_cpu(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_imalloc_pinned(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_smalloc_pinned(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_dmalloc_pinned(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_cmalloc_pinned(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_zmalloc_pinned(ptr, count)
      import
      integer(c_intptr_t) :: ptr
      integer(magma_int) :: count
    end
    integer(magma_int) function magmaf_free(ptr)
      import
      integer(c_intptr_t) :: ptr
    end
    integer(magma_int) function magmaf_free_cpu(ptr)
      import
      integer(c_intptr_t) :: ptr
    end
    integer(magma_int) function magmaf_free_pinned(ptr)
      import
      integer(c_intptr_t) :: ptr
    end
    subroutine magmaf_wtime(time)
      import
      real(c_double) :: time
    end
    subroutine magmaf_sprint(m, n, A, lda)
      import
      integer(magma_int) :: m, n, lda
      real(c_float) :: A(*)
    end
    subroutine magmaf_dprint(m, n, A, lda)
      import
      integer(magma_int) :: m, n, lda
      real(c_double) :: A(*)
    end
    subroutine magmaf_cprint(m, n, A, lda)
      import
      integer(magma_int) :: m, n, lda
      complex(c_float_complex) :: A(*)
    end
    subroutine magmaf_zprint(m, n, A, lda)
      import
      integer(magma_int) :: m, n, lda
      complex(c_double_complex) :: A(*)
    end
    subroutine magmaf_sprint_gpu(m, n, A, lda, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmaf_dprint_gpu(m, n, A, lda, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmaf_cprint_gpu(m, n, A, lda, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmaf_zprint_gpu(m, n, A, lda, queue)
      import
      integer(magma_int) :: m, n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmaf_saxpy(n, alpha, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_daxpy(n, alpha, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_caxpy(n, alpha, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_zaxpy(n, alpha, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_sscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_dscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_cscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_zscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_csscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      real(c_float) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_zdscal(n, alpha, x, incx, queue)
      import
      integer(magma_int) :: n, incx
      real(c_double) :: alpha
      integer(c_intptr_t) :: x, queue
    end
    subroutine magmaf_scopy(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_dcopy(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_ccopy(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_zcopy(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_sswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_dswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_cswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_zswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmablasf_sswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmablasf_dswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmablasf_cswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmablasf_zswap(n, x, incx, y, incy, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
    end
    subroutine magmaf_srot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_float) :: c, s
    end
    subroutine magmaf_drot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_double) :: c, s
    end
    subroutine magmaf_crot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_float) :: c
      complex(c_float_complex) :: s
    end
    subroutine magmaf_zrot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_double) :: c
      complex(c_double_complex) :: s
    end
    subroutine magmaf_csrot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_float) :: c, s
    end
    subroutine magmaf_zdrot(n, x, incx, y, incy, c, s, queue)
      import
      integer(magma_int) :: n, incx, incy
      integer(c_intptr_t) :: x, y, queue
      real(c_double) :: c, s
    end
    subroutine magmaf_srotg(a, b, c, s, queue)
      import
      integer(c_intptr_t) :: a, b, c, s, queue
    end
    subroutine magmaf_drotg(a, b, c, s, queue)
      import
      integer(c_intptr_t) :: a, b, c, s, queue
    end
    subroutine magmaf_crotg(a, b, c, s, queue)
      import
      integer(c_intptr_t) :: a, b, c, s, queue
    end
    subroutine magmaf_zrotg(a, b, c, s, queue)
      import
      integer(c_intptr_t) :: a, b, c, s, queue
    end
    subroutine magmablasf_slacpy(uplo, m, n, A, lda, B, ldb, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda, ldb
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_dlacpy(uplo, m, n, A, lda, B, ldb, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda, ldb
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_clacpy(uplo, m, n, A, lda, B, ldb, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda, ldb
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_zlacpy(uplo, m, n, A, lda, B, ldb, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda, ldb
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_slaset(uplo, m, n, offdiag, diag, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda
      real(c_float) :: offdiag, diag
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_dlaset(uplo, m, n, offdiag, diag, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda
      real(c_double) :: offdiag, diag
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_claset(uplo, m, n, offdiag, diag, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda
      complex(c_float_complex) :: offdiag, diag
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_zlaset(uplo, m, n, offdiag, diag, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: m, n, lda
      complex(c_double_complex) :: offdiag, diag
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_slascl(type, kl, ku, cfrom, cto, m, n, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: kl, ku, m, n, lda, info
      real(c_float) :: cfrom, cto
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_dlascl(type, kl, ku, cfrom, cto, m, n, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: kl, ku, m, n, lda, info
      real(c_double) :: cfrom, cto
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_clascl(type, kl, ku, cfrom, cto, m, n, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: kl, ku, m, n, lda, info
      real(c_float) :: cfrom, cto
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_zlascl(type, kl, ku, cfrom, cto, m, n, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: kl, ku, m, n, lda, info
      real(c_double) :: cfrom, cto
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_slascl2(type, m, n, D, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: D, A, queue
    end
    subroutine magmablasf_dlascl2(type, m, n, D, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: D, A, queue
    end
    subroutine magmablasf_clascl2(type, m, n, D, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: D, A, queue
    end
    subroutine magmablasf_zlascl2(type, m, n, D, A, lda, queue, info)
      import
      character :: type
      integer(magma_int) :: m, n, lda, info
      integer(c_intptr_t) :: D, A, queue
    end
    subroutine magmablasf_sgeadd(m, n, alpha, A, lda, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_dgeadd(m, n, alpha, A, lda, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_cgeadd(m, n, alpha, A, lda, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_zgeadd(m, n, alpha, A, lda, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_sgeadd2(m, n, alpha, A, lda, beta, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      real(c_float) :: alpha, beta
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_dgeadd2(m, n, alpha, A, lda, beta, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      real(c_double) :: alpha, beta
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_cgeadd2(m, n, alpha, A, lda, beta, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      complex(c_float_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_zgeadd2(m, n, alpha, A, lda, beta, B, ldb, queue)
      import
      integer(magma_int) :: m, n, lda, ldb
      complex(c_double_complex) :: alpha, beta
      integer(c_intptr_t) :: A, B, queue
    end
    subroutine magmablasf_ssymmetrize(uplo, n, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_dsymmetrize(uplo, n, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_csymmetrize(uplo, n, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_zsymmetrize(uplo, n, A, lda, queue)
      import
      character :: uplo
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_slag2d(m, n, src, ldsrc, dst, lddst, info)
      import
      integer(magma_int) :: m, n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_dlag2s(m, n, src, ldsrc, dst, lddst, info)
      import
      integer(magma_int) :: m, n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_clag2z(m, n, src, ldsrc, dst, lddst, info)
      import
      integer(magma_int) :: m, n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_zlag2c(m, n, src, ldsrc, dst, lddst, info)
      import
      integer(magma_int) :: m, n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_slat2d(uplo, n, src, ldsrc, dst, lddst, info)
      import
      character :: uplo
      integer(magma_int) :: n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_dlat2s(uplo, n, src, ldsrc, dst, lddst, info)
      import
      character :: uplo
      integer(magma_int) :: n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_clat2z(uplo, n, src, ldsrc, dst, lddst, info)
      import
      character :: uplo
      integer(magma_int) :: n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_zlat2c(uplo, n, src, ldsrc, dst, lddst, info)
      import
      character :: uplo
      integer(magma_int) :: n, ldsrc, lddst, info
      integer(c_intptr_t) :: src, dst
    end
    subroutine magmablasf_stranspose(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_dtranspose(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_ctranspose(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_ztranspose(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_ctranspose_conj(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_ztranspose_conj(m, n, A, lda, AT, ldat, queue)
      import
      integer(magma_int) :: m, n, lda, ldat
      integer(c_intptr_t) :: A, AT, queue
    end
    subroutine magmablasf_stranspose_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_dtranspose_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_ctranspose_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_ztranspose_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_ctranspose_conj_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_ztranspose_conj_inplace(n, A, lda, queue)
      import
      integer(magma_int) :: n, lda
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_slaswp(n, AT, ldat, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldat, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: AT, queue
    end
    subroutine magmablasf_dlaswp(n, AT, ldat, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldat, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: AT, queue
    end
    subroutine magmablasf_claswp(n, AT, ldat, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldat, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: AT, queue
    end
    subroutine magmablasf_zlaswp(n, AT, ldat, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldat, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: AT, queue
    end
    subroutine magmablasf_slaswpx(n, A, ldx, ldy, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldx, ldy, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_dlaswpx(n, A, ldx, ldy, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldx, ldy, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_claswpx(n, A, ldx, ldy, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldx, ldy, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmablasf_zlaswpx(n, A, ldx, ldy, k1, k2, ipiv, inci, queue)
      import
      integer(magma_int) :: n, ldx, ldy, k1, k2, ipiv(*), inci
      integer(c_intptr_t) :: A, queue
    end
    subroutine magmaf_ioff1d(moved, first, inc, i)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: inc, i
    end
    subroutine magmaf_ioff2d(moved, first, lda, i, j)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: lda, i, j
    end
    subroutine magmaf_soff1d(moved, first, inc, i)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: inc, i
    end
    subroutine magmaf_soff2d(moved, first, lda, i, j)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: lda, i, j
    end
    subroutine magmaf_doff1d(moved, first, inc, i)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: inc, i
    end
    subroutine magmaf_doff2d(moved, first, lda, i, j)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: lda, i, j
    end
    subroutine magmaf_coff1d(moved, first, inc, i)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: inc, i
    end
    subroutine magmaf_coff2d(moved, first, lda, i, j)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: lda, i, j
    end
    subroutine magmaf_zoff1d(moved, first, inc, i)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: inc, i
    end
    subroutine magmaf_zoff2d(moved, first, lda, i, j)
      import
      integer(c_intptr_t) :: moved, first
      integer(magma_int) :: lda, i, j
    end
  end interface
end module
