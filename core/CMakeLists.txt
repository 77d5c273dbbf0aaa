file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ../resources/atlases/* ../resources/templates/* ../translations/*)
add_custom_command(OUTPUT engine_hash.cpp DEPENDS ${sources} ${data} ../environment.yml VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}" -DOUTPUT=engine_hash.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/engine_hash.cmake")

# A library for each folder, such as voxicon_io, which links the layer below it.
include("${PROJECT_SOURCE_DIR}/cmake/layers.cmake")
list(FILTER VOXICON_LAYERS INCLUDE REGEX "^core/")
set(below Qt6::Core nlohmann_json::nlohmann_json hwy::hwy)
foreach(line IN LISTS VOXICON_LAYERS)
    string(REGEX MATCHALL "[a-z]+" folders "${line}")
    list(REMOVE_ITEM folders core)
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE own CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(FILTER own EXCLUDE REGEX "[/_]module\\.cpp$|/io/llama/")
        add_library(voxicon_${folder} STATIC ${own})
        set_target_properties(voxicon_${folder} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
        target_link_libraries(voxicon_${folder} PUBLIC ${below})
        # Kernels are built for the baseline, AVX2 and AVX-512 (or NEON); the levels between gain nothing.
        target_compile_definitions(voxicon_${folder} PRIVATE
            "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE|HWY_RVV)")
        if(NOT folder STREQUAL base)
            target_precompile_headers(voxicon_${folder} REUSE_FROM voxicon_base)
        endif()
    endforeach()
    list(TRANSFORM folders PREPEND voxicon_ OUTPUT_VARIABLE below)
    # Nothing refers to a method's files: they register themselves.
    list(TRANSFORM below REPLACE "voxicon_methods" "$<LINK_LIBRARY:WHOLE_ARCHIVE,voxicon_methods>")
endforeach()
add_library(voxicon_core INTERFACE)
target_link_libraries(voxicon_core INTERFACE ${below})

target_precompile_headers(voxicon_base PRIVATE
    <QCoreApplication> <QDir> <QHash> <QSaveFile> <algorithm> <cmath> <functional> <map> <mutex> <numeric> <span>)
set_source_files_properties(base/resources.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS "VOXICON_MODULES=\"../${VOXICON_MODULES}\"")
target_link_libraries(voxicon_base PRIVATE Eigen3::Eigen hwy::hwy_contrib "${OPENBLAS_LIBRARY}")
target_link_libraries(voxicon_jobs PRIVATE TBB::tbb "${XXHASH_LIBRARY}")
target_compile_definitions(voxicon_jobs PRIVATE BOOST_CHRONO_HEADER_ONLY)
target_sources(voxicon_io PRIVATE engine_hash.cpp)
target_link_libraries(voxicon_io PRIVATE FastFloat::fast_float zlib-ng::zlib "${ZIP_LIBRARY}" "${XXHASH_LIBRARY}")
target_compile_definitions(voxicon_io PRIVATE WITH_GZFILEOP)
target_link_libraries(voxicon_features PRIVATE Eigen3::Eigen)
target_link_libraries(voxicon_io PRIVATE Eigen3::Eigen)
target_link_libraries(voxicon_methods PRIVATE "${SVM_LIBRARY}")

# Libraries that are slow to load are in modules, which only the files that need them call for.
function(add_module name source)
    add_library(${name} MODULE ${source})
    target_link_libraries(${name} PRIVATE Qt6::Core ${ARGN})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${VOXICON_MODULES}")
    add_dependencies(voxicon_core ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${VOXICON_MODULES})
endfunction()

find_library(HDF5_LIBRARY hdf5 REQUIRED) # it comes with matio
add_module(voxicon-matlab "io/matlab/module.cpp;io/matlab/hdf5_module.cpp" "${MATIO_LIBRARY}" "${HDF5_LIBRARY}")
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX REQUIRED)
add_module(voxicon-onnx "io/onnx/module.cpp;features/images/onnx/module.cpp" Qt6::Gui "${ONNX_LIBRARY}" ONNX::onnx_proto)
target_include_directories(voxicon-onnx SYSTEM PRIVATE "${ONNX_INCLUDE_DIR}" "${ONNX_INCLUDE_DIR}/core/session")

find_package(ITK 5.4 REQUIRED COMPONENTS ITKMetricsv4 ITKOptimizersv4 ITKIOTransformBase ITKIOTransformInsightLegacy
    ITKIOTransformMatlab ITKIOTransformHDF5)
add_module(voxicon-itk data/raw/itk/module.cpp ${ITK_LIBRARIES})
target_include_directories(voxicon-itk SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})

find_package(llama REQUIRED)
file(GLOB transformer CONFIGURE_DEPENDS io/llama/*.cpp)
add_executable(voxicon-transformer ${transformer})
# OpenBLAS comes first and stays linked, so that llama.cpp finds its products before MKL's.
if(LINUX)
    target_link_libraries(voxicon-transformer PRIVATE "-Wl,--no-as-needed" "${OPENBLAS_LIBRARY}" "-Wl,--as-needed")
endif()
target_link_libraries(voxicon-transformer PRIVATE voxicon_jobs llama ggml::ggml)
set_target_properties(voxicon-transformer PROPERTIES ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${VOXICON_MODULES}")
add_dependencies(voxicon_core voxicon-transformer)
install(TARGETS voxicon-transformer RUNTIME DESTINATION ${VOXICON_MODULES})
