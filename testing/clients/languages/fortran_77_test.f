c     MAGMA's Fortran 77 interface as old codes call it: with no module,
c     letters in either case, and device pointers as integer*8.
      program f77
      implicit none
      integer magmaf_dmalloc, magmaf_free, magmaf_num_gpus
      integer magmaf_idamax, magmaf_get_dgetrf_nb
      double precision magmaf_dnrm2, magmablasf_dlange
      integer*8 queue, da, db, dx
      integer ipiv(2), iwork(20), info
      double precision a(2,2), b(2), w(2), work(40), start, finish
      data a /4d0, 2d0, 1d0, 5d0/, b /20d0, 23d0/

      call magmaf_init()
      call magmaf_wtime(start)
      call expect(magmaf_num_gpus() .ge. 1, 'num_gpus')
      call expect(magmaf_get_dgetrf_nb(2, 2) .gt. 0, 'get_nb')
      call magmaf_queue_create(0, queue)
      call expect(magmaf_dmalloc(da, 4) .eq. 0, 'malloc')
      call expect(magmaf_dmalloc(db, 2) .eq. 0, 'malloc')
      call magmaf_dsetmatrix(2, 2, a, 2, da, 2, queue)
      call magmaf_dsetvector(2, b, 1, db, 1, queue)
      call expect(magmablasf_dlange('i', 2, 2, da, 2, db, 2, queue)
     &            .eq. 7, 'lange')

      call magmaf_dgetrf_gpu(2, 2, da, 2, ipiv, info)
      call expect(info .eq. 0 .and. ipiv(1) .eq. 1, 'getrf')
      call magmaf_dgetrs_gpu('Transpose', 2, 1, da, 2, ipiv, db, 2,
     &                       info)
      call magmaf_dgetvector(2, db, 1, w, 1, queue)
      call expect(abs(w(1) - 3) + abs(w(2) - 4) .lt. 1d-14, 'getrs')
      call expect(abs(magmaf_dnrm2(2, db, 1, queue) - 5) .lt. 1d-14,
     &            'nrm2')
      call expect(magmaf_idamax(2, db, 1, queue) .eq. 2, 'idamax')
      call magmaf_doff2d(dx, da, 2, 1, 2)
      call expect(magmaf_dnrm2(1, dx, 1, queue) .eq. 1, 'off2d')

c     An unknown letter is the routine's own illegal argument.
      call magmaf_dsyevd('x', 'l', 2, a, 2, w, work, 40, iwork, 20,
     &                   info)
      call expect(info .eq. -1 .and. a(1,1) .eq. 4, 'a bad letter')
      call magmaf_dsyevd('n', 'U', 2, a, 2, w, work, 40, iwork, 20,
     &                   info)
      call expect(info .eq. 0 .and. abs(w(1) * w(2) - 19) .lt. 1d-13,
     &            'syevd')

      call expect(magmaf_free(da) + magmaf_free(db) .eq. 0, 'free')
      call magmaf_queue_destroy(queue)
      call magmaf_wtime(finish)
      call expect(finish .gt. start, 'wtime')
      call magmaf_finalize()
      print '(a)', 'The Fortran 77 interface works.'
      end

      subroutine expect(holds, what)
      logical holds
      character*(*) what
      if (holds) return
      print *, 'Failed: ', what
      stop 1
      end
