#pragma once

#include "app/figures/result_view.h"
#include "core/features/lstm/training.h"

namespace voxicon {

/// The stimuli on a plane, the more alike the nearer, by classical multidimensional scaling.
[[nodiscard]] Figure mapFigure(const StimulusSet& stimuli, const Matrix& similarity, const QString& title,
                               const QString& caption);

[[nodiscard]] Figure brainMapFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure modelMapFigure(const ResultView& view, Cache& cache);

/// Spearman's correlation between every two models' similarities.
[[nodiscard]] Figure likenessFigure(std::span<const BuiltModel> models);

[[nodiscard]] Figure lossFigure(std::span<const TrainingPoint> points, int epochs);
[[nodiscard]] Figure validationFigure(std::span<const TrainingPoint> points, int epochs);

} // namespace voxicon
