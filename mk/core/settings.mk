# Reads the site's settings, and brings each to one spelling.

comma := ,
# These goals must work whatever state the toolchain is in.
COMPILING := $(filter-out clean deps dist uninstall,$(or $(MAKECMDGOALS),all))
reject = $(if $(COMPILING),$(error $(1)))
advise = $(if $(filter 0,$(MAKELEVEL)),$(info $(1)))

# $(call given,NAME): the value from make.inc or the command line, for a name that others may export too.
given = $(if $(filter file command override,$(origin $(1))),$(strip $($(1))))
lower_case = $(if $(1),$(shell printf '%s' '$(strip $(subst ',,$(1)))' | tr A-Z a-z))
path = $(patsubst ~/%,$(HOME)/%,$(strip $(1)))

MAKE_INC ?= make.inc
SITE_FILES := $(if $(filter make.inc,$(MAKE_INC)),$(wildcard make.inc),$(call path,$(MAKE_INC)))
$(foreach file,$(SITE_FILES),$(if $(wildcard $(file)),,$(error MAKE_INC=$(MAKE_INC): no such file$(comma) or a space in its path)))
TRIMMED_FILES := $(if $(SITE_FILES),$(shell tools/trim_settings.sh $(SITE_FILES)))
-include $(TRIMMED_FILES)
$(foreach copy,$(filter-out $(SITE_FILES),$(TRIMMED_FILES)),$(shell rm $(copy)))

# A switch ends up as 1 or empty.
define read_switch
  spelling := $$(call lower_case,$$($(1)))
  ifneq ($$(filter-out 1 on yes y true 0 off no n false,$$(spelling))$$(word 2,$$(spelling)),)
    $$(if $$(call given,$(1))$$(filter MAGMA_%,$(1)),$$(error $(1)=$$($(1)): use 1 or 0))
  endif
  $(1)_IS_OFF := $$(filter 0 off no n false,$$(spelling))
  override $(1) := $$(if $$(filter 1 on yes y true,$$(spelling)),1)
endef
$(foreach name,MAGMA_ILP64 MAGMA_NAMES WERROR V,$(if $($(name)),$(eval $(call read_switch,$(name)))))

DEFAULT_LAPACK_LIBS = $(if $(MAGMA_ILP64),-lopenblas64,-llapack -lblas)
include mk/core/magma_settings.mk

# A misspelt name must not pass in silence.
UNUSED_SETTINGS := $(if $(SITE_FILES),$(filter-out $(MAGMA_SETTINGS),$(shell tools/unused_settings.sh $(SITE_FILES))))
ifneq ($(UNUSED_SETTINGS),)
  $(call advise,$(SITE_FILES): nothing uses $(UNUSED_SETTINGS). make.inc.example has the names of the settings.)
endif
