add_library(tickring_harness STATIC)
add_library(tickring::harness ALIAS tickring_harness)
tickring_add_folders(tickring_harness .)
target_link_libraries(tickring_harness PUBLIC tickring_actors)
