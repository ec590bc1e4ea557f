# memory_test.c counts the engine's allocations, and makes them fail.
$(BUILD)/test-physics: private TEST_LIBRARIES = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
# libccd is the oracle for distances and depths.
$(BUILD)/test-physics: private TEST_LIBRARIES += $(call package_libraries,ccd)
