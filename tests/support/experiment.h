#pragma once

#include "tests/support/fixtures.h"

namespace voxicon::test {

/// A study that is as untidy as real ones, written piece by piece. Each region is an independent draw.
class Experiment {
public:
    static constexpr int voxels = 16;

    struct Trial {
        int stimulus;
        int run;
        double duration = 1; ///< A longer trial has less noise.
    };
    struct Scan {
        std::vector<Trial> trials;
        double carryOver = 0;  ///< The correlation of neighbouring trials' noise.
        double runOffsets = 0; ///< The size of what all trials of a run share.
        Matrix signal{};       ///< By stimulus and voxel.
        bool givesTimes = true;
    };

    /// The stimuli table has the columns "category", in equal parts, and "length".
    Experiment(int stimuli, int categories, int regions, int seed = 0);

    [[nodiscard]] int categoryOf(int stimulus) const { return stimulus * categories_ / stimuli_; }
    /// Runs in which all stimuli come in stretches of `size` from one category; 1 gives a random order.
    [[nodiscard]] std::vector<Trial> inBlocks(int runs, int size);
    /// Rounds that each have one stimulus of every category. With `apart`, no category follows itself.
    [[nodiscard]] std::vector<Trial> inRounds(int runs, bool apart);
    /// Patterns that are a random linear function of `features`.
    [[nodiscard]] Matrix coding(const Matrix& features, double strength);
    [[nodiscard]] Matrix categoryFeatures() const;
    [[nodiscard]] Matrix lengthFeatures() const;

    void addParticipant(const Scan& scan);
    void addModel(const QString& name, const Matrix& features);
    void addColumnModel(const QString& name) { study.models.push_back({.name = name, .column = name}); }

    Folder folder;
    Random random;
    Study study;

private:
    int stimuli_;
    int categories_;
    Grid grid_;
};

/// The share of the regions in which the row has p ≤ 0.05, over all models.
[[nodiscard]] double shareFound(const AnalysisResult& result, int row);

} // namespace voxicon::test
