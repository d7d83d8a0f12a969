add_test(NAME manual COMMAND /usr/bin/python3 -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(manual PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>" TIMEOUT 600)
