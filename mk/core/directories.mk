# Where the build writes, and `make clean`, which removes the files that the build recorded and no others.

# conda and others export a BUILD of their own.
ifneq ($(filter undefined environment%,$(firstword $(origin BUILD))),)
  override BUILD := build
endif
override BUILD := $(call path,$(BUILD))
SPECIAL_CHARACTERS := * ? [ ; & | < > ( ) { ' " ` $$ % : \ $(comma)
ifneq ($(words $(BUILD))$(filter -%,$(BUILD))$(strip $(foreach c,$(SPECIAL_CHARACTERS),$(findstring $(c),$(BUILD)))),1)
  $(error BUILD=$(BUILD): name one directory, without spaces or any of $(SPECIAL_CHARACTERS))
endif

# As linker flags, LIBDIR is MAGMA's setting, which has been read by now.
$(foreach name,OBJ BIN STAMPS $(if $(filter -%,$(firstword $(LIBDIR))),,LIBDIR),$(if $(filter command,$(origin $(name))), \
  $(error $(name)=$($(name)): BUILD says where the build goes; prefix and libdir say where it is installed)))
override OBJ := $(BUILD)/obj
override BIN := $(BUILD)/bin
override STAMPS := $(BUILD)/stamps
override LIBDIR := $(if $(filter build,$(BUILD)),lib,$(BUILD)/lib)
BIN_TO_LIBDIR := $(if $(filter build,$(BUILD)),../../lib,../lib)

# $(call record,FILES) is a command that gives the files to `make clean`. Links to them need no record.
override RECORD := stamps/made-by-pumice
record = printf '%s\n' $(1) >> $(BUILD)/$(RECORD)

# $(call say,WORD) starts a recipe: it makes the target's directory, records the target and names it.
# V=1 shows whole commands instead.
Q := $(if $(filter 1,$(V)),,@)
say = @mkdir -p $(@D) $(STAMPS) && $(call record,$@ $(patsubst %.o,%.d,$(filter %.o,$@))) \
      $(if $(Q),&& printf '  %-5s %s\n' $(1) $@)

define CLEAN
@tools/clean.sh $(RECORD) $(BUILD)/fuzz $(BUILD)/fuzz/lib
@tools/clean.sh $(RECORD) $(BUILD) $(LIBDIR)
endef
