add_test(NAME fault_audit COMMAND /usr/bin/python3 -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")

# Alone, since on a busy machine a restart could outlast the misfire threshold.
add_test(NAME fault COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/fault.py" --kills 10 --resend-after 5)
set_tests_properties(fault PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>" TIMEOUT 600
                                      RUN_SERIAL ON)
