file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(voxicon-cli ${cli_sources})
target_link_libraries(voxicon-cli PRIVATE voxicon_core CLI11::CLI11)
target_precompile_headers(voxicon-cli PRIVATE <CLI/CLI.hpp> <QCoreApplication> <QDir>)

# A library, so that tests and benchmarks drive the same window.
file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS figures/* report/* session/* window/*)
add_library(voxicon_window STATIC ${window_sources})
target_link_libraries(voxicon_window PUBLIC voxicon_widgets)
target_precompile_headers(voxicon_window REUSE_FROM voxicon_widgets)

add_executable(voxicon main.cpp)
target_link_libraries(voxicon PRIVATE voxicon_window)

# voxicon-cli starts this for the one command that draws, and so itself starts without the libraries that do.
add_executable(voxicon-report report_main.cpp cli/program.cpp)
target_link_libraries(voxicon-report PRIVATE voxicon_window CLI11::CLI11)
add_dependencies(voxicon-cli voxicon-report)
add_dependencies(voxicon_window translations)

install(TARGETS voxicon voxicon-cli voxicon-report)
