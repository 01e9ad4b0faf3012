! The assertions of the Fortran tests. The module that includes this declares the counter `checked`.
  subroutine require(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what
    if (.not. condition) error stop 'failed: ' // what
    checked = checked + 1
  end subroutine

  subroutine succeeds(status)
    integer(magma_int), intent(in) :: status
    call require(status == MAGMA_SUCCESS, magma_get_last_error_message())
  end subroutine
