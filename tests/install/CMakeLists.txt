# Alone, since installing brings the build up to date first.
add_test(NAME install COMMAND /usr/bin/python3 -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(install PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>" TIMEOUT 600 RUN_SERIAL ON)
