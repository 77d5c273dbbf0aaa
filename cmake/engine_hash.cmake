# Writes a hash of the engine's sources and data, so that a stored result is never served by a program that computes otherwise.
file(GLOB_RECURSE sources "${SOURCE}/*.cpp" "${SOURCE}/*.h"
     "${SOURCE}/../resources/atlases/*" "${SOURCE}/../resources/templates/*" "${SOURCE}/../translations/*")
list(APPEND sources "${SOURCE}/../environment.yml")
foreach(source IN LISTS sources)
    file(SHA256 "${source}" hash)
    string(SHA256 all "${all}${hash}")
endforeach()
file(WRITE "${OUTPUT}" "namespace voxicon {\nconst char* engineHash() { return \"${all}\"; }\n}\n")
