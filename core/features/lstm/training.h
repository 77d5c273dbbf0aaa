#pragma once

#include "core/study/recipes.h"

#include <functional>

namespace voxicon {

struct TrainingPoint {
    double epoch = 0;
    double loss = 0; ///< The mean over the pairs since the last point.
    // These are known only at the end of an epoch; before, they are NaN.
    double validationLoss = 0;
    double accuracy = 0;
    double pairsPerSecond = 0;
    double majority = 0; ///< The accuracy of always giving the commonest label.
};

/// Trains an LSTM with Adam, and saves it after each epoch that validates better than those before.
/// Returns a line on the network that is kept.
QString trainLstm(const LstmRecipe& recipe, const std::function<void(const TrainingPoint&)>& report);

} // namespace voxicon
