UPDATE_TESTERS := saxpy daxpy caxpy zaxpy sscal dscal cscal zscal csscal zdscal scopy dcopy ccopy zcopy sswap dswap \
  cswap zswap srot drot crot zrot csrot zdrot slacpy dlacpy clacpy zlacpy slaset dlaset claset zlaset \
  slascl dlascl clascl zlascl sgeadd dgeadd cgeadd zgeadd sgeadd2 dgeadd2 cgeadd2 zgeadd2 slag2d \
  dlag2s clag2z zlag2c slat2d dlat2s clat2z zlat2c stranspose dtranspose ctranspose ztranspose \
  ctranspose_conj ztranspose_conj stranspose_inplace dtranspose_inplace ctranspose_inplace \
  ztranspose_inplace ctranspose_conj_inplace ztranspose_conj_inplace ssymmetrize dsymmetrize \
  csymmetrize zsymmetrize slaswp dlaswp claswp zlaswp slaswpx dlaswpx claswpx zlaswpx slarfg dlarfg \
  clarfg zlarfg sgemv dgemv cgemv zgemv sger dger cgerc zgerc cgeru zgeru ssymv dsymv chemv zhemv ssyr \
  dsyr cher zher ssyr2 dsyr2 cher2 zher2 strmv dtrmv ctrmv ztrmv strsv dtrsv ctrsv ztrsv sgemm dgemm \
  cgemm zgemm ssymm dsymm csymm zsymm chemm zhemm ssyrk dsyrk csyrk zsyrk cherk zherk ssyr2k dsyr2k \
  csyr2k zsyr2k cher2k zher2k strmm dtrmm ctrmm ztrmm strsm dtrsm ctrsm ztrsm queue_create
$(eval $(call tester_family,layer,$(UPDATE_TESTERS),testing/testers/updates $(ROUTINE_DIRS)))
