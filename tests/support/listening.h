#pragma once

#include "tests/support/fixtures.h"

namespace voxicon::test {

/// Simulated listeners, whose runs are matrices with drifting, autocorrelated noise.
struct Listening {
    struct Design {
        int stories = 1;
        int volumes = 300;
        int voxels = 24;
        int features = 6;
        int listeners = 1;
        int hearings = 1;
        double signal = 0; ///< In the first half of the voxels: the first feature, `lag` seconds after the word.
        double lag = 6;
        int seed = 0;
    };
    struct Word {
        double onset;
        double duration;
        int entry; ///< In the vocabulary.
    };
    static constexpr double tr = 2;
    static constexpr int vocabulary = 200;

    explicit Listening(const Design& wanted);

    /// Voxels lie 10 mm apart along x, in two rows, with the first half on the left.
    [[nodiscard]] Path writePositions() const;
    [[nodiscard]] Path writeMatrix(const QString& name, const Matrix& values) const;
    /// By word of the story.
    [[nodiscard]] Matrix vectorsOf(int story) const;

    Design design;
    Folder folder;
    Matrix vectors;
    std::vector<std::vector<Word>> stories;
    std::vector<Matrix> runs; ///< Volume by voxel: listener after listener, and within them hearing after hearing.
    Study study;              ///< With the model "meaning", and one analysis without shuffles.
};

namespace plain {

// Stories as docs/stories.md words them.

/// Volume by delay and feature.
[[nodiscard]] Matrix delayed(std::span<const Listening::Word> words, const Matrix& features, int volumes,
                             std::span<const double> delays);

/// Trims, cuts and cleans the stories' columns. `foldOf` gets each sample's fold.
[[nodiscard]] Matrix storySamples(const std::vector<Matrix>& stories, int folds, std::vector<int>& foldOf);

} // namespace plain

} // namespace voxicon::test
