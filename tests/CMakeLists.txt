find_package(Catch2 2 REQUIRED)

add_library(catch_main STATIC catch_main.cpp)
target_link_libraries(catch_main PUBLIC Catch2::Catch2)
target_compile_options(catch_main PUBLIC -O0)

# One program for the Catch2 cases in each folder.
function(tickring_add_suite name folder)
  add_executable(${name}_tests)
  tickring_add_folders(${name}_tests ${folder})
  target_link_libraries(${name}_tests PRIVATE catch_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

tickring_add_suite(messages unit/messages tickring_messages)
tickring_add_suite(history unit/history tickring_storage)
