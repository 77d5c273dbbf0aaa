#pragma once

// The headers of AFNI's and FreeSurfer's images, in NIfTI's terms.

#include "core/io/nifti_header.h"

namespace voxicon {

/// From a .HEAD file.
[[nodiscard]] NiftiHeader readAfniHeader(const QString& path);

/// From the start of a .mgh or .mgz file.
[[nodiscard]] NiftiHeader readMghHeader(InputStream& stream);

} // namespace voxicon
