# Hooke. `make` builds ./hooke and installs nothing; `make run` also installs what is missing.
#
#   OPENGL=0     build without the window and the pictures, as autograders do
#   STRICT=1     warnings are errors
#   SANITIZE=1   AddressSanitizer and UBSan, built separately in build/sanitize/

VERSION := 1.0.0
OPENGL  ?= 1
BUILD   ?= $(if $(SANITIZE),build/sanitize,build)

.PHONY: all clean
all:

FIRST := make/compile.mk make/program.mk make/set-up.mk
# The other fragments are found by wildcard, because a student's copy has only some of them.
include $(FIRST) $(filter-out $(FIRST),$(sort $(wildcard make/*.mk)))

clean:
	rm -rf build hooke
