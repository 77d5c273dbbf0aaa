#pragma once

#include "core/data/dataset.h"
#include "core/features/model.h"
#include "core/io/cache.h"

namespace voxicon {

/// One of a dataset's models, built for some stimuli.
struct BuiltModel {
    static constexpr int ofMethod = -1;

    int index = 0; ///< In the dataset, or ofMethod for one that the study does not list.
    QString name;
    std::shared_ptr<const ModelData> data{};
    QString key{};
    Factors factors{};
};

/// Builds the dataset's models at `wanted`. Those that share a vector file read it once between them.
[[nodiscard]] std::vector<BuiltModel> buildModels(const Dataset& data, std::span<const int> wanted,
                                                  const QStringList& stimuli, Cache& cache);

/// Their notes, each with the name of its model.
[[nodiscard]] QStringList notesOn(std::span<const BuiltModel> models);

/// The query for one of the dataset's models, with the vectors that it needs.
[[nodiscard]] ModelQuery queryFor(const Dataset& data, int index, const QStringList& stimuli, Cache& cache);

/// Whether the model has features for any text, and not only for the stimuli.
[[nodiscard]] bool encodesText(const Model& model);

/// Those features, scaled as the stimuli's are.
[[nodiscard]] std::vector<double> featuresOfText(const Dataset& data, const BuiltModel& model, const QString& text,
                                                 Cache& cache);

} // namespace voxicon
