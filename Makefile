# Hooke. `make` builds ./hooke and installs nothing; `make run` also installs what is missing.
#
#   OPENGL=0     build without the window and the pictures, as autograders do
#   STRICT=1     warnings are errors
#   SANITIZE=1   AddressSanitizer and UBSan, built separately in build/sanitize/

ifneq ($(filter 3.80 3.81,$(MAKE_VERSION)),)
# This make, which macOS comes with, is too old to read our rules. It passes its goals on to Homebrew's gmake.
ifeq ($(shell gmake --version 2>/dev/null | grep '^GNU Make [4-9]'),)
$(error Hooke needs GNU make 4, and this is $(MAKE_VERSION). On macOS, run `brew install make`, which installs \
    it as gmake, and then try again)
endif
.PHONY: through-gmake $(MAKECMDGOALS)
through-gmake:
	+@gmake --no-print-directory $(MAKECMDGOALS)
$(MAKECMDGOALS): through-gmake
	@:
else

VERSION := 1.1.0
OPENGL  ?= 1
BUILD   ?= $(if $(SANITIZE),build/sanitize,build)

# These scripts repair what an interrupted build or a new handout has left behind, before make looks at any
# file. Scripts are always started through a shell, because a download may have lost their run bits.
$(shell BUILD=$(BUILD) sh tools/set-aside-leftovers)
SOURCES_CHECKSUM := $(shell BUILD=$(BUILD) sh tools/build-state prepare)

# When a recipe runs the program, the program must not start another make to update itself.
export HOOKE_NO_REBUILD := 1

.PHONY: all clean
all:

FIRST := make/compile.mk make/program.mk make/set-up.mk
# The other fragments are found by wildcard, because a student's copy has only some of them.
include $(FIRST) $(filter-out $(FIRST),$(sort $(wildcard make/*.mk)))

clean:
	rm -rf build hooke

endif
