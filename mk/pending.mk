# Until the library has every reduction: lets bench link, with the missing routines at address 0.
$(BIN)/bench: private SYSTEM_LIBS += $(shell (nm $(filter %.o,$^); nm -D $(SHARED_LIB)) | awk '{ sub(/@.*/, "") } $$1 == "U" { u[$$2] } \
  NF == 3 { d[$$3] } END { for (s in u) if (!(s in d) && s ~ /^magma|pumice6oracle/) print "-Wl,--defsym=" s "=0" }')
