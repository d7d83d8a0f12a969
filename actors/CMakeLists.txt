add_library(tickring_transport STATIC)
tickring_add_folders(tickring_transport http process executors executors/xxl executors/builtin)
target_link_libraries(tickring_transport PUBLIC tickring_messages spdlog::spdlog OpenSSL::SSL Threads::Threads
                                         PRIVATE CURL::libcurl)
add_subdirectory(executors/supervisor)

add_library(tickring_actors STATIC)
tickring_add_folders(tickring_actors . alerts node proxy registry relay ring schedule store telemetry
                     tracker trigger upkeep)
# Few other sources include CAF, so the shells of a library share a unit, and the upkeep's another.
file(GLOB shells CONFIGURE_DEPENDS "*/*_actor.cpp" tracker/note_watcher.cpp tracker/order_sender.cpp)
set_source_files_properties(${shells} PROPERTIES UNITY_GROUP actors_shells)
file(GLOB upkeep_shells CONFIGURE_DEPENDS "alerts/*_actor.cpp" "relay/*_actor.cpp" "upkeep/*_actor.cpp")
set_source_files_properties(${upkeep_shells} PROPERTIES UNITY_GROUP actors_upkeep_shells)
target_link_libraries(tickring_actors PUBLIC tickring_storage spdlog::spdlog system::caf_core Threads::Threads
                                      PRIVATE OpenSSL::Crypto tickring_transport)

# The calls to services outside. The harness scripts them, and so needs none of these libraries.
add_library(tickring_outside STATIC)
tickring_add_folders(tickring_outside alerts/channels upkeep/live)
target_link_libraries(tickring_outside PUBLIC tickring_actors PRIVATE tickring_transport system::sodium system::rabbitmq)

# The server's side of joined executors, and the way to other nodes.
add_library(tickring_peers STATIC)
tickring_add_folders(tickring_peers members peers)
target_link_libraries(tickring_peers PUBLIC tickring_transport tickring_actors system::caf_io system::caf_core)

# A joined executor's side.
add_library(tickring_joined STATIC)
tickring_add_folders(tickring_joined executors/joined)
set(public_headers "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/executors/joined/include>")
target_include_directories(tickring_joined PUBLIC "${public_headers}")
target_link_libraries(tickring_joined PUBLIC tickring_transport)

# For users' own handlers. It offers <tickring/executor.hpp>, and none of the other headers.
add_library(tickring_executor INTERFACE)
add_library(tickring::executor ALIAS tickring_executor)
target_include_directories(tickring_executor INTERFACE "${public_headers}")
target_compile_features(tickring_executor INTERFACE cxx_std_20)
target_link_libraries(tickring_executor INTERFACE $<LINK_ONLY:tickring_joined>)
