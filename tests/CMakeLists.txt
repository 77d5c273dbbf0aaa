find_package(ggml REQUIRED)
file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(voxicon_test_support STATIC ${support})
target_link_libraries(voxicon_test_support PUBLIC voxicon_core Qt6::Test PRIVATE Eigen3::Eigen "${MATIO_LIBRARY}" "${HDF5_LIBRARY}"
                      "${ZIP_LIBRARY}" ggml::ggml-base)
target_compile_definitions(voxicon_test_support PUBLIC VOXICON_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(voxicon_test_support PRIVATE <QtCore> <QTest>)

add_library(voxicon_driver STATIC app/driver.cpp)
target_link_libraries(voxicon_driver PUBLIC voxicon_window voxicon_test_support)
target_precompile_headers(voxicon_driver PRIVATE <QtWidgets> <QTest>)

# One program for a folder, and one ctest test for each of its *_test.cpp.
function(add_test_program name folder library)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    add_executable(${name} "${folder}/main.cpp" ${suites})
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} REUSE_FROM ${library})
    add_dependencies(${name} voxicon-cli)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM stem)
        add_test(NAME ${stem} COMMAND ${name} ${stem})
    endforeach()
endfunction()

add_test_program(voxicon-core-tests core voxicon_test_support)
add_test_program(voxicon-app-tests app voxicon_driver)
target_link_libraries(voxicon-app-tests PRIVATE voxicon_commands)

set(check_layers -P "${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake")
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" ${check_layers})
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/tangled/core/data/wrong.h" "#include \"core/stats/anova.h\"\n")
add_test(NAME layers_find_a_wrong_include
         COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_BINARY_DIR}/tangled" ${check_layers})
set_tests_properties(layers_find_a_wrong_include PROPERTIES PASS_REGULAR_EXPRESSION "wrong.h reaches out")

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*)
add_executable(voxicon-bench ${benchmarks})
target_link_libraries(voxicon-bench PRIVATE voxicon_driver)
target_precompile_headers(voxicon-bench REUSE_FROM voxicon_driver)

add_executable(voxicon-screenshots manual/screenshots.cpp)
target_link_libraries(voxicon-screenshots PRIVATE voxicon_driver)
target_precompile_headers(voxicon-screenshots REUSE_FROM voxicon_driver)

# In other builds it is only compiled, so that it cannot fall behind.
if(VOXICON_FUZZ)
    add_executable(voxicon-fuzz slow/fuzz_targets.cpp)
    target_link_options(voxicon-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(voxicon-fuzz OBJECT slow/fuzz_targets.cpp)
endif()
target_link_libraries(voxicon-fuzz PRIVATE voxicon_core "${ZIP_LIBRARY}")
