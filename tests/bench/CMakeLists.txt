# Optimised in every kind of build, since a slow sink would be what the benchmark measures.
foreach(tool sink bare_loop executor)
  add_executable(bench_${tool} ${tool}.cpp)
  target_include_directories(bench_${tool} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(bench_${tool} PRIVATE -O2)
endforeach()
target_link_libraries(bench_executor PRIVATE tickring::executor)
add_custom_target(bench_tools DEPENDS bench_sink bench_bare_loop bench_executor)
