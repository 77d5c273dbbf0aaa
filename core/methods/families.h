#pragma once

#include "core/methods/model_set.h"

namespace voxicon {

/// Models that differ only in their `layer`, or in their `size`.
struct Family {
    QString name;
    QString factor;
    std::vector<int> members{};   ///< Positions among the models, by rising level.
    std::vector<double> levels{}; ///< Likewise.
    std::optional<int> best{};    ///< The position of the model that stands for whichever member fits best.

    [[nodiscard]] bool has(int model) const { return std::ranges::contains(members, model) || best == model; }
};

/// Those of two members or more.
[[nodiscard]] std::vector<Family> familiesOf(const Dataset& data, std::span<const BuiltModel> models);

/// Appends NAME-best for each family.
void addBestModels(std::vector<Family>& families, std::vector<BuiltModel>& models);

} // namespace voxicon
