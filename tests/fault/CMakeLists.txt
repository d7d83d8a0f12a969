add_test(NAME fault_audit COMMAND /usr/bin/python3 -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")

# Alone, since on a busy machine a restart could outlast the misfire threshold.
add_test(NAME fault COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/fault.py" --kills 10 --resend-after 5)
set_tests_properties(fault PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>" TIMEOUT 600
                                      RUN_SERIAL ON)

foreach(kind postgresql mariadb)
  add_test(NAME cluster_fault_${kind} COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/cluster_fault.py"
                                              --servers ${kind} --rounds 1 --jobs 60 --resend-after 3)
  set_tests_properties(cluster_fault_${kind} PROPERTIES ENVIRONMENT "TICKRING_BINARY=$<TARGET_FILE:tickring>"
                                                        TIMEOUT 600 RUN_SERIAL ON)
endforeach()
