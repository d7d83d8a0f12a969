# find_package(tickring) gives tickring::executor and tickring::harness.
include("${CMAKE_CURRENT_LIST_DIR}/library_dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tickring-targets.cmake")
