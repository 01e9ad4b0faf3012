program client
  use pumice
  implicit none
  if (magma_init() /= MAGMA_SUCCESS) error stop "magma_init"
  if (magma_finalize() /= MAGMA_SUCCESS) error stop "magma_finalize"
end program
