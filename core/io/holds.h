#pragma once

namespace voxicon {

/// What the cells of a square table are.
enum class Holds { unstated, dissimilarities, similarities };

} // namespace voxicon
