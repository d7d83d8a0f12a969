add_test(NAME stored_data COMMAND /usr/bin/python3 -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(stored_data PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>" TIMEOUT 600)
