# The support code of the unit tests.

UNIT_SOURCES += $(call sources,testing/unit/support)
