#pragma once

#include "core/examples/simulation.h"

namespace voxicon {

/// Raw runs of heads that differ from the template in size and position, and that move and drift.
struct SimulatedScan {
    Grid grid{{44, 52, 38}, {{{-4, 0, 0, 86}, {0, 4, 0, -118}, {0, 0, 4, -66}}}};
    int runs = 2;
    double tr = 2;
    double period = 4; ///< From one trial to the next, in seconds. A trial lasts half of it.
    double reach = 1;  ///< The largest movement, in mm and in degrees.
    QStringList labels;
    std::span<const PlantedSignal> planted; ///< In the template's space.
};

struct SimulatedHead {
    Participant participant;
    Affine templateToData;
    std::vector<Motion> motion; ///< By volume, over all runs.
};

/// Writes one participant of a BIDS dataset.
[[nodiscard]] SimulatedHead writeSimulatedHead(const QString& dataset, int index, const SimulatedScan& scan);

} // namespace voxicon
