# What must hold for any input. The messages suite checks it too, on seeded damage to the samples.
add_library(parser_properties STATIC)
tickring_add_folders(parser_properties properties)
target_link_libraries(parser_properties PUBLIC tickring_messages)

# `./dev fuzz` configures with these flags. There is a program for each folder of samples.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer-no-link")
  file(GLOB parsers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/samples" samples/*)
  foreach(parser ${parsers})
    add_executable(fuzz_${parser} fuzz_target.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE TICKRING_PROPERTIES=check_${parser}_properties)
    target_link_libraries(fuzz_${parser} PRIVATE parser_properties -fsanitize=fuzzer)
  endforeach()
endif()
