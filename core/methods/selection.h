#pragma once

#include "core/methods/stimulus_set.h"

namespace voxicon {

/// How well each of a participant's voxels meets an analysis's criterion for selection.
struct VoxelRanking {
    std::vector<double> values{};   ///< Stability or F, by voxel. Empty without selection.
    std::vector<int> bestInBrain{}; ///< In rising order; only if the selection is within the brain.
    int repetitions = 0;            ///< Those that stability uses.

    [[nodiscard]] std::size_t bytes() const { return values.size() * sizeof(double); }

    /// `voxels` from the best to the worst.
    [[nodiscard]] std::vector<int> ranked(std::span<const int> voxels) const;
};

/// For each of `labels`, the number of its value in the ANOVA's column; -1 if it is not listed, or has none.
[[nodiscard]] std::vector<int> levelsOf(const Dataset& data, const QString& column, const QStringList& labels);

/// The F of each of `voxels`, over the trials whose level is not -1.
[[nodiscard]] std::vector<double> fValues(const Responses& responses, std::span<const int> voxels,
                                          std::span<const int> levels, const QString& column);

/// Throws if the criterion cannot be computed, or would read the very contrast that is analysed.
[[nodiscard]] std::vector<VoxelRanking> rankVoxels(const Dataset& data, const Analysis& analysis,
                                                   const StimulusSet& stimuli);

/// The same selection among `voxels` of the true data, which `responses` holds anew. An ANOVA's choice stays.
[[nodiscard]] VoxelRanking rankingAgain(const Selection& selection, const VoxelRanking& ranking,
                                        std::span<const int> voxels, const Responses& responses,
                                        const Repetitions& repetitions);

/// From one participant's `repetitions` alone. An ANOVA also reads trials of other stimuli, but none of `unread`.
[[nodiscard]] VoxelRanking rankingOver(const Dataset& data, const Selection& selection, int participant,
                                       const Repetitions& repetitions, const QStringList& labels,
                                       const Repetitions& unread = {});

/// Those of a region's `voxels` that `selection` keeps, in rising order.
[[nodiscard]] std::vector<int> selectVoxels(const Selection& selection, const VoxelRanking& ranking,
                                            std::span<const int> voxels);

/// Whether the ANOVA's column varies among the analysed stimuli.
[[nodiscard]] bool selectsOnAnalysedContrast(const Dataset& data, const Selection& selection,
                                             const StimulusSet& stimuli);

} // namespace voxicon
