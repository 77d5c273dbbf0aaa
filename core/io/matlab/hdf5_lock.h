#pragma once

#include <mutex>

namespace voxicon {

/// HDF5 is not built for threads.
inline std::mutex& hdf5Mutex() {
    static std::mutex mutex;
    return mutex;
}

} // namespace voxicon
