add_library(tickring_apps STATIC)
tickring_add_folders(tickring_apps operations access http api executor_api server commands)
target_compile_definitions(tickring_apps PRIVATE TICKRING_VERSION="${PROJECT_VERSION}")
target_link_libraries(tickring_apps PUBLIC tickring_actors tickring_transport
                                    PRIVATE CURL::libcurl system::sodium tomlplusplus::tomlplusplus)

add_executable(tickring main.cpp)
target_link_libraries(tickring PRIVATE tickring_apps)
