#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

/// TBB and Qt order what one thread hands to another, but ThreadSanitizer cannot see into them. These tell it:
/// what was done before give(x) is done before whatever follows take(x). In other builds they do nothing.
namespace voxicon::handover {

#ifdef __SANITIZE_THREAD__
inline void give(const void* token) { __tsan_release(const_cast<void*>(token)); }
inline void take(const void* token) { __tsan_acquire(const_cast<void*>(token)); }
#else
inline void give(const void* /*token*/) {}
inline void take(const void* /*token*/) {}
#endif

} // namespace voxicon::handover
