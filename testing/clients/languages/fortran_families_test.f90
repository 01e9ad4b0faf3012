! One routine of each family against C's result: on arrays bit for bit, and on device memory to rounding.
module families
  use, intrinsic :: iso_c_binding
  use pumice
  implicit none

  integer, parameter :: wp = c_double_complex
  integer(magma_int), parameter :: i0 = 0, i1 = 1, i2 = 2, i3 = 3, i4 = 4, lwork = 24
  integer(c_int64_t), parameter :: l1 = 1, l2 = 2, l3 = 3, l4 = 4
  complex(wp), parameter :: alpha = (2, -1), beta = (-3, 0.5)
  complex(wp), target :: a(4, 4), b(4, 2)
  complex(wp) :: first_a(4, 4), first_b(4, 2)
  type(c_ptr) :: queue, da, db
  integer(magma_int) :: info = 0, reported_argument = 0
  integer :: checked = 0

  interface
    subroutine c_family(name, a, b, queue) bind(C)
      import
      character(kind=c_char), intent(in) :: name(*)
      complex(wp), intent(inout) :: a(*), b(*)
      type(c_ptr), value :: queue
    end subroutine
  end interface

contains

  include 'fortran_checks.inc'

  subroutine reset()
    a = first_a
    b = first_b
    call magma_zsetmatrix(i4, i4, a, i4, da, i4, queue)
    call magma_zsetmatrix(i4, i2, b, i4, db, i4, queue)
  end subroutine

  ! The routine has run on a and b, and on da and db.
  subroutine compare(routine)
    character(*), intent(in) :: routine
    complex(wp) :: wanted_a(4, 4), wanted_b(4, 2)
    wanted_a = first_a
    wanted_b = first_b
    call c_family(routine // c_null_char, wanted_a, wanted_b, queue)
    call require(any(wanted_a /= first_a) .or. any(wanted_b /= first_b), routine // ' does something')
    call require(all(a == wanted_a) .and. all(b == wanted_b) .and. info == 0, routine // ' on arrays')
    call magma_zgetmatrix(i4, i4, da, i4, a, i4, queue)
    call magma_zgetmatrix(i4, i2, db, i4, b, i4, queue)
    ! What these leave in a differs between the two sides.
    if (routine == 'heevd' .or. routine == 'gels') a = wanted_a
    if (routine == 'gels') b(4, :) = wanted_b(4, :)
    call require(all(abs(a - wanted_a) < 1d-12) .and. all(abs(b - wanted_b) < 1d-12), routine // ' on pointers')
    call reset()
  end subroutine

  subroutine handler(routine, argument, code, cause) bind(C)
    character(kind=c_char), intent(in) :: routine(*), cause(*)
    integer(magma_int), value :: argument, code
    if (all(routine(:5) == ['m', 'i', 'n', 'e', c_null_char]) .and. code /= 0 .and. cause(1) /= c_null_char) then
      reported_argument = argument
    end if
  end subroutine

  subroutine updates_and_blas()
    b(1, 1) = magma_zsum(i4 * i4, a, i1, queue)
    call succeeds(magma_zsum_async(l4 * l4, da, l1, db, queue))
    call compare('sum')
    call magma_zaxpy(i4, alpha, a, i2, b, -i1, queue)
    call magma_zaxpy(i4, alpha, da, i2, db, -i1, queue)
    call compare('axpy')
    call magmablas_zlascl(MagmaLower, i0, i0, 3d0, 7d0, i4, i4, a, i4, queue, info)
    call magmablas_zlascl(MagmaLower, i0, i0, 3d0, 7d0, i4, i4, da, i4, queue, info)
    call compare('lascl')
    call magmablas_zlaswp(i4, a, i4, i1, i2, [i3, i4], i1, queue)
    call magmablas_zlaswp(i4, da, i4, i1, i2, [i3, i4], i1, queue)
    call compare('laswp')
    ! A section with gaps is copied in and out.
    call magma_ztrsv(MagmaUpper, MagmaConjTrans, MagmaNonUnit, i4, a, i4, b(1::2, :), i1, queue)
    call magma_ztrsv(MagmaUpper, MagmaConjTrans, MagmaNonUnit, i4, da, i4, db, i2, queue)
    call require(all(b(2::2, :) == first_b(2::2, :)), 'the gaps of a section')
    call compare('trsv')
    call magma_zgemm(MagmaTrans, MagmaNoTrans, i4, i2, i3, alpha, a, i4, a, i4, beta, b, i4, queue)
    call magma_zgemm(MagmaTrans, MagmaNoTrans, i4, i2, i3, alpha, da, i4, da, i4, beta, db, i4, queue)
    call compare('gemm')
    call succeeds(magma_zgemv_exact(MagmaConjTrans, l4, l3, alpha, a, l4, a, l1, beta, b, l2, queue))
    call succeeds(magma_zgemv_exact(MagmaConjTrans, l4, l3, alpha, da, l4, da, l1, beta, db, l2, queue))
    call compare('gemv_exact')
  end subroutine

  subroutine factorisations()
    integer(magma_int) :: pivots(4), iwork(4)
    complex(wp) :: work(lwork), unused(4, 4)
    real(c_double) :: errors(2), w(4), rwork(4)
    call succeeds(magma_zgesv_accurate(l4, l2, a, l4, first_b, l4, b, l4, errors, queue))
    call succeeds(magma_zgesv_accurate(l4, l2, da, l4, db, l4, db, l4, c_null_ptr, queue))
    call compare('gesv_accurate')
    call succeeds(magma_zgesv(i4, i2, a, i4, pivots, b, i4, info))
    call succeeds(magma_zgesv_gpu(i4, i2, da, i4, pivots, db, i4, info))
    call compare('gesv')
    call succeeds(magma_zposv(MagmaLower, i4, i2, a, i4, b, i4, info))
    call succeeds(magma_zposv_gpu(MagmaLower, i4, i2, da, i4, db, i4, info))
    call compare('posv')
    call succeeds(magma_zgels(MagmaNoTrans, i4, i3, i2, a, i4, b, i4, work, lwork, info))
    call succeeds(magma_zgels_gpu(MagmaNoTrans, i4, i3, i2, da, i4, db, i4, work, lwork, info))
    call compare('gels')
    call succeeds(magma_zheevd(MagmaNoVec, MagmaLower, i4, a, i4, w, work, lwork, rwork, i4, iwork, i4, info))
    b(:, 1) = w
    call succeeds(magma_zheevd_gpu(MagmaNoVec, MagmaLower, i4, da, i4, w, unused, i4, work, lwork, rwork, i4, iwork, i4, info))
    call magma_zsetvector(i4, cmplx(w, kind=wp), i1, db, i1, queue)
    call compare('heevd')
  end subroutine

  ! The two diagonal blocks of a, each with a column of b.
  subroutine batches()
    integer(magma_int), target :: pivots(2, 2)
    integer(magma_int) :: infos(2)
    type(c_ptr), target :: matrices(2), sides(2), pivot_lists(2)
    type(c_ptr) :: device(5)
    integer :: k
    matrices = [c_loc(a(1, 1)), c_loc(a(3, 3))]
    call magma_zset_pointer(c_loc(sides), b, i4, i0, i0, i4, i2, queue)
    call magma_iset_pointer(c_loc(pivot_lists), pivots, i1, i0, i0, i2, i2, queue)
    call succeeds(magma_zgesv_batched(i2, i1, c_loc(matrices), i4, c_loc(pivot_lists), c_loc(sides), i4, infos, i2, queue))
    call require(all(infos == 0), 'the members of a batch')

    do k = 1, size(device)
      call succeeds(magma_malloc(device(k), 32_c_size_t))
    end do
    call magma_zset_pointer(device(1), da, i4, i0, i0, 10_magma_int, i2, queue)
    call magma_zset_pointer(device(2), db, i4, i0, i0, i4, i2, queue)
    call magma_iset_pointer(device(3), device(4), i1, i0, i0, i2, i2, queue)
    call succeeds(magma_zgesv_batched(i2, i1, device(1), i4, device(3), device(2), i4, device(5), i2, queue))
    call compare('gesv_batched')
    do k = 1, size(device)
      call succeeds(magma_free(device(k)))
    end do
  end subroutine

  ! Halves are their bits: 2 * 3 * 3 + 0.5 * 4 is 20.
  subroutine halves()
    integer(c_short) :: h(4)
    real(c_float) :: widened
    call magmablas_slag2h(i4, i1, [2.0, 3.0, 0.5, 4.0], i4, h, i4, info, queue)
    call magma_hgemm(MagmaNoTrans, MagmaNoTrans, i1, i1, i1, h(1), h(2), i1, h(2), i1, h(3), h(4), i1, queue)
    call magmablas_hlag2s(i1, i1, h(4), i1, widened, i1, queue)
    call require(widened == 20, 'hgemm')
  end subroutine

  subroutine strings_and_callbacks()
    type(c_funptr) :: before
    before = magma_set_error_handler(c_funloc(handler))
    call magma_xerbla('mine  ', i3)
    before = magma_set_error_handler(before)
    call require(magma_get_last_error() /= MAGMA_SUCCESS, 'xerbla')
    call require(reported_argument == 3, 'a handler')
    call require(lapack_uplo_const(MagmaLower) == 'Lower', 'lapack_uplo_const')
    call require(magma_zsqrt((-4d0, 0d0)) == (0, 2), 'zsqrt')
  end subroutine
end module

program fortran_families_test
  use families
  implicit none
  integer :: k

  call succeeds(magma_init())
  call magma_queue_create(i0, queue)
  call succeeds(magma_zmalloc(da, size(a, kind=c_size_t)))
  call succeeds(magma_zmalloc(db, size(b, kind=c_size_t)))
  first_a = reshape([(cmplx(sin(1d0 * k), cos(3d0 * k), wp), k = 1, 16)], [4, 4])
  first_b = reshape([(cmplx(cos(2d0 * k), sin(5d0 * k), wp), k = 1, 8)], [4, 2])
  do k = 1, 4
    first_a(k, k) = 8 + k
  end do
  call reset()

  call updates_and_blas()
  call factorisations()
  call batches()
  call halves()
  call strings_and_callbacks()

  call succeeds(magma_get_last_error())
  call succeeds(magma_free(da))
  call succeeds(magma_free(db))
  call magma_queue_destroy(queue)
  call succeeds(magma_finalize())
  print '(a, i0, a)', 'Fortran: ', checked, ' checks of the families passed'
end program
