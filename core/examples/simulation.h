#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/space/grid.h"
#include "core/study/study.h"

namespace voxicon {

/// A place where the responses are a linear function of a model's features.
struct PlantedSignal {
    WorldPoint centre;
    double spread = 10;      ///< The Gaussian's standard deviation in mm. Beyond three of them there is no signal.
    double strength = 1;     ///< At the centre, relative to the noise of one trial.
    Matrix features;         ///< Stimulus by feature.
    bool drawsApart = false; ///< Adding it then leaves the noise, and the other signals, as they are.
};

/// One simulated participant: smooth noise of unit variance in the brain, plus planted signals.
class SimulatedBrain {
public:
    SimulatedBrain(const Grid& grid, std::vector<int> cells, std::span<const PlantedSignal> planted, Random random);

    /// Stimulus by cell of the brain.
    [[nodiscard]] const Matrix& signal() const { return signal_; }
    /// A new trial of `stimulus`, valid until the next call; zero outside the brain.
    std::span<const float> trial(int stimulus);

private:
    Grid grid_;
    std::vector<int> cells_;
    Random random_;
    Matrix signal_; ///< Stimulus by voxel.
    std::vector<float> noise_;
    std::vector<float> volume_;
};

struct SimulatedStudy {
    Grid grid;
    int participants = 0;
    int runs = 0; ///< Each shows every stimulus once.
    QStringList labels{};
    std::span<const PlantedSignal> planted{};
    int seed = 0;
    double carryOver = 0; ///< The correlation of each trial's noise with that of the one before.
    /// Rearranges a participant's run, which comes in a random order.
    std::function<void(int participant, std::vector<int>& order)> arrange{};
};

/// Writes each one's patterns, in MNI space, and trials.
[[nodiscard]] std::vector<Participant> writeSimulatedParticipants(const QString& folder, const SimulatedStudy& study);

/// Mitchell's nouns with their categories.
[[nodiscard]] Path writeNounTable(const QString& path);

/// The cells of `grid` in the template's grey matter.
[[nodiscard]] std::vector<int> greyMatterCells(const Grid& grid);

} // namespace voxicon
