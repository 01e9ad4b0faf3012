! The body of one precision's test. The includer supplies the types (ELEMENT, wp, element_code) and renames that
! precision's routines. Every reduction runs in its value and status forms, on arrays and on device pointers.
  integer(magma_int), parameter :: n = 17, incx = 2, incy = -1, rows = 6, order = 5, lda = 7, zero = 0
  integer(c_int64_t), parameter :: n8 = n, incx8 = incx, incy8 = incy, rows8 = rows, order8 = order, lda8 = lda
  integer(c_int64_t), parameter :: one8 = 1, two8 = 2
  ELEMENT, target :: x(lda, order), y(lda, order), product, products(2), back(lda, order)
  real(wp), target :: norm, norms(order), work(1), parts(4 * lda * order)
  real(c_double) :: widened
  integer(c_int64_t) :: place
  type(c_ptr) :: dx, dy
  integer :: k

  call random_number(parts)
  x = reshape(transfer(parts - 0.5_wp, x), shape(x))
  call random_number(parts)
  y = reshape(transfer(parts - 0.5_wp, y), shape(y))
  call succeeds(device_malloc(dx, size(x, kind=c_size_t)))
  call succeeds(device_malloc(dy, size(y, kind=c_size_t)))
  call setmatrix(lda, order, x, lda, dx, lda, queue)
  call setmatrix(lda, order, y, lda, dy, lda, queue)
  call getmatrix(lda, order, dx, lda, back, lda, queue)
  call require(all(back == x), 'copies')
  call use_operands(element_code, c_loc(x), c_loc(y))

#define VALUE_IS(name, call_of_it) call expect(name, cmplx(call_of_it, kind=c_double))
#define RESULT_IS(name, result, call_of_it) result = -1; call finish(call_of_it); VALUE_IS(name, result)

  VALUE_IS('nrm2', nrm2(n, x, incx, queue))
  VALUE_IS('nrm2', nrm2(n, dx, incx, c_null_ptr))
  RESULT_IS('nrm2', norm, nrm2_async(n8, x, incx8, norm, queue))
  RESULT_IS('nrm2', norm, nrm2_async(n8, dx, incx8, norm, queue))
  RESULT_IS('nrm2', norm, nrm2_async(n8, dx, incx8, c_loc(norm), queue))
  RESULT_IS('nrm2', norms(2), nrm2_batched(n8, dx, incx8, 0 * one8, norms, two8, queue))
  VALUE_IS('asum', asum(n, x, incx, queue))
  RESULT_IS('asum', norm, asum_async(n8, dx, incx8, norm, queue))
  RESULT_IS('asum', norms(2), asum_batched(n8, x, incx8, 0 * one8, norms, two8, queue))
  VALUE_IS('iamax', iamax(n, x, incx, queue))
  RESULT_IS('iamax', place, iamax_async(n8, dx, incx8, place, queue))
  VALUE_IS('iamin', iamin(n, dx, incx, queue))
  RESULT_IS('iamin', place, iamin_async(n8, x, incx8, place, queue))
  VALUE_IS('dotu', dotu(n, x, incx, y, incy, queue))
  VALUE_IS('dotc', dotc(n, dx, incx, dy, incy, queue))
  RESULT_IS('dotu', product, dotu_async(n8, dx, incx8, dy, incy8, product, queue))
  RESULT_IS('dotc', product, dotc_async(n8, x, incx8, y, incy8, product, queue))
  RESULT_IS('dotc', products(2), dotc_batched(n8, x, incx8, 0 * one8, y, incy8, 0 * one8, products, two8, queue))

  call nrm2_cols(rows, order, dx, lda, norms, queue)
  call magma_queue_sync(queue)
  call require(all(norms == [(nrm2(rows, x(:, k), 1_magma_int, queue), k = 1, order)]), 'nrm2_cols')
  call require(nrm2(order, x(2, :), 1_magma_int, queue) == nrm2(order, x(2:, :), lda - 1, queue), 'array sections')

  do k = 1, size(norm_kinds)
    which = norm_kinds(k)
    VALUE_IS('lange', lange(which, rows, order, x, lda, work, zero, queue))
    RESULT_IS('lange', norm, lange_async(which, rows8, order8, dx, lda8, norm, queue))
    RESULT_IS('lange', widened, magma_lange_ex(element_code, MagmaColMajor, which, rows8, order8, dx, lda8, widened, queue))
    VALUE_IS('lansy', lansy(which, MagmaUpper, order, dx, lda, c_null_ptr, zero, queue))
    RESULT_IS('lansy', norm, lansy_async(which, MagmaUpper, order8, x, lda8, norm, queue))
    VALUE_IS('lanhe', lanhe(which, MagmaUpper, order, x, lda, work, zero, queue))
    RESULT_IS('lanhe', norm, lanhe_async(which, MagmaUpper, order8, dx, lda8, norm, queue))
    VALUE_IS('lantr', lantr(which, MagmaLower, MagmaUnit, rows, order, x, lda, work, zero, queue))
    RESULT_IS('lantr', norm, lantr_async(which, MagmaLower, MagmaUnit, rows8, order8, dx, lda8, norm, queue))
  end do

  call succeeds(magma_free(dx))
  call succeeds(magma_free(dy))
#undef ELEMENT
