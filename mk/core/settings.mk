# Reads the site's settings.

comma := ,

MAKE_INC ?= make.inc
include $(if $(filter make.inc,$(MAKE_INC)),$(wildcard make.inc),$(MAKE_INC))
