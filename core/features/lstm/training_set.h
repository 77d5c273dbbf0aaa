#pragma once

#include "core/features/lstm/pass.h"
#include "core/study/recipes.h"

namespace voxicon {

/// A network that is ready to learn, and the pairs in its vocabulary.
struct TrainingSet {
    LstmNetwork network;
    std::vector<InferencePair> training;
    std::vector<InferencePair> validation;
};

[[nodiscard]] TrainingSet loadTrainingSet(const LstmRecipe& recipe);

} // namespace voxicon
