#pragma once

#include "core/study/study.h"

namespace voxicon {

struct ExpandedModel {
    Model model;
    int source = 0; ///< The position in the study of the recipe that it comes from.
};

/// The models that a recipe stands for: itself, or one for each cell of its preset and its grid, with the cell's
/// levels in its name and its factors.
[[nodiscard]] std::vector<Model> expand(const Model& recipe);

[[nodiscard]] std::vector<ExpandedModel> expandModels(const Study& study);

/// The names of a section's entries and, for models, of those that they expand into.
[[nodiscard]] QStringList takenNames(const Study& study, Section section);

} // namespace voxicon
