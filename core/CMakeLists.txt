file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ../resources/atlases/* ../resources/templates/* ../translations/*)
add_custom_command(OUTPUT engine_hash.cpp DEPENDS ${sources} ${data} ../environment.yml VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}" -DOUTPUT=engine_hash.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/engine_hash.cmake")
list(FILTER sources EXCLUDE REGEX "[/_]module\\.cpp$")
add_library(voxicon_core STATIC ${sources} engine_hash.cpp)
target_link_libraries(voxicon_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json hwy::hwy
    PRIVATE Eigen3::Eigen FastFloat::fast_float hwy::hwy_contrib TBB::tbb zlib-ng::zlib
        "${OPENBLAS_LIBRARY}" "${ZIP_LIBRARY}" "${XXHASH_LIBRARY}")
target_precompile_headers(voxicon_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QSaveFile> <algorithm> <cmath> <functional> <map> <mutex> <numeric> <span>)

# Kernels are built for the baseline, AVX2 and AVX-512 (or NEON); the levels between gain nothing.
target_compile_definitions(voxicon_core PRIVATE
    WITH_GZFILEOP BOOST_CHRONO_HEADER_ONLY
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE|HWY_RVV)")

# Libraries that are slow to load are in modules, which only the files that need them call for.
function(add_module name source)
    add_library(${name} MODULE ${source})
    target_link_libraries(${name} PRIVATE Qt6::Core ${ARGN})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/voxicon")
    add_dependencies(voxicon_core ${name})
    install(TARGETS ${name} LIBRARY DESTINATION lib/voxicon)
endfunction()

find_library(HDF5_LIBRARY hdf5 REQUIRED) # it comes with matio
add_module(voxicon-matlab "io/matlab/module.cpp;io/matlab/hdf5_module.cpp" "${MATIO_LIBRARY}" "${HDF5_LIBRARY}")
add_module(voxicon-onnx semantics/images/onnx/module.cpp Qt6::Gui "${ONNX_LIBRARY}")
target_include_directories(voxicon-onnx SYSTEM PRIVATE "${ONNX_INCLUDE_DIR}" "${ONNX_INCLUDE_DIR}/core/session")

find_package(ITK 5.4 REQUIRED COMPONENTS ITKMetricsv4 ITKOptimizersv4 ITKIOTransformBase ITKIOTransformInsightLegacy
    ITKIOTransformMatlab ITKIOTransformHDF5)
add_module(voxicon-itk prepare/itk/module.cpp ${ITK_LIBRARIES})
target_include_directories(voxicon-itk SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})
