! `use magma`, with complex data, host and device operands, and the module's constants.
program magma_module
  use magma
  implicit none
  integer, parameter :: dp = kind(1d0), n = 2
  complex(dp), parameter :: i = (0, 1), one = 1
  complex(dp), parameter :: hermitian(n, n) = reshape([-2 * one, 2 * i, -2 * i, 2 * one], [n, n])
  complex(dp) :: a(n, n), c(n, n), x(n), w(n), unused(1), work(1)
  complex :: narrowed(n, n)
  real(dp) :: rwork(2 * n)
  integer :: ipiv(n), info
  integer(4) :: inertia(3)
  integer(8) :: queue, da, dc, second_column

  call magmaf_init()
  call magmaf_queue_create(0, queue)
  if (magmaf_zmalloc(da, n * n) /= 0) error stop 'zmalloc'
  if (magmaf_malloc(dc, n * n * sizeof_complex_16) /= 0) error stop 'malloc'
  call magmaf_zsetmatrix(n, n, hermitian, n, da, n, queue)

  call magmablasf_zlaset(MagmaFull, n, n, i, one, dc, n, queue)
  call magmaf_zherk('L', MagmaConjTrans, n, n, 0.5d0, da, n, 1d0, dc, n, queue)
  call magmaf_zgetmatrix(n, n, dc, n, c, n, queue)
  if (any(c /= reshape([5 * one, i, i, 5 * one], [n, n]))) error stop 'herk'

  call magmablasf_zlag2c(n, n, da, n, dc, n, info)
  call magmaf_cgetmatrix(n, n, dc, n, narrowed, n, queue)
  if (info /= 0 .or. any(narrowed /= hermitian)) error stop 'zlag2c'

  call magmaf_zhetrf_nopiv_gpu(MagmaLower, n, da, n, info)
  if (info /= 0) error stop 'hetrf_nopiv'
  if (magmablasf_zdiinertia(n, da, n, inertia, queue) /= 0) error stop 'diinertia'
  if (any(inertia /= [1, 1, 0])) error stop 'the inertia'
  call magmaf_zoff1d(second_column, da, n, 2)
  call magmaf_zgetvector(n, second_column, 1, x, 1, queue)
  if (x(2) /= 4) error stop 'the second pivot'

  a = hermitian
  x = matmul(a, [one, i])
  call magmaf_zhesv('u', n, 1, a, n, ipiv, x, n, info)
  if (info /= 0 .or. .not. all(abs(x - [one, i]) < 1d-14)) error stop 'hesv'

  a = hermitian
  call magmaf_zgeev(MagmaNoVec, 'N', n, a, n, w, unused, 1, unused, 1, work, 1, rwork, info)
  if (info /= 0 .or. .not. abs(product(w) + 8) < 1d-13) error stop 'geev'

  if (magmaf_free(da) /= 0) error stop 'free'
  if (magmaf_free(dc) /= 0) error stop 'free'
  call magmaf_queue_destroy(queue)
  call magmaf_finalize()
  print '(a)', 'The module magma works.'
end program
